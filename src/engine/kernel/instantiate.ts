// Node's types leave WebAssembly to the DOM's.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (pages: { initial: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: { firstFreeByte(): number } };
};

const PAGE_BYTES = 65_536;
/** A kernel's own tables come first in its memory. */
export const KERNEL_BYTES = 2 * PAGE_BYTES;

/** Compiles a kernel of assembly/, and gives a way to start it in new memory of at least so many bytes. */
export function kernelOf<Loops>(base64: string): (bytes: number) => { loops: Loops; buffer: ArrayBuffer } {
  const module = new WebAssembly.Module(Buffer.from(base64, "base64"));
  return (bytes) => {
    const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
    const { exports } = new WebAssembly.Instance(module, { env: { memory } });
    if (exports.firstFreeByte() > KERNEL_BYTES) throw new Error("the kernel's tables have outgrown their room");
    return { loops: exports as Loops, buffer: memory.buffer };
  };
}
