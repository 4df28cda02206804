import type { Location } from "../../survey/dataset.js";
import type { Frame } from "../../survey/scope.js";
import { type Fielded, isNeverAskedAbout, isOrigin } from "./asked-places.js";
import type { Place } from "./gazetteer.js";
import { continuesList, type Mention, markExcluded } from "./mention.js";
import { LOCATIVE, type Match, placeNamesIn } from "./place-names.js";
import {
  followsSubject,
  leadsToSubject,
  mayOpenWithVerb,
  namesKindOfThing,
  peopleFollow,
  peopleFollowLater,
} from "./place-roles.js";

export interface PlaceMention extends Mention<Location> {
  /** A city or province that is no location of the data. It may still be an answer to a question on regions. */
  subnational?: true;
}

const ATTITUDE_IN = /\b(?:trust|confidence|faith|belief|interest|interested|membership)\s+in\s+(?:the\s+)?$/i;
const OWNING = /(?<!\b(?:think|opinions?|views?|perceptions?|image|influence|fear|approve)) of (?:the )?$/i;
const PLACING = /\b(?:in|across|within|throughout|outside(?: of)?|non|except|excluding)[\s-]+(?:the\s+)?$/i;
/** "At our Canadian hotels". */
const OWN_SITES = /\b(?:in|at|across) our $/i;
const COUNTRIES_FOLLOW = /^\s+members?\b/i;
const PART_OF = /\b(?:(?:north|south|east|west)(?:ern)?|central)[\s-]+$/i;
const VERB_OR_END =
  /^\s*(?:$|[,.?!;:]|(?:in|of|and|or|vs|think|feel|say|are|were|do|who|have|use|trust|vote|see|like|more|less|on|differ|compare)\b)/i;

/** "The French" are people, where no noun follows. */
function standsAlone(text: string, start: number, end: number): boolean {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  // After "do", a verb must follow, though it may look like a noun: "Do the Swiss back…".
  const asked = /\b(?:do|don't|did|would|will) the\s+$/i.test(before) && mayOpenWithVerb(after);
  return asked || (/\bthe\s+$/i.test(before) && VERB_OR_END.test(after));
}

/** Whether a list of places says where the respondents are, and not what they were asked about. */
function isScope(text: string, list: readonly Match[]): boolean {
  const { form, place, start, end } = list.at(-1)!;
  const [before, after] = [text.slice(0, list[0]!.start), text.slice(end)];
  const subject = leadsToSubject(before) && !/^\s+out\b/.test(after);
  if (peopleFollow(after)) return !subject || /\b(?:of|about)\s+(?:the\s+)?$/i.test(before);
  if (form === "people") return !subject || /(?<!\b(?:views?|opinions?|think|perceptions?) )\bof\s+$/i.test(before);
  if (subject) return false;
  if (peopleFollowLater(text.slice(start, end), after) && !place.region?.institution) return true;
  if (form === "adjective" && OWN_SITES.test(before) && place.locations) return true;
  if (form === "adjective") return standsAlone(text, list[0]!.start, end) || standsAlone(text, start, end);
  if (place.region?.institution) return PLACING.test(before) ? !ATTITUDE_IN.test(before) : COUNTRIES_FOLLOW.test(after);
  return LOCATIVE.test(before) ? !/^['’]s\b/.test(after) : !followsSubject(text.slice(start, end), after);
}

/**
 * Grammar leaves "Scottish claims", "Spain's tea drinking" and "confidence in Chile" open. Where the data has the place
 * and asks nothing about it, that is where the respondents are.
 */
function isOnlyScope(text: string, list: readonly Match[], frame: Fielded): boolean {
  const { form, place, start, end } = list.at(-1)!;
  const [before, after] = [text.slice(0, list[0]!.start), text.slice(end)];
  if (place.region?.institution || !locationsIn(place, frame).length) return false;
  const isRival = /^(?:vs\.?|versus|and|add) $/i.test(before) && /^\W*$/.test(after);
  const isOpen =
    form === "adjective"
      ? /(?:^|\b(?:compare|are|is|has|have|and|vs|the|among|at|in) )$/i.test(before) &&
        !namesKindOfThing(text.slice(start, end), after)
      : /^['’]s /.test(after) || ATTITUDE_IN.test(before) || OWNING.test(before);
  return (isOpen || isRival) && isNeverAskedAbout([place.name, text.slice(start, end)], frame);
}

function locationsIn({ countries, locations, region }: Place, frame: Frame): Location[] {
  if (locations) return locations;
  const latest = frame.waves.at(-1)?.date ?? "9999";
  const stillIn = Object.entries(region?.left ?? {}).flatMap(([country, left]) => (latest < left ? country : []));
  return frame.locations.filter(({ country }) => country && [...countries, ...stillIn].includes(country));
}

function mentionOf(text: string, { start, end, place }: Match, frame: Frame): Omit<PlaceMention, "excluded"> {
  const part = place.locations ? undefined : text.slice(0, start).match(PART_OF)?.[0];
  if (part) return { start: start - part.length, end, name: `${part}${place.name}`, members: [], subnational: true };
  const tail =
    text
      .slice(end)
      .match(
        /^(?:['’]s\b|\.(?= \p{Ll})|\s+(?:markets?|offices?|branch|campus|site|countries|region|(?:member )?states|nations|members)\b)/iu,
      )?.[0] ?? "";
  const mention = { start, end: end + tail.length, name: place.name, members: locationsIn(place, frame) };
  return place.subnational ? { ...mention, subnational: true } : mention;
}

/** The places in which a prompt puts its respondents. "Greek yoghurt" and "the influence of China" name none. */
export function findPlaces(text: string, frame: Fielded): PlaceMention[] {
  const lists: Match[][] = [];
  for (const match of placeNamesIn(text, frame)) {
    const isOfPeople = match.form === "adjective" || match.form === "people";
    if (isOfPeople && !locationsIn(match.place, frame).length && isOrigin(text.slice(match.start, match.end), frame))
      continue;
    const list = lists.at(-1);
    const joins = list && continuesList(text, list.at(-1), match.start);
    // In "in Spain, Italian food" the adjective starts something new.
    const arePeople = peopleFollow(text.slice(match.end)) || standsAlone(text, match.start, match.end);
    if (joins && (match.form !== "adjective" || list[0]!.form === "adjective" || arePeople)) list.push(match);
    else lists.push([match]);
  }
  // "Swedish ones" are whatever the Finnish ones before them are.
  const standsFor = (at: number): Match[] =>
    (/^ ones\b/.test(text.slice(lists[at]!.at(-1)!.end)) &&
      lists.slice(0, at).findLast(([first]) => first!.form === "adjective")) ||
    lists[at]!;
  const scoping = lists
    .filter((_, at) => isScope(text, standsFor(at)) || isOnlyScope(text, standsFor(at), frame))
    .flat();
  // "European identity in Latvia" is in Latvia.
  const isWider = ({ form, place }: Match): boolean =>
    form === "adjective" &&
    place.region !== undefined &&
    scoping.some(
      (other) =>
        other.place !== place &&
        LOCATIVE.test(text.slice(0, other.start)) &&
        other.place.countries.some((iso) => place.countries.includes(iso)),
    );
  return markExcluded(
    text,
    scoping.filter((match) => !isWider(match)).map((match) => mentionOf(text, match, frame)),
  );
}
