import type { Survey } from "../../engine/engine.js";
import { inTurns } from "../../engine/turns.js";
import type { Dataset } from "../../survey/dataset.js";
import type { Question } from "../../survey/question.js";
import type { Audience, Insight } from "../../survey/records.js";
import type { Scope } from "../../survey/scope.js";
import { tabulateByWave, type WaveTable } from "../figures/by-wave.js";
import { isNet } from "../figures/choice.js";
import type { Mean } from "../figures/mean.js";
import { candidatesOf, prospectsOf } from "../insights/candidates.js";
import { type Comparison, verdictOf } from "../insights/claims.js";
import type { Examined } from "../insights/examine.js";
import { restates, type SoftFailure, tooSmall } from "../insights/failures.js";
import { insightOf } from "../insights/find-insights.js";
import type { Finding } from "../insights/finding.js";
import { type Definition, definitionOf } from "../insights/restatement.js";
import { bestFindings } from "../insights/select.js";
import { membershipSubject, type Subject, subjectsOf, type Topic } from "../insights/subjects.js";
import { type Page, type Paged, pageOf } from "../paging.js";
import { meanTrendSentence, trendSentence } from "../wording/trend-sentence.js";
import { cutoffOver, type Followed, follow } from "./changes.js";
import { doubtsOn, doubtsOnQuestion } from "./comparable.js";
import { noTrend, type TrendFrame, trendFrame } from "./frame.js";
import { followMean } from "./mean-trend.js";
import { type Course, type Series, seriesOf } from "./series.js";

/** What to follow: what moved on a topic or the whole survey; all of one question; or an audience's size. */
export type TrendSubject =
  Topic | ({ kind: "question" } & Omit<Subject, "weight">) | { kind: "size"; members: Audience };

export interface TrendRequest extends Page {
  subject: TrendSubject;
  /** Among whom; everyone, by default. */
  audience?: Audience;
  /** With no waves, all of them. */
  scope: Scope;
  signal?: AbortSignal;
}

export interface Trend {
  insight: Insight;
  series: Series;
}

export interface Trends extends Paged<Trend> {
  /** On the first page, where one number or scale was asked about. */
  mean?: Course<Mean> & { text: string };
}

/** A move that may come from the questionnaire is worth telling, but not first. */
const DOUBTED = 0.1;
/** As many answers as a page shows by default. */
const SHORT_LIST = 5;

function subjectsFor(dataset: Dataset, subject: TrendSubject): Subject[] {
  if (subject.kind === "size") return [membershipSubject(dataset, subject.members)];
  if (subject.kind === "question") return [{ question: subject.question, answers: subject.answers, weight: 1 }];
  // That generations age is no news.
  const wanted = ({ question }: Subject): boolean =>
    subject.kind === "topic" || !question.role || subject.favoured.includes(question);
  return subjectsOf(dataset, subject).filter(wanted);
}

/** The one question that was asked about, if there is one. Whoever names an answer by its code wants only that. */
function soleQuestionOf(subject: TrendSubject): Question | undefined {
  if (subject.kind === "question") return subject.answers ? undefined : subject.question;
  const best = subject.kind === "topic" ? subject.matches[0] : undefined;
  return best?.questions.length === 1 ? best.questions[0] : undefined;
}

async function followAll(
  { settings }: Dataset,
  subjects: readonly Subject[],
  tables: readonly WaveTable[],
  definition: Definition,
): Promise<Followed[]> {
  const followed = await inTurns(tables, (table, position) => {
    const subject = subjects[position]!;
    return table.rows
      .filter(({ choice }) => subject.answers?.includes(choice.code) ?? (isNet(choice) || !choice.dontKnow))
      .filter(({ choice }) => !definition.restatesChoice(table.question, choice))
      .flatMap((row) => follow(subject, table, row, settings.minimumBase) ?? []);
  });
  return followed.flat();
}

/** Nets first. Then answers in their own order, or the commonest first in a long list that has none. */
function inReadingOrder(a: Followed, b: Followed): number {
  const { answers } = a.subject.question;
  const isOrdered = answers.length <= SHORT_LIST || answers.some(({ score, band }) => score !== undefined || band);
  const shareOf = ({ row }: Followed): number => row.figures.at(-1)?.percentage ?? 0;
  return Number(isNet(b.row.choice)) - Number(isNet(a.row.choice)) || (isOrdered ? 0 : shareOf(b) - shareOf(a));
}

function ranked(
  dataset: Dataset,
  { kind }: TrendSubject,
  rows: readonly Followed[],
  { waves }: TrendFrame,
  cutoff: number,
): Iterable<Finding> {
  const judge = (examined: Examined): Finding => {
    const verdicts = examined.comparisons.map((change) => verdictOf(change, cutoff, []));
    const verdict = verdicts.includes("clear") ? "clear" : verdicts[0];
    return { ...examined, lead: examined.shown[0]!, verdict, above: [] };
  };
  if (kind === "question" || kind === "size") {
    return rows.toSorted(inReadingOrder).map(judge);
  }
  const isClear = ({ p }: Comparison): boolean => p <= cutoff;
  const weighed = rows.map((row): Examined => {
    const { subject, comparisons, steps } = row;
    const weight = subject.weight * (doubtsOn(row, waves).length ? DOUBTED : 1);
    return { ...row, subject: { ...subject, weight }, comparisons: [...comparisons, ...steps.filter(isClear)] };
  });
  // Where nothing has clearly moved, the largest moves still come first.
  const counts = weighed.some(({ comparisons }) => comparisons.some(isClear)) ? cutoff : 1 - Number.EPSILON;
  const isStale = ({ shown }: Examined): boolean => shown[0] !== waves.length - 1;
  const scoring = { ranking: "difference" as const, cutoff: counts, profile: kind === "profile", isStale };
  return bestFindings(dataset, candidatesOf(prospectsOf(weighed), scoring), scoring, judge);
}

/** Trends, the largest clear move first. It stores nothing. */
export async function findTrends(survey: Survey, request: TrendRequest): Promise<Trends | SoftFailure> {
  const { dataset } = survey;
  const { subject, audience, signal } = request;
  const audiences = audience ? [audience] : [];
  const members = subject.kind === "size" ? subject.members : undefined;
  const all = subjectsFor(dataset, subject);
  const definition = definitionOf(dataset, audiences);
  const subjects = all.filter(({ question }) => !definition.restatesQuestion(question));
  if (!subjects.length) return all[0] ? restates(all[0].question, audiences) : tooSmall(dataset, audiences);

  const expression = audience?.expression ?? null;
  const frame = trendFrame(dataset, request.scope, expression);
  const questions = subjects.map(({ question }) => question);
  const tables = await tabulateByWave(survey, questions, { ...frame, audience: expression, members, signal });
  if (!tables.some(({ rows }) => rows.length)) return noTrend(dataset, questions[0]!, frame);

  const rows = await followAll(dataset, subjects, tables, definition);
  if (!rows.length) return tooSmall(dataset, audiences);
  const sole = soleQuestionOf(subject);
  const own = rows.filter((row) => row.subject.question === sole);
  const mean = own.length ? await followMean(survey, sole!, frame, { audience: expression, signal }) : undefined;
  const cutoff = cutoffOver(mean ? [...rows, mean] : rows);
  const { items, hasMore } = pageOf(ranked(dataset, subject, rows, frame, cutoff), request);
  const trends = items.map((finding) => {
    const followed = rows.find(({ row }) => row === finding.row)!;
    const series = seriesOf(followed, frame.waves, cutoff);
    const doubts = doubtsOn(followed, frame.waves);
    const text = trendSentence(dataset, finding, series, { audience, doubts, frame: frame.inScope });
    const counted = { ...finding, table: { ...finding.table, slices: series.slices } };
    return { series, insight: insightOf(dataset, counted, { text, audiences, cutoff, trend: { members } }) };
  });
  if (!mean || request.offset) return { items: trends, hasMore };
  const course = mean.judged(cutoff);
  const doubts = own.flatMap((row) => (`${row.shown}` === `${mean.shown}` ? doubtsOnQuestion(row, frame.waves) : []));
  const text = meanTrendSentence(dataset, course, { audience, doubts, frame: frame.inScope });
  return { items: trends, hasMore, mean: { ...course, text } };
}
