import type { Alignment } from "../grounding/align.js";
import type { Claim } from "../grounding/claim.js";
import { pointsOf } from "../questionnaire/shape.js";
import { textOf } from "../wording/tokens.js";
import type { Choice } from "./choice.js";

const LAST = /\b(?:least (?:favou?rite|liked|preferred|important)|worst|last|bottom|lowest|the least)\b/;
const FIRST = /\b(?:favou?rite|best|first|top|number 1|number one|1 st|highest|most|prefers?|preferred)\b/;
const RANKING_WORDS =
  /^(?:rank|favou?rite|best|worst|first|last|top|bottom|number|highest|lowest|prefer|choice|place|pick|like|st$|\d+$|one$|two$|three$)/;

/** Whether a claim's word speaks of a place in a ranking, which the ranking's label need not repeat. */
export function isRankingWord(word: string): boolean {
  return RANKING_WORDS.test(word);
}

function placesAsked({ tokens }: Claim): number {
  const at = tokens.findIndex(({ word }) => word === "top" || word === "bottom");
  return (at < 0 ? undefined : tokens[at + 1]?.value) ?? 1;
}

/** "Favourite", "least favourite" and "top three". */
export function chooseRank({ claim, profile }: Alignment): Choice | undefined {
  const places = pointsOf(profile.options);
  // The item's own name may hold such a word: "The Last Crusade".
  const named = new Set(profile.item.map(({ term }) => term.word));
  const text = textOf(claim.tokens.filter(({ word }) => !named.has(word)));
  const count = placesAsked(claim);
  if (LAST.test(text)) return { options: places.slice(-count), not: claim.negated };
  return FIRST.test(text) ? { options: places.slice(0, count), not: claim.negated } : undefined;
}
