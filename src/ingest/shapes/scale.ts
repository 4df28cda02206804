import { isWorded, unusedEntry } from "../columns/entries.js";
import type { Source } from "../columns/source.js";
import { NOMINAL, RATING } from "../words/column-words.js";
import { NO, YES } from "../words/non-answers.js";
import { codeOf, type Option, optionsOf } from "./options.js";
import { byDegree, pointKey } from "./strength.js";
import { inCodedOrder, inNaturalOrder } from "./worded-scale.js";

const FEWEST_POINTS = 3;
const MOST_POINTS = 11;
/** "4", or "Step 4". */
const NUMBERED_POINT = /^(?:\p{L}+ )?(\d\d?)$/u;

/** The number of a point written "4", "5 - Very likely" or "Not at all (1)". */
function numberIn({ label }: Option): number | undefined {
  const found = /^([-+]?\d{1,2})(?:$|[ .:=)–-]+\D*$)/.exec(label) ?? /^\D+?[ (](\d{1,2})\)?$/.exec(label);
  return found ? Number(found[1]) : undefined;
}

/** Whole numbers such as 1 to 5, 0 to 10 or -3 to 3, though not every one of them need have been chosen. */
export function arePoints(numbers: readonly number[]): boolean {
  if (numbers.length > MOST_POINTS || !numbers.every(Number.isInteger)) return false;
  const [low, high] = [Math.min(...numbers), Math.max(...numbers)];
  return high <= 11 && high - low < MOST_POINTS && low >= -5;
}

/** Headed "Region" or "Marital status": numbers that name things, in no order. Amid ratings, it is one more thing rated. */
export function isCodeList({ labelKey, item, isAmount, isInRun }: Source): boolean {
  return (
    !item && !isAmount && !isInRun && [labelKey, labelKey.replace(/ (?:code|id|status|type)$/, "")].some(NOMINAL.is)
  );
}

/** The longest run of consecutive codes, which leaves out a 55 or a 97 that stands beside a scale. */
function longestRun(options: readonly Option[]): Option[] {
  let [best, run]: [Option[], Option[]] = [[], []];
  for (const option of options) {
    const previous = run.at(-1);
    if (previous && Number(codeOf(option)) === Number(codeOf(previous)) + 1) run.push(option);
    else run = [option];
    if (run.length > best.length) best = run;
  }
  return best;
}

function scored(points: readonly Option[], scoreOf: (option: Option) => number): Option[] {
  return points.map((option) => ({ ...option, score: scoreOf(option) })).sort((a, b) => a.score - b.score);
}

function isBare(option: Option): boolean {
  return typeof codeOf(option) === "number" && !isWorded(option.entries[0]!);
}

const isAnchor = ({ label }: Option): boolean => /^\d+(?: ?[-–=:] ?\p{L}| \p{Lu})/u.test(label);

/** Where two anchors enclose the bare points, a third label beyond them is no point: "Not at all", then "Have no plan". */
function withoutAside(coded: readonly Option[]): readonly Option[] {
  const numbered = coded.map(isBare);
  const [from, to] = [numbered.indexOf(true) - 1, numbered.lastIndexOf(true) + 1];
  const isEnclosed = from >= 0 && to < coded.length && to - from > 3 && numbered.slice(from + 1, to).every(Boolean);
  return isEnclosed && coded.length === to - from + 2 ? coded.slice(from, to + 1) : coded;
}

/** Points that are bare numbers, with or without words at the ends. */
function numberedPoints(source: Source, options: readonly Option[]): Option[] | undefined {
  const written = options.filter((option) => numberIn(option) !== undefined);
  const numbers = written.map((option) => numberIn(option)!);
  const bare = options.filter(isBare);
  if (!bare.length) return undefined;

  // Once "1 - Poor" and "5 - Superb" mark the ends, "Never used" can only stand beside the scale.
  const ends = [Math.min(...numbers), Math.max(...numbers)].map((end) => written[numbers.indexOf(end)]!);
  const isComplete = written.length === options.length || (written.length > 2 && ends.every(isAnchor));
  if (isComplete && new Set(numbers).size === numbers.length && arePoints(numbers)) {
    const isRated =
      source.known?.answers.some((answer) => answer.score !== undefined) || RATING.within(source.labelKey);
    const isShort = numbers.length < FEWEST_POINTS && !(isRated && Math.max(...numbers) > 2);
    return isShort || (bare.length === options.length && isCodeList(source))
      ? undefined
      : scored(written, (option) => numberIn(option)!);
  }

  const coded = withoutAside(
    options.filter((option) => typeof codeOf(option) === "number" && Math.abs(Number(codeOf(option))) <= 11),
  );
  const worded = coded.filter((option) => !isBare(option));
  const hasWordedEnds = worded.length >= 2 && worded[0] === coded[0] && worded.at(-1) === coded.at(-1);
  const codes = coded.map((option) => Number(codeOf(option)));
  if (!hasWordedEnds || worded.length > 3 || !arePoints(codes)) return undefined;
  // The ends show that every point between them was offered.
  const between = Array.from({ length: codes.at(-1)! - codes[0]! }, (_, at) => codes[0]! + at);
  const unchosen = between.filter((value) => !codes.includes(value)).map((value) => unusedEntry(value));
  return scored([...coded, ...optionsOf(unchosen)], (option) => Number(codeOf(option)));
}

/** Labelled "Not at all", "1", "2" … "Very". The labels outrank the codes, which may start at 1 where the points start at 0. */
function anchoredPoints(options: readonly Option[]): Option[] | undefined {
  const run = longestRun(options);
  const numbers = run.map(({ label }) => Number(NUMBERED_POINT.exec(label)?.[1]));
  if (!Number.isNaN(numbers[0]) && !Number.isNaN(numbers.at(-1))) return undefined;
  const inner = numbers.slice(1, -1);
  const offset = inner[0]! - Number(run[1] && codeOf(run[1]));
  const strays = inner.filter((number, at) => number !== inner[0]! + at);
  if (Number.isNaN(offset) || run.length > MOST_POINTS || strays.length > 1) return undefined;
  return scored(run, (option) => Number(codeOf(option)) + offset);
}

/** The same in a file of text, where only the words of the two ends say which is which. */
function pointsBetweenWords(options: readonly Option[]): Option[] | undefined {
  const run = longestRun(options.filter((option) => typeof codeOf(option) === "number"));
  const ends = options.filter((option) => !run.includes(option));
  if (!run.length || ends.length !== 2 || ends.some((end) => typeof codeOf(end) === "number")) return undefined;
  const [first, second] = byDegree(ends.map(({ label }) => pointKey(label)));
  if (first === undefined || second === undefined || first === second) return undefined;
  const points = first < second ? [ends[0]!, ...run, ends[1]!] : [ends[1]!, ...run, ends[0]!];
  return scored(points, (point) => points.indexOf(point) + Number(codeOf(run[0]!)) - 1);
}

/** "1 star" to "5 stars". */
function starredPoints(options: readonly Option[]): Option[] | undefined {
  const areStars = options.length >= FEWEST_POINTS && options.every(({ label }) => /^\d\d? stars?$/i.test(label));
  return areStars ? scored(options, (option) => numberIn(option)!) : undefined;
}

function pointsOf(source: Source, options: readonly Option[]): Option[] | undefined {
  const isYesNo = [YES, NO].every((words) => options.some(({ label }) => words.is(pointKey(label))));
  if (source.role || isYesNo) return undefined;
  const isCoded = options.every((option) => typeof codeOf(option) === "number");
  const numbered =
    numberedPoints(source, options) ??
    starredPoints(options) ??
    (isCoded ? anchoredPoints(options) : pointsBetweenWords(options));
  if (numbered || options.length > MOST_POINTS + 3) return numbered;
  const coded = isCoded ? inCodedOrder(longestRun(options)) : undefined;
  return coded ? scored(coded, (option) => Number(codeOf(option))) : inNaturalOrder(options);
}

/** The options with the points first and scored, if they are an ordered scale. */
export function asScale(source: Source, options: readonly Option[]): Option[] | undefined {
  const asListed = (option: Option): number =>
    typeof codeOf(option) === "number" ? Number(codeOf(option)) : options.indexOf(option) + 1;
  const points =
    pointsOf(source, options) ?? (source.override.type === "scale" ? scored(options, asListed) : undefined);
  if (!points) return undefined;
  const placed = new Set(points.map((point) => point.entries));
  return [...points, ...options.filter((option) => !placed.has(option.entries))];
}
