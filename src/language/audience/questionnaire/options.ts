import type { Dataset } from "../../../survey/dataset.js";
import { oncePer } from "../../../survey/once-per.js";
import type { Answer, Question } from "../../../survey/question.js";
import { type Amount, amountsIn } from "../wording/amounts.js";
import type { Habit } from "../wording/lexicon.js";
import { type Rate, rateIn, windowIn } from "../wording/rates.js";
import { isHabit, type Term, termsIn } from "../wording/terms.js";
import { type Token, textOf, tokensOf } from "../wording/tokens.js";
import { wordingOf } from "./answer-wording.js";
import { leanOf } from "./lean.js";
import { inFull } from "./shorthand.js";

/** An answer, and what its label says. */
export interface Option {
  answer: Answer;
  tokens: Token[];
  terms: Term[];
  /** Above zero where it affirms its question, below where it denies it, and further from zero the more strongly. */
  lean?: number;
  /** A point of a scale that has only a number for its label. */
  unlabelled: boolean;
  /** It says "never", "none" or "not at all". */
  never: boolean;
  /** It was once so, and no longer is. */
  past: boolean;
  rate?: Rate;
  habit?: Habit;
  amount?: Amount;
}

const UNSURE =
  /^(?!(?:yes|no) ,).*\b(?:(?:not|cannot) (?:remember|recall|sure|understand|say|decided|determine)|unsure|undecided|not applicable|not (?:provided|stated|given|disclosed|answered)$|does not apply|not thought (?:much )?about|not (?:know|have (?:an )?opinion)$)\b/;
const TRIED =
  /^(?:i )?(?:have )?(?:only )?tried\b|^(?:yes , but )?not (?:in |within )?(?:the )?(?:last|past)\b|^no , but (?:i )?(?:have|did|was) (?:\w+ )?before$|^was before\b|^(?:gave up|quit|stopped) \w+$|.\b(?:only (?:\w+ )?(?:tried|a few times|once)\b.*|tried .*but|quit|gave up|stopped|cancell?ed|in the past|(?:but|,) not now|but not currently)$/;
/** "Every shift", "Most lessons". */
const OCCASIONS: [RegExp, Habit][] = [
  [/^every [a-z]+$/, "always"],
  [/^most (?:lessons|classes|shifts|occasions|times|visits|trips|meals)$/, "often"],
];
const POINT_NUMBER =
  /^(?:box|point|rung|step) (?=\d+$)|^(?:(?:box|point|rung|step) )?\d+\s*(?:[-–=.:)]\s*(?=\p{L})|(?=\())/iu;

/** A number that dates a deed ("did so in the past 12 months") or follows a name in brackets measures nothing. */
function amountOf(tokens: readonly Token[]): Amount | undefined {
  const [first, second] = amountsIn(tokens);
  if (!first) return undefined;
  // "Two shelves (26-100 books)" is the number in brackets.
  const worded = tokens.slice(first.start, first.end).some(({ word, value }) => value && /^\p{L}/u.test(word));
  const amount = worded && second && tokens[second.start - 1]?.word === "(" ? second : first;
  const window = windowIn(tokens);
  const dates = window && amount.start >= window.start && amount.start < window.end;
  return dates || /\( \d.* in \w+ \)$/.test(textOf(tokens)) ? undefined : amount;
}

/** On a scale, "5 - Very good" is numbered and not counted. */
const tokensIn = (label: string, onScale: boolean): Token[] =>
  tokensOf(inFull(onScale ? label.replace(POINT_NUMBER, "") : label));

const isOnScale = ({ score, band }: Answer): boolean => score !== undefined && !band;

const textsOf = oncePer((_: Dataset) => new Map<string, string>());

/** The words of a question's answers, which take far less time to get than all that they say. */
export function answerTextsOf(question: Question, dataset: Dataset): string[] {
  const known = textsOf(dataset);
  return question.answers
    .filter(({ dontKnow }) => !dontKnow)
    .map((answer) => {
      const [label, onScale] = [wordingOf(question, answer), isOnScale(answer)];
      const key = `${onScale} ${label}`;
      if (!known.has(key)) known.set(key, textOf(tokensIn(label, onScale)));
      return known.get(key)!;
    });
}

export function optionOf(answer: Answer, label: string, onScale: boolean): Option {
  const tokens = tokensIn(label, onScale);
  const terms = termsIn(tokens);
  const text = textOf(tokens);
  const rate = rateIn(tokens);
  const rateDenied = rate && tokens[rate.start - 1]?.word === "not";
  const habit = terms.map(({ role }) => role).find(isHabit) ?? OCCASIONS.find(([words]) => words.test(text))?.[1];
  const amount = amountOf(tokens);
  // "Probably, but it may have lapsed" is no longer ago than "Probably".
  const past =
    (terms.some(({ role }) => role === "formerly") && !/\bprobably\b.*\bbut\b/.test(text)) ||
    /^(?:past(?: \w+er)?|stopped|quit)$/.test(text) ||
    (tokens.length > 1 && TRIED.test(text));
  const unlabelled = onScale && tokens.every(({ value, word }) => value !== undefined || word === "-" || word === "+");
  return {
    answer,
    tokens,
    terms,
    lean: UNSURE.test(text) ? undefined : past ? -1 : leanOf(tokens, terms),
    unlabelled,
    never: !past && terms.some(({ role }) => role === "denial") && !rate,
    past,
    rate: rateDenied ? undefined : rate,
    habit: rateDenied ? "sometimes" : rate ? undefined : habit,
    amount,
  };
}

/** A dataset's answers by their wording, since many questions share one list. */
const wordingsOf = oncePer((_: Dataset) => new Map<string, Option>());

/** A question's answers, without "don't know" and without the display bands of a number. */
export function optionsOf(question: Question, dataset: Dataset): Option[] {
  if (question.type === "number") return [];
  const known = wordingsOf(dataset);
  return question.answers
    .filter(({ dontKnow }) => !dontKnow)
    .map((answer) => {
      const label = wordingOf(question, answer);
      const onScale = isOnScale(answer);
      const key = `${onScale} ${label}`;
      if (!known.has(key)) known.set(key, optionOf(answer, label, onScale));
      return { ...known.get(key)!, answer };
    });
}

/**
 * Those who used to; those who only tried are among them only where no answer says "used to". Where a filter question
 * found who ever did, they are those who do not now.
 */
export function formerOf({ routedFrom, label }: Question, options: readonly Option[]): Option[] {
  const kinds = [
    ({ terms }: Option): boolean => terms.some(({ role }) => role === "formerly"),
    ({ past }: Option): boolean => past,
    ({ lean = 0 }: Option): boolean =>
      lean <= -1 && routedFrom !== undefined && /\b(?:now|currently|still)\b/i.test(label),
  ];
  return kinds.map((test) => options.filter(test)).find((former) => former.length) ?? [];
}

export function isUnsure({ tokens }: Option): boolean {
  return UNSURE.test(textOf(tokens));
}
