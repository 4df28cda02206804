import { BY_LOCATION } from "../language/question/breakdown.js";
import { type Intent, isPointed } from "../language/question/intents.js";
import { isList } from "../language/question/topic.js";
import { groupsOf, remainderOf, withinAll, withRival } from "./follow-groups.js";
import { asksAnew, type Step } from "./step.js";
import type { Memory, Place, Thread } from "./thread.js";

function placesOf({ split, scope, earlier }: Step): Place[] {
  const described = [...split.groups, ...split.within].join(" ").toLowerCase();
  const mentions = scope.places.filter(
    ({ subnational, name }) => !subnational || !described.includes(name.toLowerCase()),
  );
  if (!mentions.length && !scope.everywhere) {
    const widens =
      split.breakdown === BY_LOCATION && earlier.places.length === 1 && earlier.places[0]!.locations.length === 1;
    return widens ? [] : earlier.places;
  }
  const chosen = scope.locations.map(({ name }) => name);
  const named = mentions
    .filter(({ excluded }) => !excluded)
    .map(({ name, members }) => ({
      name,
      locations: members.flatMap((member) => (chosen.includes(member.name) ? member.name : [])),
    }));
  const rivals =
    split.compares && named.length === 1 ? earlier.places.filter(({ name }) => name !== named[0]!.name) : [];
  const all = [...rivals, ...named];
  const others = chosen.filter((name) => !all.some(({ locations }) => locations.includes(name)));
  const places = [...others.map((name) => ({ name, locations: [name] })), ...all];
  return places.length ? places : scope.lacking.locations.map((name) => ({ name, locations: [] }));
}

function intentOf(step: Step): Intent | undefined {
  const { split, scope, earlier } = step;
  // After a breakdown, "and the lowest?" is about its groups, all of which are told.
  const ranksSides = split.intent === "rarity" && earlier.breakdown && !asksAnew(step);
  // "And e-books?" after a trend in reading books is a trend too.
  if (split.intent === "share" && earlier.intent === "trend" && !split.whole && !scope.periods.length) return "trend";
  if (split.intent && !ranksSides) return split.intent;
  const wasOfSurvey = earlier.intent === "sample" || (earlier.intent === "questions" && !split.continues);
  if (asksAnew(step) && (!split.continues || split.whole || wasOfSurvey)) return undefined;
  if (earlier.intent === "share") return asksAnew(step) || !earlier.behaviour ? undefined : "share";
  const namesOneWave = scope.periods.length > 0 && scope.waves.length < 2;
  return earlier.intent === "trend" && namesOneWave ? undefined : earlier.intent;
}

function wavesOf({ split, scope, earlier }: Step, intent: Intent | undefined): string[] {
  if (split.era) return [split.era];
  if (scope.periods.length) return [...scope.waves.map(({ name }) => name), ...scope.lacking.waves];
  if (intent === earlier.intent || !scope.waves.length) return earlier.waves;
  // One wave makes no trend, and a trend's waves are not to be pooled unasked.
  const unsuited = intent === "trend" ? earlier.waves.length === 1 : earlier.intent === "trend";
  return unsuited ? [] : earlier.waves;
}

function breakdownOf(
  step: Step,
  { groups, places, topic, intent }: Omit<Thread, "waves" | "offset">,
): string | undefined {
  const { split, scope, earlier } = step;
  if (split.breakdown) return split.breakdown;
  if (intent === "segments" || intent === "targets") return undefined;
  const namesPlace = scope.places.length > 0;
  const comparesPlaces =
    split.compares &&
    groups.length < 2 &&
    (places.length > 1 || (namesPlace && !split.groups.length && !isList(split.topic) && scope.periods.length < 2));
  // A profile of a country is what sets it apart from the others.
  const profilesPlace = namesPlace && !topic && !groups.length && !/^(?:trend|sample|questions)$/.test(intent ?? "");
  // A figure pooled over several named places would be none of theirs.
  const isOfEach = intent === "trend" || (topic !== "" && (isPointed(intent) || (!intent && !groups.length)));
  const followsPlaces =
    isOfEach && !split.pools && scope.places.filter(({ excluded }) => !excluded).length > 1 && places.length > 1;
  if (comparesPlaces || profilesPlace || followsPlaces) return BY_LOCATION;
  const changesSides =
    earlier.breakdown === BY_LOCATION ? namesPlace && places.length < 2 : split.groups.length > 0 && !split.narrows;
  const keeps =
    (!asksAnew(step) || split.continues) &&
    !changesSides &&
    !split.unsplits &&
    !split.pools &&
    split.about !== "anyone";
  return keeps ? earlier.breakdown : undefined;
}

/** The next page; after the last, the rest of the topic; after that, the rest of the survey. */
function furthered(earlier: Memory): Thread {
  if (earlier.nextOffset) return { ...earlier, offset: earlier.nextOffset };
  const widened = {
    ...earlier,
    intent: earlier.intent === "trend" ? earlier.intent : undefined,
    behaviour: undefined,
    offset: 0,
  };
  if (earlier.behaviour) return widened;
  if (earlier.topic && isPointed(earlier.intent)) return { ...widened, beyond: true };
  return {
    ...widened,
    topic: "",
    beyond: false,
    breakdown: earlier.breakdown === BY_LOCATION ? BY_LOCATION : undefined,
  };
}

function withRemainder({ split, earlier }: Step, docked: readonly string[]): Thread {
  if (split.remainder === "either" && /^(?:preference|rarity)$/.test(earlier.intent ?? "")) return furthered(earlier);
  const groups = docked.length ? undefined : remainderOf(earlier);
  return groups
    ? { ...earlier, groups, former: { groups: earlier.groups }, offset: 0 }
    : { ...earlier, topic: "the rest", behaviour: undefined, intent: undefined, need: { unclear: true }, offset: 0 };
}

/** "Compare the two" sets the last audience, place or wave beside the one that it replaced. */
function withFormer({ split, scope, earlier }: Step): Memory {
  if (!split.compares || split.groups.length || scope.places.length || scope.periods.length > 1) return earlier;
  const { groups = [], places = [], waves } = earlier.former ?? {};
  const pointsBack = !split.topic || split.about === "earlier";
  if (pointsBack && waves && !scope.periods.length)
    return { ...earlier, intent: "trend", waves: [...waves, ...earlier.waves] };
  return pointsBack
    ? { ...earlier, groups: [...groups, ...earlier.groups], places: [...places, ...earlier.places] }
    : earlier;
}

function formerOf(
  { groups, places, waves }: Required<NonNullable<Thread["former"]>>,
  earlier: Thread,
): Thread["former"] {
  const isReplaced = <Side>(before: Side[], now: Side[]): boolean =>
    before.length === 1 && now.length === 1 && JSON.stringify(before) !== JSON.stringify(now);
  if (isReplaced(earlier.groups, groups)) return { groups: earlier.groups };
  if (isReplaced(earlier.places, places)) return { places: earlier.places };
  return isReplaced(earlier.waves, waves) ? { waves: earlier.waves } : undefined;
}

/** The thread after one more sentence. */
export function nextThread(said: Step, docked: readonly string[]): Thread {
  const step = { ...said, split: withRival(said), earlier: withFormer(said) };
  const { split, earlier } = step;
  const groups = withinAll(groupsOf(step, docked), split.within);
  if (split.idle) return earlier;
  if (split.remainder) return withRemainder(step, docked);
  if (split.more) return { ...furthered(earlier), groups };
  const { topic, behaviour, need } = asksAnew(step) ? split : earlier;
  const thread = { groups, topic, behaviour, need, intent: intentOf(step), places: placesOf(step) };
  const length = split.length ?? (thread.intent === earlier.intent && !split.whole ? earlier.length : undefined);
  const [breakdown, waves] = [breakdownOf(step, thread), wavesOf(step, thread.intent)];
  return { ...thread, length, breakdown, waves, former: formerOf({ ...thread, waves }, earlier), offset: 0 };
}
