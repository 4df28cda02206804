import { amountsIn, highOf, lowOf, patternText, type Range } from "./amounts.js";
import type { Token } from "./tokens.js";
import { daysIn, ONCE_A_WEEK, periodDays } from "./units.js";

/** How often, in times a year. */
export interface Rate {
  range: Range;
  /** "Weekly" takes in those who do it daily; "once a week" does not. */
  orMore: boolean;
  start: number;
  end: number;
}

/** "In the last six months". */
interface Window {
  days: number;
  start: number;
  end: number;
}

const PERIOD = "day|night|week|fortnight|month|quarter|year";
const SEVERAL = "(?:a )?few|several|multiple|many|(?:a )?couple(?: of)?";
const RATE = new RegExp(
  "(?<= )(?:(?<least>at least) |(?<less>less(?: often| frequently)? than) |(?<more>more(?: often)? than) |(?<most>at most|no more than) )?" +
    "(?<almost>(?:almost|nearly|about|practically) )?" +
    `(?:(?<several>${SEVERAL}) (?:times|days|nights) (?:a|per|each|every|in a|/) (?<within>${PERIOD})` +
    `|(?:once )?(?:every|each) (?:single |work |working |school )?(?:(?<gap>other|${SEVERAL}|\\d+(?: (?:-|to|or) \\d+)?) )?(?<every>${PERIOD}|${ONCE_A_WEEK})s?` +
    "|(?:on a )?(?<adverb>daily|nightly|weekly|fortnightly|monthly|quarterly|yearly|annually|everyday|hourly)(?: basis)?" +
    `|most (?<mostly>${PERIOD}|${ONCE_A_WEEK})s) ` +
    "(?:(?<up>or more(?: often)?|at least) |(?<down>or less(?: often)?) )?",
);
const WINDOW = new RegExp(
  `(?<= )(?:(?:in|within|over|during|of) )?(?:the )?(?:(?:last|past|previous|(?:(?<!(?:more|less|longer) )than|compared (?:to|with))(?: a)?(?= (?:\\d+ )?\\w+ ago)) (?:(?<count>\\d+|few) )?|this )(?<period>${PERIOD})s? (?:ago )?`,
);

const EACH = new RegExp(`(?<= )(?:a|per|each|every) (?<period>${PERIOD}) `);

const FEW = 3;

function spanOf(
  tokens: readonly Token[],
  pattern: RegExp,
): { groups: Partial<Record<string, string>>; start: number; end: number } | undefined {
  const text = patternText(tokens);
  const match = text.match(pattern);
  if (!match) return undefined;
  const start = text.slice(1, match.index).split(" ").length - 1;
  return { groups: match.groups!, start, end: start + match[0].trim().split(" ").length };
}

function timesAYear({ several, within, gap, every, adverb, mostly, almost }: Partial<Record<string, string>>): number {
  if (adverb === "hourly") return 365 * 12;
  const days = periodDays((within ?? every ?? mostly ?? adverb!).replace("everyday", "day"))!;
  const periodsApart = gap === "other" || gap?.includes("couple") ? 2 : gap ? Number.parseInt(gap, 10) || FEW : 1;
  const share = mostly ? 0.55 : almost && !almost.startsWith("about") ? 0.8 : 1;
  return ((365 / days) * (several ? FEW : 1) * share) / periodsApart;
}

function wordedRate(tokens: readonly Token[]): Rate | undefined {
  const found = spanOf(tokens, RATE);
  if (!found) return undefined;
  const { groups, start, end } = found;
  const times = timesAYear(groups);
  const bound = groups.less
    ? "lt"
    : groups.more
      ? "gt"
      : (groups.most ?? groups.down)
        ? "lte"
        : (groups.least ?? groups.up)
          ? "gte"
          : undefined;
  const range = bound ? { [bound]: times } : { gte: times, lte: times };
  return { range, orMore: !bound && (!groups.several || groups.within === "day") && !groups.gap, start, end };
}

function countedRate(tokens: readonly Token[]): Rate | undefined {
  const found = amountsIn(tokens).find(
    ({ unit, per }) => per && (unit?.measure === "times" || (unit?.measure === "time" && daysIn(unit) === 1)),
  );
  if (!found) return undefined;
  const range = Object.fromEntries(
    Object.entries(found.range).map(([bound, times]) => [bound, times * (365 / found.per!)]),
  );
  return { range, orMore: false, start: found.start, end: found.end };
}

function firstRate(tokens: readonly Token[]): Rate | undefined {
  const [counted, worded] = [countedRate(tokens), wordedRate(tokens)];
  return counted && (!worded || counted.start <= worded.start) ? counted : worded;
}

/** The first frequency among some tokens: "daily", "at least twice a month", "every few weeks". */
export function rateIn(tokens: readonly Token[]): Rate | undefined {
  const first = firstRate(tokens);
  // "Between once a week and once a month" is neither.
  const spans = first && tokens[first.start]!.word === "between" && tokens[first.end]?.word === "and";
  const second = spans ? firstRate(tokens.slice(first.end)) : undefined;
  if (!first || !second) return first;
  const [gt, lt] = [first, second].map(typicalRate).sort((a, b) => a - b);
  return { range: { gt, lt }, orMore: false, start: first.start, end: first.end + second.end };
}

/** One figure for an answer such as "less than once a month", to set it among the others. */
export function typicalRate({ range }: Rate): number {
  const [low, high] = [lowOf(range), highOf(range)];
  if (low === -Infinity) return high * 0.7;
  if (high === Infinity) return range.gt === undefined ? low : low * 2;
  return (low + high) / 2;
}

/** The period that an amount is counted over, where other words stand between the two. */
export function periodIn(tokens: readonly Token[], from: number): Window | undefined {
  const found = spanOf(tokens.slice(from), EACH);
  return found && { days: periodDays(found.groups.period!)!, start: from + found.start, end: from + found.end };
}

export function windowIn(tokens: readonly Token[]): Window | undefined {
  const found = spanOf(tokens, WINDOW);
  if (!found) return undefined;
  const { count, period } = found.groups;
  return { days: periodDays(period!)! * (count ? Number(count) || FEW : 1), start: found.start, end: found.end };
}
