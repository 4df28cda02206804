import type { Column, LabelledTable } from "../../formats/table.js";
import { entriesOf } from "../../ingest/columns/entries.js";
import { roleOf } from "../../ingest/columns/role.js";
import { headingOf } from "../../ingest/columns/source.js";
import { joined } from "../../ingest/labels/stems.js";
import { contentWords, keyWithoutRemark } from "../../ingest/line-up/labels.js";
import { grouped, union } from "../../ingest/line-up/shape.js";
import type { StudyRules } from "./schema.js";

// A hidden column is not in the dataset to be lined up with, so the rules keep the wordings of the columns that they name.

const MOST_VALUES_OF_A_ROLE = 200;

/** Two labels with a key in common would be lined up. */
export function keysOf(label: string): string[] {
  return union([contentWords(label).join(" "), keyWithoutRemark(label)]).filter(Boolean);
}

/** The respondent's own details also line up by what they are, whatever their wording. */
function keysOfColumn(column: Column): string[] {
  const heading = headingOf(column);
  const keys = keysOf(heading.item ? joined(heading.label, heading.item) : heading.label);
  const role = column.values.length <= MOST_VALUES_OF_A_ROLE && roleOf(heading, entriesOf(column));
  return role ? [...keys, `(${role})`] : keys;
}

export function wordingsOf({ wordings = [] }: StudyRules, name: string): string[] {
  return wordings.filter(([own]) => own === name.toLowerCase()).map(([, key]) => key);
}

export function remember(rules: StudyRules, name: string, keys: readonly string[]): void {
  const known = wordingsOf(rules, name);
  const added = keys.filter((key) => !known.includes(key));
  rules.wordings = [...(rules.wordings ?? []), ...added.map((key): [string, string] => [name.toLowerCase(), key])];
}

/** The columns that have taken over the wording of one of `names`, each with that name. It remembers the file's own wordings. */
export function followWordings(table: LabelledTable, names: readonly string[], rules: StudyRules): [string, string][] {
  const byKey = grouped(table.columns, keysOfColumn);
  // A wording that several columns share tells nothing.
  const owners = new Map(
    [...byKey].flatMap(([key, columns]) => {
      const [owner, rival] = new Set(columns.map(({ name }) => name.toLowerCase()));
      return rival === undefined ? [[key, owner!] as const] : [];
    }),
  );
  const keysBy = grouped(owners.keys(), (key) => [owners.get(key)!]);
  return names.flatMap((name) => {
    remember(rules, name, keysBy.get(name) ?? []);
    const heirs = wordingsOf(rules, name).flatMap((key) => owners.get(key) ?? []);
    return heirs.filter((heir) => heir !== name).map((heir): [string, string] => [heir, name]);
  });
}
