import { readSync } from "node:fs";
import { FLOAT_BYTES, type Kernel, type Pointer } from "./kernel.js";

/** Rows of bytes, each with the scale that turns it back into floats. */
export interface Matrix {
  rows: number;
  width: number;
  weights: Pointer;
  scales: Pointer;
}

/** Reads tensors of 32-bit floats into the kernel's memory, by their names. */
export interface WeightReader {
  exact(name: string): Pointer;
  quantised(name: string): Matrix;
}

type Header = Record<string, { shape: number[]; data_offsets: [start: number, end: number] }>;

const LENGTH_BYTES = 8;
const STAGED_FLOATS = 65_536;

/** A safetensors file holds the length of a JSON header, that header, and then the tensors that it places. */
export function weightReader(file: number, { loops, allocate, bytes }: Kernel): WeightReader {
  const read = <View extends Buffer | Int8Array>(view: View, position: number): View => {
    readSync(file, view, 0, view.length, position);
    return view;
  };
  const headerBytes = Number(read(Buffer.alloc(LENGTH_BYTES), 0).readBigUInt64LE());
  const header: Header = JSON.parse(read(Buffer.alloc(headerBytes), LENGTH_BYTES).toString());
  const startOf = (name: string): number => LENGTH_BYTES + headerBytes + header[name]!.data_offsets[0];
  const staged = allocate(STAGED_FLOATS * FLOAT_BYTES);

  function exact(name: string): Pointer {
    const [start, end] = header[name]!.data_offsets;
    const tensor = allocate(end - start);
    read(bytes(tensor, end - start), startOf(name));
    return tensor;
  }

  function quantised(name: string): Matrix {
    const [rows, width] = header[name]!.shape as [number, number];
    const [weights, scales] = [allocate(rows * width), allocate(rows * FLOAT_BYTES)];
    const rowsAtOnce = Math.floor(STAGED_FLOATS / width);
    for (let row = 0; row < rows; row += rowsAtOnce) {
      const count = Math.min(rowsAtOnce, rows - row);
      read(bytes(staged, count * width * FLOAT_BYTES), startOf(name) + row * width * FLOAT_BYTES);
      loops.quantiseWeights(staged, count, width, weights + row * width, scales + row * FLOAT_BYTES);
    }
    return { rows, width, weights, scales };
  }

  return { exact, quantised };
}
