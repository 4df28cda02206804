import iconv from "iconv-lite";
import type { FieldReader } from "./records.js";

/** Decodes a field of fixed width, which ends at its first zero byte and may be padded with spaces. */
export type DecodeField = (bytes: Buffer, start?: number, end?: number) => string;

export function fieldDecoder(encoding: string): DecodeField {
  return (bytes, start = 0, limit = bytes.length) => {
    let end = start;
    let allBits = 0;
    for (let at = start; at < limit && bytes[at] !== 0; at++) {
      allBits |= bytes[at]!;
      if (bytes[at] !== 0x20) end = at + 1;
    }
    if (end === start) return "";
    if (allBits < 0x80) return bytes.toString("latin1", start, end);
    // A field that is cut to its width may end in half a character.
    return iconv.decode(bytes.subarray(start, end), encoding).replace(/\uFFFD$/, "");
  };
}

export function textField(offset: number, width: number, decode: DecodeField): FieldReader {
  return ({ bytes, rowBytes }, builder) => {
    for (let at = offset; at < bytes.length; at += rowBytes) builder.addText(decode(bytes, at, at + width));
  };
}
