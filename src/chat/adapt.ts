import { isNegative, yesAndNo } from "../analysis/wording/labels.js";
import type { Survey } from "../engine/engine.js";
import type { Models } from "../language/models.js";
import { BY_LOCATION, LOCALITIES } from "../language/question/breakdown.js";
import { formOf, offersChoice } from "../language/question/form.js";
import type { Intent } from "../language/question/intents.js";
import { keyWordsOf, wordsLacking } from "../language/question/labels.js";
import type { TopicReading } from "../language/readings.js";
import { wordsOf } from "../language/words/terms.js";
import type { Dataset } from "../survey/dataset.js";
import type { Question } from "../survey/question.js";
import { findWave } from "../survey/scope.js";
import { listed } from "../survey/text.js";
import { breakdownQuestion } from "./answers/breakdown.js";
import { promoterBands } from "./answers/promoters.js";
import { narrowed } from "./follow-groups.js";
import type { Thread } from "./thread.js";
import { topicOf, unmatchedWords } from "./topic.js";

// The same words call for different figures, by how a survey was laid out.

/** What a question asks its respondents to name: the whole of a short label, or the words after "which". */
const ASKED_THING = /^\S+(?: \S+){0,3}$|\bwh(?:ich|at)(?: \S+){1,3}/i;

const asksAbout = ({ questions }: Dataset, word: string): boolean =>
  questions.some(({ label }) => wordsOf(label).includes(word.toLowerCase()));

const isAnswer = ({ questions }: Dataset, name: string): boolean =>
  questions.some(({ type, answers }) => type === "single" && answers.some(({ label }) => label === name));

const isBanded = ({ type, role, answers }: Question, { behaviour = "" }: Thread): boolean =>
  type === "single" && !role && answers.some(({ band }) => band) && !/\d/.test(behaviour);

/** "Which benefits are not used?", where the survey asked which are. */
const asksWhatIsNot = ({ type, label }: Question, { topic }: Thread): boolean =>
  type === "multi" &&
  isNegative(topic) &&
  !isNegative(label) &&
  !wordsLacking(label, topic.replace(/\bnever\b/, "")).length;

/** A survey of no one country that asked for theirs has its places as answers, so they are audiences. */
function withPlacesAsAnswers(thread: Thread): Thread {
  const { places, groups, breakdown } = thread;
  const names = places.map(({ name }) => name);
  if (breakdown === BY_LOCATION && !names.length) return { ...thread, breakdown: "country" };
  const sides = breakdown === BY_LOCATION ? names : names.length ? [listed(names, "or")] : [];
  return {
    ...thread,
    places: [],
    groups: sides.length ? sides.flatMap((name) => narrowed(groups, [`people in ${name}`])) : groups,
    breakdown: breakdown === BY_LOCATION ? undefined : breakdown,
  };
}

/** "Office" means the locations where these are no countries, and no question asks which office. */
function areLocations(noun: string, { locations, questions }: Dataset): boolean {
  const asksWhich = ({ label }: Question): boolean => !wordsLacking(label.match(ASKED_THING)?.[0] ?? "", noun).length;
  const areLocal = locations.length > 1 && !locations.every(({ country }) => country);
  return areLocal && LOCALITIES.test(noun) && !questions.some(asksWhich);
}

/** Whether a question's answers are some things. A "party leader" is no party, so a part of their name will not do. */
function listsThem(question: Question, things: string): boolean {
  const lacked = wordsLacking(question.label, things);
  const words = keyWordsOf(things);
  const isHalfNamed = lacked.includes(words.at(-1) ?? "") && lacked.length < words.length;
  return question.type === "single" && !question.grid && !yesAndNo(question) && !isHalfNamed;
}

/** Places and breakdowns, for a survey whose locations are no countries. */
export function withOwnPlaces(thread: Thread, dataset: Dataset): Thread {
  const { breakdown = "", places } = thread;
  const { locations } = dataset;
  if (locations.every(({ country }) => country)) return thread;
  if (locations.length > 1) return areLocations(breakdown, dataset) ? { ...thread, breakdown: BY_LOCATION } : thread;
  const areLacking = places.every((place) => !place.locations.length);
  return areLacking &&
    (asksAbout(dataset, "country") || (places.length > 0 && places.every(({ name }) => isAnswer(dataset, name))))
    ? withPlacesAsAnswers(thread)
    : thread;
}

/** The change "in 2024", or "since last quarter", is from the wave before. */
export function withWaveBefore(thread: Thread, dataset: Dataset): Thread {
  const [only, ...others] = thread.waves;
  const wave = thread.intent === "trend" && only && !others.length ? findWave(dataset, only) : undefined;
  const before = wave && dataset.waves[dataset.waves.indexOf(wave) - 1];
  return before ? { ...thread, waves: [before.name, wave.name] } : thread;
}

/** A question is not split by itself, where the topic has another. */
export function besides(topic: TopicReading, breakdown?: TopicReading): TopicReading {
  if (topic.kind !== "topic" || breakdown?.kind !== "topic") return topic;
  const matches = topic.matches.filter(({ code }) => code !== breakdown.matches[0]!.code);
  return matches.length ? { ...topic, matches } : topic;
}

/**
 * "Which bank is the most popular?" ranks the answers to one question. "Which bank has the happiest customers?" splits
 * another question by those answers.
 */
export async function withGroupsRanked(thread: Thread, survey: Survey, models: Models): Promise<Thread> {
  const { ranked, form } = thread.need ?? {};
  if (!ranked || thread.breakdown) return thread;
  const by = await breakdownQuestion(ranked, thread.topic, survey, models);
  const question = by.kind === "topic" ? by.matches[0]!.questions[0]! : undefined;
  const isByPlace = areLocations(ranked, survey.dataset);
  if (!isByPlace && !(question && listsThem(question, ranked))) return thread;
  if (!wordsLacking(`${ranked} ${isByPlace ? "" : question!.label}`, thread.topic).length) return thread;
  const split: Thread = {
    ...thread,
    breakdown: isByPlace ? BY_LOCATION : ranked,
    need: { form },
    intent: thread.behaviour ? "share" : undefined,
  };
  if (thread.behaviour) return split;
  // The groups' name may tell which question is meant, or may drown the topic.
  for (const topic of [
    ...(isByPlace ? [] : [thread.topic]),
    wordsLacking(`${ranked} longest shortest`, thread.topic).join(" "),
  ]) {
    const found = besides(await topicOf({ ...split, topic }, survey, models), isByPlace ? undefined : by);
    if (found.kind === "topic" && !offersChoice(found.matches[0]!)) return { ...split, topic };
  }
  return thread;
}

/**
 * The kind of answer can depend on the question that was matched. "Who gets the window seat?" seeks no group, where the
 * survey asked just that; "do they work longer?" is about a mean, where it asked for a number.
 */
export function asTheSurveyAsks(thread: Thread, topic: TopicReading): Thread {
  const { need: { form } = {}, intent, beyond } = thread;
  const best = topic.kind === "topic" ? topic.matches[0]!.questions[0]! : undefined;
  const instead = (other: Intent): Thread => ({ ...thread, intent: other, behaviour: undefined });
  if (!best || beyond || /^(?:trend|segments|questions)$/.test(intent ?? "")) return thread;
  if (intent === "targets") return form === "person" && formOf(best.label) === form ? instead("preference") : thread;
  // "How do they pay?" asks for the ways, where the survey asked just that.
  if (!intent && !thread.breakdown && /^(?:means|time|reason)$/.test(form ?? "") && formOf(best.label) === form)
    return instead("preference");
  if (form === "promoter" && promoterBands(best)) return instead("mean");
  if (/^(?:|preference)$/.test(intent ?? "") && asksWhatIsNot(best, thread)) return instead("rarity");
  // "Do they spend more?" is not about the top band alone.
  if (intent === "share" && form === "degree" && isBanded(best, thread)) return instead("distribution");
  if (best.type !== "number" || best.grid) return thread;
  if (intent === "share") return form === "degree" ? instead("mean") : thread;
  const isOpen =
    intent === "preference" || (!intent && (thread.breakdown || !unmatchedWords(topic, thread.topic).length));
  return isOpen ? instead("distribution") : thread;
}
