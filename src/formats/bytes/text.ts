import { isAscii, isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { UserError } from "../../survey/errors.js";
import type { OpenFile } from "./open-file.js";

const PIECE_BYTES = 2 ** 20;
const SAMPLE_BYTES = 2 ** 16;
const REMEDY = "name its encoding, as in --encoding windows-1250, or save the file as UTF-8";

export function checkEncoding(name: string): void {
  if (!iconv.encodingExists(name))
    throw new UserError(`unknown encoding "${name}"; give a name such as windows-1252, iso-8859-7 or shift_jis`);
}

/** A text file in pieces, with every kind of line ending as "\n". `notes` is told if its encoding had to be guessed. */
export async function* textOf(file: OpenFile, notes: string[] = []): AsyncGenerator<string> {
  let afterReturn = false;
  for await (const piece of decoded(file, notes)) {
    const text: string = afterReturn && piece.startsWith("\n") ? piece.slice(1) : piece;
    afterReturn = piece.endsWith("\r");
    yield text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
  }
}

/** ASCII says nothing of an encoding, so that is settled where the first other byte comes. */
async function* decoded({ input, control }: OpenFile, notes: string[]): AsyncGenerator<string> {
  let decoder = control.encoding === undefined ? undefined : iconv.getDecoder(control.encoding);
  for await (const piece of input.pieces(PIECE_BYTES)) {
    if (!decoder && !isAscii(piece)) {
      const encoding = await encodingOf(Buffer.concat([piece, await input.peek(SAMPLE_BYTES)]));
      if (!/^utf/i.test(encoding)) notes.push(`Read the text as ${encoding}. If letters look wrong, ${REMEDY}.`);
      decoder = iconv.getDecoder(encoding);
    }
    yield decoder ? decoder.write(piece) : piece.toString("latin1");
  }
  yield decoder?.end() ?? "";
}

async function encodingOf(bytes: Buffer): Promise<string> {
  const wholeCharacters =
    bytes.length > PIECE_BYTES
      ? bytes.subarray(
          0,
          bytes.findLastIndex((byte) => byte >> 6 !== 0b10),
        )
      : bytes;
  if (isUtf8(wholeCharacters)) return "utf8";
  const { detect } = await import("chardet");
  const start = Math.max(0, bytes.findIndex((byte) => byte >= 0x80) - SAMPLE_BYTES / 4);
  const name = detect(bytes.subarray(start, start + SAMPLE_BYTES)) ?? "";
  return name !== "ISO-8859-1" && iconv.encodingExists(name) ? name : "windows-1252";
}
