import type { Dataset } from "../../../survey/dataset.js";
import type { Question } from "../../../survey/question.js";
import type { Part } from "../part.js";
import { essenceOf } from "../people/names.js";
import { ACCEPTED } from "../scoring/score.js";
import { CUT_COST, cutsOf } from "../structure/cuts.js";
import { isConjunction } from "../structure/head.js";
import { readingOf } from "../structure/parse.js";
import { trimmed } from "../structure/read-description.js";
import { type Token, textOf } from "../wording/tokens.js";
import { membersOf } from "./members.js";

/** A run of a description's words that may be one condition, and that no rule has read. */
export interface Doubt {
  tokens: readonly Token[];
  /** The list that it is a member of, which is not to be shared out in any other way. */
  list?: readonly Token[];
  /** A neighbour whose words it has taken in. */
  absorbed?: Part;
}

/** Ages and genders are read by rule, and never guessed. */
export function isOwnTrait({ role }: Question): boolean {
  return role === "age" || role === "birthYear" || role === "generation" || role === "gender";
}

/** What some words share with themselves in another cut of the description. */
export function keyOf(tokens: readonly Token[]): string {
  return textOf(essenceOf(tokens));
}

/** The phrases and clauses of some words. A list stays whole. */
function phrasesOf(tokens: readonly Token[], dataset: Dataset, dearest: number): (readonly Token[])[] {
  const cuts = [...cutsOf(tokens, dataset)].flatMap(([at, cost]) =>
    cost <= dearest && !isConjunction(tokens[at]) && !(tokens[at]!.word === "but" && tokens[at + 1]?.word !== "who")
      ? [at]
      : [],
  );
  const phrases = [0, ...cuts].map((start, i) => trimmed(tokens.slice(start, cuts[i])));
  return phrases.filter((phrase) => essenceOf(phrase).length);
}

/** A word may belong with its neighbour, though that can be read without it: "PhD students", "write for a living". */
function withNeighbours(parts: readonly Part[], at: number, dataset: Dataset): Doubt[] {
  return [at - 1, at + 1].flatMap((other) => {
    const absorbed = parts[other];
    const reading = absorbed && !absorbed.list && keyOf(absorbed.tokens) ? readingOf(absorbed) : undefined;
    // The "over 30" of "with a BMI over 30" is no age.
    const follows = other > at && !parts[at]!.tokens[0]!.inHead;
    if (!reading || (reading.question && isOwnTrait(reading.question) && !follows)) return [];
    const tokens = [Math.min(at, other), Math.max(at, other)].flatMap((i) => parts[i]!.tokens);
    const inOrder = tokens.at(-1)!.offset! > tokens[0]!.offset!;
    return inOrder && phrasesOf(tokens, dataset, CUT_COST.clause).length === 1 ? [{ tokens, absorbed }] : [];
  });
}

/** Words that no question has in full may hold several conditions, or only a part of one. */
function doubtsOfUnread(parts: readonly Part[], at: number, dataset: Dataset): Doubt[] {
  const { tokens, list } = parts[at]!;
  const clauses = phrasesOf(list ?? tokens, dataset, CUT_COST.clause);
  const phrases = clauses.flatMap((clause) => [clause, ...phrasesOf(clause, dataset, CUT_COST.phrase)]);
  const own = phrases.flatMap((phrase): Doubt[] => {
    const members = membersOf(phrase, dataset);
    return members.map((member) => ({ tokens: member, list: members.length > 1 ? phrase : undefined }));
  });
  return list ? own : [...own, ...withNeighbours(parts, at, dataset)];
}

/** The ways to hear the parts that have no reading. None where a rule finds one to be beyond the survey. */
export function unreadIn(parts: readonly Part[], dataset: Dataset): Doubt[] {
  if (parts.some(({ readings: [best] }) => best?.obstacle && !best.match && best.score >= ACCEPTED)) return [];
  return parts.flatMap((part, at) => (readingOf(part) ? [] : doubtsOfUnread(parts, at, dataset)));
}

/** The parts that were read by their words, which may have found the wrong question, or cut a compound in two. */
export function wordedIn(parts: readonly Part[], dataset: Dataset): Doubt[] {
  return parts.flatMap((part, at) => {
    const { tokens, list } = part;
    if (!readingOf(part)?.match) return [];
    const compounds = list ? [] : withNeighbours(parts, at, dataset).filter((doubt) => doubt.tokens.at(-1)!.inHead);
    return [{ tokens }, ...compounds];
  });
}
