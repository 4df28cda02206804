import { Cursor } from "../bytes/cursor.js";
import type { DecodeField } from "../bytes/fields.js";
import type { Heading } from "../columns/column-builder.js";
import { damaged } from "../damage.js";
import { type Dictionary, extension, type VariableRecord } from "./dictionary.js";

export interface Variable {
  heading: Heading;
  shortName: string;
  /** One, but for a string longer than 255 bytes. */
  segments: VariableRecord[];
}

/** DATE, TIME, DATETIME, ADATE, JDATE, MOYR, QYR, WKYR, EDATE, SDATE and YMDHMS. */
const DATE_FORMATS = new Set([20, 21, 22, 23, 24, 28, 29, 30, 38, 39, 41]);
const MEASURES = [undefined, "nominal", "ordinal", "quantity"] as const;
/** A very long string has one segment for each 252 bytes of its width. */
const SEGMENT_SHARE = 252;

/** The variables as SPSS shows them: with their long names, and with very long strings in one piece. */
export function variablesOf(dictionary: Dictionary, decode: DecodeField): Variable[] {
  const { records, littleEndian } = dictionary;
  const longNames = pairsIn(extension(dictionary, "longNames"), decode);
  const widths = pairsIn(extension(dictionary, "veryLongStrings"), decode);
  const measures = measuresOf(dictionary);
  const variables: Variable[] = [];
  for (let position = 0; position < records.length; ) {
    const record = records[position]!;
    const shortName = decode(record.shortName);
    const count = record.width === 255 ? Math.ceil(Number(widths.get(shortName) ?? 1) / SEGMENT_SHARE) : 1;
    const segments = records.slice(position, position + count);
    const fits = segments.every(({ slot, width }) => slot + Math.ceil(width / 8) <= dictionary.slots);
    if (!(count >= 1) || segments.length < count || !fits)
      throw damaged(`the string ${shortName} lacks some of its parts`);
    const value = (bytes: Buffer): number | string =>
      record.width ? decode(bytes) : new Cursor(bytes, littleEndian).double();
    const heading: Heading = {
      name: longNames.get(shortName) ?? shortName,
      label: decode(record.label),
      declared: DATE_FORMATS.has(record.formatType) ? "date" : measures[position],
      valueLabels: record.valueLabels.map(([code, label]) => [value(code), decode(label)]),
      missing: record.missing.map(value),
      missingRange: record.missingRange,
    };
    variables.push({ heading, shortName, segments });
    position += count;
  }
  addToLongStrings(variables, dictionary, decode);
  return variables;
}

/** Finds a variable's position by either of its names, in any case. */
export function finderOf(
  variables: readonly Variable[],
  prefer: "short" | "long",
): (name: string) => number | undefined {
  const short = variables.map(({ shortName }, position) => [shortName.toLowerCase(), position] as const);
  const long = variables.map(({ heading }, position) => [heading.name.toLowerCase(), position] as const);
  const positions = new Map(prefer === "short" ? [...long, ...short] : [...short, ...long]);
  return (name) => positions.get(name.toLowerCase());
}

/** KEY=value, separated by tabs. */
function pairsIn(body: Cursor, decode: DecodeField): Map<string, string> {
  const pairs = new Map<string, string>();
  while (body.left) pairs.set(decode(body.until("=")), decode(body.until("\t")));
  return pairs;
}

/** Each record has two or three numbers there, of which the first is its level of measurement. */
function measuresOf(dictionary: Dictionary): Heading["declared"][] {
  const body = extension(dictionary, "display");
  const each = body.left / 4 / dictionary.records.length;
  if (each !== 2 && each !== 3) return [];
  return dictionary.records.map(() => MEASURES[body.part(each * 4).int32()]);
}

/** Strings wider than eight bytes have their value labels and missing values in records of their own. */
function addToLongStrings(variables: readonly Variable[], dictionary: Dictionary, decode: DecodeField): void {
  const find = finderOf(variables, "long");
  const headingIn = (body: Cursor): Partial<Heading> => variables[find(decode(body.counted())) ?? -1]?.heading ?? {};
  for (const body = extension(dictionary, "longStringLabels"); body.left; ) {
    const heading = headingIn(body);
    const labels: [string, string][] = [];
    body.int32();
    for (let left = body.int32(); left > 0; left--) labels.push([decode(body.counted()), decode(body.counted())]);
    heading.valueLabels = labels;
  }
  for (const body = extension(dictionary, "longStringMissing"); body.left; ) {
    const heading = headingIn(body);
    const [count, length] = [body.unsigned(1), body.int32()];
    heading.missing = Array.from({ length: count }, () => decode(body.bytes(length)));
  }
}
