import { v5 as namedUuid } from "uuid";
import type { Survey } from "../../engine/engine.js";
import type { Dataset, Slice } from "../../survey/dataset.js";
import { oncePer } from "../../survey/once-per.js";
import type { Question } from "../../survey/question.js";
import type { Audience, Insight } from "../../survey/records.js";
import { coverageOf, type Scope, slicesInScope } from "../../survey/scope.js";
import { isNet } from "../figures/choice.js";
import { usableSlices } from "../figures/query.js";
import { tabulate } from "../figures/tabulate.js";
import type { Page } from "../paging.js";
import { sentenceOf } from "../wording/sentence.js";
import { ASKED_NET } from "./asked-net.js";
import { type Examination, type Examined, examine } from "./examine.js";
import { notCovered, notInScope, restates, type SoftFailure, tooSmall } from "./failures.js";
import type { Finding } from "./finding.js";
import { definitionOf } from "./restatement.js";
import type { Ranking } from "./score.js";
import { bestFindings, candidatesOf } from "./select.js";
import { AS_COUNTED, type Detail, type Order, pageOfFindings, recounting } from "./shortlist.js";
import { subjectsOf, type Topic } from "./subjects.js";

export interface InsightOptions extends Page {
  /** By default, by difference; without an audience, by share. */
  ranking?: Ranking;
  signal?: AbortSignal;
}

export interface InsightRequest extends InsightOptions {
  prompt: string;
  topic: Topic;
  /** None for everyone; several are compared side by side. */
  audiences: Audience[];
  scope: Scope;
  /** No other slices are used. */
  within?: readonly Slice[];
}

export interface Found {
  insights: Insight[];
  /** What each insight rests on, in the same order. */
  findings: Finding[];
  hasMore: boolean;
}

const NAMESPACE = "0b0f6a52-7c3e-4d0a-8f65-5a1d2c9e47b3";

/** Its id follows from its content, so asking again stores nothing new. */
export function insightOf(
  dataset: Dataset,
  { table, row }: Finding,
  rest: Pick<Insight, "text" | "audiences" | "cutoff" | "trend">,
): Insight {
  const recipe = {
    ...rest,
    dataset: dataset.code,
    version: dataset.version,
    locations: coverageOf(dataset, table.slices).locations.map(({ code }) => code),
    question: table.question.code,
    answer: row.choice.code,
    ...(isNet(row.choice) && row.choice.code === ASKED_NET && { net: row.choice }),
    slices: table.slices.map(({ id }) => id),
  };
  return { id: namedUuid(Buffer.from(JSON.stringify(recipe)), NAMESPACE), ...recipe };
}

export function ranked(
  dataset: Dataset,
  request: Omit<InsightRequest, keyof Page>,
  { rows, cutoff, frame }: Study,
): Order {
  const { audiences, topic, ranking = "difference" } = request;
  if (ranking === "distribution") {
    const answers = rows.filter(
      ({ table, row: { choice } }) => table === rows[0]!.table && !isNet(choice) && !choice.dontKnow,
    );
    return { likely: () => answers, findings: (judge) => answers.map(judge) };
  }
  const latest = coverageOf(dataset, frame).waves.at(-1)?.code;
  const isStale = oncePer((slices: Slice[]) => !slices.some((slice) => slice.wave === latest));
  const scoring = {
    ranking: audiences.length || ranking !== "difference" ? ranking : "share",
    cutoff,
    profile: topic.kind === "profile",
    isStale: ({ table }: Examined): boolean => isStale(table.slices),
  };
  const candidates = candidatesOf(rows, scoring);
  return {
    likely: () => candidates.map(({ examined }) => examined),
    findings: (judge) => bestFindings(dataset, candidates, scoring, judge),
  };
}

/** All that a request's insights are chosen from. */
export interface Study extends Examination {
  /** The slices that the request as a whole is about. */
  frame: Slice[];
  /** What to say if no row makes an insight. */
  otherwise: SoftFailure;
  detail: Detail;
}

/** From so many questions, and so many in all their slices, it is quicker to merge the slices and count a page twice. */
const WORTH_MERGING = { questions: 40, inSlices: 2000 };

export async function study(survey: Survey, request: Omit<InsightRequest, keyof Page>): Promise<Study | SoftFailure> {
  const { dataset } = survey;
  const { audiences, scope, within, signal } = request;
  const all = subjectsOf(dataset, request.topic);
  if (!all.length) return notCovered(dataset, request.prompt, []);
  const definition = definitionOf(dataset, audiences);
  const isNews = ({ question }: { question: Question }): boolean => !definition.restatesQuestion(question);
  const subjects = all.filter(isNews);
  if (!subjects.length) return restates(all[0]!.question, audiences);

  const expressions = audiences.length ? audiences.map(({ expression }) => expression) : [null];
  // Counting the few restatements too makes the list the same for every audience, so that its baseline is reused.
  const questions = all.map(({ question }) => question);
  const frame = slicesInScope(dataset, scope, usableSlices(dataset, { scope, within }, expressions));
  const merged =
    frame.length > 1 && questions.length >= Math.max(WORTH_MERGING.questions, WORTH_MERGING.inSlices / frame.length);
  const table = { audiences: expressions, scope, within, signal, pairs: true };
  const counted = await tabulate(survey, questions, { ...table, merged });
  const tables = counted.filter(isNews);
  const asked = tables.find(({ rows }) => rows.length);
  if (!asked) return notInScope(dataset, subjects[0]!.question, audiences, scope);

  const examination = await examine(dataset, audiences, definition, subjects, tables, signal);
  const otherwise = examination.restated ? restates(asked.question, audiences) : tooSmall(dataset, audiences);
  const detail = merged ? recounting((shortlist) => tabulate(survey, shortlist, table)) : AS_COUNTED;
  return { ...examination, frame, otherwise, detail };
}

export function insightsFrom(
  dataset: Dataset,
  { frame, cutoff }: Study,
  audiences: Audience[],
  findings: readonly Finding[],
): Insight[] {
  const judged = { audiences, cutoff: audiences.length ? cutoff : undefined };
  return findings.map((finding) =>
    insightOf(dataset, finding, { text: sentenceOf(dataset, finding, audiences, frame), ...judged }),
  );
}

/** The insights on a topic, best first. It stores nothing. */
export async function findInsights(survey: Survey, request: InsightRequest): Promise<Found | SoftFailure> {
  const { dataset } = survey;
  const { audiences } = request;
  const studied = await study(survey, request);
  if ("error" in studied) return studied;
  const order = ranked(dataset, request, studied);
  const { items: findings, hasMore } = await pageOfFindings(order, studied, audiences, request);
  if (!findings.length && !request.offset) return studied.otherwise;
  return { insights: insightsFrom(dataset, studied, audiences, findings), findings, hasMore };
}
