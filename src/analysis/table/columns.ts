import { slicesAsking } from "../../survey/coverage.js";
import type { Dataset } from "../../survey/dataset.js";
import { unknownName } from "../../survey/errors.js";
import { findQuestion, itemsOf } from "../../survey/lookup.js";
import type { Answer, Question } from "../../survey/question.js";
import { type Scope, slicesInScope } from "../../survey/scope.js";
import { fold } from "../../survey/text.js";

/** What a column's name stands for. */
export interface Target {
  question: Question;
  /** Set where the column holds one option of a multi-select. */
  option?: Answer;
}

/** Strictest first, so that "<5" is never taken for ">5", nor "a" for "A", while a closer match exists. */
const SPELLINGS: ((text: string) => string)[] = [
  (text) => text.trim(),
  (text) => fold(text).replace(/\s+/g, " ").trim(),
  (text) => fold(text).replace(/[^\p{L}\p{M}\p{N}<>+]/gu, ""),
];

/** The items that go by a name, in the strictest spelling under which any does. */
export function goingBy<Item>(name: string, items: readonly Item[], namesOf: (item: Item) => string[]): Item[] {
  for (const spell of SPELLINGS) {
    const wanted = spell(name);
    const found = wanted ? items.filter((item) => namesOf(item).some((known) => spell(known) === wanted)) : [];
    if (found.length) return found;
  }
  return [];
}

function questionsNamed(dataset: Dataset, name: string): Question[] {
  const coded = findQuestion(dataset, name);
  const withColumn = dataset.questions.filter((question) => question.columns.includes(name));
  const exact = withColumn.length ? withColumn : coded ? [coded] : itemsOf(dataset, name);
  if (exact.length) return exact;
  return goingBy(name, dataset.questions, ({ columns, code, label, wording }) => [...columns, code, label, wording]);
}

/** For a source column, a heading that several share, or a question's or grid's code. Empty for an unknown name. */
export function findTargets(dataset: Dataset, name: string, scope: Scope): Target[] {
  const named = questionsNamed(dataset, name);
  // A column means what was asked, not what was computed from it, nor another question that once had its name.
  const asked = named.filter((question) => !question.derivedFrom?.some((code) => named.some((q) => q.code === code)));
  const candidates = asked.length ? asked : named;
  const inScope = candidates.filter((q) => slicesInScope(dataset, scope, slicesAsking(q, dataset.slices)).length);
  return (inScope.length ? inScope : candidates).map((question) => {
    const options = goingBy(name, question.answers, ({ column }) => (column ? [column] : []));
    return { question, option: options.length === 1 && name !== question.code ? options[0] : undefined };
  });
}

export function targetsOf(dataset: Dataset, name: string, scope: Scope): Target[] {
  const targets = findTargets(dataset, name, scope);
  if (targets.length) return targets;
  const names = dataset.questions.flatMap(({ code, columns }) => [code, ...columns]);
  throw unknownName("column or question", name, names);
}
