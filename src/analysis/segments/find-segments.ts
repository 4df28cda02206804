import type { TopicReading } from "../../language/readings.js";
import { efficiencyOf, sumOf } from "../../stats/weights.js";
import { slicesAsking } from "../../survey/coverage.js";
import type { Dataset } from "../../survey/dataset.js";
import type { Question } from "../../survey/question.js";
import { listed } from "../../survey/text.js";
import { audienceSize } from "../figures/audience-size.js";
import { frameOf } from "../figures/query.js";
import type { Means } from "../insights/answer-prompt.js";
import { notCovered, type SoftFailure } from "../insights/failures.js";
import { lackingNote } from "../insights/notes.js";
import { subjectsOf, type Topic } from "../insights/subjects.js";
import type { Setting } from "../setting.js";
import { type Sources, sourcesOf } from "../sources.js";
import { namesOf, poolingNote, universeNote, whereAndWhen } from "../wording/caveats.js";
import { quoted } from "../wording/labels.js";
import { percent } from "../wording/numbers.js";
import { type Basis, countItems, ITEMS, namedBasis, topicBasis } from "./basis.js";
import { withBatteries } from "./battery.js";
import { describeSegments, type Segment } from "./describe.js";
import { sampleOf } from "./sample.js";
import { segmentConditions } from "./scores.js";
import { type Solution, solve } from "./solve.js";
import { verdictOn } from "./verdict.js";

export type SegmentSubject = TopicReading | { kind: "questions"; questions: Question[] };

export interface SegmentOptions {
  /** How many segments; by default, the best of two to six. */
  k?: number;
  seed: number;
}

export interface Segmentation {
  /** None unless they are stable. */
  segments: Segment[];
  questions: Question[];
  solution?: Solution;
  sources: Sources;
  notes: string[];
  failure?: SoftFailure;
}

const USUAL_COUNTS = [2, 3, 4, 5, 6];
/** Segments are fitted to about this many respondents at most, which places their centres well enough. */
const MOST_FITTED = 3000;
/** Each of two segments needs the minimum base in each half of the sample. */
const LEAST_BASES = 4;

function questionsOn(dataset: Dataset, topic: Topic): Question[] {
  if (topic.kind === "profile") return topic.favoured;
  const found = subjectsOf(dataset, topic).map(({ question }) => question);
  return withBatteries(dataset, found).filter(({ role }) => !role);
}

function whereAsked(dataset: Dataset, questions: readonly Question[]): string[] {
  const places = questions.map((question) => whereAndWhen(dataset, slicesAsking(question, dataset.slices)));
  return [...new Set(places)].map((place) => {
    const asked = questions.flatMap(({ code }, at) => (places[at] === place ? { name: code } : []));
    return `Asked in ${place}: ${namesOf(asked)}.`;
  });
}

function tooFewQuestions(dataset: Dataset, prompt: string, { slices, questions }: Basis): SoftFailure {
  if (!slices.length) {
    const none = `No wave and location in scope asked all that is needed to segment on ${quoted(prompt)}.`;
    return { error: "topic_not_in_scope", message: [none, ...whereAsked(dataset, questions)].join(" ") };
  }
  const has = listed(questions.map(({ label }) => quoted(label))) || "none";
  const message =
    `Segments need ${ITEMS.least} questions or options that most people answered, and ${quoted(prompt)} has ` +
    `${questions.length ? "only " : ""}${has}. Try a wider topic, or name the questions.`;
  return { error: "topic_not_covered", message };
}

function unplacedNote(segments: readonly Segment[], universe: number): string | undefined {
  const unplaced = 100 - (100 * sumOf(segments.map(({ size }) => size.universe ?? Number.NaN))) / universe;
  return unplaced >= 0.5
    ? `${percent(unplaced)} answered under half of the questions, and are in no segment.`
    : undefined;
}

/** Clusters the setting's first audience, or everyone, and stores the segments as audiences if they are stable. */
export async function findSegments(
  means: Means,
  setting: Setting,
  prompt: string,
  subject: SegmentSubject,
  { k, seed }: SegmentOptions,
): Promise<Segmentation> {
  const { view, signal } = means;
  const { survey, audiences, lacking } = setting;
  const { dataset } = survey;
  const failed = (failure: SoftFailure): Segmentation => {
    return { segments: [], questions: [], sources: sourcesOf(dataset, [], audiences, [prompt]), notes: [], failure };
  };
  if (lacking) return failed({ error: "scope_unavailable", message: lacking });
  if (subject.kind === "uncovered") return failed(notCovered(dataset, prompt, subject.nearest));
  const basis =
    subject.kind === "questions"
      ? namedBasis(setting, subject.questions)
      : await topicBasis(setting, questionsOn(dataset, subject), signal);
  const { slices, questions } = basis;
  if (!slices.length || countItems(questions) < ITEMS.least) return failed(tooFewQuestions(dataset, prompt, basis));

  const audience = audiences[0]?.expression ?? null;
  const { sample: members = 0, universe = 0 } = await audienceSize(
    survey,
    audience,
    frameOf(dataset, slices).scope,
    signal,
    slices,
  );
  const part = { seed, from: 0, to: Math.min(1, MOST_FITTED / members) };
  const sample = await sampleOf(survey, { audience, slices, part, signal }, questions);
  const { minimumBase } = dataset.settings;
  const { weights } = sample.cases;
  const needed = Math.min(LEAST_BASES * minimumBase, MOST_FITTED / 2);
  if (!(weights.length * efficiencyOf(weights) >= needed)) {
    return failed({
      error: "base_too_small",
      message: `Too few people answered these questions: segments need an effective base of ${needed}.`,
    });
  }

  const solution = await solve(sample.cases, {
    counts: k ? [k] : USUAL_COUNTS,
    seed,
    minimumBase: minimumBase * part.to,
    signal,
  });
  const stable = solution.verdict === "stable";
  const segments = stable ? await describeSegments(means, setting, basis, segmentConditions(sample, solution.fit)) : [];
  await view.audiences.put(segments.map((segment) => segment.audience));
  const notes = [
    verdictOn(solution),
    lackingNote(setting),
    ...(stable ? [unplacedNote(segments, universe), poolingNote(dataset, slices), universeNote(dataset)] : []),
  ].filter((note) => note !== undefined);
  return { segments, questions, solution, sources: sourcesOf(dataset, slices, audiences, [prompt]), notes };
}
