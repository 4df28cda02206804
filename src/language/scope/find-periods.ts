import type { Wave } from "../../survey/dataset.js";
import { type Point, pointsIn } from "./dates.js";
import { continuesList, type Mention, markExcluded } from "./mention.js";
import { relativePointsIn, yearBefore } from "./relative-periods.js";

type Side = "before" | "within" | "after";

const LEADING: [RegExp, Side[]][] = [
  [/\bno later than\s+(?:the\s+)?$/i, ["before", "within"]],
  [/\bno earlier than\s+(?:the\s+)?$/i, ["within", "after"]],
  [/\b(?:since|starting(?: in| from)?|as of|depuis|desde|seit)\s+(?:the\s+)?$/i, ["within", "after"]],
  [/\b(?:after|later than|post)[\s-]+(?:the\s+)?$/i, ["after"]],
  [/\b(?:before|prior to|earlier than|pre)[\s-]+(?:the\s+)?$/i, ["before"]],
  [/\b(?:until|till|up to(?: and including)?|through)\s+(?:the\s+)?$/i, ["before", "within"]],
];
const TRAILING: [RegExp, Side[]][] = [
  [
    /^\s+(?:onwards?|on(?=\s*(?:$|[,.?]))|(?:and|or) (?:later|after)|to (?:now|date|today|(?:the )?present))\b/i,
    ["within", "after"],
  ],
  [/^\+/, ["within", "after"]],
  [/^\s+(?:and|or) (?:earlier|before)\b/i, ["before", "within"]],
];
const RANGE = /^\s*(?:[-–—]|to|through|until|till|up to)\s*(?:the\s+)?$/i;

const TIME_CUE =
  /(?:^|[,:(]|\b(?:pre|post)-|\b(?:in|en|im|em|during|for|from|since|after|before|until|between|except|excluding|not|but|vs\.?|versus|compare|to|add|append|about|year|wave|only|use)\s)\s*$/i;
/** A year in the respondent's life, or a sum of money. */
const NOT_FIELDWORK =
  /(?:\b(?:born|voted|graduated|married|retired|arrived|(?<!\bha(?:s|ve) (?:\w+ ){1,4})moved|joined|built|founded)\s+(?:(?:for\s+)?\w+\s+)?(?:in|since|after|before|between|from)\s+(?:the\s+)?|\b(?:class of|(?<!(?:later|earlier|other|rather) )than|over|under|least)\s+|\b(?:plan|intend|expect)\w* to\b[^,.;?]*\s(?:in|by|before)\s+|[$€£¥]\s*)$/i;
const COUNTED_THING =
  /^\+\s*\p{L}|^\s+(?!(?:was|is|vs|versus|has|does|across|onwards|waves|results|figures|responses|attitudes|views|trends|as|plus)\b)(?:\p{Ll}+s|people|men|women|km|kg|kcal|election|referendum|census|general|presidential|world cup)\b/iu;

/** Four digits are a wave only where time is being spoken of: not in "2000 machines" or "born in 1990". */
function namesWaves(text: string, point: Point, listed: boolean | undefined): boolean {
  const before = text.slice(0, point.start);
  if (listed === false || NOT_FIELDWORK.test(before)) return false;
  if (!point.bareYear) return true;
  return !COUNTED_THING.test(text.slice(point.end)) && (listed || point.within.length > 0 || TIME_CUE.test(before));
}

/** Some points, and those of the others that are in none of their words. */
function besides(points: readonly Point[], others: readonly Point[]): Point[] {
  const isApart = ({ start, end }: Point): boolean => !points.some((point) => start < point.end && end > point.start);
  return [...points, ...others.filter(isApart)];
}

function timePoints(text: string, waves: readonly Wave[], today: Date): Point[] {
  const written = pointsIn(text, waves);
  const dated = besides(yearBefore(text, written, waves), written);
  const points = besides(dated, relativePointsIn(text, waves, today)).sort((a, b) => a.start - b.start);
  let previousKept = false;
  return points.filter((point, position) => {
    const previous = points[position - 1];
    const listed =
      previous && (continuesList(text, previous, point.start) || RANGE.test(text.slice(previous.end, point.start)));
    previousKept = namesWaves(text, point, listed ? previousKept : undefined);
    return previousKept;
  });
}

function isRange(text: string, from: Point, to: Point): boolean {
  const [before, between] = [text.slice(0, from.start), text.slice(from.end, to.start)];
  if (/\bcompar\w+\b(?!.*\bfrom\b)/i.test(before) && /to/i.test(between)) return false;
  const spans =
    /(?<!\b(?:differences?|compar\w+|differ) )\bbetween\s+(?:the\s+)?$/i.test(before) &&
    /^\s+and\s+(?:the\s+)?$/i.test(between);
  return spans || RANGE.test(between);
}

/** A point with the words around it that widen it: "since 2022", "2022 or earlier". */
function widened(text: string, point: Point): { start: number; end: number; members: Wave[] } {
  const on = (sides: readonly Side[]): Wave[] => sides.flatMap((side) => point[side]);
  for (const [pattern, sides] of TRAILING) {
    const tail = text.slice(point.end).match(pattern)?.[0];
    if (tail) return { start: point.start, end: point.end + tail.length, members: on(sides) };
  }
  for (const [pattern, sides] of LEADING) {
    const start = text.slice(0, point.start).search(pattern);
    if (start >= 0) return { start, end: point.end, members: on(sides) };
  }
  return { start: point.start, end: point.end, members: point.within };
}

/** The periods to which a prompt limits its figures, each with the waves that fall in it. */
export function findPeriods(text: string, waves: readonly Wave[], today = new Date()): Mention<Wave>[] {
  const points = timePoints(text, waves, today);
  const periods: { start: number; end: number; members: Wave[] }[] = [];
  for (let position = 0; position < points.length; position++) {
    const [from, to] = [points[position]!, points[position + 1]];
    if (to && isRange(text, from, to)) {
      const ended = [...to.before, ...to.within, ...(to.closing ?? [])];
      const members = [...from.within, ...from.after].filter((wave) => ended.includes(wave));
      periods.push({ start: from.start, end: to.end, members });
      position++;
    } else periods.push(widened(text, from));
  }
  return markExcluded(text, periods).map((period) => ({ ...period, name: text.slice(period.start, period.end) }));
}
