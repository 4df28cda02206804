import type { Means } from "../analysis/insights/answer-prompt.js";
import { type Setting, settingOn, withAudiences } from "../analysis/setting.js";
import type { Survey } from "../engine/engine.js";
import { readAudience } from "../language/audience/read-audience.js";
import { BY_LOCATION } from "../language/question/breakdown.js";
import { firstQuestion } from "../language/question/preamble.js";
import { rephrased, withWaveNamed } from "../language/question/rephrase.js";
import { type Split, splitQuestion } from "../language/question/split-question.js";
import { SIZE } from "../language/question/topic.js";
import type { TopicReading } from "../language/readings.js";
import { isNeverAskedAbout } from "../language/scope/asked-places.js";
import type { PlaceMention } from "../language/scope/find-places.js";
import { placeNamesIn } from "../language/scope/place-names.js";
import { readScope, type ScopeReading } from "../language/scope/read-scope.js";
import type { Dataset } from "../survey/dataset.js";
import { UserError } from "../survey/errors.js";
import type { Audience, AudienceDefinition } from "../survey/records.js";
import { findLocation, findWave } from "../survey/scope.js";
import { asTheSurveyAsks, besides, withGroupsRanked, withOwnPlaces, withWaveBefore } from "./adapt.js";
import { breakdownQuestion } from "./answers/breakdown.js";
import { type ChatRequest, MOST_AUDIENCES } from "./contract.js";
import { nextThread } from "./follow-up.js";
import { type Group, readGroups } from "./groups.js";
import { corrected, locationsOf, type Memory, NO_THREAD, type Thread } from "./thread.js";
import { standIn, topicOf, wantedOf } from "./topic.js";

export interface Turn extends ChatRequest {
  earlier?: Memory;
  /** The audiences that the prompt may call by name. */
  known: readonly Audience[];
  /** Where the sentence's subject is to end, when it is read a second time. */
  cut?: number;
}

/** A turn as one dataset reads it, before its audiences are read. */
export interface Outline {
  /** What is remembered: the thread before it was adapted to this dataset. */
  said: Thread;
  thread: Thread;
  setting: Setting;
  topic: TopicReading;
  /** The question to split the figures by, where the thread names one. */
  breakdown?: TopicReading;
  /** False for "hello". */
  asks: boolean;
  /** The other places where the sentence's subject could end. */
  cuts: number[];
}

/** Its setting's audiences are the groups that could be read. */
export interface Interpretation extends Outline {
  groups: Group[];
  /** Those who do what a share is asked of, where the survey can tell. */
  doers?: AudienceDefinition;
  /** Whether the question asks for something, and the dataset has every part of it. */
  complete: boolean;
}

const MOST_CUTS = 3;
const SUPPORT = /^support for /i;
const WANTING = ["use", "own", "buy", "are interested in", "like", "have"];

/** After "how do they see China?", the place in "and Russia?" is asked about too, where nobody there was asked. */
function namesNextSubject({ places, rest }: ScopeReading, { topic }: Thread, dataset: Dataset): boolean {
  const isSubject = ({ name, members }: PlaceMention): boolean =>
    !members.length && !isNeverAskedAbout([name], dataset);
  return (
    places.length === 1 &&
    places.every(isSubject) &&
    /^(?:what about|how about)?\W*$/i.test(rest) &&
    placeNamesIn(topic, dataset).length > 0
  );
}

export function readSentence(
  { dataset }: Survey,
  { prompt: typed, earlier, known, cut }: Turn,
): { split: Split; scope: ScopeReading } {
  const home = earlier?.groups
    .flat()
    .join("\n")
    .match(/ in (\p{Lu}.*)$/mu)?.[1];
  const { places, waves } = earlier ?? NO_THREAD;
  const prompt = withWaveNamed(rephrased(firstQuestion(typed).first, dataset, home), dataset, waves);
  const read = readScope(prompt, dataset, {
    locations: places.flatMap(({ locations }) => locations.flatMap((name) => findLocation(dataset, name) ?? [])),
    waves: waves.flatMap((name) => findWave(dataset, name) ?? []),
  });
  const scope = earlier && namesNextSubject(read, earlier, dataset) ? { ...read, places: [] } : read;
  const names = known.map(({ name }) => name);
  return { scope, split: splitQuestion(prompt, dataset, scope, { earlier, names, cut }) };
}

/** What "people who…" may go on with, to name those whom a share or a search for targets is about. */
export function doingsOf({ behaviour, intent, topic, breakdown, groups }: Thread): string[] {
  if (intent === "mean") return [];
  // Groups are compared on "support for a ban" by their shares who support it.
  if (!behaviour && !intent && (breakdown || groups.length > 1) && SUPPORT.test(topic))
    return [topic.replace(SUPPORT, "support ")];
  if (behaviour || !topic || topic === SIZE) return behaviour ? [behaviour] : [];
  if (intent === "share") return [topic];
  return intent === "targets" ? WANTING.map((verb) => `${verb} ${topic}`) : [];
}

async function doersOf(
  { thread, topic, setting: { survey, scope } }: Outline,
  { models }: Means,
): Promise<AudienceDefinition | undefined> {
  for (const doing of doingsOf(thread)) {
    const reading = await readAudience(`people who ${doing}`, survey, models, scope);
    if ("audience" in reading) return reading.audience;
  }
  return thread.intent === "targets" ? wantedOf(thread, topic, survey.dataset) : undefined;
}

/** The part of a reading that is quick, and that mostly settles which dataset to ask. */
export async function outline(survey: Survey, turn: Turn, { models }: Means): Promise<Outline> {
  const { earlier = NO_THREAD, docked_audiences = [], reading } = turn;
  const { split, scope } = readSentence(survey, turn);
  const next = await withGroupsRanked(nextThread({ split, scope, earlier }, docked_audiences), survey, models);
  const said = corrected(next, reading);
  const placed = withWaveBefore(withOwnPlaces(said, survey.dataset), survey.dataset);
  const { topic: words, breakdown: by, groups, intent } = placed;
  if (groups.length > MOST_AUDIENCES || groups.some(({ length }) => length > MOST_AUDIENCES)) {
    throw new UserError(
      `a question may compare ${MOST_AUDIENCES} audiences at most, each narrowed as many times`,
      "limit",
    );
  }
  const [found, breakdown] = await Promise.all([
    topicOf(said, survey, models),
    by && by !== BY_LOCATION ? breakdownQuestion(by, words, survey, models) : undefined,
  ]);
  const topic = besides(found, breakdown);
  const thread = asTheSurveyAsks(placed, topic);
  const setting = settingOn(survey, [], { location_codes: locationsOf(thread), wave_codes: thread.waves });
  const asks =
    !split.idle &&
    Boolean(words || groups.length || by || intent === "trend" || split.wholeSurvey || split.more || reading);
  return { said, thread, setting, topic, breakdown, asks, cuts: split.cuts };
}

export async function filledIn(outlined: Outline, { known }: Turn, means: Means): Promise<Interpretation> {
  const { thread, setting, breakdown, asks } = outlined;
  const [groups, doers] = await Promise.all([
    readGroups(thread.groups, setting, means, known),
    doersOf(outlined, means),
  ]);
  const audiences = groups.flatMap((group) => ("audience" in group ? group.audience : []));
  const topic = doers ? outlined.topic : standIn(outlined.topic, thread);
  const covered = (topic.kind !== "uncovered" || doers !== undefined) && breakdown?.kind !== "uncovered";
  const complete = asks && covered && !setting.lacking && audiences.length === groups.length;
  const [sized, ...others] = thread.topic === SIZE ? audiences : [];
  if (sized && !others.length) return { ...outlined, groups, doers: sized, complete };
  return { ...outlined, topic, setting: withAudiences(setting, audiences), groups, doers, complete };
}

const isExact = ({ complete, thread, doers }: Interpretation): boolean =>
  complete && (!thread.behaviour || doers !== undefined);

/**
 * Grammar alone cannot tell where the people end in "do people with high blood pressure sleep well?". Where the first
 * split has no exact reading, the survey decides among the others.
 */
export async function reconsidered(first: Interpretation, turn: Turn, means: Means): Promise<Interpretation> {
  const { setting, cuts } = first;
  if (isExact(first) || setting.lacking) return first;
  for (const cut of cuts.slice(0, MOST_CUTS)) {
    const other = await filledIn(await outline(setting.survey, { ...turn, cut }, means), turn, means);
    if (isExact(other) && Boolean(other.thread.behaviour) === Boolean(first.thread.behaviour)) return other;
  }
  return first;
}

export async function interpret(survey: Survey, turn: Turn, means: Means): Promise<Interpretation> {
  return reconsidered(await filledIn(await outline(survey, turn, means), turn, means), turn, means);
}
