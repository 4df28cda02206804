import { isNegative, yesAndNo } from "../analysis/wording/labels.js";
import type { Survey } from "../engine/engine.js";
import type { Models } from "../language/models.js";
import { BY_LOCATION, LOCALITIES } from "../language/question/breakdown.js";
import { formOf, type Need, suitedTo } from "../language/question/form.js";
import { type Intent, isPointed } from "../language/question/intents.js";
import { SIZE } from "../language/question/topic.js";
import type { TopicMatch, TopicReading } from "../language/readings.js";
import { findTopics } from "../language/topics/find-topics.js";
import { isFraming } from "../language/topics/prompt-words.js";
import { COVERED } from "../language/topics/relevance.js";
import { termsOf, wordsOf } from "../language/words/terms.js";
import type { Dataset } from "../survey/dataset.js";
import type { AudienceDefinition } from "../survey/records.js";
import { giversOf, ownDetail } from "./answers/breakdown.js";
import { promoterBands } from "./answers/promoters.js";
import type { Thread } from "./thread.js";

const WHOLE_SURVEY: TopicReading = { kind: "profile", favoured: [] };
/** Below this, a question that lacks one of the topic's words may well be on something else. */
const SURE = 1.8 * COVERED;
const NEAREST = 3;

const keyTermsOf = (topic: string): string[] =>
  wordsOf(topic).flatMap((word) => (isFraming(word) ? [] : termsOf(word)));

/** Whether the best match is only the nearest thing to a topic. */
export function isLoose(reading: TopicReading, topic: string): boolean {
  const best = reading.kind === "topic" ? reading.matches[0]! : undefined;
  if (!best || best.relevance >= SURE) return false;
  const labels = best.questions.flatMap(({ label, answers }) => [label, ...answers.map((one) => one.label)]);
  const known = new Set(termsOf(labels.join(" ")));
  return keyTermsOf(topic).some((term) => !known.has(term));
}

/** Of a grid, the items that have most of a topic's words. Things to be ranked must be named in full. */
function itemsNamed(match: TopicMatch, topic: string, { answer }: Need): TopicMatch {
  const terms = keyTermsOf(topic);
  const counts = match.questions.map(({ grid }) => {
    const own = [...new Set(termsOf(grid?.item ?? ""))];
    const shared = own.filter((term) => terms.includes(term)).length;
    return answer === "choice" ? Number(shared === own.length) : shared;
  });
  const most = Math.max(...counts);
  const named = match.questions.filter((_, at) => counts[at] === most);
  const questions = most > 1 ? named.slice(0, 1) : named;
  return { ...match, questions, label: questions.length > 1 ? match.label : questions[0]!.label };
}

/**
 * The questions that a thread's topic stands for, the one that best suits what is asked first. Where it asks for one
 * question's answers, the nearest thing will not do.
 */
export async function topicOf(
  { topic, need = {}, intent }: Thread,
  survey: Survey,
  models: Models,
): Promise<TopicReading> {
  if (!topic || topic === SIZE) return WHOLE_SURVEY;
  const own = ownDetail(topic, survey.dataset);
  if (own) return own;
  const words = need.form === "promoter" ? "how likely to recommend" : topic;
  const found = await findTopics(words, survey, models);
  if (found.kind !== "topic") return found;
  const suited = suitedTo(found.matches, need);
  const matches = isPointed(intent) || need.answer ? suited.map((match) => itemsNamed(match, topic, need)) : suited;
  const isDoubtful =
    isPointed(intent) && isLoose({ kind: "topic", matches }, words) && !(intent === "share" && matches[0]!.answers);
  return isDoubtful ? { kind: "uncovered", nearest: matches.slice(0, NEAREST) } : { kind: "topic", matches };
}

/** "By office" is by location where the locations are no countries, and no question speaks of offices. */
export function withLocalities(thread: Thread, dataset: Dataset): Thread {
  const { breakdown = "" } = thread;
  const hasLocalities = dataset.locations.length > 1 && !dataset.locations.every(({ country }) => country);
  return hasLocalities &&
    LOCALITIES.test(breakdown) &&
    !dataset.questions.some(({ label }) => wordsOf(label).includes(breakdown.toLowerCase()))
    ? { ...thread, breakdown: BY_LOCATION }
    : thread;
}

/**
 * The kind of answer can depend on the question that was matched. "Who gets the window seat?" seeks no group, where the
 * survey asked just that; "do they work longer?" is about a mean, where it asked for a number.
 */
export function asTheSurveyAsks(thread: Thread, topic: TopicReading): Thread {
  const { need: { form } = {}, intent } = thread;
  const best = topic.kind === "topic" ? topic.matches[0]!.questions[0]! : undefined;
  const instead = (other: Intent): Thread => ({ ...thread, intent: other, behaviour: undefined });
  if (!best || intent === "trend" || intent === "segments") return thread;
  if (intent === "targets") return form === "person" && formOf(best.label) === form ? instead("preference") : thread;
  const isAveraged =
    form === "promoter" ? promoterBands(best) : form === "degree" && best.type === "number" && intent === "share";
  return isAveraged ? instead("mean") : thread;
}

/** Whatever the verb, those who want "oat milk" gave that answer, or said yes to the question on it. */
export function wantedOf(
  { topic, behaviour = "" }: Thread,
  reading: TopicReading,
  dataset: Dataset,
): AudienceDefinition | undefined {
  if (reading.kind !== "topic" || isLoose(reading, topic) || isNegative(`${topic} ${behaviour}`)) return undefined;
  const {
    questions: [question, ...items],
    answers = [],
  } = reading.matches[0]!;
  const code = answers.length === 1 && !behaviour ? answers[0] : yesAndNo(question!)?.yes.code;
  return code && !items.length ? giversOf(dataset, question!, code) : undefined;
}
