import type { Token } from "./tokens.js";
import { PERIOD, periodDays, UNIT, type Unit, unitNamed } from "./units.js";

export interface Range {
  gt?: number;
  gte?: number;
  lt?: number;
  lte?: number;
}

/** "More than 50 hours a week". */
export interface Amount {
  range: Range;
  unit?: Unit;
  /** The days in the period that it is counted over. */
  per?: number;
  /** A lone number, which may be part of a name: "Windows 11". */
  bare: boolean;
  /** The tokens that say it, up to but not including `end`. */
  start: number;
  end: number;
}

const AGED = "(?: they (?:were|turned)| turning|(?: the)? age(?: of)?)?";
const BEFORE: [keyof Range, string][] = [
  [
    "lte",
    "(?:no|not) (?:more|older|longer|higher) than|at most|up to|<=|at or (?:below|under)|not over|no later than|maximum(?: of)?|max|within",
  ],
  [
    "gte",
    "(?:no|not) (?:less|fewer|younger) than|at least|>=|at or (?:above|over)|(?:a )?minimum(?: of)?|min|since|upwards of",
  ],
  [
    "gt",
    `(?:more|better|greater|higher|longer|bigger|larger|older|taller|heavier|later)(?: often)? than|over${AGED}|above|exceeding|beyond|north of|in excess of|after${AGED}|>`,
  ],
  [
    "lt",
    `(?:less|worse|fewer|lower|shorter|smaller|younger|lighter|earlier)(?: often)? than|under${AGED}|below${AGED}|before${AGED}|<`,
  ],
];
const UPWARDS =
  "\\+|plus|(?:or|and) (?:more(?: often)?|over|above|up|upwards|older|higher|greater|longer|later|taller|heavier|bigger|larger|beyond)";
const DOWNWARDS = "(?:or|and) (?:less(?: often)?|fewer|under|below|younger|lower|earlier|shorter|lighter|smaller)";

const CURRENCY = "[$€£¥₹¤]|usd|eur|gbp";
const NUMBER = `\\d+(?:\\.\\d+)?|once|twice|half an?|an?(?= (?:hour|year|month|week|day|decade) )`;
const COMPARED = BEFORE.map(([bound, words]) => `(?<${bound}>${words})`).join("|");
const AMOUNT = new RegExp(
  `(?<= )(?:(?:${COMPARED}) |(?<between>between|from) |(?<exactly>exactly|only|just) )?` +
    `(?:(?<currency>${CURRENCY}) )?(?<first>${NUMBER}) (?:'s )?` +
    `(?:(?:(?<firstUnit>${UNIT}) )?(?:, )?(?<link>-|to|or|and|up to|through|(?:but |to |and )?(?:less than|under|<)|but not) (?:(?:${CURRENCY}) )?(?<second>${NUMBER}) )?` +
    `(?:(?<up>${UPWARDS}) (?!\\d)|(?<down>${DOWNWARDS}) (?!\\d))?(?:(?<unit>${UNIT}) )?(?:(?<upMid>${UPWARDS}) (?!\\d)|(?<downMid>${DOWNWARDS}) (?!\\d))?` +
    `(?:(?<per>${PERIOD}) )?(?:(?<upLast>${UPWARDS}) (?!\\d)|(?<downLast>${DOWNWARDS}) (?!\\d))?` +
    `(?:(?:out of|/) (?:5|7|10|100) (?:(?<upScore>${UPWARDS}) |(?<downScore>${DOWNWARDS}) )?)?`,
  "g",
);

const LATER = new RegExp(
  `^(?:[a-z]+ ){1,3}(?!plus|\\+)(?:(?<upLater>${UPWARDS})|(?<downLater>${DOWNWARDS})) (?!\\d|than)`,
);

const WORDED: Record<string, number> = { once: 1, twice: 2, a: 1, an: 1, "half a": 0.5, "half an": 0.5 };

export const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(" ");

type Groups = Partial<Record<string, string>>;

function rangeOf(groups: Groups): Range {
  const [own, second] = [groups.first, groups.second].map((text) =>
    text ? (WORDED[text] ?? Number(text)) : undefined,
  );
  // "3 months - 1 year" is given in years.
  const [from, to] = [groups.firstUnit, groups.unit].map((name) => unitNamed(name ?? ""));
  const first = from && to?.measure === from.measure ? (own! * from.size) / to.size : own;
  const bound = BEFORE.find(([name]) => groups[name])?.[0];
  const up = groups.up ?? groups.upMid ?? groups.upLast ?? groups.upScore ?? groups.upLater;
  if (second !== undefined && second >= first!) {
    // In "$50-100k" the thousands belong to both ends.
    const low = second >= 10_000 && first! < 1000 && first! * 1000 <= second && first! > 1 ? first! * 1000 : first;
    const top = /less than|under|<|not/.test(groups.link!) ? "lt" : "lte";
    if (up) return { gte: low };
    if (bound === "gte" && groups.link === "or") return { gte: low };
    return { [bound === "gt" ? "gt" : "gte"]: low, [top]: second };
  }
  if (bound) return { [bound]: first };
  // A sum that is "from" some number has no top.
  if (up || (groups.between === "from" && groups.currency)) return { gte: first };
  if (groups.down ?? groups.downMid ?? groups.downLast ?? groups.downScore ?? groups.downLater) return { lte: first };
  return { gte: first, lte: first };
}

/** Tokens as the patterns expect them: numbers in digits, and a space on each side of each. */
export function patternText(tokens: readonly Token[]): string {
  return ` ${tokens.map((token) => token.value ?? token.word).join(" ")} `;
}

/** The numbers among some tokens, each with its comparison, unit and period. */
export function amountsIn(tokens: readonly Token[]): Amount[] {
  if (!tokens.some(({ word, value }) => value !== undefined || /^(?:once|twice|an?)$/.test(word))) return [];
  const text = patternText(tokens);
  const position = (offset: number): number => text.slice(1, offset).split(" ").length - 1;
  return [...text.matchAll(AMOUNT)].flatMap((match): Amount[] => {
    const groups: Groups = match.groups!;
    const [start, end] = [position(match.index), position(match.index + match[0].length)];
    const compared = BEFORE.some(([bound]) => groups[bound]);
    if (/^an?$/.test(groups.first!) && !compared && !groups.upMid && !groups.downMid && !groups.per) return [];
    // Neither "no one" nor "one-to-ones" counts anything.
    const idiom = tokens[start - 1]?.word === "no" || /^ones?$/.test(tokens[start + 2]?.word ?? "");
    if (tokens[start]!.word === "one" && idiom) return [];
    // In "a pack a day or more" it is not the days that are counted.
    if (/^an?$/.test(groups.first!) && !compared && /^an?$/.test(tokens[start - 2]?.word ?? "")) return [];
    const counted = /once|twice/.test(groups.first!) ? "times" : undefined;
    const unit = unitNamed(groups.currency ?? groups.unit ?? groups.firstUnit ?? counted ?? "", text);
    const per = groups.per ? periodDays(groups.per) : undefined;
    // "Three cups or more".
    const opened =
      compared || groups.second ? undefined : text.slice(match.index + match[0].length).match(LATER)?.groups;
    return [
      {
        range: rangeOf({ ...groups, ...opened }),
        unit,
        per,
        bare: end - start === 1 && !counted && !opened,
        start,
        end,
      },
    ];
  });
}

export function holds({ gt, gte, lt, lte }: Range, value: number): boolean {
  return (
    value > (gt ?? -Infinity) && value >= (gte ?? -Infinity) && value < (lt ?? Infinity) && value <= (lte ?? Infinity)
  );
}

export const lowOf = ({ gt, gte }: Range): number => gt ?? gte ?? -Infinity;
export const highOf = ({ lt, lte }: Range): number => lt ?? lte ?? Infinity;

export function scaled(range: Range, factor: number): Range {
  const bounds = Object.entries(range).map(([bound, value]) => [bound, Number((value * factor).toPrecision(6))]);
  return Object.fromEntries(bounds);
}
