import { createHash, randomUUID } from "node:crypto";
import { type FileHandle, open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { crc32 } from "node:zlib";
import { UserError } from "../../survey/errors.js";

// A file is a header and its content. The header: magic, format, CRC-32 of the content, SHA-256 of the content.
// The hash names the file; the CRC is what each read checks, being several times faster.
const MAGIC = "OVIX";
const FORMAT = 1;
const AT = { format: 4, checksum: 8, hash: 12, content: 44 };

export const UNFINISHED = ".unfinished";

/** Small enough that working through one does not hold up other requests. */
const PART_BYTES = 4 << 20;

export function* partsOf(content: Uint8Array): Generator<Uint8Array> {
  for (let start = 0; start < content.length; start += PART_BYTES) yield content.subarray(start, start + PART_BYTES);
}

export async function hashOf(content: Uint8Array): Promise<string> {
  const hash = createHash("sha256");
  for (const part of partsOf(content)) {
    hash.update(part);
    await nextTurn();
  }
  return hash.digest("hex");
}

/** The file appears whole or not at all, and is on the disk once this resolves. */
export async function writeSealed(path: string, hash: string, content: Uint8Array): Promise<void> {
  const unfinished = `${path}.${randomUUID()}${UNFINISHED}`;
  try {
    await withFile(unfinished, "wx", async (file) => {
      let checksum = 0;
      await file.writeFile(Buffer.alloc(AT.content));
      for (const part of partsOf(content)) {
        checksum = crc32(part, checksum);
        await file.writeFile(part);
      }
      await file.write(headerOf(hash, checksum), 0, AT.content, 0);
      await file.sync();
    });
    await rename(unfinished, path);
    await syncFolder(dirname(path));
  } finally {
    await rm(unfinished, { force: true });
  }
}

/** The content, in shared memory; undefined where the file is missing or is not what was written. */
export async function readSealed(path: string, hash: string): Promise<Uint8Array | undefined> {
  try {
    return await withFile(path, "r", (file) => readContent(file, hash));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

async function readContent(file: FileHandle, hash: string): Promise<Uint8Array | undefined> {
  const { size } = await file.stat();
  if (size < AT.content) return undefined;
  const { buffer: header } = await file.read(Buffer.alloc(AT.content), 0, AT.content, 0);
  if (header.toString("latin1", 0, AT.format) === MAGIC && header.readUInt32LE(AT.format) > FORMAT) {
    throw new UserError("a stored file is in a newer format than this overindex reads; upgrade overindex", "damaged");
  }
  const content = new Uint8Array(new SharedArrayBuffer(size - AT.content));
  let checksum = 0;
  for (const part of partsOf(content)) {
    await file.read(part, 0, part.length, AT.content + part.byteOffset);
    checksum = crc32(part, checksum);
  }
  return header.equals(headerOf(hash, checksum)) ? content : undefined;
}

function headerOf(hash: string, checksum: number): Buffer {
  const header = Buffer.alloc(AT.content);
  header.write(MAGIC, "latin1");
  header.writeUInt32LE(FORMAT, AT.format);
  header.writeUInt32LE(checksum, AT.checksum);
  header.write(hash, AT.hash, "hex");
  return header;
}

export async function withFile<Result>(
  path: string,
  flags: string,
  use: (file: FileHandle) => Promise<Result>,
): Promise<Result> {
  const file = await open(path, flags, 0o600);
  try {
    return await use(file);
  } finally {
    await file.close();
  }
}

/** Makes a rename last. Windows cannot open a folder. */
export async function syncFolder(path: string): Promise<void> {
  if (process.platform !== "win32") await withFile(path, "r", (folder) => folder.sync());
}

export function parseJson<Value>(content: Uint8Array): Value {
  return JSON.parse(new TextDecoder().decode(content));
}
