import { lazy, oncePer } from "../../../survey/once-per.js";
import { linesIn } from "../../words/lists.js";
import { ADVERSE, PRIVATIVE } from "../knowledge/adverse.js";
import { JUDGING, SIMILAR, SLIGHT } from "../knowledge/similar.js";
import { lexicon } from "../wording/lexicon.js";
import { bookOf } from "../wording/phrase-book.js";
import type { Term } from "../wording/terms.js";
import { type Token, tokensOf } from "../wording/tokens.js";

/** Only a second reading needs these, so they are kept apart from the lexicon. */
export const wordLists = lazy(() => ({
  similar: bookOf(Object.fromEntries(linesIn(SIMILAR).entries()) as Record<string, string>, "base"),
  slight: bookOf({ slight: SLIGHT }, "base"),
  judging: bookOf({ judging: JUDGING }, "base"),
  adverse: bookOf({ privative: PRIVATIVE, adverse: ADVERSE }, "base"),
}));

const phrasesIn = oncePer((tokens: readonly Token[]) => wordLists().similar.all(tokens));

/** The lines of similar phrases that hold any of some tokens, or the one at a place. */
export function linesWith(tokens: readonly Token[], at?: number): string[] {
  return phrasesIn(tokens).flatMap(({ start, end, meaning }) =>
    at === undefined || (at >= start && at < end) ? meaning : [],
  );
}

/** Whether a word is of those that often add nothing: a light verb, or a noun that only classifies. */
export function isSlight(token: Token): boolean {
  return (wordLists().slight.whole([token]) ?? lexicon().classifiers.whole([token])) !== undefined;
}

const DENYING = /^(?:un(?!i|der)|dis(?!c|ea|t|p|h|ab)|anti|non).{4}|.{3}less$/;

/** Whether a term says that something is absent, or that it is bad. */
export function adversityOf({ word, pole, role }: Term): "privative" | "adverse" | undefined {
  if (pole?.sign === -1) return "adverse";
  if (role === "negator" || role === "denial" || DENYING.test(word)) return "privative";
  return wordLists().adverse.whole(tokensOf(word));
}
