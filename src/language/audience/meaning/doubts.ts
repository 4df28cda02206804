import type { Question } from "../../../survey/question.js";
import type { Part } from "../part.js";
import { essenceOf } from "../people/names.js";
import { ACCEPTED } from "../scoring/score.js";
import { type Token, textOf } from "../wording/tokens.js";
import { isOwnTrait } from "./shortlist.js";

/** A run of a description's words that has no sure reading. */
export interface Doubt {
  tokens: readonly Token[];
  /** The question that its words alone are taken to be about, if any. */
  read?: Question;
}

/** From this score on, the words alone settle a reading. */
export const SURE = 0.75;
const MOST_DOUBTS = 3;

function isSure({ readings: [best] }: Part): boolean {
  return best !== undefined && best.score >= (best.question ? SURE : ACCEPTED);
}

/** Nouns side by side may be one name: "PhD students". */
function withNeighbours(parts: readonly Part[], at: number): Token[] {
  const joins = ({ tokens, readings: [best] }: Part): boolean =>
    tokens.every(({ inHead }) => inHead) && best?.question !== undefined && !isOwnTrait(best.question);
  const inHead = parts[at]!.tokens[0]?.inHead;
  return parts.flatMap((part, i) => (i === at || (inHead && Math.abs(i - at) === 1 && joins(part)) ? part.tokens : []));
}

function clausesOf(tokens: readonly Token[]): Token[][] {
  const starts = [0, ...tokens.flatMap(({ word }, at) => (at && (word === "but" || word === "who") ? [at] : []))];
  return starts.map((start, i) => tokens.slice(start, starts[i + 1])).filter((clause) => essenceOf(clause).length);
}

export function doubtsIn(parts: readonly Part[]): Doubt[] {
  const doubts = parts.flatMap((part, at) => {
    const [best] = part.readings;
    const read = best && best.score >= ACCEPTED ? best.question : undefined;
    return isSure(part) ? [] : clausesOf(withNeighbours(parts, at)).map((tokens) => ({ tokens, read }));
  });
  return [...new Map(doubts.map((doubt) => [textOf(doubt.tokens), doubt])).values()].slice(0, MOST_DOUBTS);
}
