import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import type { FieldReader } from "./records.js";

/** Decodes a field of fixed width, which ends at its first zero byte and may be padded with spaces. */
export type DecodeField = (bytes: Buffer, start?: number, end?: number) => string;

/** Old files name no encoding. Stata and SPSS then wrote Windows-1252, and other programs write UTF-8. */
export function fieldDecoder(encoding: string | undefined): DecodeField {
  return (bytes, start = 0, limit = bytes.length) => {
    let end = start;
    let allBits = 0;
    for (let at = start; at < limit && bytes[at] !== 0; at++) {
      allBits |= bytes[at]!;
      if (bytes[at] !== 0x20) end = at + 1;
    }
    if (end === start) return "";
    if (allBits < 0x80) return bytes.toString("latin1", start, end);
    const field = bytes.subarray(start, end);
    // A field that is cut to its width may end in half a character.
    return iconv.decode(field, encoding ?? (isUtf8(field) ? "utf8" : "cp1252")).replace(/\uFFFD$/, "");
  };
}

export function textField(offset: number, width: number, decode: DecodeField): FieldReader {
  return ({ bytes, rowBytes }, builder) => {
    for (let at = offset; at < bytes.length; at += rowBytes) builder.addText(decode(bytes, at, at + width));
  };
}
