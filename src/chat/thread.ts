import { BY_LOCATION } from "../language/question/breakdown.js";
import type { Intent } from "../language/question/cues.js";
import type { Split } from "../language/question/split-question.js";
import type { ScopeReading } from "../language/scope/read-scope.js";
import type { Corrections } from "./contract.js";

/** A place as it was asked for: a country, or a region with the names of its locations. One the data lacks has none. */
export interface Place {
  name: string;
  locations: string[];
}

/**
 * What a conversation is about. It is kept in words and read again at each turn, so that whatever could not be
 * found stays missing until the user replaces it.
 */
export interface Thread {
  /** Set side by side. Each holds the ids or descriptions that its members must all meet. */
  groups: string[][];
  /** Empty for the whole survey. */
  topic: string;
  behaviour?: string;
  intent?: Intent;
  breakdown?: string;
  places: Place[];
  /** Names, whether or not the data has them. */
  waves: string[];
  /** How many insights earlier turns have shown. */
  offset: number;
}

/** What is stored between turns. */
export interface Memory extends Thread {
  /** Where "tell me more" goes on; absent once all is told. */
  nextOffset?: number;
}

/** A `follow-up` leans on the earlier turn, a `new` question does not, and an `open` one does where it can. */
export type Bearing = "follow-up" | "open" | "new";

export const NO_THREAD: Thread = { groups: [], topic: "", places: [], waves: [], offset: 0 };

export function bearingOf(split: Split): Bearing {
  const { continues, more, about, narrows, topic, groups } = split;
  if (continues || more || narrows || about === "earlier") return "follow-up";
  const asksProfile = groups.length > 0 && split.whole && !split.refersBack;
  if (!topic) return asksProfile ? "new" : "follow-up";
  return groups.length || about === "anyone" ? "new" : "open";
}

function narrowed(groups: readonly string[][], parts: readonly string[]): string[][] {
  if (!parts.length) return [...groups];
  return (groups.length ? groups : [[]]).map((group) => [...new Set([...group, ...parts])]);
}

function groupsOf(split: Split, earlier: readonly string[][], docked: readonly string[]): string[][] {
  const named = split.groups.map((group) => [group]);
  const held = docked.length ? docked.map((id) => [id]) : earlier;
  if (!named.length) return split.about === "anyone" && !docked.length ? [] : [...held];
  if (split.compares && named.length === 1 && !split.narrows) return [...held, ...named];
  const isPart = split.narrows || (docked.length > 0 && !split.compares);
  return isPart ? named.flatMap((parts) => narrowed(held, parts)) : [...(docked.length ? held : []), ...named];
}

function placesOf(split: Split, scope: ScopeReading, earlier: readonly Place[]): Place[] {
  const described = [...split.groups, ...split.within].join(" ").toLowerCase();
  const mentions = scope.places.filter(
    ({ subnational, name }) => !subnational || !described.includes(name.toLowerCase()),
  );
  const chosen = scope.locations.map(({ name }) => name);
  if (!mentions.length && !scope.everywhere) return [...earlier];
  const named = mentions
    .filter(({ excluded }) => !excluded)
    .map(({ name, members }) => ({ name, locations: members.map((m) => m.name).filter((m) => chosen.includes(m)) }));
  const rivals = split.compares && named.length === 1 ? earlier.filter(({ name }) => name !== named[0]!.name) : [];
  const all = [...rivals, ...named];
  const others = chosen.filter((name) => !all.some(({ locations }) => locations.includes(name)));
  const nowhere = all.length || others.length ? [] : scope.lacking.locations.map((name) => ({ name, locations: [] }));
  return [...others.map((name) => ({ name, locations: [name] })), ...all, ...nowhere];
}

function wavesOf(split: Split, { periods, waves, lacking }: ScopeReading, earlier: Thread): string[] {
  // "Over time?" after a question on one wave is about them all.
  if (!periods.length) return split.intent === "trend" && earlier.intent !== "trend" ? [] : earlier.waves;
  return [...waves.map(({ name }) => name), ...lacking.waves];
}

/** The next page; after the last, the rest of the topic; after that, the rest of the survey. */
function furthered(earlier: Memory): Thread {
  if (earlier.nextOffset) return { ...earlier, offset: earlier.nextOffset };
  return {
    ...earlier,
    intent: undefined,
    behaviour: undefined,
    topic: earlier.behaviour ? earlier.topic : "",
    offset: 0,
  };
}

/** The thread after one more sentence. For a new question, `earlier` is `NO_THREAD`. */
export function nextThread(split: Split, scope: ScopeReading, earlier: Memory, docked: readonly string[]): Thread {
  if (split.more) return { ...furthered(earlier), groups: groupsOf(split, earlier.groups, docked) };
  const groups = narrowed(groupsOf(split, earlier.groups, docked), split.within);
  const places = placesOf(split, scope, earlier.places);
  const asksAnew = split.topic !== "" || split.wholeSurvey;
  const { topic, behaviour } = asksAnew ? split : earlier;
  const carried = asksAnew && (!split.continues || earlier.intent === "share") ? undefined : earlier.intent;
  const onePeriod = scope.periods.length > 0 && scope.waves.length < 2;
  const intent = split.intent ?? (carried === "trend" && (onePeriod || split.breakdown) ? undefined : carried);
  const setsPlacesApart =
    scope.places.length > 0 &&
    (split.compares || (!topic && !groups.length)) &&
    split.groups.length < 2 &&
    groups.length < 2;
  const changesSides =
    earlier.breakdown === BY_LOCATION ? scope.places.length > 0 && places.length < 2 : split.groups.length > 1;
  const keepsBreakdown =
    (!asksAnew || split.continues) && !changesSides && split.about !== "anyone" && split.intent !== "trend";
  const byPlace =
    setsPlacesApart && (places.length > 1 || !split.groups.length) && intent !== "trend" && intent !== "segments";
  const breakdown = split.breakdown ?? (byPlace ? BY_LOCATION : keepsBreakdown ? earlier.breakdown : undefined);
  return { groups, topic, behaviour, intent, breakdown, places, waves: wavesOf(split, scope, earlier), offset: 0 };
}

export function corrected(thread: Thread, corrections: Corrections = {}): Thread {
  const { audiences, topic, locations, waves, intent, breakdown } = corrections;
  return {
    ...thread,
    ...(audiences && { groups: audiences.map((audience) => [audience]) }),
    ...(topic !== undefined && topic !== thread.topic && { topic, behaviour: undefined }),
    ...(locations && { places: locations.map((name) => ({ name, locations: [name] })) }),
    ...(waves && { waves }),
    ...(intent && { intent }),
    ...(intent === "profile" && { topic: "", behaviour: undefined }),
    ...(breakdown !== undefined && { breakdown: breakdown || undefined }),
  };
}
