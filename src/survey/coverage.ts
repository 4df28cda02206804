import type { Dataset, Slice } from "./dataset.js";
import type { Expression } from "./expression.js";
import { questionOf } from "./lookup.js";
import { oncePer } from "./once-per.js";
import type { Question } from "./question.js";
import { itemConditions, questionsIn } from "./resolve-expression.js";
import { locationOf, waveOf } from "./scope.js";

const askedIn = oncePer((question: Question) => new Set(question.askedIn));

export function wasAsked(question: Question, { id }: Slice): boolean {
  return askedIn(question).has(id);
}

/** The slices that asked a question and, where one answer is named, offered it. Several answers need only the question. */
export function slicesAsking(question: Question, slices: readonly Slice[], answers: readonly string[] = []): Slice[] {
  const asked = askedIn(question);
  const only = answers.length === 1 ? question.answers.find((answer) => answer.code === answers[0]) : undefined;
  return slices.filter((slice) => asked.has(slice.id) && !only?.notOfferedIn?.includes(slice.id));
}

/** The slices that hold every part of an audience's definition. */
export function slicesHolding(
  dataset: Dataset,
  expression: Expression | null,
  slices: readonly Slice[] = dataset.slices,
): Slice[] {
  return needsOf(dataset, expression).reduce<Slice[]>(
    (held, { question, answers }) => slicesAsking(question, held, answers),
    [...slices],
  );
}

/** The slices in which an audience can have members, going by the places and waves that it names. */
export function slicesReached(dataset: Dataset, expression: Expression | null, slices: readonly Slice[]): Slice[] {
  const canBe = (node: Expression, wanted: boolean, slice: Slice): boolean => {
    const truth = node.not ? !wanted : wanted;
    if ("locations" in node)
      return node.locations.some((name) => locationOf(dataset, name).code === slice.location) === truth;
    if ("waves" in node) return node.waves.some((name) => waveOf(dataset, name).code === slice.wave) === truth;
    if (!("and" in node || "or" in node)) return true;
    const parts = "and" in node ? node.and : node.or;
    return parts["and" in node === truth ? "every" : "some"]((part) => canBe(part, truth, slice));
  };
  return slices.filter((slice) => !expression || canBe(expression, true, slice));
}

interface Need {
  question: Question;
  answers: string[];
}

function needsOf(dataset: Dataset, expression: Expression | null): Need[] {
  if (!expression || "locations" in expression || "waves" in expression) return [];
  if ("range" in expression) return [{ question: questionOf(dataset, expression.question), answers: [] }];
  if ("segment" in expression) return questionsIn(dataset, expression).map((question) => ({ question, answers: [] }));
  if ("datapoints" in expression) return itemConditions(dataset, expression);
  if ("and" in expression) return expression.and.flatMap((part) => needsOf(dataset, part));
  const needs = expression.or.flatMap((part) => needsOf(dataset, part));
  const plain = expression.or.every((part) => !("and" in part));
  if (!plain) return needs;
  // Alternatives among one question's answers are one need, however the `or` spells them.
  const merged = new Map<Question, string[]>();
  for (const { question, answers } of needs) merged.set(question, [...(merged.get(question) ?? []), ...answers]);
  return [...merged].map(([question, answers]) => ({ question, answers: [...new Set(answers)] }));
}
