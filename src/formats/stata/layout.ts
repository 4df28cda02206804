import { UserError } from "../../survey/errors.js";
import { type DecodeField, fieldDecoder } from "../bytes/fields.js";
import type { Input } from "../bytes/input.js";
import { damaged } from "../damage.js";
import { checkCount } from "../limits.js";

// The formats are those of Stata's `help dta`. From 117 on, each part stands between tags.

export type NumberType = "byte" | "int" | "long" | "float" | "double";

export interface Variable {
  /** A number is the width of a fixed string. */
  type: NumberType | "strL" | number;
  name: string;
  format: string;
  labelSet: string;
  label: string;
}

/** All that comes before the rows. */
export interface Layout {
  release: number;
  rows: number;
  variables: Variable[];
  decode: DecodeField;
}

const FIRST_TAGGED = 117;
const OLD_TYPES: Record<number, Variable["type"]> = {
  251: "byte",
  252: "int",
  253: "long",
  254: "float",
  255: "double",
};
const TAGGED_TYPES: Record<number, Variable["type"]> = {
  32768: "strL",
  65526: "double",
  65527: "float",
  65528: "long",
  65529: "int",
  65530: "byte",
};
const LONGEST_STRING = 2045;

export const isTagged = (release: number): boolean => release >= FIRST_TAGGED;
export const nameBytes = (release: number): number => (release >= 118 ? 129 : 33);

/** Passes over some tags, if they come next. */
export async function skipped(input: Input, tags: string): Promise<boolean> {
  const found = (await input.peek(tags.length)).toString("latin1") === tags;
  if (found) await input.bytes(tags.length);
  return found;
}

export async function expectTags(input: Input, tags: string): Promise<void> {
  if ((await input.bytes(tags.length)).toString("latin1") !== tags) throw damaged(`it lacks Stata's ${tags}`);
}

export async function readLayout(input: Input, encoding?: string): Promise<Layout> {
  const { release, count, rows } = (await skipped(input, "<stata_dta><header><release>"))
    ? await taggedHeader(input)
    : await oldHeader(input);
  checkCount("column", count);
  if (count === 0) throw new UserError("the Stata file has no variables");
  const tagged = isTagged(release);
  const decode = fieldDecoder(release >= 118 ? "utf8" : encoding);
  const list = async <Item>(tag: string, length: number, read: (bytes: Buffer) => Item, extra = 0): Promise<Item[]> => {
    if (tagged) await expectTags(input, `<${tag}>`);
    const all = await input.bytes((count + extra) * length);
    if (tagged) await expectTags(input, `</${tag}>`);
    return Array.from({ length: count }, (_, at) => read(all.subarray(at * length, (at + 1) * length)));
  };
  const types = await list("variable_types", tagged ? 2 : 1, (bytes) => typeOf(bytes, input.littleEndian));
  const names = await list("varnames", nameBytes(release), decode);
  await list("sortlist", release === 119 ? 4 : 2, () => undefined, 1);
  const formats = await list("formats", release >= 118 ? 57 : release >= 114 ? 49 : 12, decode);
  const labelSets = await list("value_label_names", nameBytes(release), decode);
  const labels = await list("variable_labels", release >= 118 ? 321 : 81, decode);
  await skipCharacteristics(input, tagged);
  const variables = types.map((type, at) => ({
    type,
    name: names[at]!,
    format: formats[at]!,
    labelSet: labelSets[at]!,
    label: labels[at]!,
  }));
  return { release, rows, variables, decode };
}

interface FileHeader {
  release: number;
  count: number;
  rows: number;
}

function checkRelease(release: number, known: readonly number[]): void {
  if (known.includes(release)) return;
  throw new UserError(
    `Stata's format ${release} cannot be read, only 113 to 119; save the file with "saveold, version(14)"`,
  );
}

async function oldHeader(input: Input): Promise<FileHeader> {
  const [release = 0, byteOrder] = await input.bytes(4);
  checkRelease(release, [113, 114, 115]);
  input.littleEndian = byteOrder === 2;
  const header = await input.take(2 + 4 + 81 + 18);
  return { release, count: header.unsigned(2), rows: header.unsigned(4) };
}

async function taggedHeader(input: Input): Promise<FileHeader> {
  const numberAfter = async (tags: string, length: number): Promise<number> => {
    await expectTags(input, tags);
    return (await input.take(length)).unsigned(length);
  };
  const release = Number((await input.bytes(3)).toString());
  checkRelease(release, [117, 118, 119]);
  await expectTags(input, "</release><byteorder>");
  input.littleEndian = (await input.bytes(3)).toString() === "LSF";
  const count = await numberAfter("</byteorder><K>", release === 119 ? 4 : 2);
  const rows = await numberAfter("</K><N>", release === 117 ? 4 : 8);
  await input.bytes(await numberAfter("</N><label>", release === 117 ? 1 : 2));
  await input.bytes(await numberAfter("</label><timestamp>", 1));
  await expectTags(input, "</timestamp></header><map>");
  await input.bytes(14 * 8);
  await expectTags(input, "</map>");
  return { release, count, rows };
}

function typeOf(bytes: Buffer, littleEndian: boolean): Variable["type"] {
  const code = littleEndian ? bytes.readUIntLE(0, bytes.length) : bytes.readUIntBE(0, bytes.length);
  const type = (bytes.length === 1 ? OLD_TYPES : TAGGED_TYPES)[code];
  if (!type && (code < 1 || code > LONGEST_STRING)) throw damaged(`it has a variable of unknown type ${code}`);
  return type ?? code;
}

async function skipCharacteristics(input: Input, tagged: boolean): Promise<void> {
  if (!tagged) {
    for (let kind = 1; kind !== 0; await input.bytes(await input.int32())) kind = (await input.bytes(1))[0]!;
    return;
  }
  await expectTags(input, "<characteristics>");
  while (await skipped(input, "<ch>")) {
    await input.bytes(await input.int32());
    await expectTags(input, "</ch>");
  }
  await expectTags(input, "</characteristics><data>");
}
