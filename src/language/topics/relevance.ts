import { isScale, type Question } from "../../survey/question.js";
import type { AnswerHit, Fit, Hit } from "../search/search-index.js";

/** How well one question fits a topic. */
export interface Judged {
  question: Question;
  relevance: number;
  /** That of its grid's shared wording alone. */
  stemRelevance: number;
  /** The answers that the topic names, where it does not name the whole question. */
  answers?: string[];
}

/** A topic is covered where some question reaches this. */
export const COVERED = 0.4;

const WORDS_SHARE = 0.3;
const LONG_LIST = 40;
const NAMED_ANSWER_LEAD = 0.06;
const FELLOW_ANSWERS = 0.1;

function blend({ words, meaning }: Fit, semantic: boolean): number {
  return semantic ? (1 - WORDS_SHARE) * meaning + WORDS_SHARE * words : 0.7 * words;
}

export function judge({ question, label, item, stem, answers }: Hit, semantic: boolean): Judged {
  const stemRelevance = stem ? blend(stem, semantic) : 0;
  const meaning = Math.max(label.meaning, item ? (label.meaning + 2 * item.meaning) / 3 : 0);
  const whole = Math.max(stemRelevance, blend({ words: label.words, meaning }, semantic));

  const doubt = answers.length > LONG_LIST ? 0.7 : question.type === "multi" ? 0.97 : 0.92;
  const through = (answer: AnswerHit): number =>
    doubt * blend({ words: answer.wordsWithLabel, meaning: (label.meaning + 2 * answer.meaning) / 3 }, semantic);
  const best = answers.reduce((most, answer) => Math.max(most, through(answer)), 0);

  const judged = { question, relevance: Math.max(whole, best), stemRelevance };
  if (best < whole + NAMED_ANSWER_LEAD || isScale(question)) return judged;
  const named = answers.filter((answer) => through(answer) >= best - FELLOW_ANSWERS);
  return named.length < answers.length ? { ...judged, answers: named.map(({ answer }) => answer.code) } : judged;
}
