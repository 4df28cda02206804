import { COMPILED_KERNEL } from "./compiled.js";

/** An offset into the kernel's memory. */
export type Pointer = number;

/** What assembly/model/kernel.ts exports. */
interface Loops {
  firstFreeByte(): Pointer;
  quantiseWeights(floats: Pointer, rows: number, width: number, weights: Pointer, scales: Pointer): void;
  quantiseInputs(floats: Pointer, rows: number, width: number, inputs: Pointer, scales: Pointer): void;
  multiply(
    inputs: Pointer,
    inputScales: Pointer,
    inputRows: number,
    weights: Pointer,
    weightScales: Pointer,
    biases: Pointer,
    weightRows: number,
    width: number,
    products: Pointer,
  ): void;
  attend(
    queries: Pointer,
    keys: Pointer,
    values: Pointer,
    tokens: number,
    width: number,
    heads: number,
    shares: Pointer,
    blends: Pointer,
  ): void;
  gelu(floats: Pointer, count: number): void;
  addAndNormalise(
    states: Pointer,
    changes: Pointer,
    rows: number,
    width: number,
    gains: Pointer,
    biases: Pointer,
  ): void;
}

// Node's types leave WebAssembly to the DOM's.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (pages: { initial: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: Loops };
};

/** The model's arithmetic, with a memory of its own. */
export interface Kernel {
  loops: Loops;
  /** Zeroed, and never freed. */
  allocate(bytes: number): Pointer;
  floats(at: Pointer, count: number): Float32Array;
  bytes(at: Pointer, count: number): Int8Array;
}

export const FLOAT_BYTES = Float32Array.BYTES_PER_ELEMENT;
const PAGE_BYTES = 65_536;
const CACHE_LINE = 64;

/** Has room for so many bytes. What is never allocated takes no memory. */
export function createKernel(room: number): Kernel {
  const memory = new WebAssembly.Memory({ initial: Math.ceil(room / PAGE_BYTES) + 1 });
  const module = new WebAssembly.Module(Buffer.from(COMPILED_KERNEL, "base64"));
  const loops = new WebAssembly.Instance(module, { env: { memory } }).exports;
  let end = loops.firstFreeByte();
  return {
    loops,
    allocate(bytes) {
      const start = Math.ceil(end / CACHE_LINE) * CACHE_LINE;
      end = start + bytes;
      return start;
    },
    floats: (at, count) => new Float32Array(memory.buffer, at, count),
    bytes: (at, count) => new Int8Array(memory.buffer, at, count),
  };
}
