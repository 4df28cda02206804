import { isDeepStrictEqual } from "node:util";
import type { Dataset } from "../../../survey/dataset.js";
import { isStopWord } from "../../words/terms.js";
import type { Aligned } from "../grounding/align.js";
import { SURENESS } from "../grounding/claim.js";
import { canBeVerb } from "../meaning/word-kin.js";
import type { Part, Reading } from "../part.js";
import { isAnyone } from "../people/names.js";
import { linkOf, type Match } from "../scoring/match.js";
import { lexicon } from "../wording/lexicon.js";
import { termsIn } from "../wording/terms.js";
import { isPlural, type Token, tokenOf } from "../wording/tokens.js";
import { unbreakable } from "./cuts.js";
import { isConjunction, opensPredicate } from "./head.js";
import { cheapest, clash, dearer, isWhole, joined, type Parse, parseOf, readingOf } from "./parse.js";
import { addsUp, endsInClause, type List, negates, prefixesOf, suffixesOf } from "./sharing.js";

/** Alternatives are likeliest to be answers of one question, and to share as many words as they can. */
const SAME_QUESTION = 0.08;
const SHARED_WORD = 0.004;
const SHARED_NEGATION = 0.1;
/** What "X or Y for news" ends with is said of both, though X reads well without it. */
const SHARED_PURPOSE = 0.1;

/** The members of a list. "And" binds more loosely than "or", and "but" more loosely still. */
export function listIn(words: readonly Token[], dataset: Dataset): List | undefined {
  const tokens = words.filter(({ word }) => word !== "either" && word !== "both");
  const whole = unbreakable(tokens, dataset);
  const gaps = tokens.flatMap((token, at) =>
    at > 0 && at < tokens.length - 1 && !whole.has(at) && !whole.has(at + 1) ? [{ at, word: token.word }] : [],
  );
  const has = (word: string): boolean => gaps.some((gap) => gap.word === word);
  const separators = has("but") ? ["but"] : has("and") ? (has("or") ? ["and"] : ["and", ","]) : ["or", "nor", "/", ","];
  const all = gaps.filter(({ word }) => separators.includes(word));
  const grades = lexicon().markers.longest(tokens);
  const between = all.filter(
    ({ at }) => grades.some(({ end }) => end === at) && grades.some(({ start }) => start === at + 1),
  );
  const found = between.length ? between : all;
  const edges = [-1, ...found.map(({ at }) => at), tokens.length];
  const members = edges
    .slice(1)
    .map((end, i) => tokens.slice(edges[i]! + 1, end))
    .filter((member) => member.length && !member.every(isConjunction));
  return members.length > 1 ? { members, words: found.map(({ word }) => word), graded: between.length > 0 } : undefined;
}

/** "Neither happy nor unhappy" is no list, but the middle of a scale. */
export function withMiddle(tokens: readonly Token[]): readonly Token[] {
  const at = tokens.findIndex(({ word }, i) => word === "neither" && tokens[i + 2]?.word === "nor");
  const [one, other] = [1, 3].map((after) => lexicon().poles.at(tokens, at + after)[0]);
  const opposed = at >= 0 && one && other && one.meaning.quality === other.meaning.quality;
  return opposed ? tokens.toSpliced(at, 4, tokenOf("neutral"), tokens[at + 1]!) : tokens;
}

/** "Men and women" are either; "smoke and drink" is both; "do not smoke or drink" is neither. */
function kindOf({ members, words }: List, prefix: readonly Token[]): "and" | "or" {
  if (words.includes("but")) return "and";
  // "Female, 30+, married" is one kind of person, and "students, retirees" two.
  if (words.every((word) => word === ",") && !negates(prefix))
    return members.every((member) => member.at(-1)!.inHead && isPlural(member.at(-1)!)) ? "or" : "and";
  if (!words.includes("and")) return negates(prefix) ? "and" : "or";
  const last = members.at(-1)!.at(-1)!;
  return last.inHead && (isPlural(last) || members[0]!.length <= 2) ? "or" : "and";
}

function questionsOf({ parts }: Parse): (string | undefined)[] {
  return parts.map(({ readings }) => readings[0]?.question).map((question) => question?.grid?.code ?? question?.code);
}

/** Two answers to one single choice cannot both hold: "people in cities and towns". */
function excludeEachOther(parses: readonly Parse[]): boolean {
  const parts = parses.flatMap((parse) => parse.parts);
  return parts.length === parses.length && parts.slice(1).every((part) => clash(parts[0]!, part));
}

/** "Not vaccinated or boosted" are not those on both sides of one question. */
function losesNegation({ graded }: List, first: Part, second: Part): boolean {
  const shape = readingOf(first)?.match?.profile.shape;
  return !graded && shape === "stance" && negates(first.tokens) && !negates(second.tokens);
}

/** Whether a question has a word of a claim, or what surely stands for it. Degrees and the like need not be there. */
function accountsFor(match: Match, { word, stem }: Token): boolean {
  const asked = [match.profile, ...match.choice.options].flatMap(({ tokens }) => tokens);
  const isMet = (aligned: Aligned): boolean =>
    !["content", "relation", "filler"].includes(aligned.term.role) ||
    (linkOf(aligned, match)?.sureness ?? 0) >= SURENESS.member;
  const own = match.terms.filter(({ term }) => match.claim.tokens[term.at]?.word === word);
  return asked.some((token) => token.stem === stem) || own.some(isMet);
}

/** Where two members come to the same answers, these must have the words of both, or one member is lost. */
function isLost(part: Part, twin: Part): boolean {
  const { match, expression } = readingOf(part) ?? {};
  if (!match || !isDeepStrictEqual(expression, readingOf(twin)?.expression)) return false;
  const own = part.tokens.filter(
    (token) => !twin.tokens.includes(token) && !isStopWord(token.word) && !isAnyone(token),
  );
  return own.length > 0 && !own.some((token) => accountsFor(match, token));
}

/** Two clauses are one condition only on a question that joins two as well: "Heard of it, but never used it". */
export function spansClauses({ match }: Reading, tokens: readonly Token[], dataset: Dataset): boolean {
  const list = match && listIn(tokens, dataset);
  if (!list || !endsInClause(list)) return false;
  const { profile, matched, choice } = match;
  const joins = addsUp(list) ? /^(?:and|but)$/ : /^or$/;
  // The label's conjunction stands between two of the claim's words.
  const isJoint = ({ word }: Token, at: number): boolean => {
    const next = profile.label.find(({ term }) => term.at > at && term.role !== "filler");
    return (
      joins.test(word) && next !== undefined && matched.has(next.term) && [...matched].some((term) => term.at < at)
    );
  };
  const inAnswers = choice.options.length > 0 && choice.options.every((option) => option.tokens.some(isConjunction));
  return list.words.includes("nor") || !(inAnswers || profile.tokens.some(isJoint));
}

/** "Married or cohabiting" are two answers, though one answer may have both words. */
export function listsAnswersOf(list: Parse, single: Parse): boolean {
  const question = single.parts[0]!.readings[0]?.question;
  const both = single.parts[0]!.tokens.some(({ word }) => word === "both");
  return isWhole(list) && (both || list.parts.every(({ readings }) => question && readings[0]!.question === question));
}

/**
 * Reads a list whose members share words before or after them: "trust the army or the police", "AWS or Azure users".
 * It tries each way of sharing.
 */
export function readList(
  tokens: readonly Token[],
  dataset: Dataset,
  read: (tokens: readonly Token[]) => Parse,
): Parse | undefined {
  const list = listIn(tokens, dataset);
  if (!list) return undefined;
  const [first, last] = [list.members[0]!, list.members.at(-1)!];
  // A member that cannot be read with some shared words rules them out for the whole list.
  const prefixes = prefixesOf(list).filter((prefix) => !prefix.length || isWhole(read([...prefix, ...last])));
  const suffixes = suffixesOf(list).filter((suffix) => !suffix.length || isWhole(read([...first, ...suffix])));
  // In "trust the police or the army", nobody is in the army.
  const verb =
    opensPredicate(last, 0) || endsInClause(list)
      ? undefined
      : termsIn(first).find(
          ({ role, at }) =>
            (role === "pole" || role === "relation" || (first[at - 1]?.word === "who" && canBeVerb(first[at]!.word))) &&
            !first[at]!.inHead &&
            at < first.length - 1,
        );
  const governed = prefixes.filter((prefix) => !verb || prefix.length > verb.at);
  if (!suffixes.length) return undefined;
  const listed = (parse: Parse): Parse => ({ ...parse, parts: parse.parts.map((part) => ({ list: tokens, ...part })) });
  if (!governed.length) return listed(joined("and", [read(first), parseOf(last, [])]));
  const parses = governed.flatMap((prefix) =>
    suffixes.map((suffix) => {
      const members = list.members.map((member) =>
        read([...(member === first ? [] : prefix), ...member, ...(member === last ? [] : suffix)]),
      );
      const parse = joined(
        !list.words.includes("but") && excludeEachOther(members) ? "or" : kindOf(list, prefix),
        members,
      );
      const [own, other] = parse.parts;
      if (other && clash(own!, other) && (list.words.includes("but") || losesNegation(list, own!, other)))
        return parseOf(tokens, []);
      if (parse.parts.some((part) => parse.parts.some((twin) => isLost(part, twin)))) return parseOf(tokens, []);
      const alike = isWhole(parse) && new Set(questionsOf(parse)).size === 1;
      const negation = negates(prefix) ? (list.words.includes("and") ? -SHARED_NEGATION : SHARED_NEGATION) : 0;
      const purpose = alike && suffix[0]?.word === "for" ? SHARED_PURPOSE : 0;
      const shared = SHARED_WORD * (prefix.length + suffix.length) + negation + purpose;
      return dearer(parse, -(alike ? SAME_QUESTION : 0) - shared);
    }),
  );
  return parses.length ? listed(cheapest(parses)) : undefined;
}
