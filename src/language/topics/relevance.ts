import { isScale, type Question } from "../../survey/question.js";
import type { AnswerHit, Fit, Hit } from "../search/search-index.js";
import { ABOUT_SOMEONE_ELSE } from "./prompt-words.js";

/** How well one question fits a topic. */
export interface Judged {
  question: Question;
  /** From 0 to 1. */
  relevance: number;
  /** The share of the topic's words that it has. */
  words: number;
  /** The share that its grid's shared wording has. */
  stemWords?: number;
  /** Whether the topic names this item of a grid, and not just the wording that all its items share. */
  singledOut?: boolean;
  /** The answers that the topic names, where it does not name the whole question. */
  answers?: string[];
}

/** A topic is covered where some question reaches this. */
export const COVERED = 0.28;

/** A list of trades or countries mentions everything, so only an answer that all but equals the topic counts. */
const LONG_LIST = { answers: 40, meaning: 0.8 };
/** How much more of a topic an item or an answer must hold than its question does, for the topic to name it. */
const LEAD: Fit = { words: 0.1, meaning: 0.12 };
const NEARLY_AS_GOOD = 0.85;
const ABOUT_OTHERS_DISCOUNT = 0.9;

/**
 * The weights were fitted to labelled prompts (see docs/language.md). Words count by their cube: one shared word of
 * two is weak evidence ("home insurance", "children at home").
 */
function blend({ words, meaning }: Fit, semantic: boolean): number {
  return semantic ? Math.max(0, Math.min(1, (meaning + 0.05 * words + 0.55 * words ** 3) / 1.6)) : words / 2;
}

function leads(part: Fit, whole: Fit): boolean {
  if (part.words > whole.words + LEAD.words) return true;
  return whole.words < NEARLY_AS_GOOD && part.meaning > whole.meaning + LEAD.meaning;
}

/** Whether one of several items or answers is as much meant as the best: it has the same words, or nearly its relevance. */
export function isFellow(
  one: Pick<Judged, "relevance" | "words">,
  best: Pick<Judged, "relevance" | "words">,
  shared: number,
): boolean {
  const named = one.words > shared + LEAD.words && one.words >= 0.65 * best.words;
  return named || one.relevance >= NEARLY_AS_GOOD * best.relevance;
}

function throughAnswers({ question, label, answers }: Hit, semantic: boolean): Judged | undefined {
  const isMulti = question.type === "multi";
  const fitOf = (answer: AnswerHit): Fit => ({
    words: answer.wordsWithLabel,
    // A multi-select's options stand on their own, whatever its question says.
    meaning: Math.max(0.7 * label.meaning + 0.3 * answer.meaning + 0.03, isMulti ? answer.meaning : -1),
  });
  const stands = (answer: AnswerHit): boolean =>
    isMulti ||
    answers.length <= LONG_LIST.answers ||
    (semantic ? answer.meaning >= LONG_LIST.meaning : answer.words === 1);
  const named = answers
    .filter((answer) => stands(answer) && leads({ ...answer, words: answer.wordsWithLabel }, label))
    .map((answer) => ({
      code: answer.answer.code,
      words: answer.wordsWithLabel,
      relevance: blend(fitOf(answer), semantic),
    }));
  if (!named.length) return undefined;

  const best = named.reduce((a, b) => (b.relevance > a.relevance ? b : a));
  const codes = named.filter((answer) => isFellow(answer, best, label.words)).map(({ code }) => code);
  const some = codes.length < answers.length && !isScale(question);
  return { question, relevance: best.relevance, words: best.words, ...(some && { answers: codes }) };
}

export function judge(hit: Hit, topic: string, semantic: boolean): Judged {
  const { question, label, item = label, stem = label } = hit;
  const own = { words: label.words, meaning: Math.max(label.meaning, 0.25 * label.meaning + 0.75 * item.meaning) };
  const whole = { question, relevance: Math.max(blend(own, semantic), blend(stem, semantic)), words: label.words };
  const byAnswer = throughAnswers(hit, semantic);
  const best = byAnswer && byAnswer.relevance > whole.relevance ? byAnswer : whole;
  const aboutOthers = ABOUT_SOMEONE_ELSE.test(question.label) && !ABOUT_SOMEONE_ELSE.test(topic);
  return {
    ...best,
    relevance: best.relevance * (aboutOthers ? ABOUT_OTHERS_DISCOUNT : 1),
    ...(hit.stem && leads(own, stem) && { singledOut: true }),
    stemWords: stem.words,
  };
}
