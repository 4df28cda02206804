import type { Column } from "../../formats/table.js";
import type { Question } from "../../survey/question.js";
import { spellingKey } from "../labels/tidy.js";
import { answersAmong, type Entry } from "./entries.js";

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

/** In a translation, a code that stands apart from the answers is out of the base where the original says so. */
export function adoptNonAnswers(entries: readonly Entry[], { nonAnswers = {}, answers: known }: Question): void {
  const knownAs = new Map(known.flatMap((answer) => answer.sourceCodes?.map((code) => [code, answer] as const) ?? []));
  const answers = answersAmong(entries).filter(({ value }) => !knownAs.get(value)?.dontKnow);
  const run = new Set(answers.filter(({ value }) => !nonAnswers[value]).map(({ value }) => value));
  for (const entry of answers) {
    const { value } = entry;
    if (typeof value !== "number" || knownAs.has(value) || run.has(value - 1) || run.has(value + 1)) continue;
    entry.meaning = nonAnswers[value] ?? entry.meaning;
  }
}
