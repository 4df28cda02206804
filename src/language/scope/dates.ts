import type { Wave } from "../../survey/dataset.js";
import { oncePer } from "../../survey/once-per.js";
import { MONTH_NAMES, monthNumber, waveNamed } from "../../survey/waves.js";

/** A period as a prompt spells it. */
export interface Point {
  start: number;
  end: number;
  /** The waves that lie within it, before it and after it. */
  within: Wave[];
  before: Wave[];
  after: Wave[];
  /** Those that began before it and end with it, as a third quarter does with September. */
  closing?: Wave[];
  /** Four digits alone, which may as well be a quantity. */
  bareYear: boolean;
}

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
export const NTH = String.raw`${ORDINALS.join("|")}|\d{1,2}(?:st|nd|rd|th)`;
export const MONTH = MONTH_NAMES.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`).join("|");
/** Loose parts of a year, each a third of it. */
const THIRDS = ["early(?: in)?|start|beginning", "mid|middle", "late(?: in)?|end"];
const LAST_PART = "(?:last|final) (?:quarter|half)";
const PART = `[QH][1-4]|[1-4]Q|(?:${NTH}) (?:quarter|half)|${LAST_PART}|quarter [1-4]|sept|${MONTH}|spring|summer|autumn|fall|${THIRDS.join("|")}`;
const YEAR = String.raw`(?:19|20)\d\d`;
/** "Q1 and Q2 2025": the first part takes the year that follows. */
const LATER_YEAR = String.raw`(?=(?:\s*(?:,|and|or|to|vs\.?|versus|through|[-–&])\s*(?:${PART}))+\s+(?:of )?(?<later>${YEAR}))`;
const DATE = new RegExp(
  String.raw`(?<![\p{L}\p{N}])(?:` +
    String.raw`(?<part>${PART})(?:[\s_,/-]*(?:of )?(?<year>${YEAR})|(?:\s*['’]|(?<=Q)|(?<=[QH]\d)[ -])(?<short>\d\d)|${LATER_YEAR})` +
    String.raw`|(?<=\b(?:in|since|for) )['’](?<clipped>\d\d)` +
    String.raw`|(?<leading>${YEAR})(?:[\s_/-]*(?<trailing>[QH][1-4])(?![\s_-]*${YEAR}))?` +
    String.raw`|(?<=${YEAR}[-–])(?<century>\d\d)` +
    String.raw`)(?![\p{L}\p{N}])`,
  "giu",
);

/** The 3 of "third" or "3rd"; NaN for any other word. */
export function nthOf(ordinal: string): number {
  return ORDINALS.indexOf(ordinal.toLowerCase()) + 1 || Number.parseInt(ordinal, 10);
}

function shortPart(part: string): string {
  if (new RegExp(LAST_PART, "i").test(part)) return /half/i.test(part) ? "H2" : "Q4";
  const [, ordinal, unit] = part.match(/^(\w+) (quarter|half)$/i) ?? [];
  return ordinal ? `${unit![0]!.toUpperCase()}${nthOf(ordinal)}` : part.replace(/quarter /i, "Q");
}

type Around = Pick<Point, "within" | "before" | "after" | "closing">;

function span({ date, months = 1 }: Wave): [number, number] {
  return date ? [monthNumber(date), monthNumber(date) + months] : [Number.NaN, Number.NaN];
}

/** "Early 2024" has no sharp ends, so a wave shorter than the year is in it if its middle is. */
function looselyAround(third: number, year: string, waves: readonly Wave[]): Around {
  const from = monthNumber(`${year}-01`) + 4 * third;
  const middle = (wave: Wave): number => (span(wave)[0] + span(wave)[1]) / 2;
  return {
    within: waves.filter((wave) => middle(wave) >= from && middle(wave) < from + 4 && wave.months !== 12),
    before: waves.filter((wave) => middle(wave) < from),
    after: waves.filter((wave) => middle(wave) >= from + 4),
  };
}

/** The waves around a named period, by their dates. A wave that is longer than the period is not within it. */
export function datedAround(name: string, waves: readonly Wave[]): Around {
  const [from, to] = span(waveNamed(name));
  return {
    within: waves.filter((wave) => span(wave)[0] >= from && span(wave)[1] <= to),
    before: waves.filter((wave) => span(wave)[1] <= from),
    after: waves.filter((wave) => span(wave)[0] >= from && span(wave)[1] > to),
    closing: waves.filter((wave) => span(wave)[0] < from && span(wave)[1] === to),
  };
}

function datesIn(text: string, waves: readonly Wave[]): Point[] {
  return [...text.matchAll(DATE)].map((match) => {
    const { part, trailing, year, later, leading, clipped, short = clipped, century } = match.groups!;
    const fullYear =
      year ?? later ?? leading ?? (short ? `20${short}` : text.slice(match.index - 5, match.index - 3) + century);
    const third = THIRDS.findIndex((words) => new RegExp(`^(?:${words})$`, "i").test(part ?? ""));
    const name = `${shortPart(part ?? trailing ?? "")} ${fullYear}`;
    const place = { start: match.index, end: match.index + match[0].length };
    const waved = third < 0 ? datedAround(name, waves) : looselyAround(third, fullYear, waves);
    return { ...place, ...waved, bareYear: !part && !trailing };
  });
}

function around(start: number, end: number, position: number, waves: readonly Wave[]): Point {
  const [within, before, after] =
    position < 0 ? [[], [], []] : [[waves[position]!], waves.slice(0, position), waves.slice(position + 1)];
  return { start, end, within, before, after, bareYear: false };
}

const NUMBERED = /\b(?:waves?|rounds?|w)\s?\d{1,3}(?:\s*(?:,|and|or|to|vs\.?|[-–&])\s*\d{1,3}\b)*(?!\d)/gi;

/** The 3 of a wave named "Wave 3" or "R3"; NaN where it has none. */
export function waveNumber({ code }: Wave): number {
  return Number(code.match(/(?:^|wave_?|round_?|(?:^|_)[wr])(\d{1,3})(?:_|$)/)?.[1]);
}

/** "Wave 3", "rounds 6 to 9": the waves whose names carry those numbers. */
function numberedIn(text: string, waves: readonly Wave[]): Point[] {
  const numbers = waves.map(waveNumber);
  if (!numbers.some(Boolean)) return [];
  return [...text.matchAll(NUMBERED)].flatMap((list) =>
    [...list[0].matchAll(/\d+/g)].map((number, nth) => {
      const end = list.index + number.index + number[0].length;
      const position = numbers.indexOf(Number(number[0]));
      return around(list.index + (nth ? number.index : 0), end, position, waves);
    }),
  );
}

const patternOf = oncePer(({ code }: Wave): RegExp => {
  const words = code.replaceAll("_", String.raw`[\s_/.,:-]+`);
  return new RegExp(String.raw`(?<![\p{L}\p{N}])${words}(?![\p{L}\p{N}])`, "giu");
});

/** Waves called by their own names, such as "Baseline" or "2018/19". */
function namedIn(text: string, waves: readonly Wave[]): Point[] {
  return waves.flatMap((wave, position) => {
    if (/^(?:\d+|all)$/.test(wave.code)) return [];
    return [...text.matchAll(patternOf(wave))].map(({ index, 0: written }) =>
      around(index, index + written.length, position, waves),
    );
  });
}

const CLIPPED_MONTH = new RegExp(String.raw`\b(${MONTH})[ -](\d\d)\b(?!,? ${YEAR})`, "gi");

/** "Aug 22" is a month where a wave was fielded in it, and may otherwise be a day. */
function clippedMonthsIn(text: string, waves: readonly Wave[]): Point[] {
  return [...text.matchAll(CLIPPED_MONTH)].flatMap(({ index, 0: written, 1: month, 2: year }) => {
    const waved = datedAround(`${month} 20${year}`, waves);
    return waved.within.length ? [{ start: index, end: index + written.length, ...waved, bareYear: false }] : [];
  });
}

/** "In the 1990s", but not "1990s music". */
function decadesIn(text: string, waves: readonly Wave[]): Point[] {
  return [...text.matchAll(/(?<=\b(?:in|during|since|before|after) the )((?:19|20)\d)0['’]?s\b/gi)].map(
    ({ index, 0: written, 1: decade }) => {
      const [{ before }, { after }] = [datedAround(`${decade}0`, waves), datedAround(`${decade}9`, waves)];
      const within = waves.filter((wave) => wave.date && !before.includes(wave) && !after.includes(wave));
      return { start: index, end: index + written.length, within, before, after, bareYear: false };
    },
  );
}

/** Every period that a text spells out, in order; the longer, where two overlap. */
export function pointsIn(text: string, waves: readonly Wave[]): Point[] {
  const all = [namedIn, numberedIn, datesIn, clippedMonthsIn, decadesIn].flatMap((find) => find(text, waves));
  const points: Point[] = [];
  for (const point of all.sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (point.start >= (points.at(-1)?.end ?? 0)) points.push(point);
  }
  return points;
}
