import type { Survey } from "../../engine/engine.js";
import { slicesAsking, slicesHolding, slicesReached } from "../../survey/coverage.js";
import type { Slice } from "../../survey/dataset.js";
import { UserError } from "../../survey/errors.js";
import type { Question } from "../../survey/question.js";
import { slicesInScope } from "../../survey/scope.js";
import { frameOf } from "../figures/query.js";
import { type QuestionTable, tabulate } from "../figures/tabulate.js";
import { familyOf } from "../insights/families.js";
import { definitionOf } from "../insights/restatement.js";
import { reachOf } from "../insights/score.js";
import type { Setting } from "../setting.js";
import { itemsIn } from "./variables.js";

/** What segments are made on. */
export interface Basis {
  slices: Slice[];
  questions: Question[];
}

/** Items are single choices and options of multi-selects. */
export const ITEMS = { least: 3, most: 80 };
/** A list of more unordered answers than this, such as regions or occupations, says little about likeness. */
const MOST_VALUES = 20;
/** A question that fewer answered is a follow-up, on which the rest cannot be placed. */
const LEAST_ANSWERED = 0.5;

function isUsable(question: Question): boolean {
  const items = itemsIn(question);
  return items.length > 0 && items[0]!.answers.length <= MOST_VALUES;
}

export function countItems(questions: readonly Question[]): number {
  return questions.flatMap(itemsIn).length;
}

function usableSlices({ survey: { dataset }, audiences: [audience] }: Setting): Slice[] {
  const expression = audience?.expression ?? null;
  return slicesReached(dataset, expression, slicesHolding(dataset, expression));
}

/** Every one of the questions, in the slices that asked them all. */
export function namedBasis(setting: Setting, questions: Question[]): Basis {
  const unusable = questions.find((question) => !isUsable(question));
  if (unusable) throw new UserError(`"${unusable.code}" cannot be segmented on: it needs 2 to ${MOST_VALUES} answers`);
  if (countItems(questions) > ITEMS.most) {
    throw new UserError(`segments can be made on ${ITEMS.most} questions and options at most`, "limit");
  }
  const asking = questions.reduce((slices, question) => slicesAsking(question, slices), usableSlices(setting));
  return { slices: slicesInScope(setting.survey.dataset, setting.scope, asking), questions };
}

function isWidelyAnswered(table: QuestionTable): boolean {
  return table.rows.some(({ figures }) => figures[0]?.sample) && reachOf(table) >= LEAST_ANSWERED;
}

function withoutRecodes({ dataset }: Survey, questions: readonly Question[]): Question[] {
  const families = questions.map((question) => familyOf(dataset, question));
  return questions.filter((_, at) => families.indexOf(families[at]!) === at);
}

/** Of a topic's questions, best first, those that most people answered wherever the best one was asked. */
export async function topicBasis(
  setting: Setting,
  candidates: readonly Question[],
  signal?: AbortSignal,
): Promise<Basis> {
  const { survey, scope, audiences } = setting;
  const { dataset } = survey;
  const usable = usableSlices(setting);
  const slicesFor = (question: Question): Slice[] => slicesInScope(dataset, scope, slicesAsking(question, usable));
  const { restatesQuestion } = definitionOf(dataset, audiences);
  const open = withoutRecodes(survey, candidates).filter(
    (question) => isUsable(question) && !restatesQuestion(question),
  );
  const slices = open.map(slicesFor).find(({ length }) => length) ?? [];
  const asked = open.filter((question) => slicesAsking(question, slices).length === slices.length);
  const request = { ...frameOf(dataset, slices), audiences: [audiences[0]?.expression ?? null], merged: true, signal };
  const questions: Question[] = [];
  for (const table of await tabulate(survey, asked, request)) {
    if (isWidelyAnswered(table) && countItems([...questions, table.question]) <= ITEMS.most)
      questions.push(table.question);
  }
  return { slices, questions };
}
