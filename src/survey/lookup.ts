import type { Dataset } from "./dataset.js";
import { unknownName } from "./errors.js";
import { oncePer } from "./once-per.js";
import type { Question, Role } from "./question.js";

const questionsByCode = oncePer((dataset: Dataset) => new Map(dataset.questions.map((q) => [q.code, q])));

export function findQuestion(dataset: Dataset, code: string): Question | undefined {
  return questionsByCode(dataset).get(code);
}

export function questionOf(dataset: Dataset, code: string): Question {
  const question = findQuestion(dataset, code);
  if (question) return question;
  throw unknownName("question", code, [...questionsByCode(dataset).keys(), ...dataset.grids.map((grid) => grid.code)]);
}

const itemsByGrid = oncePer((dataset: Dataset) => {
  const items = new Map<string, Question[]>();
  for (const question of dataset.questions) {
    if (question.grid) items.set(question.grid.code, [...(items.get(question.grid.code) ?? []), question]);
  }
  return items;
});

/** A grid's questions; none for a code that names no grid. */
export function itemsOf(dataset: Dataset, gridCode: string): Question[] {
  return [...(itemsByGrid(dataset).get(gridCode) ?? [])];
}

/** Exact numbers come before bands. */
export function questionsWithRole(dataset: Dataset, role: Role): Question[] {
  const found = dataset.questions.filter((question) => question.role === role);
  return found.sort((a, b) => Number(b.type === "number") - Number(a.type === "number"));
}
