import { type FileHandle, open } from "node:fs/promises";
import { basename } from "node:path";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { UserError } from "../../survey/errors.js";
import type { JobControl } from "../../survey/progress.js";
import { blamingFile } from "../damage.js";
import { checkUnpacked } from "../limits.js";
import { Input } from "./input.js";

export interface FileControl extends JobControl {
  /** The encoding of its text, in place of the one that is declared or guessed. */
  encoding?: string;
}

export interface OpenFile {
  path: string;
  /** Its content, unpacked if it is gzipped. */
  input: Input;
  /** For reading in any order, which a gzipped file or a pipe does not allow. */
  seekable?: { descriptor: number; size: number };
  control: FileControl;
}

const CHUNK_BYTES = 2 ** 20;
const GZIP = Buffer.from([0x1f, 0x8b]);
const CANNOT_OPEN: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",

  EACCES: "you have no permission to read it",
};

/** Opens a file for the length of `read`. Progress follows the bytes taken from the disk. */
export async function withFile<Result>(
  path: string,
  control: FileControl,
  read: (file: OpenFile) => Promise<Result>,
): Promise<Result> {
  const handle = await open(path).catch((error: NodeJS.ErrnoException) => {
    throw new UserError(`cannot read ${path}: ${CANNOT_OPEN[error.code ?? ""] ?? error.message}`, "not_found");
  });
  try {
    const stats = await handle.stat();
    if (stats.isDirectory()) throw new UserError("it is a folder, not a file");
    const input = new Input(chunksOf(handle, stats.size, control));
    if ((await input.peek(2)).equals(GZIP))
      return await read({ path, control, input: new Input(gunzipped(input, control)) });
    return await read({
      path,
      control,
      input,
      ...(stats.isFile() && { seekable: { descriptor: handle.fd, size: stats.size } }),
    });
  } catch (error) {
    throw naming(path, error);
  } finally {
    await handle.close();
  }
}

/** One import may read several files, so a message starts with the name of the one at fault. */
function naming(path: string, error: unknown): unknown {
  if (!(error instanceof UserError) || error.cause instanceof UserError) return error;
  return new UserError(`${basename(path)}: ${error.message}`, error.failure, { cause: error });
}

async function* chunksOf(handle: FileHandle, size: number, { signal, progress }: JobControl): AsyncGenerator<Buffer> {
  for (let done = 0; ; ) {
    signal?.throwIfAborted();
    const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(CHUNK_BYTES), 0, CHUNK_BYTES);
    if (bytesRead === 0) return;
    done += bytesRead;
    progress?.("Reading", Math.min(1, done / size));
    yield buffer.subarray(0, bytesRead);
  }
}

async function* gunzipped(packed: Input, { signal }: JobControl): AsyncGenerator<Buffer> {
  const gunzip = createGunzip({ chunkSize: CHUNK_BYTES });
  // A failure at either end destroys `gunzip`, and so surfaces in the loop.
  const chunks = pipeline(Readable.from(packed.pieces(CHUNK_BYTES), { highWaterMark: 1 }), gunzip, () => {})[
    Symbol.asyncIterator
  ]();
  for (let unpacked = 0; ; ) {
    const next = await blamingFile("gzip", () => chunks.next()).finally(() => signal?.throwIfAborted());
    if (next.done) return;
    unpacked += next.value.length;
    checkUnpacked(unpacked, packed.position);
    yield next.value;
  }
}
