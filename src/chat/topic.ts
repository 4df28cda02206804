import { isNegative, yesAndNo } from "../analysis/wording/labels.js";
import type { Survey } from "../engine/engine.js";
import type { Models } from "../language/models.js";
import { isFormWord, type Need, offersChoice } from "../language/question/form.js";
import { isPointed } from "../language/question/intents.js";
import { keyWordsOf, synonymsOf, wordsLacking } from "../language/question/labels.js";
import { SIZE } from "../language/question/topic.js";
import type { TopicMatch, TopicReading } from "../language/readings.js";
import { worldGazetteer } from "../language/scope/gazetteer.js";
import { findTopics } from "../language/topics/find-topics.js";
import { COVERED } from "../language/topics/relevance.js";
import { generalThesaurus } from "../language/words/thesaurus.js";
import { isEnglishWord } from "../language/words/typos.js";
import type { Dataset } from "../survey/dataset.js";
import type { AudienceDefinition } from "../survey/records.js";
import { giversOf, ownDetail } from "./answers/breakdown.js";
import { meantAmong } from "./question-meant.js";
import type { Thread } from "./thread.js";

const WHOLE_SURVEY: TopicReading = { kind: "profile", favoured: [] };
/** Below this, a question that lacks one of the topic's words may well be on something else. */
const SURE = 1.8 * COVERED;
const NEAREST = 3;

/** A loose match must lead the next by this much, or it is only one of many that share a theme. */
const LEAD = 0.06;

const isName = (word: string): boolean =>
  (!isEnglishWord(word) && !generalThesaurus()([word]).length) || worldGazetteer().has(word);

function wordingOf({ questions }: TopicMatch): string {
  return questions.flatMap(({ label, answers }) => [label, ...answers.map((one) => one.label)]).join(" ");
}

/** Where the best match is only the nearest thing to a topic, the topic's words that it lacks. */
export function unmatchedWords(reading: TopicReading, topic: string): string[] {
  const best = reading.kind === "topic" ? reading.matches[0]! : undefined;
  if (!best || best.relevance >= SURE) return [];
  const wording = wordingOf(best);
  const hasSynonym = (word: string): boolean => synonymsOf(word).some((other) => !wordsLacking(wording, other).length);
  return wordsLacking(wording, topic).filter(
    (word) => !hasSynonym(word) && !/^(?:year|month|week)$/.test(word) && !isFormWord(word),
  );
}

/** "Tea" is much like the item "Coffee", and a question's theme is shared by many. */
function isDoubtful(matches: TopicMatch[], { answer }: Need): boolean {
  const [best, ...others] = matches as [TopicMatch, ...TopicMatch[]];
  if (best.answers && !answer) return false;
  const isItem = best.questions[0]!.grid !== undefined && answer !== "choice";
  const isRivalled = others.some(
    (other) => other.relevance > best.relevance - LEAD && (answer !== "choice" || offersChoice(other)),
  );
  return isItem || isRivalled || (answer === "choice" && !offersChoice(best));
}

/**
 * The questions that a thread's topic stands for, the one that best suits what is asked first. Where it asks for one
 * question's answers, the nearest thing will not do.
 */
export async function topicOf(thread: Thread, survey: Survey, models: Models): Promise<TopicReading> {
  const { topic, need = {}, intent } = thread;
  if (!topic || topic === SIZE) return WHOLE_SURVEY;
  if (need.unclear) return { kind: "uncovered", nearest: [] };
  const own = ownDetail(topic, survey.dataset);
  if (own) return own;
  const words = need.form === "promoter" ? "how likely to recommend" : topic;
  const found = await findTopics(words, survey, models);
  // "What do they want most?" has too vague a topic to match, and the whole survey is no answer to it.
  if (found.kind === "profile" && !found.favoured.length && isPointed(intent) && !keyWordsOf(topic).length)
    return { kind: "uncovered", nearest: [] };
  if (found.kind !== "topic") return found;
  const matches = await meantAmong(found.matches, words, thread, survey, models);
  const lacked = unmatchedWords({ kind: "topic", matches }, words);
  const isUnknownName = lacked.length > 0 && keyWordsOf(words).every((word) => lacked.includes(word) && isName(word));
  return isUnknownName || (isPointed(intent) && lacked.length > 0 && isDoubtful(matches, need))
    ? { kind: "uncovered", nearest: matches.slice(0, NEAREST) }
    : { kind: "topic", matches };
}

/** With no answer that says just what a share was asked of, a question stands in only if it has half its words. */
export function standIn(reading: TopicReading, { topic, behaviour, intent }: Thread): TopicReading {
  if (reading.kind !== "topic" || !behaviour || intent !== "share") return reading;
  const isFar = 2 * wordsLacking(wordingOf(reading.matches[0]!), topic).length > keyWordsOf(topic).length;
  return isFar ? { kind: "uncovered", nearest: reading.matches.slice(0, NEAREST) } : reading;
}

/** Whatever the verb, those who want "oat milk" gave that answer, or said yes to the question on it. */
export function wantedOf(
  { topic, behaviour = "" }: Thread,
  reading: TopicReading,
  dataset: Dataset,
): AudienceDefinition | undefined {
  if (reading.kind !== "topic" || unmatchedWords(reading, topic).length || isNegative(`${topic} ${behaviour}`))
    return undefined;
  const {
    questions: [question, ...items],
    answers = [],
  } = reading.matches[0]!;
  const code = answers.length === 1 && !behaviour ? answers[0] : yesAndNo(question!)?.yes.code;
  return code && !items.length ? giversOf(dataset, question!, code) : undefined;
}
