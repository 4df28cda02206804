import { headlinesOf } from "../../analysis/insights/headlines.js";
import { answersOf, isNegative, yesAndNo } from "../../analysis/wording/labels.js";
import { isPointed } from "../../language/question/intents.js";
import { wordsLacking } from "../../language/question/labels.js";
import type { TopicMatch } from "../../language/readings.js";
import type { Answer, Question } from "../../survey/question.js";
import { slug } from "../../survey/text.js";
import type { Thread } from "../thread.js";

// Which of a question's answers may be quoted.

const NEUTRAL = /^(?:(?:it )?depends|neutral|(?:about |kept )?the same|about right)\b/i;
const STRONG = /^(?:love|hate|very|major|always|definitely|strongly|a lot)\b/i;
const FAVOURING = /\b(?:support|approval|agreement|trust|confidence|satisfaction|belief|interest|awareness)\b/i;
const DISFAVOURING =
  /(?<!\bor )\b(?:oppos(?:ition|ed?)|dis(?:approv|agree|trust|satisf|lik)\w*|mistrust|hate[sd]?|unhapp\w+)\b/i;

/** The answers and nets that can head a sentence, on the "yes" side of a question or on its "no" side. */
function sideOf(question: Question, isAgainst: boolean): string[] {
  const no = yesAndNo(question)?.no;
  return [...headlinesOf(question)].flatMap(([choice, { fitness, negative }]) => {
    const denies =
      negative ||
      answersOf(question, choice).every(({ label }) => isNegative(label) || /^(?:hate|dislike)\b/i.test(label));
    return (fitness === 1 || choice === no) && denies === isAgainst && !NEUTRAL.test(choice.label) ? choice.code : [];
  });
}

/** "Opposition to…" speaks of one side of a question. A trend, a share, a breakdown or a "more" is of the thing, and not of its absence. */
function sideMeant(question: Question, { topic, intent, need, breakdown }: Thread): string[] | undefined {
  const isAgainst = DISFAVOURING.test(topic) || (isNegative(topic) && !isNegative(question.label));
  const isOfThing = intent === "trend" || intent === "share" || need?.form === "degree" || breakdown !== undefined;
  const takesSide = isAgainst || FAVOURING.test(topic) || isOfThing;
  const [meant, other] = [sideOf(question, isAgainst), sideOf(question, !isAgainst)];
  // One end of a scale may hold still while the other moves.
  if (intent === "trend" && !isAgainst && !FAVOURING.test(topic) && question.nets.length) return undefined;
  return question.type === "single" && takesSide && meant.length && other.length ? meant : undefined;
}

/** Of a side's answers, a net; else the one at an end of the scale; else the one that is strongly put. */
function endOf(question: Question, isAgainst: boolean): string | undefined {
  const side = sideOf(question, isAgainst);
  const points = question.answers.filter(({ score }) => score !== undefined);
  const strong = question.answers.filter(({ label }) => STRONG.test(label));
  const ends = [...question.nets.toReversed(), ...points.slice(-1), ...points.slice(0, 1), ...strong];
  return ends.find(({ code }) => side.includes(code))?.code ?? side[0];
}

/** The answer that was `matched`, or that a topic says. "Trust" does not say "No trust at all", nor "drinks" "1-2 drinks". */
function answerSaid(question: Question, topic: string, matched: readonly string[] = []): string | undefined {
  const fits = ({ label }: Answer): boolean =>
    (!isNegative(label) || isNegative(topic)) && /\d/.test(label) === /\d/.test(topic);
  // "A lot of trust" has only the words of its question.
  const isSaid = ({ label }: Answer): boolean =>
    wordsLacking(question.label, label).length > 0 && !wordsLacking(topic, label).length && !question.nets.length;
  const named = question.answers.filter(({ code }) => code === matched[0]);
  return [...named, ...question.answers.filter(isSaid)].find(fits)?.code;
}

/** Things are ranked on one answer: the one that was named, or the end of a scale that was asked for. */
export function endMeant({ questions, answers }: TopicMatch, { topic }: Thread): string[] | undefined {
  const question = questions[0]!;
  if (question.type === "multi") return answers;
  const end = endOf(question, DISFAVOURING.test(topic)) ?? endOf(question, false);
  // The "not" of "which would they not want?" is the question's own, where that is worded so.
  const named = isNegative(question.label) ? undefined : answerSaid(question, topic, answers);
  const meant = named ?? end;
  return meant ? [meant] : undefined;
}

/** "Self-employed", of "Are you an employee or self-employed?" */
function answerNamed(question: Question, { topic }: Thread): string[] | undefined {
  const named = question.answers.filter(({ label }) => slug(label) === slug(topic));
  return named.length === 1 ? [named[0]!.code] : undefined;
}

/** Where all of a question's answers are to be listed, none is singled out. */
export function onSideMeant(match: TopicMatch, thread: Thread): TopicMatch {
  const question = match.questions[0]!;
  const listsAll = isPointed(thread.intent) && !(thread.intent === "share" && yesAndNo(question));
  return listsAll || match.answers
    ? match
    : { ...match, answers: answerNamed(question, thread) ?? sideMeant(question, thread) };
}
