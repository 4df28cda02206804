import { openSync, readSync } from "node:fs";

export interface Tensor<Values = Float32Array> {
  values: Values;
  shape: number[];
}

export type Tensors = ReadonlyMap<string, Tensor>;

/** Where a tensor lies in its file. */
interface Place {
  dtype: string;
  shape: number[];
  start: number;
  end: number;
}

type Header = Record<string, Pick<Place, "dtype" | "shape"> & { data_offsets: [start: number, end: number] }>;

const LENGTH_BYTES = 8;
/** The format lets spaces pad a header, and vectors are read fastest from a multiple of this. */
const ALIGNED = 64;

/** A safetensors file holds the length of a JSON header, that header, and then the tensors that it places. */
function placesBy(read: (start: number, length: number) => Buffer): Map<string, Place> {
  const length = Number(read(0, LENGTH_BYTES).readBigUInt64LE());
  const { __metadata__, ...header }: Header = JSON.parse(read(LENGTH_BYTES, length).toString());
  return new Map(
    Object.entries(header).map(([name, { dtype, shape, data_offsets }]) => {
      const [start, end] = data_offsets.map((offset) => LENGTH_BYTES + length + offset) as [number, number];
      return [name, { dtype, shape, start, end }];
    }),
  );
}

export function placesIn(file: Buffer): Map<string, Place> {
  return placesBy((start, length) => file.subarray(start, start + length));
}

/** Reads rows of the matrix whose name ends so from the file as they are needed, one after another in the result. */
export function rowReader(path: string, ending: string): (rows: readonly number[]) => Float32Array {
  const file = openSync(path, "r");
  const read = (start: number, length: number): Buffer => {
    const bytes = Buffer.alloc(length);
    if (readSync(file, bytes, 0, length, start) < length) throw new Error(`${path} is cut short`);
    return bytes;
  };
  const [, { shape, start }] = [...placesBy(read)].find(([name]) => name.endsWith(ending))!;
  const rowBytes = shape[1]! * Float32Array.BYTES_PER_ELEMENT;
  const rowAt = (row: number): Buffer => read(start + row * rowBytes, rowBytes);
  return (rows) => new Float32Array(new Uint8Array(Buffer.concat(rows.map(rowAt))).buffer);
}

/** Those of a file's tensors that are of floats. */
export function tensorsIn(file: Buffer): Tensors {
  const floats = [...placesIn(file)].filter(([, { dtype }]) => dtype === "F32");
  return new Map(
    floats.map(([name, { shape, start, end }]) => {
      return [name, { shape, values: new Float32Array(new Uint8Array(file.subarray(start, end)).buffer) }];
    }),
  );
}

/** Adds to some matrices their tuning, which is the product of two thin ones (LoRA). */
export function tune(tensors: Tensors, tuning: Tensors): void {
  for (const [name, { values }] of tensors) {
    const [up, down] = [tuning.get(`${name}.up`), tuning.get(`${name}.down`)];
    if (!up || !down) continue;
    const [rank, width] = down.shape as [number, number];
    for (const [at, factor] of up.values.entries()) {
      const [row, from] = [Math.floor(at / rank) * width, (at % rank) * width];
      for (let i = 0; i < width; i++) values[row + i]! += factor * down.values[from + i]!;
    }
  }
}

export function safetensorsOf(tensors: ReadonlyMap<string, Tensor<Float32Array | Int8Array>>): Buffer {
  const header: Header = {};
  let end = 0;
  for (const [name, { values, shape }] of tensors) {
    header[name] = {
      dtype: values instanceof Int8Array ? "I8" : "F32",
      shape,
      data_offsets: [end, end + values.byteLength],
    };
    end += values.byteLength;
  }
  const text = JSON.stringify(header);
  const padded = text.padEnd(Math.ceil((LENGTH_BYTES + text.length) / ALIGNED) * ALIGNED - LENGTH_BYTES);
  const parts = [
    BigUint64Array.of(BigInt(padded.length)),
    Buffer.from(padded),
    ...[...tensors.values()].map(({ values }) => values),
  ];
  return Buffer.concat(
    parts.map(({ buffer, byteOffset, byteLength }) => new Uint8Array(buffer, byteOffset, byteLength)),
  );
}
