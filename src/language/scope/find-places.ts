import { distance } from "fastest-levenshtein";
import type { Location } from "../../survey/dataset.js";
import type { Frame } from "../../survey/scope.js";
import { fold } from "../../survey/text.js";
import { monthNamed } from "../../survey/waves.js";
import { type Entry, localGazetteer, type Place, worldGazetteer } from "./gazetteer.js";
import { continuesList, type Mention, markExcluded } from "./mention.js";
import {
  AGENT_PLURAL,
  EVERYDAY_NAMES,
  NOT_AGENTS,
  PEOPLE_MODIFIERS,
  PEOPLE_NOUNS,
  SUBJECT_LEAD_IN,
  SUBJECT_NOUNS,
} from "./place-words.js";

export interface PlaceMention extends Mention<Location> {
  /** A city or province that is no location of the data. It may still be an answer to a question on regions. */
  subnational?: true;
}

interface Match extends Entry {
  start: number;
  end: number;
}

const LONGEST_NAME = 6;
const LOCATIVE = /\b(?:in|across|within|throughout|en|au|aux|em)\s+(?:the\s+)?$/i;
const ATTITUDE_IN = /\b(?:trust|confidence|faith|belief|interest|interested|membership)\s+in\s+(?:the\s+)?$/i;
const PART_OF = /\b(?:(?:north|south|east|west)(?:ern)?|central)[\s-]+$/i;
const VERB_OR_END =
  /^\s*(?:$|[,.?!;:]|(?:in|and|or|vs|think|feel|say|are|were|do|who|have|use|trust|vote|see|like|more|less|on)\b)/i;

/** "in Germny": one slip in a long name, where a place is expected. */
function mistyped(word: string, frame: Frame): Entry | undefined {
  const meant = frame.locations.find(({ name }) => name.length > 5 && distance(fold(name), word) === 1);
  return meant && { form: "name", place: { name: meant.name, countries: [], location: meant } };
}

/** The longest known name at each position. */
function matchesIn(text: string, frame: Frame): Match[] {
  const words = [...text.matchAll(/[\p{L}\p{M}\p{N}]+/gu)];
  const folded = words.map(([word]) => fold(word));
  const local = localGazetteer(frame.locations);
  const matches: Match[] = [];
  for (let first = 0; first < words.length; first++) {
    const start = words[first]!.index;
    for (let last = Math.min(first + LONGEST_NAME, words.length) - 1; last >= first; last--) {
      const key = folded.slice(first, last + 1).join("_");
      const expected = last === first && /\bin\s+$/i.test(text.slice(0, start));
      const entry = local.get(key) ?? worldGazetteer().get(key) ?? (expected ? mistyped(key, frame) : undefined);
      if (!entry) continue;
      matches.push({ ...entry, start, end: words[last]!.index + words[last]![0].length });
      first = last;
    }
  }
  return matches;
}

function peopleFollow(after: string): boolean {
  const phrase = fold(after).match(/^(?:['’]s?)?\s[\p{L}\p{N}\s–+-]*/u)?.[0] ?? "";
  const words = phrase.replace(/^['’]s?/, "").match(/[\p{L}\p{N}]+/gu) ?? [];
  if (/^\d+s$/.test(words.find((word) => !PEOPLE_MODIFIERS.has(word)) ?? "")) return true;
  const head = words.find((word) => !PEOPLE_MODIFIERS.has(word) && !/^\d+$/.test(word)) ?? "";
  return PEOPLE_NOUNS.has(head) || (AGENT_PLURAL.test(head) && !NOT_AGENTS.has(head));
}

/** Whether a match is an ordinary word, or part of something else's name: "turkey", "us", "Michael Jordan". */
function isFalseFriend(text: string, { start, end, form, place }: Match): boolean {
  const [before, written, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  const located = LOCATIVE.test(before);
  if (form === "abbreviation") return written !== written.toUpperCase() && !(located && /the\s+$/i.test(before));
  if (place.subnational) return !located || written === written.toLowerCase();
  const next = after.match(/^ (\p{Lu}\p{Ll}+)/u)?.[1];
  const titleCase = !/\b\p{Ll}{4}/u.test(text);
  if (next && !titleCase && !peopleFollow(after) && !monthNamed(fold(next)) && next !== "Wave") return true;
  if (!EVERYDAY_NAMES.has(fold(written)) || located) return false;
  return /^\p{Ll}+$/u.test(written)
    ? !/^\s*(?:$|[,?]|and\b|vs\b)/.test(after) || /\b(?:eat|buy|like|cook)\w* $/.test(before)
    : /\S \p{Lu}\p{Ll}+ $/u.test(before);
}

/** Whether a list of places says where the respondents are, and not what they were asked about. */
function isScope(text: string, list: readonly Match[]): boolean {
  const { form, place, end } = list.at(-1)!;
  const [before, after] = [text.slice(0, list[0]!.start), text.slice(end)];
  const subject = SUBJECT_LEAD_IN.test(before.slice(-60));
  if (peopleFollow(after)) return !subject || /\bof\s+(?:the\s+)?$/i.test(before);
  if (form === "people") return !subject || /(?<!\b(?:views?|opinions?|think|perceptions?) )\bof\s+$/i.test(before);
  if (subject) return false;
  if (form === "adjective") return /\bthe\s+$/i.test(before) && VERB_OR_END.test(after);
  if (place.region?.institution) return LOCATIVE.test(before) && !ATTITUDE_IN.test(before);
  return !/^['’]s\b/.test(after) && !SUBJECT_NOUNS.has(fold(after.match(/^\s+(\p{L}+)/u)?.[1] ?? ""));
}

function locationsIn({ countries, location, region }: Place, frame: Frame): Location[] {
  if (location) return [location];
  const latest = frame.waves.at(-1)?.date ?? "9999";
  const stillIn = Object.entries(region?.left ?? {}).flatMap(([country, left]) => (latest < left ? country : []));
  return frame.locations.filter(({ country }) => country && [...countries, ...stillIn].includes(country));
}

function mentionOf(text: string, { start, end, place }: Match, frame: Frame): Omit<PlaceMention, "excluded"> {
  const part = place.location ? undefined : text.slice(0, start).match(PART_OF)?.[0];
  if (part) return { start: start - part.length, end, name: `${part}${place.name}`, members: [], subnational: true };
  const tail =
    text.slice(end).match(/^(?:['’]s\b|\.(?= \p{Ll})|\s+(?:markets?|countries|region|states|nations)\b)/iu)?.[0] ?? "";
  const mention = { start, end: end + tail.length, name: place.name, members: locationsIn(place, frame) };
  return place.subnational ? { ...mention, subnational: true } : mention;
}

/** The places in which a prompt puts its respondents. "Greek yoghurt" and "the influence of China" name none. */
export function findPlaces(text: string, frame: Frame): PlaceMention[] {
  const lists: Match[][] = [];
  for (const match of matchesIn(text, frame).filter((candidate) => !isFalseFriend(text, candidate))) {
    const list = lists.at(-1);
    const joins = list && continuesList(text, list.at(-1), match.start);
    // In "in Spain, Italian food" the adjective starts something new.
    if (joins && (match.form !== "adjective" || list[0]!.form === "adjective" || peopleFollow(text.slice(match.end))))
      list.push(match);
    else lists.push([match]);
  }
  const scoping = lists.filter((list) => isScope(text, list)).flat();
  return markExcluded(
    text,
    scoping.map((match) => mentionOf(text, match, frame)),
  );
}
