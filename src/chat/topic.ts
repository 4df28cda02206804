import type { Survey } from "../engine/engine.js";
import type { Models } from "../language/models.js";
import { BY_LOCATION, LOCALITIES } from "../language/question/breakdown.js";
import { formOf, type Need, suitedTo } from "../language/question/form.js";
import { type Intent, isPointed } from "../language/question/intents.js";
import { isWordedSo } from "../language/question/labels.js";
import { SIZE } from "../language/question/topic.js";
import type { TopicMatch, TopicReading } from "../language/readings.js";
import { findTopics } from "../language/topics/find-topics.js";
import { isFacet, isFraming } from "../language/topics/prompt-words.js";
import { COVERED } from "../language/topics/relevance.js";
import { termsOf, wordsOf } from "../language/words/terms.js";
import type { Dataset } from "../survey/dataset.js";
import { ownDetail } from "./answers/breakdown.js";
import { promoterBands } from "./answers/promoters.js";
import type { Thread } from "./thread.js";

const WHOLE_SURVEY: TopicReading = { kind: "profile", favoured: [] };
const ANSWER_NEEDED: Partial<Record<string, Need["answer"]>> = {
  preference: "choice",
  rarity: "choice",
  mean: "measure",
};

/** Below this, a question that lacks one of the topic's words may well be on something else. */
const SURE = 1.8 * COVERED;
const NEAREST = 3;

const keyTermsOf = (topic: string): string[] =>
  wordsOf(topic).flatMap((word) => (isFacet(word) || isFraming(word) ? [] : termsOf(word)));

/** Whether the best match is only the nearest thing to a topic. */
export function isLoose(reading: TopicReading, topic: string): boolean {
  if (reading.kind !== "topic" || reading.matches.some(({ relevance }) => relevance >= SURE)) return false;
  const labels = reading.matches[0]!.questions.flatMap(({ label, answers }) => [
    label,
    ...answers.map((one) => one.label),
  ]);
  const known = new Set(termsOf(labels.join(" ")));
  return keyTermsOf(topic).some((term) => !known.has(term));
}

/** Of a grid, the items that have most of a topic's words. */
function itemsNamed(match: TopicMatch, topic: string): TopicMatch {
  const terms = keyTermsOf(topic);
  const counts = match.questions.map(
    ({ label }) => termsOf(label).filter((term, at, all) => terms.includes(term) && all.indexOf(term) === at).length,
  );
  const questions = match.questions.filter((_, at) => counts[at] === Math.max(...counts));
  return { ...match, questions, label: questions.length > 1 ? match.label : questions[0]!.label };
}

/**
 * The questions that a thread's topic stands for, the one that best suits what is asked first. Where it asks for one
 * question's answers, the nearest thing will not do.
 */
export async function topicOf({ topic, form, intent }: Thread, survey: Survey, models: Models): Promise<TopicReading> {
  if (!topic || topic === SIZE) return WHOLE_SURVEY;
  const words = form === "promoter" ? "how likely to recommend" : topic;
  const found = ownDetail(topic, survey.dataset) ?? (await findTopics(words, survey, models));
  if (found.kind !== "topic") return found;
  const need = { form, answer: ANSWER_NEEDED[intent ?? ""] };
  const matches = suitedTo(found.matches, need).map((match) =>
    isPointed(intent) && need.answer !== "choice" ? itemsNamed(match, topic) : match,
  );
  const isDoubtful = isPointed(intent) && isLoose(found, words) && !(intent === "share" && matches[0]!.answers);
  return isDoubtful ? { kind: "uncovered", nearest: matches.slice(0, NEAREST) } : { kind: "topic", matches };
}

/** "By office" is by location where the locations are no countries, and no question speaks of offices. */
export function withLocalities(thread: Thread, dataset: Dataset): Thread {
  const { breakdown = "" } = thread;
  const hasLocalities = dataset.locations.length > 1 && !dataset.locations.some(({ country }) => country);
  return hasLocalities && LOCALITIES.test(breakdown) && !isWordedSo(dataset, breakdown)
    ? { ...thread, breakdown: BY_LOCATION }
    : thread;
}

/**
 * The kind of answer can depend on the question that was matched. "Who gets the window seat?" seeks no group, where the
 * survey asked just that; "do they work longer?" is about a mean, where it asked for a number.
 */
export function asTheSurveyAsks(thread: Thread, topic: TopicReading): Thread {
  const { form, intent } = thread;
  const best = topic.kind === "topic" ? topic.matches[0]!.questions[0]! : undefined;
  const instead = (other: Intent): Thread => ({ ...thread, intent: other, behaviour: undefined });
  if (!best || intent === "trend" || intent === "segments") return thread;
  if (intent === "targets") return form === "person" && formOf(best.label) === form ? instead("preference") : thread;
  const isAveraged =
    form === "promoter" ? promoterBands(best) : form === "degree" && best.type === "number" && intent === "share";
  return isAveraged ? instead("mean") : thread;
}
