import { fold } from "../../survey/text.js";
import type { PlaceMention } from "../scope/find-places.js";
import { continuesList, withoutMentions } from "../scope/mention.js";
import type { ScopeReading } from "../scope/read-scope.js";
import { isFraming } from "../topics/prompt-words.js";
import { isStopWord } from "../words/terms.js";

/** A word or a mark of a question. */
export interface Word {
  /** As typed, with the space before it. */
  typed: string;
  /** In lower case. */
  plain: string;
  /** It stands for a list of places. */
  places?: PlaceMention[];
}

/** A question without its periods, and with one private-use character in the place of each list of places. */
export interface Masked {
  text: string;
  lists: PlaceMention[][];
}

const FIRST_MARK = 0xe000;
const PIECE = /\s*(?:\p{Co}|['’]s\b|[$€£]?[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}+#]|[-–/&](?=[\p{L}\p{N}$€£])|[.,](?=\d)|['’](?!s\b)(?=\p{L}))*|\S)/gu;

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** A city or province that is no location of the data stays in the text, since it may be an answer to a question. */
export function masked(prompt: string, { places, periods }: Pick<ScopeReading, "places" | "periods">): Masked {
  const lists: PlaceMention[][] = [];
  for (const place of places.filter(({ subnational }) => !subnational)) {
    if (continuesList(prompt, lists.at(-1)?.at(-1), place.start)) lists.at(-1)!.push(place);
    else lists.push([place]);
  }
  const marked = lists.reduce(
    (text, list, position) => {
      const [start, end] = [list[0]!.start, list.at(-1)!.end];
      return text.slice(0, start) + String.fromCharCode(FIRST_MARK + position).padEnd(end - start) + text.slice(end);
    },
    prompt.replace(/\p{Co}/gu, (mark) => " ".repeat(mark.length)),
  );
  const text = withoutMentions(marked, periods)
    .replace(/\b(what|who|how|that|there|it)['’]s\b/gi, "$1 is")
    .replace(/\b(vs|v)\./gi, "vs")
    .replace(/\bthe (?=\p{Co})/giu, "");
  return { text, lists };
}

export function wordsIn({ text, lists }: Masked): Word[] {
  return (text.match(PIECE) ?? []).map((typed) => {
    const plain = fold(typed.trim()).replaceAll("’", "'");
    const places = lists[plain.charCodeAt(0) - FIRST_MARK];
    return places ? { typed, plain, places } : { typed, plain };
  });
}

const LEADS_TO_PLACE = wordSet("in from across within throughout for of living based outside except excluding but not");

/** The words as they were typed, without places and the small words that lead up to them. */
export function textOf(words: readonly Word[]): string {
  const leadsToPlace = (at: number): boolean =>
    Boolean(words[at]?.places) || (LEADS_TO_PLACE.has(words[at]?.plain ?? "") && leadsToPlace(at + 1));
  return words
    .filter((_, at) => !leadsToPlace(at))
    .map(({ typed }) => typed)
    .join("")
    .trim();
}

export function isMark({ plain, places }: Word): boolean {
  return !places && /^(?:[^\p{L}\p{N}<>]|'s)$/u.test(plain);
}

export function isCapitalised(word: Word | undefined): boolean {
  return /^\s*\p{Lu}/u.test(word?.typed ?? "");
}

const CHATTER = wordSet(`
  hi hello hey thanks thank ok okay now instead really actually currently today nowadays days generally typically usually
  exactly roughly see help curious wondering wonder interested differently similar alike same like id i'd i'm lets let
  anything specifically particular particularly break down well mostly mainly terms comes`);

/** Whether a word says something of the subject, and is not just part of asking. */
export function isTelling(word: Word): boolean {
  const { plain, places } = word;
  return !places && !isMark(word) && !isStopWord(plain) && !isFraming(plain) && !CHATTER.has(plain);
}
