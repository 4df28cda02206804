import type { Dataset, Location, Wave } from "../../survey/dataset.js";
import type { Frame } from "../../survey/scope.js";
import { monthNumber } from "../../survey/waves.js";
import { termsOf } from "../words/terms.js";
import { type Fielded, isNeverAskedAbout } from "./asked-places.js";
import { findPeriods } from "./find-periods.js";
import { findPlaces, type PlaceMention } from "./find-places.js";
import { type Mention, withoutMentions } from "./mention.js";

/** Where and when. An empty list was not narrowed, unless something is listed as lacking. */
export interface ScopeReading extends Frame {
  /** What the prompt asked for and the data lacks, by name. */
  lacking: { locations: string[]; waves: string[] };
  /** It asks for every location again. */
  everywhere: boolean;
  places: PlaceMention[];
  periods: Mention<Wave>[];
  /** The prompt without its places and periods. */
  rest: string;
}

const APPENDING =
  /\b(?:append\w*|add(?:ing)?|also|too|as well|plus|includ(?:e|ing)|in addition|alongside|extend\w*|expand\w*|instead of|swap|replace(?! (?:the |all )?(?:current |existing )?(?:location|countr|market|wave|period|time|filter|with|it)))\b/gi;
const OVERWRITING = /\b(?:overwrit\w+|overrid\w+|only|just|switch|change|instead(?! of)|replac\w+)\b/gi;
const EVERYWHERE =
  /\b(?:(?:all|every|any) (?:the )?(?:countr(?:y|ies)|markets?|locations?)|everywhere(?! else)|globally|worldwide|(?:clear|reset|remove) (?:the |all )?(?:location|country|market)s?(?: filters?)?)\b/i;
const ELSEWHERE =
  /\b(?:elsewhere|everywhere else|the rest of the (?:country|world)|(?:the )?other (?:countries|markets|locations))\b(?=\W*$)/i;

/** Whether mentions add to the current filters. The nearest instruction before them decides, else any after. */
function appends(text: string, mentions: readonly Mention<unknown>[]): boolean {
  const start = mentions.find((mention) => !mention.excluded)?.start ?? 0;
  const positions = (pattern: RegExp): number[] => [...text.matchAll(pattern)].map((match) => match.index);
  const [adding, overwriting] = [positions(APPENDING), positions(OVERWRITING)];
  const nearest = (all: readonly number[]): number => all.findLast((position) => position < start) ?? -1;
  if (Math.max(nearest(adding), nearest(overwriting)) >= 0) return nearest(adding) >= nearest(overwriting);
  return adding.length > 0 && overwriting.length === 0;
}

function narrow<Member extends Location | Wave>(
  text: string,
  mentions: readonly Mention<Member>[],
  current: readonly Member[],
  all: readonly Member[],
): { chosen: Member[]; lacking: string[] } {
  const wanted = mentions.filter((mention) => !mention.excluded);
  const unwanted = mentions.filter((mention) => mention.excluded).flatMap((mention) => mention.members);
  const kept = wanted.length && !appends(text, mentions) ? [] : current;
  const named = [...kept, ...wanted.flatMap((mention) => mention.members)];
  const pool = wanted.length || named.length || !unwanted.length ? named : all;
  const chosen = [...new Set(pool)].filter((member) => !unwanted.includes(member));
  const lacking = wanted.filter((mention) => !mention.members.length).map((mention) => mention.name);
  if (pool.length && !chosen.length) lacking.push(`anything but ${unwanted.map(({ name }) => name).join(", ")}`);
  return { chosen, lacking: [...new Set(lacking)] };
}

const COUNTS_DOERS =
  /\b(?:how many|what (?:share|percent\w*|proportion|fraction|%)|likely to|^do) .* (?:in|within|during|over) the $/i;
const LOOKS_BACK = /\b(?:ever|(?:last|past|previous) (?:\w+ )?(?:days|weeks?|months?|years?))\b/i;

/**
 * A period can be part of a question's wording. "Vote in 2016" is, where no wave is from 2016 and a question has all
 * those words. So is "how many smoked in the past month?", where the questionnaire looks back too.
 */
function isRecalled(
  { name, members, start }: Mention<Wave>,
  text: string,
  questions: Dataset["questions"] = [],
): boolean {
  if (LOOKS_BACK.test(name) && COUNTS_DOERS.test(text.slice(0, start)))
    return questions.some(({ label }) => LOOKS_BACK.test(label));
  if (members.length || !/^\d{4}$/.test(name)) return false;
  const asked = termsOf(text.replace(/\b(?:people|respondents)\b/gi, ""));
  const labels = questions.flatMap(({ label }) => (label.includes(name) ? [termsOf(label)] : []));
  return asked.length > 1 && labels.some((label) => asked.every((term) => label.includes(term)));
}

/** "And elsewhere?" asks for the locations that the last question left out. */
function elsewhereIn(text: string, frame: Frame, current: Frame): PlaceMention[] {
  const match = current.locations.length ? ELSEWHERE.exec(text) : null;
  if (!match) return [];
  const members = frame.locations.filter((location) => !current.locations.includes(location));
  return [
    { start: match.index, end: match.index + match[0].length, name: "the other locations", members, excluded: false },
  ];
}

const PRE_PANDEMIC = /\b(?:before (?:the )?|pre[ -]?)(?:pandemic|covid(?:-19)?)\b/i;
const PANDEMIC_MONTH = monthNumber("2020-03");

/** "Before the pandemic" picks waves where some are, and some are not, and no question asks people to think back to it. */
function prePandemicIn(text: string, frame: Fielded): Mention<Wave>[] {
  const match = PRE_PANDEMIC.exec(text);
  if (!match || !isNeverAskedAbout(["pandemic", "covid", "coronavirus", "lockdown"], frame)) return [];
  const members = frame.waves.filter(({ date, months = 1 }) => date && monthNumber(date) + months <= PANDEMIC_MONTH);
  const span = { start: match.index, end: match.index + match[0].length };
  const picks = members.length > 0 && members.length < frame.waves.length;
  return picks ? [{ ...span, name: match[0], members, excluded: false }] : [];
}

/** Reads where and when from a prompt. What it leaves unsaid carries over from `current`, whose members are the frame's. */
export function readScope(
  text: string,
  frame: Fielded,
  current: Frame = { locations: [], waves: [] },
  today = new Date(),
): ScopeReading {
  const named = findPlaces(text, frame);
  const places = named.length ? named : elsewhereIn(text, frame, current);
  const dated = findPeriods(text, frame.waves, today).filter((period) => !isRecalled(period, text, frame.questions));
  const periods = [...dated, ...prePandemicIn(text, frame)].sort((a, b) => a.start - b.start);
  const everywhere = EVERYWHERE.exec(text);
  const where = narrow(text, places, everywhere ? [] : current.locations, frame.locations);
  const when = narrow(text, periods, current.waves, frame.waves);
  const widening = everywhere ? [{ start: everywhere.index, end: everywhere.index + everywhere[0].length }] : [];
  return {
    locations: where.chosen,
    waves: frame.waves.filter((wave) => when.chosen.includes(wave)),
    lacking: { locations: where.lacking, waves: when.lacking },
    everywhere: everywhere !== null,
    places,
    periods,
    rest: withoutMentions(text, [...places, ...periods, ...widening]),
  };
}
