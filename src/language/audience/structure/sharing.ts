import { isStopWord } from "../../words/terms.js";
import { isMeaningful } from "../grounding/align.js";
import { canBeVerb, isVerb, namesPeople } from "../meaning/word-kin.js";
import { isAnyone } from "../people/names.js";
import { lexicon } from "../wording/lexicon.js";
import { rateIn, windowIn } from "../wording/rates.js";
import { isDegree, isHabit, isNegation, type Term, termsIn } from "../wording/terms.js";
import { isPlural, type Token } from "../wording/tokens.js";
import { isAdjective, isConjunction, opensPredicate } from "./head.js";

export interface List {
  members: Token[][];
  words: string[];
  /** Its members are grades ("often or sometimes"), and may share a second list. */
  graded: boolean;
}

const MOST_SHARED = 12;
/** A verb and the name of one thing. */
const LONGEST_JUDGED = 4;
const AUXILIARY = /^(?:who|whose|are|were|have|had|do|did|can|cannot|could|will|would)$/;

const PREPOSITION = /^(?:at|by|for|from|in|on|to|with)$/;

const meaningfulIn = (tokens: readonly Token[]): Term[] =>
  termsIn(tokens).filter((term) => isMeaningful({ term }) && !tokens[term.at]!.inHead);

const MIDDLING = /^(?:fair|average|ok|okay)$/;
const isGrade = ({ role }: Term): boolean => role === "pole" || isDegree(role) || isHabit(role) || isNegation(role);

export const addsUp = ({ words }: List): boolean => /^(?:and|but)$/.test(words.at(-1)!);

/** To "go without food or water" is to lack either, and denies nothing. */
export function negates(tokens: readonly Token[]): boolean {
  const goesWithout = (at: number): boolean =>
    tokens[at]!.word === "without" && /^(?:go|goes|going|gone|went)$/.test(tokens[at - 1]?.word ?? "");
  return termsIn(tokens).some(({ role, at }) => isNegation(role) && !goesWithout(at));
}

function opensWithVerb(tokens: readonly Token[]): boolean {
  const markers = lexicon().markers.longest(tokens);
  const isAdverb = ({ word }: Token, at: number): boolean =>
    /^(?:also|still|ever|already)$/.test(word) ||
    markers.some(({ start, end }) => at >= start && at < end && (end - start > 1 || !canBeVerb(word)));
  const start = tokens.findIndex((token, at) => !isAdverb(token, at));
  const verb = tokens[start];
  if (!verb || verb.inHead || verb.capital || verb.word.endsWith("ing")) return false;
  if (AUXILIARY.test(verb.word)) return true;
  const adverbs = tokens.slice(0, start).some(({ word }) => word !== "not");
  if (!adverbs && start === tokens.length - 1) return false;
  const known = termsIn(tokens).some(({ at, role }) => at === start && role !== "content");
  return isVerb(verb.word) || ((known || adverbs) && canBeVerb(verb.word));
}

/** Whether a list ends in a clause with a verb of its own ("and use Twitch"), and not in one more thing ("and Twitch"). */
export function endsInClause({ members, graded }: List): boolean {
  const last = members.at(-1)!;
  // "New or used cars".
  const adjectives = last[0]!.word.endsWith("ed") && isAdjective(members[0]!.at(-1)!);
  return !graded && !adjectives && opensWithVerb(last);
}

/** After "but": "not from books" and "never at work" mean nothing without the verb before. A place, an age or a group does. */
export function lacksVerb(tokens: readonly Token[], before?: Token): boolean {
  const isGroup = (token: Token): boolean => isPlural(token) && (isAnyone(token) || namesPeople(token.word));
  // In "trust doctors but not nurses", one group stands where the other did.
  const parallel = before !== undefined && !before.inHead && isGroup(before);
  const standsAlone = (token: Token): boolean =>
    (token.places ?? token.value) !== undefined || (isGroup(token) && !parallel);
  return /^(?:not|never)$/.test(tokens[0]?.word ?? "") && !opensWithVerb(tokens) && !tokens.some(standsAlone);
}

/** Whether a second member gets the verb that it lacks from so many words. In "read at home but never at work", they end at "at". */
function suppliesVerb({ members: [first, last], words }: List, count: number): boolean {
  const verb = first!.findIndex(({ word, inHead }) => !inHead && word !== "who");
  if (!words.includes("but") || verb < 0 || !lacksVerb(last!, first!.at(-1))) return true;
  const isPreposition = (token: Token | undefined): boolean => PREPOSITION.test(token?.word ?? "");
  const parallel = isPreposition(last![1]) && first!.slice(verb + 1).some(isPreposition);
  return parallel ? count > verb && isPreposition(first![count]) : count >= Math.min(verb + 1, first!.length - 1);
}

/** How many of its words an outer member may share with the others. */
const sharable = (member: readonly Token[]): number[] =>
  Array.from({ length: Math.min(member.length, MOST_SHARED + 1) }, (_, count) => count);

/** "Neither smoke nor drink", and "do not smoke or drink". */
function deniesAll(list: List): boolean {
  const [first, last] = [list.members[0]!, list.members.at(-1)!];
  if (list.words.includes("nor")) return negates(first) && !negates(last);
  const lead = first.slice(0, meaningfulIn(first)[0]?.at ?? 0);
  const own = AUXILIARY.test(last[0]!.word) || lexicon().markers.at(last, 0).length > 0;
  return (
    list.words.at(-1) === "or" &&
    !list.graded &&
    !own &&
    lead.some(({ word, inHead }) => !inHead && /^(?:not|never)$/.test(word))
  );
}

/** Two grades are of one thing, so they share all that leads up to the first: "rate the food good or excellent". */
function gradeOpening({ members: [first, second], words, graded }: List): number {
  const [own, others] = [termsIn(first!), termsIn(second!)];
  const grades = (term: Term): boolean => isGrade(term) || MIDDLING.test(term.word);
  const ends = [own, others].map((terms) => terms.at(-1));
  const rated =
    !words.includes("and") && ends.every((end) => end && (end.pole ?? MIDDLING.test(end.word))) && others.every(grades);
  const start = graded || rated ? (own.findLast((term) => !grades(term))?.at ?? -1) + 1 : 0;
  return start > MOST_SHARED || negates(first!.slice(0, start)) ? 0 : start;
}

/** The first member's opening words that may lead up to the others too. */
export function prefixesOf(list: List): Token[][] {
  const [first, last] = [list.members[0]!, list.members.at(-1)!];
  const contrasts = list.words.includes("but") || (addsUp(list) && (negates(last) || opensPredicate(last, 0)));
  const clause = endsInClause(list);
  // A clause has its own verb and object. After "and", it also says for itself whether and how much.
  const suitsClause = (prefix: readonly Token[]): boolean =>
    !meaningfulIn(prefix).length &&
    (!addsUp(list) || termsIn(prefix).every(({ role, at }) => role === "filler" || prefix[at]!.inHead));
  const grade = gradeOpening(list);
  return sharable(first)
    .filter((count) => count >= grade && suppliesVerb(list, count))
    .map((count) => first.slice(0, count))
    .filter(
      (prefix) => !prefix.some(isConjunction) && !((contrasts || (negates(last) && !list.graded)) && negates(prefix)),
    )
    .filter((prefix) => (!clause || suitsClause(prefix)) && (!deniesAll(list) || negates(prefix)));
}

function saysHowOften(tokens: readonly Token[]): boolean {
  return rateIn(tokens) !== undefined || termsIn(tokens).some(({ role }) => isHabit(role) || role === "denial");
}

function isOnlyTime(tokens: readonly Token[]): boolean {
  const time = windowIn(tokens) ?? rateIn(tokens);
  return meaningfulIn(tokens).every(({ at }) => time && at >= time.start && at < time.end);
}

/** Whether the first member lacks what some closing words would give it. */
function isOpenTo(list: List, suffix: readonly Token[]): boolean {
  const first = list.members[0]!;
  const judges = (tokens: readonly Token[]): boolean =>
    termsIn(tokens).some(({ pole, word }) => pole ?? word === "highly");
  // "Poor or very poor" is not "poor poor".
  if (suffix.some(({ word }) => word === first.at(-1)!.word) || negates(suffix)) return false;
  if (list.graded) return true;
  if (suffix.some(isConjunction) || (saysHowOften(first) && saysHowOften(suffix))) return false;
  if (addsUp(list) && judges(first.slice(-1)) && judges(suffix)) return false;
  // "Own but never ride a bike" shares the bike, where "own a car but never ride a bike" shares nothing.
  const lacksObject = meaningfulIn(first).length < 2 || isStopWord(first.at(-1)!.word);
  return !endsInClause(list) || lacksObject || isOnlyTime(suffix);
}

/** In "rate the BBC or CNN as fair", the first member is judged too, so this many closing words must be shared. */
function verdictLength({ members, words }: List): number {
  const [first, last] = [members[0]!, members.at(-1)!];
  const opens = ({ word }: Token): boolean => /^(?:as|is|are)$/.test(word);
  const judges = first.findIndex(({ word }) => /^(?:rate|see|view|regard|say|think)$/.test(word));
  const at = last.findIndex(opens);
  const isOpen = judges >= 0 && first.length - judges <= LONGEST_JUDGED && !first.slice(judges).some(opens);
  return words.includes("or") && isOpen && at > 0 && !termsIn(first).some(({ pole }) => pole) ? last.length - at : 0;
}

/** The last member's closing words that may follow the others too. */
export function suffixesOf(list: List): Token[][] {
  const last = list.members.at(-1)!;
  const verb = endsInClause(list) ? (meaningfulIn(last)[0]?.at ?? last.length) : -1;
  const window = windowIn(last);
  // In "weekly but not daily", what follows "not" is the second member's own.
  return (
    sharable(last.filter(({ word }) => list.graded || word !== "not"))
      .filter((count) => list.graded || count >= verdictLength(list))
      // Grades share all that follows them.
      .filter((count) => !list.graded || count === last.length - (lexicon().markers.at(last, 0)[0]?.end ?? 0))
      // "Google Cloud" is one name.
      .filter((count) => !count || !(last.at(-count)!.capital && last.at(-count - 1)?.capital))
      // "In the last 30 days" is shared whole.
      .filter((count) => !window || last.length - count <= window.start || last.length - count >= window.end)
      .filter((count) => !count || !isVerb(last[verb]?.word ?? "") || last.length - count > verb)
      .map((count) => last.slice(last.length - count))
      .filter((suffix) => !suffix.length || isOpenTo(list, suffix))
  );
}
