import type { FieldReader } from "../bytes/records.js";
import type { Rewrite } from "../columns/column-builder.js";
import { datesSince, dateText } from "../columns/dates.js";

import type { NumberType } from "./layout.js";

/** Above its valid values each type has ".", then ".a" to ".z", a `step` apart. */
export const NUMBER_TYPES: Record<NumberType, { bytes: number; missing: number; step: number }> = {
  byte: { bytes: 1, missing: 101, step: 1 },
  int: { bytes: 2, missing: 32_741, step: 1 },
  long: { bytes: 4, missing: 2_147_483_621, step: 1 },
  float: { bytes: 4, missing: 2 ** 127, step: 2 ** 115 },
  double: { bytes: 8, missing: 2 ** 1023, step: 2 ** 1011 },
};

export const EXTENDED_MISSING = [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => `.${letter}`);

/** The number itself, the name of an extended missing value, or null for ".". */
export function meaningOf(number: number, type: NumberType): number | string | null {
  const { missing, step } = NUMBER_TYPES[type];
  return number < missing ? number : (EXTENDED_MISSING[(number - missing) / step - 1] ?? null);
}

export function numberField(type: NumberType, offset: number, littleEndian: boolean): FieldReader {
  const { missing } = NUMBER_TYPES[type];
  return ({ bytes: { length }, view, rowBytes }, builder) => {
    for (let at = offset; at < length; at += rowBytes) {
      const number = numberAt(view, at, type, littleEndian);
      if (number < missing) builder.addNumber(number);
      else builder.add(number === missing ? null : meaningOf(number, type));
    }
  };
}

function numberAt(view: DataView, at: number, type: NumberType, littleEndian: boolean): number {
  if (type === "byte") return view.getInt8(at);
  if (type === "double") return view.getFloat64(at, littleEndian);
  if (type === "int") return view.getInt16(at, littleEndian);
  return type === "long" ? view.getInt32(at, littleEndian) : view.getFloat32(at, littleEndian);
}

const EPOCH = Date.UTC(1960, 0, 1);
const DAY = 86_400_000;
const MONTHS_IN: Record<string, number> = { m: 1, q: 3, h: 6 };

/** How to read a variable that its display format shows as a date. A year (%ty) is a number as it stands. */
export function datesIn(format: string): Rewrite | undefined {
  const [, unit = ""] = /^%-?t?([cCdmqh])/.exec(format) ?? [];
  const months = MONTHS_IN[unit];
  if (months)
    return (cell) => (typeof cell === "number" ? (dateText(new Date(Date.UTC(1960, cell * months))) ?? cell) : cell);
  return unit ? datesSince(EPOCH, unit === "d" ? DAY : 1) : undefined;
}
