import type { Column } from "../../formats/table.js";
import { LONGEST_WORDING } from "./wording.js";

const CODE = /(?<=^|[\s,;(])(-?\d\d?)(?: ?= ?|: |:(?!\d))/;

/** A heading may hold the key to its codes: "Drink (1: Beer, 2: Wine)". It counts where it has every value of the column. */
export function withKeyRead(column: Column): Column {
  const heading = column.label || column.name;
  if (column.valueLabels.size || column.item || heading.length > LONGEST_WORDING) return column;
  const [wording = "", ...rest] = heading.split(CODE);
  const trimmed = (text: string): string => text.replace(/[\s,;.:(]+$|(?<!\(.*)\)\W*$/g, "").trim();
  const valueLabels = new Map<number | string, string>(
    rest.flatMap((code, at) => (at % 2 ? [] : [[Number(code), trimmed(rest[at + 1]!)]])),
  );
  const isKey = valueLabels.size > 1 && column.values.every((value) => value === null || valueLabels.get(value));
  return isKey && trimmed(wording) ? { ...column, label: trimmed(wording), valueLabels } : column;
}
