import type { Column } from "../../formats/table.js";
import type { Question } from "../../survey/question.js";
import { spellingKey } from "../labels/tidy.js";

function keyOf(name: string, item = ""): string {
  return `${spellingKey(name)}\n${spellingKey(item)}`;
}

/** Finds the question that a column was in an earlier file. Columns that share a name are told apart by item. */
export function knownFinder(known: readonly Question[]): (column: Column) => Question | undefined {
  const byColumn = new Map<string, Question>();
  for (const question of known) {
    const { columns, answers, grid, type, derivedFrom } = question;
    if (type === "multi" && derivedFrom) continue;
    for (const name of columns) byColumn.set(keyOf(name), question).set(keyOf(name, grid?.item), question);
    for (const { column, label } of answers) if (column) byColumn.set(keyOf(column, label), question);
  }
  return ({ name, item }) => byColumn.get(keyOf(name, item));
}
