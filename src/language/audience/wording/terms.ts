import { isStopWord, stemOf } from "../../words/terms.js";
import { DEGREES, HABITS } from "../knowledge/markers.js";
import { type Degree, type Habit, lexicon, type Pole } from "./lexicon.js";
import { type Role, type Sense, senseAt } from "./senses.js";
import type { Token } from "./tokens.js";

/** A word, or a phrase that acts as one, in a description or in a questionnaire. */
export interface Term {
  word: string;
  role: Role;
  /** Its place among the tokens. */
  at: number;
  /** Where its own text starts among them, if it is in a grid's item. */
  opensAt?: number;
  /** Two terms that share a key may mean the same. A stem is its own key; the others start with a sign. */
  keys: string[];
  /** Keys for the groups that it names, and for those that it belongs to. */
  groups: string[];
  memberOf: string[];
  pole?: Pole;
  relation?: string;
  /** It is the word of an idiom, and means something else alone. */
  idiom: boolean;
  /** A negation stands before it in its clause. */
  negated: boolean;
  /** Counts the commas, slashes and the like before it, since a label may list alternatives. */
  segment: number;
  /** Counts the colons, dashes and question marks before it. Alternatives are listed within one section. */
  section: number;
  /** Counts the words before it that open a circumstance: "at work", "when you travel". */
  circumstance: number;
}

const LONGEST_INITIALISM = 4;
const ENDS_CLAUSE = new Set([",", ";", ":", "(", ")", "?", "-", "but", "although", "though", "because", "if"]);
const ENDS_SEGMENT = new Set([...ENDS_CLAUSE, "/", "or", "and"]);
/** Stop words to a search, which a group's name can turn on. */
const TELLING = new Set(["other", "too", "alone"]);

export const isDegree = (role: Role): role is Degree => role in DEGREES;
export const isHabit = (role: Role): role is Habit => role in HABITS;
export const isNegation = (role: Role): boolean => role === "negator" || role === "denial";

function keysByToken(tokens: readonly Token[], book: "equivalents" | "synonyms" | "groups" | "members"): string[][] {
  const keys = tokens.map((): string[] => []);
  for (const { start, end, meaning } of lexicon()[book][book === "equivalents" ? "all" : "longest"](tokens)) {
    for (let at = start; at < end; at++) keys[at]!.push(meaning);
  }
  return keys;
}

/** "Health care" is also "healthcare". */
function joinedKeys(tokens: readonly Token[], at: number): string[] {
  return [at - 1, at].flatMap((first) => {
    const [left, right] = [tokens[first]?.word, tokens[first + 1]?.word];
    const joinable = left && right && /^[\p{L}\p{N}]+$/u.test(left + right) && !/^\d+$/.test(left + right);
    if (!joinable || (!tokens[first + 1]!.tied && (isStopWord(left) || isStopWord(right)))) return [];
    // The stemmer may take the second word for an ending, and "landlord lied" would be a landlord.
    const joined = stemOf(left + right);
    return joined === stemOf(left) ? [] : [`+${joined}`];
  });
}

/**
 * For each token, where the set phrase that holds it ends: in "global warming" and "non-profit", no word is a pole or
 * a negation. An idiom, such as "on time", has only one word that tells anything, and means more than that word.
 */
function setPhrases(tokens: readonly Token[]): { end: number; idiom: boolean; meanings: string[] }[] {
  const phrases = tokens.map(() => ({ end: 0, idiom: false, meanings: [] as string[] }));
  for (const { start, end, meaning } of lexicon().equivalents.longest(tokens)) {
    const idiom =
      tokens.slice(start, end).filter(({ word }) => !isStopWord(word)).length === 1 && isStopWord(tokens[start]!.word);
    if (end - start > 1) phrases.fill({ end, idiom, meanings: [...phrases[start]!.meanings, meaning] }, start, end);
  }
  return phrases;
}

/** The key by which "HR" finds "Human Resources". */
function initialsOf(tokens: readonly Token[]): string | undefined {
  const words = tokens.filter(({ word }) => /^\p{L}/u.test(word) && !isStopWord(word));
  const name =
    words.length > 1 &&
    words.length <= LONGEST_INITIALISM &&
    words.slice(1).every(({ capital, tied }) => capital ?? tied);
  return name ? `^${words.map(({ word }) => word[0]).join("")}` : undefined;
}

export function termsIn(tokens: readonly Token[]): Term[] {
  const [same, similar, groups, members] = (["equivalents", "synonyms", "groups", "members"] as const).map((book) =>
    keysByToken(tokens, book),
  ) as [string[][], string[][], string[][], string[][]];
  const phrases = setPhrases(tokens);
  const initials = initialsOf(tokens);
  const terms: Term[] = [];
  let [section, segment, circumstance, negatedTerms] = [0, 0, 0, 0];

  for (let at = 0; at < tokens.length; at++) {
    const { word, value, acronym } = tokens[at]!;
    const found = senseAt(tokens, at);
    const { end: phraseEnd, idiom, meanings } = phrases[at]!;
    const set = found && found.end <= phraseEnd && (idiom || !["relation", "anyone"].includes(found.role));
    const sense = set ? undefined : found;
    if (!sense && ENDS_SEGMENT.has(word)) segment++;
    if (/^[-:?]$/.test(word)) section++;
    if (/^(?:as|at|in|during|when|while|if|since|within|whether)$/.test(word)) circumstance++;
    if (!sense && ENDS_CLAUSE.has(word)) negatedTerms = 0;
    // In "which fruit other than apples do you eat?", only the apples are denied.
    if (/^(?:do|does|did|are|have|can)$/.test(word) && terms.some((term) => term.word === "other than"))
      negatedTerms = 0;
    // Those who live "by themselves" do more than live.
    const tells = TELLING.has(word) || (word === "themselves" && phraseEnd > at);
    const empty = (isStopWord(word) && value === undefined && !acronym && !tells) || !/^[\p{L}\p{N}]/u.test(word);
    if (!sense && (empty || word === "against")) continue;

    const { end, role, pole, relation }: Sense = sense ?? { end: at + 1, role: "content" };
    const span = tokens.slice(at, end);
    const stems = span.filter((token) => span.length === 1 || !isStopWord(token.word)).map(({ stem }) => stem);
    const keys = [...stems, ...joinedKeys(tokens, at), ...(idiom ? meanings : [...same[at]!, ...similar[at]!])];
    if (initials) keys.push(initials);
    if (relation) keys.push(`>${relation}`);
    const text = span.map((token) => token.word).join(" ");
    terms.push({
      role,
      pole,
      relation,
      word: text,
      at,
      keys,
      groups: idiom ? [] : groups[at]!,
      memberOf: members[at]!,
      negated: negatedTerms > 0,
      idiom,
      segment,
      section,
      circumstance,
    });

    if (isNegation(role)) negatedTerms = word === "non" ? 1 : Infinity;
    // "Not very strong Democrat" is still a Democrat.
    else if (isDegree(role) && terms.at(-2)?.role === "negator") negatedTerms = 1;
    else negatedTerms--;
    at = end - 1;
  }
  return terms;
}
