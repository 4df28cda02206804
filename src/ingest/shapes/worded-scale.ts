import { keyOf } from "../words/phrases.js";
import { DENIAL, OFF_SCALE, PLAIN } from "../words/scale-words.js";
import type { Option } from "./options.js";
import { byDegree, byFrequency, isMiddling, pointKey, type Strengths } from "./strength.js";

const FEWEST_POINTS = 3;

function placedIn(strengths: Strengths): number[] {
  return strengths.filter((strength) => strength !== undefined);
}

function runsOneWay(strengths: Strengths): boolean {
  const placed = placedIn(strengths);
  const steps = placed.slice(1).map((strength, at) => Math.sign(strength - placed[at]!));
  const moves = steps.filter((step) => step !== 0);
  return placed.length >= 0.6 * strengths.length && moves.length >= 2 && moves.every((step) => step === moves[0]);
}

/** "Very liberal, liberal, moderate, conservative, very conservative": opposites that no word list need know. */
function mirrors(strengths: Strengths): boolean {
  const sizes = strengths.map((strength) => Math.abs(strength ?? PLAIN));
  return (
    sizes.length >= 4 &&
    sizes[0]! > PLAIN &&
    sizes[0]! > sizes[1]! &&
    sizes.every((size, at) => size === sizes.at(-1 - at))
  );
}

/** Whether an end of the list lies past a point that nothing could go beyond. */
function overshoots(strengths: Strengths, isExtreme: (strength: number) => boolean): boolean {
  const pastEnd = (end: number | undefined, next: number | undefined): boolean =>
    end === undefined && next !== undefined && isExtreme(next);
  return pastEnd(strengths[0], strengths[1]) || pastEnd(strengths.at(-1), strengths.at(-2));
}

function isOrdered(points: readonly Option[]): boolean {
  const keys = points.map(({ label }) => pointKey(label));
  const [degrees, frequencies] = [byDegree(keys), byFrequency(keys)];
  if (runsOneWay(frequencies)) return !overshoots(frequencies, (times) => times === 0 || times >= 9000);
  return mirrors(degrees) || (runsOneWay(degrees) && !overshoots(degrees, (degree) => Math.abs(degree) > PLAIN));
}

function isOffScale({ label, gathers }: Option): boolean {
  return gathers !== undefined || OFF_SCALE.within(keyOf(label));
}

/** The end is its neighbour with a word added, though the word is unknown or misspelt. */
function qualifies(end: Option, next: Option): boolean {
  const [first = "", ...rest] = pointKey(end.label).split(" ");
  return rest.join(" ") === pointKey(next.label) && !DENIAL.is(first);
}

/** The points among consecutive codes, if their words rise or fall with them. An end may be no point: "Never tried". */
export function inCodedOrder(run: readonly Option[]): Option[] | undefined {
  const whole = run.slice(0, run.findLastIndex((option) => !isOffScale(option)) + 1);
  const trimmed = [whole.slice(0, -1), whole.slice(1)].filter((points) => points.length > FEWEST_POINTS);
  const found = [whole, ...trimmed].find((points) => points.length >= FEWEST_POINTS && isOrdered(points));
  if (!found || found === whole) return found;
  const [end, next] = found[0] === whole[0] ? whole.toReversed() : whole;
  return qualifies(end!, next!) ? whole : found;
}

/** Keeps the place of a point that nobody chose, where its opposite shows that it was there. */
function scoresOf(strengths: readonly number[], keys: readonly string[]): number[] {
  const levels = [...new Set(strengths.map(Math.abs))].filter((level) => level > 0);
  const sides = [strengths.filter((strength) => strength < 0), strengths.filter((strength) => strength > 0)];
  const isBalanced =
    strengths.includes(0) &&
    !keys.some(isMiddling) &&
    levels.length === Math.max(...sides.map((side) => side.length)) &&
    levels.length <= 3;
  const places =
    isBalanced && sides.every((side) => side.length > 0) ? [0, ...levels, ...levels.map((level) => -level)] : strengths;
  const rising = places.toSorted((a, b) => a - b);
  return strengths.map((strength) => rising.indexOf(strength) + 1);
}

/** Points that balance need no other, so a denial beside them is none: "Did not attend". */
function withoutDenial(options: readonly Option[]): Option[] | undefined {
  const points = options.filter(({ label }) => !DENIAL.within(pointKey(label).replace(/\b(did|have|was)nt\b/, "not")));
  if (points.length !== options.length - 1 || points.length <= FEWEST_POINTS) return undefined;
  const degrees = placedIn(byDegree(points.map(({ label }) => pointKey(label))));
  return degrees.length === points.length && degrees.every((degree) => degrees.includes(-degree)) ? points : undefined;
}

/** The points from least to most, if the words of every one give it a place of its own. */
export function inNaturalOrder(options: readonly Option[]): Option[] | undefined {
  const listed = options.filter((option) => !isOffScale(option));
  const points = withoutDenial(listed) ?? listed;
  if (points.length < FEWEST_POINTS) return undefined;
  const keys = points.map(({ label }) => pointKey(label));
  const numbered = points.map(({ label }) => Number(/^(\d{1,2}) ?[-–.=:)] ?\D/.exec(label)?.[1] ?? Number.NaN));
  const placesAll = (strengths: Strengths): boolean => new Set(placedIn(strengths)).size === points.length;
  const strengths = [byFrequency(keys), byDegree(keys)].find(placesAll);
  if (!strengths) return undefined;
  const scores =
    new Set(numbered).size === points.length && !numbered.some(Number.isNaN)
      ? numbered
      : scoresOf(placedIn(strengths), keys);
  return points.map((point, at) => ({ ...point, score: scores[at]! })).sort((a, b) => a.score - b.score);
}
