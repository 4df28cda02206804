import { wordsOnlyNote } from "../../language/models.js";
import type { TopicReading } from "../../language/readings.js";
import type { Dataset } from "../../survey/dataset.js";
import { questionsIn } from "../../survey/resolve-expression.js";
import { coverageOf } from "../../survey/scope.js";
import type { Means } from "../insights/answer-prompt.js";
import { notCovered, type SoftFailure } from "../insights/failures.js";
import { lackingNote } from "../insights/notes.js";
import type { Page } from "../paging.js";
import type { Setting } from "../setting.js";
import { type Sources, sourcesOf } from "../sources.js";
import { approximationNotes, namesOf, poolingNote } from "../wording/caveats.js";
import { quoted } from "../wording/labels.js";
import { findTrends, type Trend, type TrendSubject, type Trends } from "./find-trends.js";
import type { Course } from "./series.js";

/** One request's trends, stored. */
export interface TrendAnswer {
  trends: Trend[];
  mean?: Trends["mean"];
  hasMore: boolean;
  sources: Sources;
  /** Sentences that must be shown with the trends, or with the failure. */
  notes: string[];
  failure?: SoftFailure;
}

export function droppedNote(dataset: Dataset, all: readonly Course<unknown>[]): string | undefined {
  const dropped = dataset.locations.filter((location) => all.some((series) => series.dropped.includes(location)));
  if (!dropped.length) return undefined;
  const where = all.every((series) => series.dropped.length === dropped.length) ? "" : " of some of these trends";
  const [verb, pronoun] = dropped.length > 1 ? ["are", "them"] : ["is", "it"];
  return `${namesOf(dropped)} ${verb} left out${where}, since not every wave has ${pronoun}.`;
}

/** Where the best-fitting question has no trend, the others must not be taken for it. */
function passedOver(dataset: Dataset, subject: TrendSubject | TopicReading): string | undefined {
  const questions = subject.kind === "topic" ? subject.matches[0]!.questions : [];
  const waves = questions.map(
    ({ askedIn }) =>
      coverageOf(
        dataset,
        dataset.slices.filter(({ id }) => askedIn.includes(id)),
      ).waves,
  );
  if (!questions.length || waves.some(({ length }) => length > 1)) return undefined;
  return `${quoted(questions[0]!.label)} fits best, but was asked only in ${namesOf(waves[0]!)}.`;
}

function notesOn(
  setting: Setting,
  subject: TrendSubject | TopicReading,
  all: readonly Course<unknown>[],
): (string | undefined)[] {
  const { dataset } = setting.survey;
  const audiences = [...setting.audiences, ...(subject.kind === "size" ? [subject.members] : [])];
  const defining = audiences.flatMap(({ expression }) => questionsIn(dataset, expression));
  // A chat sets several audiences' trends, and their notes, side by side.
  const among = setting.audiences[0] ? ` among ${setting.audiences[0].phrase}` : "";
  const still = all.length > 1 && all.every(({ overall }) => overall.verdict !== "clear");
  return [
    lackingNote(setting),
    passedOver(dataset, subject),
    still ? `None of these${among} has clearly changed between its first wave and its latest.` : undefined,
    droppedNote(dataset, all),
    ...approximationNotes([...defining, ...all.map(({ question }) => question)]),
    poolingNote(
      dataset,
      all.flatMap(({ slices }) => slices),
    ),
  ];
}

async function outcomeOf(
  { survey, audiences, scope, lacking }: Setting,
  prompt: string,
  subject: TrendSubject | TopicReading,
  options: Page & { signal?: AbortSignal },
): Promise<Trends | SoftFailure> {
  if (lacking) return { error: "scope_unavailable", message: lacking };
  if (subject.kind === "uncovered") return notCovered(survey.dataset, prompt, subject.nearest);
  return findTrends(survey, { ...options, subject, audience: audiences[0], scope });
}

/** Finds and stores the trends of a subject, among the setting's first audience. With no waves in scope, it takes all. */
export async function answerTrend(
  { view, models, signal }: Means,
  setting: Setting,
  prompt: string,
  subject: TrendSubject | TopicReading,
  page: Page,
): Promise<TrendAnswer> {
  const outcome = await outcomeOf(setting, prompt, subject, { ...page, signal });
  const failure = "error" in outcome ? outcome : undefined;
  const { items: trends, mean, hasMore }: Trends = "error" in outcome ? { items: [], hasMore: false } : outcome;
  await view.insights.put(trends.map(({ insight }) => insight));
  const all = [...trends.map(({ series }) => series), ...(mean ? [mean] : [])];
  const sources = sourcesOf(
    setting.survey.dataset,
    all.flatMap(({ slices }) => slices),
    setting.audiences.slice(0, 1),
    [prompt],
  );
  const searched = subject.kind === "topic" || subject.kind === "uncovered";
  const notes = [
    ...(failure ? [] : notesOn(setting, subject, all)),
    searched ? await wordsOnlyNote(models) : undefined,
  ];
  return { trends, mean, hasMore, sources, failure, notes: notes.filter((note) => note !== undefined) };
}
