import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { ReadableStream } from "node:stream/web";
import { Busboy } from "@fastify/busboy";
import { orDiskFull } from "../../../store/disk-full.js";
import { UserError } from "../../../survey/errors.js";
import { invalidInput, parseInput } from "../../input.js";
import { choicesSchema, type ImportJob } from "./job.js";

/** `companion` is the other half of a Triple-S pair. */
const FILE_FIELDS = ["file", "companion", "codebook"];
const LONGEST_NAME_BYTES = 255;

/** Node holds a request to its stated length, so that is all there is to check. */
export function checkUploadSize(request: Request, mostBytes: number): void {
  const length = request.headers.get("content-length");
  if (length === null) throw invalidInput("an upload must state its Content-Length");
  if (Number(length) <= mostBytes) return;
  const limit = `${Math.floor(mostBytes / 2 ** 20).toLocaleString("en-US")} MB`;
  throw new UserError(`an upload may be ${limit} at most; use \`overindex import\`, or OVERINDEX_UPLOAD_MB`, "limit");
}

/** The parser has taken any folders off the name. */
function checkName(field: string, name: string, taken: ReadonlyMap<string, string>): void {
  if (!FILE_FIELDS.includes(field) || taken.has(field))
    throw invalidInput("send one file, companion and codebook each");
  if (!name || /[\p{Cc}:]/u.test(name) || Buffer.byteLength(name) > LONGEST_NAME_BYTES)
    throw new UserError("a file's name cannot be used here; give it a shorter, plainer one");
  if (/\.ya?ml$/i.test(name))
    throw new UserError(
      "a study file names files on the server, so only `overindex import` reads one; upload the data",
    );
  if ([...taken.values()].some((other) => other.toLowerCase() === name.toLowerCase()))
    throw new UserError(`two of the files are called ${name}; rename one`);
}

async function saveParts(request: Request, folder: string): Promise<{ names: Map<string, string>; choices: string }> {
  const parts = { names: new Map<string, string>(), choices: "" };
  const writes: Promise<void>[] = [];
  const stop = new AbortController();
  const headers = { "content-type": request.headers.get("content-type") ?? "" };
  const save = async (field: string, content: Readable, name: string): Promise<void> => {
    content.on("error", () => {});
    checkName(field, name, parts.names);
    parts.names.set(field, name);
    await pipeline(content, createWriteStream(join(folder, name), { flags: "wx", mode: 0o600 }), {
      signal: stop.signal,
    });
  };
  try {
    const parser = new Busboy({ headers, limits: { fields: 1, files: FILE_FIELDS.length + 1 } });
    parser.on("field", (_name, value) => Object.assign(parts, { choices: value }));
    parser.on("file", (field, content, name) => {
      writes.push(orDiskFull(save(field, content, name)).catch((error: unknown) => stop.abort(error)));
    });
    await pipeline(Readable.fromWeb(request.body as ReadableStream), parser, { signal: stop.signal });
  } catch {
    stop.abort(invalidInput("the upload did not arrive whole, as multipart/form-data"));
  }
  await Promise.all(writes);
  stop.signal.throwIfAborted();
  return parts;
}

/** Streams a form's files into a folder, and reads its choices. */
export async function receive(request: Request, folder: string): Promise<Omit<ImportJob, "store">> {
  const { names, choices } = await saveParts(request, folder);
  const [file, codebook] = [names.get("file"), names.get("codebook")];
  if (!file) throw invalidInput("file is required");
  const given: unknown = await new Response(choices).json().catch(() => {
    throw invalidInput("the form's choices are not valid JSON");
  });
  return {
    file: join(folder, file),
    codebook: codebook && join(folder, codebook),
    choices: parseInput(choicesSchema, given),
  };
}
