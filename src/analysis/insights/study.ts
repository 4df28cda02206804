import type { Survey } from "../../engine/engine.js";
import { inTurns } from "../../engine/turns.js";
import { discoveryCutoff } from "../../stats/false-discovery.js";
import type { Dataset, Slice } from "../../survey/dataset.js";
import type { Expression } from "../../survey/expression.js";
import type { Question } from "../../survey/question.js";
import type { Audience } from "../../survey/records.js";
import { type Scope, slicesInScope } from "../../survey/scope.js";
import { usableSlices } from "../figures/query.js";
import { countTables, tabulate } from "../figures/tabulate.js";
import { type Examined, examine } from "./examine.js";
import { notCovered, notInScope, restates, type SoftFailure, tooSmall } from "./failures.js";
import { definitionOf } from "./restatement.js";
import { AS_COUNTED, type Detail, recounting } from "./shortlist.js";
import { subjectsOf, type Topic } from "./subjects.js";

export interface StudyRequest {
  prompt: string;
  topic: Topic;
  /** None for everyone; several are compared side by side. */
  audiences: Audience[];
  scope: Scope;
  /** No other slices are used. */
  within?: readonly Slice[];
  signal?: AbortSignal;
}

/** All that a request's insights are chosen from. */
export interface Study<Kept> {
  /** For each question that has a row with a large enough base, and that restates no audience. */
  kept: Kept[];
  /** Benjamini–Hochberg over every comparison on those rows. */
  cutoff: number;
  /** What to say if no row makes an insight. */
  otherwise: SoftFailure;
  detail: Detail;
}

/** From so many questions, and so many in all their slices, it is quicker to merge the slices and count a page twice. */
const WORTH_MERGING = { questions: 40, inSlices: 2000 };

function expressionsOf({ audiences }: StudyRequest): (Expression | null)[] {
  return audiences.length ? audiences.map(({ expression }) => expression) : [null];
}

/** The slices that a request as a whole is about. */
export function frameOfStudy(dataset: Dataset, request: StudyRequest): Slice[] {
  return slicesInScope(dataset, request.scope, usableSlices(dataset, request, expressionsOf(request)));
}

/**
 * Counts and tests every row. `keep` is given one question's rows, and the means to make them again. Keeping all the
 * rows of a whole survey costs more in garbage collection than making them does.
 */
export async function study<Kept>(
  survey: Survey,
  request: StudyRequest,
  keep: (rows: Examined[], again: () => Examined[]) => Kept,
): Promise<Study<Kept> | SoftFailure> {
  const { dataset } = survey;
  const { audiences, scope, within, signal } = request;
  const subjects = subjectsOf(dataset, request.topic);
  if (!subjects.length) return notCovered(dataset, request.prompt, []);
  // Counting the few restatements too makes the list the same for every audience, so that its baseline is reused.
  const questions = subjects.map(({ question }) => question);
  const definition = definitionOf(dataset, audiences);
  const news = [...questions.keys()].filter((position) => !definition.restatesQuestion(questions[position]!));
  if (!news.length) return restates(questions[0]!, audiences);

  const slices = frameOfStudy(dataset, request).length;
  const merged = slices > 1 && questions.length >= Math.max(WORTH_MERGING.questions, WORTH_MERGING.inSlices / slices);
  const counting = { audiences: expressionsOf(request), scope, within, signal, pairs: true };
  const tableAt = await countTables(survey, questions, { ...counting, merged });
  const examineAt = (position: number): ReturnType<typeof examine> =>
    examine(dataset, audiences, definition, subjects[position]!, tableAt(position));

  const kept: Kept[] = [];
  const pValues: number[] = [];
  let asked: Question | undefined;
  let anyRestated = false;
  const add = (position: number): void => {
    const { rows, restated, table } = examineAt(position);
    if (table.rows.length) asked ??= table.question;
    anyRestated ||= restated;
    for (const { comparisons } of rows) for (const { p } of comparisons) pValues.push(p);
    if (rows.length) kept.push(keep(rows, () => examineAt(position).rows));
  };
  await inTurns(news, add, signal);
  if (!asked) return notInScope(dataset, questions[news[0]!]!, audiences, scope);
  return {
    kept,
    cutoff: discoveryCutoff(pValues),
    otherwise: anyRestated ? restates(asked, audiences) : tooSmall(dataset, audiences),
    detail: merged ? recounting((shortlist) => tabulate(survey, shortlist, counting)) : AS_COUNTED,
  };
}
