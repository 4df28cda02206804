import { isMeaningful } from "../grounding/align.js";
import { namesThing } from "../meaning/word-kin.js";
import type { Part } from "../part.js";
import { ASKS_EDUCATION } from "../people/education.js";
import { isAnyone } from "../people/names.js";
import type { Token } from "../wording/tokens.js";
import { isAdjective, isPersonNoun } from "./head.js";
import { type Parse, readingOf } from "./parse.js";

/** An adjective, a participle or a noun for people, and not the name of a thing. */
function canDescribePeople(token: Token): boolean {
  return token.tied || isAdjective(token) || /(?:ed|ing)$/.test(token.word) || isAnyone(token) || isPersonNoun(token);
}

/**
 * Whether two conditions are the halves of one name. "Bootcamp graduates" are not graduates who went to a bootcamp,
 * and of "electric car owners" only the cars are electric. A word that says who someone is may stand before any noun.
 */
export function cutsCompound(before: Parse, after: Parse): boolean {
  const [modifier, noun] = [before.parts.at(-1), after.parts[0]!];
  if (!modifier?.tokens.length || !noun.tokens[0]?.inHead) return false;
  const { question } = readingOf(noun) ?? {};
  if (!question || question.role === "gender" || question.role === "generation") return false;
  const [last, next] = [modifier.tokens.at(-1)!, noun.tokens[0]];
  // By itself, such a word means everyone.
  if (/^(?:whole|total|entire|general|public)$/.test(last.word) && !readingOf(modifier)?.expression) return true;
  // It is where "high school teachers" are, and not how far they got.
  if (
    /^(?:school|college|university)$/.test(last.word) &&
    ASKS_EDUCATION.test(readingOf(modifier)?.question?.label ?? "")
  )
    return true;
  const match = readingOf(modifier)?.match;
  if (!match || match.profile.identity) return false;
  return !canDescribePeople(last) || (last.capital && next.capital) || (match.named && namesThing(next.word));
}

/** "Business owners with a loan" are two conditions, though a label has "business loan". "Own with a mortgage" is one answer. */
export function absorbsHead(part: Part): boolean {
  const { tokens } = part;
  const match = readingOf(part)?.match;
  if (!match || !/^(?:with|without|\w{3,}ing)$/.test(tokens.find(({ inHead }) => !inHead)?.word ?? "")) return false;
  const head = match.terms.filter((aligned) => isMeaningful(aligned) && match.claim.tokens[aligned.term.at]!.inHead);
  return head.length > 0 && !head.some(({ inOptions }) => match.choice.options.some((option) => inOptions.has(option)));
}
