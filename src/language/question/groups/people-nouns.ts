import { wordSet } from "../../../survey/text.js";
import { AGENT_PLURAL } from "../../scope/place-roles.js";
import { isStopWord } from "../../words/terms.js";
import { isEnglishWord } from "../../words/typos.js";
import { PERSON_FIELD, sensesOf } from "../../words/wordnet.js";
import { isUsualVerb } from "../verbs.js";
import { isTelling, type Word } from "../words.js";
import { isLoneAdjective } from "./lone-adjective.js";

/**
 * What a word that names people says of them: `anyone` is no group at all, `earlier` is the group spoken of before, a
 * `group` is usually the respondents, and a `kind` of person is as often what they are asked about.
 */
export type Naming = "anyone" | "earlier" | "group" | "kind";

const ANYONE = wordSet(`people person persons everyone everybody anyone anybody someone respondents respondent consumers
  participants individuals folks population public you we`);
const EARLIER = wordSet("they them those these ones");
const GROUPS = wordSet(`
  men women males females guys ladies girls boys adults teens teenagers youth youths youngsters seniors pensioners
  retirees parents mums moms mothers dads fathers students graduates users owners buyers shoppers customers fans lovers
  viewers listeners readers subscribers voters supporters residents dwellers earners households families couples
  singles olds non-users gamers carers enthusiasts goers natives counterparts`);
const GENERATION = /^(?:millenn?ials?|milenn?ials?|boomers?|zoomers?|gen-?[xyz](?:ers?|s)?|xers)$/;
const AGES = /^(?:(?:over|under)-?\d\ds?|(?:1[3-9]|[2-6]\d)[-–]\d\ds?|\d\d\+s?|.*-olds|.*somethings)$/;
const DESCRIBED = wordSet(`young old elderly rich poor wealthy affluent unemployed employed self-employed retired
  religious non-religious educated married divorced widowed disabled homeless left right youngest oldest richest poorest`);
const ADJECTIVES = wordSet(
  "male female teen teenage urban rural young younger older elderly unemployed self-employed retired divorced widowed lgbt lgbtq lgbtq+ low-income high-income",
);
const SINGULAR = wordSet(`man woman student parent owner user buyer shopper customer fan
  viewer voter gamer driver smoker subscriber`);
const MORE_OFTEN_ADJECTIVES = wordSet(`general national private regular domestic independent professional local major
  minor modern contemporary romantic criminal brand-new favourite favorite potential due official`);
const COLLECTIVE = wordSet("audience audiences group segment cohort crowd class classes generation generations");

function isKindOfPerson(plural: string): boolean {
  if (!/(?:[^su']s|men|children|folk|staff)$/.test(plural) || isStopWord(plural)) return false;
  const nouns = sensesOf(plural.replace(/men$/, "man").replace(/children$/, "child"), 2).filter(
    ({ part, lemma }) => part === "n" && lemma !== plural,
  );
  // An adjective has a plural only as the name of some people, unless that is a noun of its own: "politics".
  if (!nouns.length && sensesOf(plural, 1).some(({ lemma }) => lemma === plural)) return false;
  const senses = sensesOf(plural.slice(0, -1), 1);
  if (!nouns.length && senses.length && senses.every(({ part }) => part === "a")) return true;
  if (!nouns.length)
    return /(?:goers|ists|ians)$/.test(plural) || (/(?:ers|ies|ites)$/.test(plural) && !isEnglishWord(plural));
  return nouns.some(({ field, place }) => field === PERSON_FIELD && (place === 0 || AGENT_PLURAL.test(plural)));
}

/** "Vegan" in "vegan music tastes", or after "as a". */
function isOnePerson(words: readonly Word[], at: number): boolean {
  const { plain } = words[at]!;
  const isPlaced =
    at === 0
      ? words.length > 2
      : /\b(?:(?:as|for|does|would) an?|(?:does|did|is|has) (?:an?|the) (?:average|typical))$/.test(
          words
            .slice(0, at)
            .map((word) => word.plain)
            .join(" "),
        );
  if (!isPlaced || MORE_OFTEN_ADJECTIVES.has(plain) || !isTelling(words[at]!) || isUsualVerb(words[at])) return false;
  return sensesOf(plain, 1).some(({ part, field, lemma }) => part === "n" && field === PERSON_FIELD && lemma === plain);
}

function isGeneration(words: readonly Word[], at: number): boolean {
  const [previous, word] = [words[at - 1]?.plain ?? "", words[at]!.plain];
  return GENERATION.test(word) || (/^gen(?:eration)?$/.test(previous) && /^(?:[xyz]|alpha)(?:ers?|s)?$/.test(word));
}

/** "Over 50s", "under 30", "aged 18 to 24". */
function isAge(words: readonly Word[], at: number): boolean {
  const [previous, word, next] = [words[at - 1]?.plain ?? "", words[at]!.plain, words[at + 1]?.plain ?? "?"];
  if (AGES.test(word)) return /s$/.test(word) || !/^\p{L}/u.test(next);
  if (/^(?:year|grade)$/.test(previous)) return /^\d\d?s$/.test(word);
  return /^\d\ds$/.test(word) ? /^(?:over|under|to|-)$/.test(previous) : false;
}

/** "Public transport", but not "does the public trust…" or "public support for…". */
function describesNext(words: readonly Word[], at: number): boolean {
  const next = words[at + 1];
  return (
    next !== undefined &&
    isTelling(next) &&
    !isUsualVerb(next) &&
    !/^(?:does|did|is|has)$/.test(words[at - 2]?.plain ?? "")
  );
}

const isDoer = (word: string): boolean => word.endsWith("er") && !ADJECTIVES.has(word) && isKindOfPerson(`${word}s`);

/** The noun for several of them: "an owner" speaks for owners. */
export function inPlural(noun: Word): Word {
  const isSingular = SINGULAR.has(noun.plain) || /^(?:millenn?ial|boomer|teen)$/.test(noun.plain) || isDoer(noun.plain);
  return isSingular ? { ...noun, typed: `${noun.typed}s`.replace(/mans$/, "men") } : noun;
}

/** "Female", "urban" and "Gen Z" may name people, or describe a noun that follows. */
export function isAdjectival(words: readonly Word[], at: number): boolean {
  const plain = words[at]?.plain;
  return (
    plain !== undefined &&
    (ADJECTIVES.has(plain) || SINGULAR.has(plain) || (isGeneration(words, at) && !plain.endsWith("s")))
  );
}

/** Whether the word at a position can be the noun of a phrase for some people. */
export function namingAt(words: readonly Word[], at: number): Naming | undefined {
  const word = words[at];
  if (!word || word.places) return undefined;
  if (word.kind) return word.kind === "audience" ? "group" : undefined;
  const { plain } = word;
  const [previous, next] = [words[at - 1]?.plain ?? "", words[at + 1]?.plain ?? "?"];
  if (ANYONE.has(plain)) return plain === "public" && describesNext(words, at) ? undefined : "anyone";
  if (COLLECTIVE.has(plain)) {
    if (/^(?:this|that|these|those|my|our|same)$/.test(previous)) return "earlier";
    if (/^(?:middle|working|upper|lower|silent|younger|older|age)$/.test(previous)) return "group";
    return /^audiences?$/.test(plain) ? "anyone" : undefined;
  }
  if (EARLIER.has(plain)) {
    const standsAlone = plain === "they" || plain === "them" || !/^\p{L}/u.test(next) || isStopWord(next);
    return standsAlone || /(?:ed|ing)$/.test(next) ? "earlier" : undefined;
  }
  const last = plain.replace(/^.*[-/]/, "");
  if (GROUPS.has(last) || isGeneration(words, at) || isAge(words, at)) return "group";
  if (previous === "the" && DESCRIBED.has(plain)) return plain === "right" && next === "to" ? undefined : "group";
  const isKind = SINGULAR.has(last) || ADJECTIVES.has(plain) || /^(?:kids|staff)$/.test(last) || isKindOfPerson(last);
  if (isKind || isOnePerson(words, at)) return "kind";
  return isLoneAdjective(words, at) ? "group" : undefined;
}
