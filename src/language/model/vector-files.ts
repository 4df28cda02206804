import { hash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { likeness } from "../models.js";
import { writeWhole } from "./model-files.js";

// A file is a run of records, each the hash of a text and then its vector. Files are only ever added, so processes
// can share a folder. The extension carries the format's version.
const EXTENSION = ".vectors1";
const KEY_BYTES = 16;

export function keyOf(text: string): string {
  return hash("sha256", text).slice(0, 2 * KEY_BYTES);
}

/** Every vector kept in a folder, by the key of its text. A damaged one is left out, and so is computed again. */
export async function readVectors(folder: string, dimensions: number): Promise<Map<string, Float32Array>> {
  const vectors = new Map<string, Float32Array>();
  const recordBytes = KEY_BYTES + dimensions * Float32Array.BYTES_PER_ELEMENT;
  for (const name of existsSync(folder) ? await readdir(folder) : []) {
    if (!name.endsWith(EXTENSION)) continue;
    const file = await readFile(join(folder, name));
    for (let start = 0; start + recordBytes <= file.length; start += recordBytes) {
      const vector = new Float32Array(file.buffer, file.byteOffset + start + KEY_BYTES, dimensions);
      if (Math.abs(likeness(vector, vector) - 1) < 1e-3)
        vectors.set(file.toString("hex", start, start + KEY_BYTES), vector);
    }
  }
  return vectors;
}

export async function addVectors(
  folder: string,
  keys: readonly string[],
  vectors: readonly Float32Array[],
): Promise<void> {
  const records = vectors.flatMap((vector, i) => [
    Buffer.from(keys[i]!, "hex"),
    Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength),
  ]);
  await writeWhole(join(folder, randomUUID() + EXTENSION), Buffer.concat(records));
}
