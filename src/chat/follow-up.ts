import { BY_LOCATION } from "../language/question/breakdown.js";
import { objectIn } from "../language/question/earlier.js";
import { withAlternative } from "../language/question/groups/alternatives.js";
import { counterpartOf } from "../language/question/groups/counterpart.js";
import { type Intent, isPointed } from "../language/question/intents.js";
import type { Split } from "../language/question/split-question.js";
import { isList } from "../language/question/topic.js";
import type { ScopeReading } from "../language/scope/read-scope.js";
import type { Memory, Place, Thread } from "./thread.js";

/** A `follow-up` leans on the earlier turn, a `new` question does not, and an `open` one does where it can. */
type Bearing = "follow-up" | "open" | "new";

/** One sentence as it was read, and what came before it. For a new question, that is `NO_THREAD`. */
interface Step {
  split: Split;
  scope: ScopeReading;
  earlier: Memory;
}

const DWELLERS = /^people in /;
const POINTS_BACK = /(?<=^\S+ who (?:are |do not |don['’]t |never )?\w+ )it$/;
const IN_TOWN = /^people in \p{Lu}/u;
const OF_NAMED_PLACE = /^people in (?:the )?(?:\p{Lu}|\S+$)/u;

/** Where the chat is `placed` somewhere and a question names no other place, its "people" are those who live there. */
export function bearingOf(split: Split, placed = false): Bearing {
  const { continues, more, about, narrows, topic, groups, whole, refersBack } = split;
  if (continues || more || narrows || about === "earlier") return "follow-up";
  if (!topic) return groups.length > 0 && whole && !refersBack ? "new" : "follow-up";
  return groups.length || (about === "anyone" && !placed) ? "new" : "open";
}

export function narrowed(groups: readonly string[][], parts: readonly string[]): string[][] {
  if (!parts.length) return [...groups];
  return (groups.length ? groups : [[]]).map((group) => [...new Set([...group, ...parts])]);
}

/** The earlier groups, less where they lived if the sentence says so anew, and their gender if it splits by that. */
function groupsHeld({ split, scope, earlier }: Step): string[][] {
  const moves = split.within.some((part) => DWELLERS.test(part));
  const isReplaced = (part: string): boolean =>
    (/^(?:gender|sex)/i.test(split.breakdown ?? "") && /^(?:(?:wo)?men|(?:fe)?males)$/i.test(part)) ||
    (moves && DWELLERS.test(part)) ||
    (scope.places.length > 0 && OF_NAMED_PLACE.test(part));
  return earlier.groups.map((group) => group.filter((part) => !isReplaced(part))).filter(({ length }) => length);
}

/** A place that is an answer outlasts a change of audience, as a location does. */
function homeOf([first = [], ...others]: readonly string[][]): string[] {
  return first.filter((part) => IN_TOWN.test(part) && others.every((group) => group.includes(part)));
}

/** "Those who don't" are the earlier group, with the part that they deny turned round. "Those who oppose it" oppose the earlier topic. */
function spelledOut(text: string, { groups: [first = []], topic }: Memory): string[] {
  const turned = first.findLast((part) => counterpartOf(text, part));
  if (turned) return first.map((part) => (part === turned ? counterpartOf(text, part)! : part));
  return [topic ? text.replace(POINTS_BACK, () => objectIn(topic)) : text];
}

/** "And men?" after "rural and urban women" changes one word of each group. */
function variedBy([word, ...more]: readonly string[], held: readonly string[][]): string[][] | undefined {
  if (!word || more.length || !held.length) return undefined;
  const varied = held.map((group) => group.map((part) => withAlternative(part, word) ?? part));
  const texts = new Set([...held, ...varied].map(String));
  return texts.size === 2 * held.length ? varied : undefined;
}

/** "Drop the over-55s" takes one side out of a comparison, where it would narrow any other. */
function withinAll(groups: readonly string[][], within: readonly string[]): string[][] {
  const denialOf = (group: readonly string[]): string => `people who are not ${group}`;
  const kept = groups.filter((group) => !within.includes(denialOf(group)));
  if (!kept.length) return narrowed(groups, within);
  return narrowed(
    kept,
    within.filter((part) => !groups.map(denialOf).includes(part)),
  );
}

/** Named groups replace the earlier ones, but narrow docked ones; "compared with…" adds one, and "only…" narrows. */
function groupsOf(step: Step, docked: readonly string[]): string[][] {
  const { groups, about, compares, narrows, intent, topic } = step.split;
  const named = groups.map((group) => spelledOut(group, step.earlier));
  const held = docked.length ? docked.map((id) => [id]) : groupsHeld(step);
  // "Who should I target for tea?" looks among everyone, unless it points back.
  const isOfAnyone = about === "anyone" || (intent === "targets" && topic !== "" && bearingOf(step.split) === "open");
  // After "how many own a dog?", they are those who do.
  const { behaviour } = step.earlier;
  if (!named.length && !held.length && behaviour && about === "earlier" && asksAnew(step))
    return [[`people who ${behaviour}`]];
  if (step.split.remainder && !docked.length && held.length === 1)
    return [[`people who are not ${held[0]!.join(" and ")}`]];
  const varied = docked.length || compares ? undefined : variedBy(groups, held);
  if (varied) return varied;
  if (!named.length) return isOfAnyone && !docked.length && !compares ? [] : held;
  if (compares && named.length === 1 && !narrows) return [...held, ...named];
  const inHeld = (): string[][] => named.flatMap((parts) => narrowed(held, parts));
  if (narrows) return inHeld();
  if (!docked.length) return narrowed(named, named.flat().some((part) => / in /.test(part)) ? [] : homeOf(held));
  return docked.length === 1 ? inHeld() : compares ? [...held, ...named] : inHeld();
}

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

function asksAnew({ split, earlier }: Step): boolean {
  return (
    split.topic !== "" ||
    split.wholeSurvey ||
    (split.intent === "targets" && earlier.groups.length > 0 && !split.refersBack)
  );
}

function intentOf(step: Step): Intent | undefined {
  const { split, scope, earlier } = step;
  // After a breakdown, "and the lowest?" is about its groups, all of which are told.
  const ranksSides = split.intent === "rarity" && earlier.breakdown && !asksAnew(step);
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
  const keeps = (!asksAnew(step) || split.continues) && !changesSides && !split.unsplits && split.about !== "anyone";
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

/** A lone "vs Sales" names another part where the audience was "people in Engineering", and else a second topic. */
function withRival({ split, earlier }: Step): Split {
  if (!split.rivals || !split.topic || split.groups.length || !earlier.topic) return split;
  if (earlier.groups.at(-1)?.some((part) => DWELLERS.test(part)))
    return { ...split, topic: "", groups: [`people in ${split.topic}`] };
  return { ...split, topic: `${earlier.topic} vs ${split.topic}`, need: earlier.need };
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
  if (split.more) return { ...furthered(earlier), groups };
  const { topic, behaviour, need } = asksAnew(step) ? split : earlier;
  const thread = { groups, topic, behaviour, need, intent: intentOf(step), places: placesOf(step) };
  const length = split.length ?? (thread.intent === earlier.intent && !split.whole ? earlier.length : undefined);
  const [breakdown, waves] = [breakdownOf(step, thread), wavesOf(step, thread.intent)];
  return { ...thread, length, breakdown, waves, former: formerOf({ ...thread, waves }, earlier), offset: 0 };
}
