import { Cursor } from "../bytes/cursor.js";
import type { Input } from "../bytes/input.js";
import type { FieldReader } from "../bytes/records.js";
import { ColumnBuilder, type Rewrite } from "../columns/column-builder.js";
import { TEXT_NOT_KEPT } from "../columns/free-text.js";
import { damaged } from "../damage.js";
import { LIMITS } from "../limits.js";
import { expectTags, type Layout, skipped } from "./layout.js";

// A strL cell holds the place (variable and row) where its text first occurs, and the texts follow the rows.

export const STRL_BYTES = 8;
const TEXT_TYPE = 130;

function keyOf(variable: number, row: number): number {
  return row * (LIMITS.columns + 1) + variable;
}

/** Gives the builder each cell's key, which is 0 for an empty one. */
export function longStringField(offset: number, release: number, littleEndian: boolean): FieldReader {
  const variableBytes = release === 117 ? 4 : release === 118 ? 2 : 3;
  return ({ bytes, rowBytes }, builder) => {
    for (let at = offset; at < bytes.length; at += rowBytes) {
      const cell = new Cursor(bytes.subarray(at, at + STRL_BYTES), littleEndian);
      builder.addNumber(keyOf(cell.unsigned(variableBytes), cell.unsigned(cell.left)));
    }
  };
}

/** Reads the texts, and returns what turns a key into its own. They pass through builders so that prose is let go. */
export async function readLongStrings(input: Input, { release, decode }: Layout): Promise<Rewrite> {
  const rowBytes = release === 117 ? 4 : 8;
  const byVariable = new Map<number, { keys: number[]; builder: ColumnBuilder }>();
  await expectTags(input, "</data><strls>");
  while (await skipped(input, "GSO")) {
    const head = await input.take(4 + rowBytes + 1 + 4);
    const [variable, row, type] = [head.unsigned(4), head.unsigned(rowBytes), head.unsigned(1)];
    const content = await input.bytes(head.unsigned(4));
    if (variable > LIMITS.columns) throw damaged("it has a long string for a variable that it lacks");
    const texts = byVariable.get(variable) ?? { keys: [], builder: new ColumnBuilder() };
    byVariable.set(variable, texts);
    texts.keys.push(keyOf(variable, row));
    texts.builder.add(type === TEXT_TYPE || !content.includes(0) ? decode(content) : TEXT_NOT_KEPT);
  }
  await expectTags(input, "</strls>");
  const held = new Map([...byVariable].map(([variable, { keys, builder }]) => [variable, textsByKey(keys, builder)]));
  return (key) => {
    if (key === 0) return null;
    const text = held.get(Number(key) % keyOf(0, 1))?.get(Number(key));
    if (text === undefined) throw damaged("a cell refers to a long string that it lacks");
    return text;
  };
}

function textsByKey(keys: readonly number[], builder: ColumnBuilder): Map<number, number | string | null> {
  const { values, codes } = builder.finish({ name: "" });
  return new Map(Array.from(codes(), (code, at) => [keys[at]!, values[code] ?? null]));
}
