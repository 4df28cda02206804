import { tableOf } from "../build-table.js";
import { textField } from "../bytes/fields.js";
import type { Input } from "../bytes/input.js";
import type { OpenFile } from "../bytes/open-file.js";
import { type Field, readRecords } from "../bytes/records.js";
import { ColumnBuilder } from "../columns/column-builder.js";
import { TEXT_NOT_KEPT } from "../columns/free-text.js";
import { floatAsTyped } from "../columns/numbers.js";
import type { Column, LabelledTable } from "../table.js";
import { expectTags, isTagged, type Layout, nameBytes, readLayout, skipped } from "./layout.js";
import { longStringField, readLongStrings, STRL_BYTES } from "./long-strings.js";
import { datesIn, EXTENDED_MISSING, meaningOf, NUMBER_TYPES, numberField } from "./numbers.js";

type LabelSets = Map<string, [number | string, string][]>;

const LONGEST_LABEL = 32_000;

export async function readStata({ input, control }: OpenFile): Promise<LabelledTable> {
  const layout = await readLayout(input, control.encoding);
  const { fields, rowBytes } = fieldsOf(layout, input.littleEndian);
  await readRecords(input, rowBytes, fields, layout.rows);
  const longStrings = isTagged(layout.release) ? await readLongStrings(input, layout) : undefined;
  const labelSets = await readLabelSets(input, layout);
  const columns = layout.variables.map(({ type, name, label, format, labelSet }, position): Column => {
    const { builder } = fields[position]!;
    if (typeof type === "number") return builder.finish({ name, label });
    if (type === "strL") {
      const column = builder.finish({ name, label }, longStrings);
      return column.values.includes(TEXT_NOT_KEPT) ? { ...column, declared: "freeText" } : column;
    }
    const valueLabels = labelSets.get(labelSet);
    const dates = datesIn(format);
    const heading = { name, label, valueLabels, missing: EXTENDED_MISSING, declared: dates && ("date" as const) };
    return builder.finish(heading, dates ?? (type === "float" ? floatAsTyped : undefined));
  });
  return tableOf(columns, { format: "Stata" });
}

function fieldsOf(
  { variables, release, decode }: Layout,
  littleEndian: boolean,
): { fields: Field[]; rowBytes: number } {
  let rowBytes = 0;
  const fields = variables.map(({ type }): Field => {
    const [offset, builder] = [rowBytes, new ColumnBuilder()];
    rowBytes += typeof type === "number" ? type : type === "strL" ? STRL_BYTES : NUMBER_TYPES[type].bytes;
    if (typeof type === "number") return { builder, read: textField(offset, type, decode) };
    if (type === "strL") return { builder, read: longStringField(offset, release, littleEndian) };
    return { builder, read: numberField(type, offset, littleEndian) };
  });
  return { fields, rowBytes };
}

async function readLabelSets(input: Input, layout: Layout): Promise<LabelSets> {
  const sets: LabelSets = new Map();
  if (!isTagged(layout.release)) {
    while ((await input.peek(1)).length) await readLabelSet(input, layout, sets);
    return sets;
  }
  await expectTags(input, "<value_labels>");
  while (await skipped(input, "<lbl>")) {
    await readLabelSet(input, layout, sets);
    await expectTags(input, "</lbl>");
  }
  await expectTags(input, "</value_labels></stata_dta>");
  return sets;
}

async function readLabelSet(input: Input, { release, decode }: Layout, sets: LabelSets): Promise<void> {
  const length = await input.int32();
  const name = decode(await input.bytes(nameBytes(release)));
  await input.bytes(3);
  const table = await input.take(length);
  const [count, textLength] = [table.unsigned(4), table.unsigned(4)];
  const [starts, values, text] = [table.part(count * 4), table.part(count * 4), table.bytes(textLength)];
  const labels = Array.from({ length: count }, (): [number | string, string] => {
    const start = starts.unsigned(4);
    return [
      meaningOf(values.int32(), "long") ?? ".",
      decode(text, start, Math.min(text.length, start + LONGEST_LABEL)),
    ];
  });
  sets.set(name, labels);
}
