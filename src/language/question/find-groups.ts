import { type Naming, namingAt } from "./people-nouns.js";
import { JOINS, lastNoun, phraseEnd, phraseStart, type Sequel } from "./phrase-bounds.js";
import { BE, DO, isUsualVerb, mainVerbAfter } from "./verbs.js";
import { isCapitalised, isMark, isTelling, type Word, wordSet } from "./words.js";

/** Some people in a question, by the positions of its words. */
export interface Phrase {
  start: number;
  noun: number;
  end: number;
  naming: Naming;
  /** They are the `subject` of the question, are named `aside` ("among…"), or may be its topic. */
  role: "subject" | "aside" | "doubtful";
  sequel: Sequel;
}

type Standing = Pick<Phrase, "role" | "sequel">;

const ARTICLES = wordSet("the a an all this that these those my our just only both other");
const QUANTITY =
  /\b(?:(?:percent(?:age)?|share|proportion|fraction|portion|%|many|number|most|majority|half) of|how many)$/;
const ASIDE =
  /\b(?:among(?:st)?|than|vs|versus|compared? (?:to|with)|compar(?:e|ing)|contrast|relative to|differ(?:s|ent)? from|between|reach(?:ing)?|target(?:ing)?|attract|engage|describe|profile(?: of)?|according to|(?:popular|common) with|(?:important|matters?(?: most)?|appeals?) to|(?:makes|sets|distinguishes|defines|motivates|drives|influences|worries|concerns|interests)|who (?:are|is))$/;
const OBJECT =
  /\b(?:towards?|against|(?:think|thinks|thought|opinion|perceptions?|fear|afraid|approv\w+|treatment|rights|impact|effects?|influence|role|acceptance|care) of|(?:support|sympathy|respect|vote|voted|care|caring) for|(?:attitudes?|open|close) to|(?:views?|opinions?|stance) (?:on|about)|(?:trust|confidence|faith|believe) in|should|that|whether)$/;
const INVITES =
  /^(?:.*\b(?:me|us|know|more|what|how|insights?|facts|something|everything) (?:about|on)|(?:.* )?(?:of|for|by|from|in|across|with|to|on)|(?:.* )?(?:and|or|,|:|\(|-|–)|(?:show|give|tell) (?:me|us)|)$/;
const DWELLING =
  /^(?:areas?|cities|towns|villages|countryside|suburbs|regions?|provinces?|capital|north|south|east|west|midwest|northeast)$/;
const TAKES_IN =
  /^(?:trust|confidence|faith|believe|belief|interest|interested|live|lives|living|born|work|invest|shop|changes?|trends?|differences?)$/;

/** The words that lead up to a position, without articles. */
function leadIn(words: readonly Word[], start: number): string {
  let end = start;
  while (
    end > 0 &&
    ARTICLES.has(words[end - 1]!.plain) &&
    (words[end - 1]!.plain !== "that" || (end === start && namingAt(words, start) === "earlier"))
  )
    end--;
  return words
    .slice(0, end)
    .map(({ plain }) => plain)
    .join(" ");
}

function standingOf(
  words: readonly Word[],
  start: number,
  noun: number,
  earlier: readonly Phrase[],
): Standing | undefined {
  const lead = leadIn(words, start);
  const last = lead.slice(lead.lastIndexOf(" ") + 1);
  const previous = earlier.at(-1);
  const subject = earlier.find(({ role }) => role === "subject");
  const between = previous ? words.slice(previous.end, start).filter(({ plain }) => !ARTICLES.has(plain)) : [];
  const joins = ({ plain }: Word): boolean =>
    JOINS.has(plain) || (/^(?:with|to|against)$/.test(plain) && /\bcompar/.test(lead));
  if (previous && between.length && between.every(joins)) return previous;
  if (ASIDE.test(lead)) {
    const isAhead = last === "than" && /\b(?:more|less|likelier)(?: \S+)? than$/.test(lead);
    return { role: "aside", sequel: isAhead ? "description" : "nothing" };
  }
  if (OBJECT.test(lead)) return undefined;
  if (subject && subject.naming !== "anyone") return undefined;
  if (subject) return /^(?:for|,|\()$/.test(last) ? { role: "doubtful", sequel: "nothing" } : undefined;
  const next = words[noun + 1]?.plain ?? "";
  // In "how many children do they have", children are what is counted.
  const counted = DO.has(next) && namingAt(words, noun + 2) !== undefined;
  if (QUANTITY.test(lead)) return counted ? undefined : { role: "subject", sequel: "verb" };
  if (/^(?:'|'s)$/.test(next)) return { role: "aside", sequel: "nothing" };
  if (DO.has(last)) return { role: "subject", sequel: "verb" };
  if (/^(?:what|which) (?:are|is|were|was)$/.test(lead)) return { role: "doubtful", sequel: "description" };
  if (BE.has(last) && !/^who /.test(lead)) return { role: "subject", sequel: "description" };
  if (/^(?:what|which|how|where|why|if)$/.test(last) && isUsualVerb(words[noun + 1]) && !counted)
    return { role: "subject", sequel: "verb" };
  return INVITES.test(lead) ? { role: "doubtful", sequel: "nothing" } : undefined;
}

/** Whatever thinks or buys, or follows "among", is a group, even where no dictionary says so. */
function unknownNounAt(words: readonly Word[], at: number, earlier: readonly Phrase[]): number | undefined {
  const lead = leadIn(words, at);
  if (ARTICLES.has(words[at]!.plain) || (!isTelling(words[at]!) && !words[at]!.places)) return undefined;
  const acts =
    !earlier.some(({ role }) => role === "subject") && (DO.has(lead.replace(/.* /, "")) || QUANTITY.test(lead));
  if (!acts && !/\bamong(?:st)?$/.test(lead)) return undefined;
  let noun = at;
  while (words[noun + 1] && isTelling(words[noun + 1]!) && !(acts && isUsualVerb(words[noun + 1]))) noun++;
  const verb = acts ? mainVerbAfter(words, at + 1) : noun + 1;
  if (
    verb === undefined ||
    words.slice(at, Math.max(verb, noun + 1)).some((_, step) => namingAt(words, at + step) && at + step < verb)
  )
    return undefined;
  if (
    acts &&
    (isUsualVerb(words[at]) ||
      (/^(?:differ|compare|vary|change|depend|affect|look|break|relate|rank|cost)$/.test(words[verb]!.plain) &&
        !words[at]!.places))
  )
    return undefined;
  return DO.has(words[verb]?.plain ?? "") && namingAt(words, verb + 1) ? undefined : Math.min(noun, verb - 1);
}

/** "In rural areas", "in Narnia": where the respondents live, in words that are no location of the data. */
function dwellingAt(words: readonly Word[], at: number): Phrase | undefined {
  if (words[at]!.plain !== "in") return undefined;
  const start = words[at + 1]?.plain === "the" ? at + 2 : at + 1;
  let end = start;
  while (words[end] && isTelling(words[end]!) && !isUsualVerb(words[end]) && !namingAt(words, end)) end++;
  if (end === start || namingAt(words, end) || TAKES_IN.test(words[at - 1]?.plain ?? "")) return undefined;
  const titleCase = words.filter((word) => !isMark(word) && isTelling(word)).every(isCapitalised) && words.length > 5;
  const named = (isCapitalised(words[start]) && !titleCase) || DWELLING.test(words[end - 1]!.plain);
  return named ? { start: at, noun: at - 1, end, naming: "kind", role: "doubtful", sequel: "nothing" } : undefined;
}

function phraseAt(
  words: readonly Word[],
  at: number,
  earlier: readonly Phrase[],
  compares: boolean,
): Phrase | undefined {
  const floor = earlier.at(-1)?.end ?? 0;
  const isRival =
    words[at]!.places && /\b(?:than|are|is)$/.test(leadIn(words, at)) && !namingAt(words, lastNoun(words, at));
  const found = namingAt(words, at) || isRival ? at : unknownNounAt(words, at, earlier);
  if (found === undefined) return dwellingAt(words, at);
  const noun = isRival ? at : lastNoun(words, found);
  const naming = namingAt(words, noun) ?? (words[noun]!.places ? "anyone" : "kind");
  const isPronoun = /^(?:they|them|you|we)$/.test(words[noun]!.plain);
  const near = isPronoun ? noun : phraseStart(words, Math.min(at, noun), floor, false);
  const far = isPronoun ? noun : phraseStart(words, Math.min(at, noun), floor, true);
  const listed = far < near && standingOf(words, far, noun, earlier);
  const start = listed && listed.role !== "doubtful" ? far : near;
  const standing = standingOf(words, start, noun, earlier);
  if (!standing || (/^(?:you|we)$/.test(words[noun]!.plain) && !/^(?:do|are|have)$/.test(words[noun - 1]?.plain ?? "")))
    return undefined;
  const { role, sequel } = standing;
  return { start, noun, end: phraseEnd(words, start, noun, sequel, compares), naming, role, sequel };
}

/** The phrases of a question that name its respondents, or may. Those that are plainly its topic are left out. */
export function findGroups(words: readonly Word[], compares: boolean): Phrase[] {
  const phrases: Phrase[] = [];
  for (let at = 0; at < words.length; at++) {
    const phrase = phraseAt(words, at, phrases, compares);
    if (!phrase) continue;
    phrases.push(phrase);
    at = phrase.end - 1;
  }
  return phrases;
}
