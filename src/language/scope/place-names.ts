import { distance } from "fastest-levenshtein";
import type { Location } from "../../survey/dataset.js";
import type { Frame } from "../../survey/scope.js";
import { fold } from "../../survey/text.js";
import { monthNamed } from "../../survey/waves.js";
import { isEnglishWord } from "../words/typos.js";
import { PLACE_FIELD, sensesOf } from "../words/wordnet.js";
import { type Entry, worldGazetteer } from "./gazetteer.js";
import { entryFor } from "./local-gazetteer.js";
import { peopleFollow, peopleFollowLater } from "./place-roles.js";
import { EVERYDAY_NAMES } from "./place-words.js";

export interface Match extends Entry {
  start: number;
  end: number;
}

const LONGEST_NAME = 6;
export const LOCATIVE = /\b(?:in|across|within|throughout|en|au|aux|em)\s+(?:the\s+)?$/i;
/** Where a lower-case "turkey" or "china" is more likely the country. */
const LIST_OR_QUESTION = /(?:^|,|\b(?:about|and|or|vs\.?|versus|compare|than|except|excluding|only|just|add|for))\s*$/i;
const COMPASS_POINT = /^(?:north|south|east|west)$/i;
const QUALIFIER = /^(?:(?:north|south|east|west)(?:ern)?|central|upper|lower|inner|outer)$/;
const HERITAGE = /^(?:native|black|white|hispanic|latino|jewish|muslim|arab)$/;
const NAME_OPENING = /\b(?:Air|(?:Bank|Church) of|Team|Miss|Captain|Tour de|Radio|Virgin) $/;

/** "in Germny": one slip in a long name, where a place is expected. */
function mistyped(word: string, frame: Frame): Entry | undefined {
  const meant = frame.locations.find(({ name }) => name.length > 5 && distance(fold(name), word) === 1);
  return meant && { form: "name", place: { name: meant.name, countries: [], locations: [meant] } };
}

/** A city or region that only the dictionary knows, so that its figures are not given as everyone's. */
function lesserPlace(word: string): Entry | undefined {
  const senses = /^\p{Lu}\p{Ll}/u.test(word) ? sensesOf(fold(word), 1) : [];
  const isPlace = senses.length > 0 && senses.every(({ field, proper }) => field === PLACE_FIELD && proper);
  return isPlace ? { form: "name", place: { name: word, countries: [], subnational: true } } : undefined;
}

/** "The States", "in DE and FR", "in Germny": spellings that name a place only where one is expected. */
function byOtherSpelling(text: string, { 0: word, index }: RegExpExecArray, frame: Frame): Entry | undefined {
  const before = text.slice(0, index);
  if (word === "States" && /\bthe\s+$/.test(before)) return worldGazetteer().get("usa");
  const inListOfCodes =
    /\b[A-Z]{2}(?:, | and | or | vs\.? )$/.test(before) ||
    /^(?:, | and | or | vs\.? )[A-Z]{2}\b/.test(text.slice(index + 2));
  const isCode = ({ country }: Location): boolean => country === word && !/^(?:IT|AI|TV|PR|HR|ID)$/.test(word);
  const coded = (inListOfCodes || LOCATIVE.test(before)) && frame.locations.find(isCode);
  if (coded) return { form: "name", place: { name: coded.name, countries: [], locations: [coded] } };
  return /\bin\s+$/i.test(before) ? (mistyped(fold(word), frame) ?? lesserPlace(word)) : undefined;
}

/** "Upper and Lower Austria": a word before a conjunction, with the rest of the name that follows. */
function sharingName(folded: readonly string[], at: number, frame: Frame): Entry | undefined {
  if (!QUALIFIER.test(folded[at]!) || !/^(?:and|or|vs|versus)$/.test(folded[at + 1] ?? "")) return undefined;
  const [own, other] = [at, at + 2].map((first) =>
    [2, 1].map((size) => entryFor([folded[first], ...folded.slice(at + 3, at + 3 + size)].join("_"), frame)),
  );
  return folded[at + 3] ? own!.find((entry, size) => entry && other![size]) : undefined;
}

/** The longest known name at each position. */
function matchesIn(text: string, frame: Frame): Match[] {
  const words = [...text.matchAll(/[\p{L}\p{M}\p{N}]+/gu)];
  const folded = words.map(([word]) => fold(word));
  const matches: Match[] = [];
  for (let first = 0; first < words.length; first++) {
    const start = words[first]!.index;
    for (let last = Math.min(first + LONGEST_NAME, words.length) - 1; last >= first; last--) {
      const span = folded.slice(first, last + 1);
      // "O'ahu" is Oahu.
      const elided = last === first + 1 && /^['’ʻ]\p{L}{2}/u.test(text.slice(words[last]!.index - 1));
      const known = entryFor(span.join("_"), frame) ?? (elided ? entryFor(span.join(""), frame) : undefined);
      const entry =
        last === first
          ? (sharingName(folded, first, frame) ?? known ?? byOtherSpelling(text, words[first]!, frame))
          : known;
      if (!entry) continue;
      matches.push({ ...entry, start, end: words[last]!.index + words[last]![0].length });
      first = last;
    }
  }
  return matches;
}

/** "CA" or "US", but not "us"; where a word is spelt the same, "IN" and "OR" must be led up to as places. */
function isAbbreviation(text: string, { start, end }: Match): boolean {
  const [before, written] = [text.slice(0, start), text.slice(start, end)];
  if (written === written.toUpperCase())
    return (
      !/^(?:OR|IN|OK|ON|ID|ME|HI|ACT|UP|MP|AP)$/.test(written) ||
      LOCATIVE.test(before) ||
      /\b(?:except|excluding|but|vs|outside|the) $/.test(before)
    );
  const opensPeople = written === "us" && /(?:^|\b(?:do|are|among)\s+)$/i.test(before) && peopleFollow(text.slice(end));
  return opensPeople || (LOCATIVE.test(before) && /the\s+$/i.test(before));
}

function isNationality(word: string): boolean {
  return worldGazetteer().get(word)?.form === "adjective";
}

/** "Air France", "American Express", "African Americans": the place is a part of some longer name. */
function isInLongerName(text: string, { start, end, form }: Match): boolean {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  const previous = fold(before.match(/(\p{L}+)[ -]$/u)?.[1] ?? "");
  if (/^americans?$/i.test(text.slice(start, end)) && (HERITAGE.test(previous) || isNationality(previous))) return true;
  if (form === "adjective" && /^[ -]americans?\b/i.test(after)) return true;
  if (/\bamerican indians?$/i.test(text.slice(0, end)) || /^american indian/i.test(text.slice(start))) return true;
  if (NAME_OPENING.test(before)) return true;
  const next = after.match(/^ (\p{Lu}\p{Ll}\p{L}*)/u)?.[1];
  const titleCase = !/\b\p{Ll}{4}/u.test(text);
  if (!next || isNationality(fold(next))) return false;
  if (titleCase || peopleFollow(after) || monthNamed(fold(next)) || next === "Wave") return false;
  return form !== "adjective" || !peopleFollowLater(text.slice(start, end), after) || isEnglishWord(fold(next));
}

/** Whether a match is an ordinary word, or part of something else's name: "turkey", "us", "Michael Jordan". */
function isFalseFriend(text: string, match: Match): boolean {
  const { start, end, form, place } = match;
  const [before, written, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  const located = LOCATIVE.test(before);
  if (form === "abbreviation") return !isAbbreviation(text, match);
  if (place.subnational && form === "name") return !located || written === written.toLowerCase();
  if (COMPASS_POINT.test(written) && !/\bthe\s+$/i.test(before) && written === written.toLowerCase()) return true;
  if (isInLongerName(text, match)) return true;
  if (!EVERYDAY_NAMES.has(fold(written)) || located) return false;
  return /^\p{Ll}+$/u.test(written)
    ? !/^\s*(?:$|[,?]|and\b|vs\b)/.test(after) || !LIST_OR_QUESTION.test(before)
    : /\S \p{Lu}\p{Ll}+ $/u.test(before);
}

/** Every place that a text names, whatever it says of it. */
export function placeNamesIn(text: string, frame: Frame): Match[] {
  return matchesIn(text, frame).filter((match) => !isFalseFriend(text, match));
}
