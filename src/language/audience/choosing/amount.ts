import type { Alignment } from "../grounding/align.js";
import { STRENGTH } from "../questionnaire/lean.js";
import type { Option } from "../questionnaire/options.js";
import type { Profile } from "../questionnaire/profile.js";
import { endSize, pointsOf } from "../questionnaire/shape.js";
import { type Amount, highOf, holds, lowOf, type Range, scaled } from "../wording/amounts.js";
import { textOf } from "../wording/tokens.js";
import { daysIn, isMoney, PERIOD, periodDays, type Unit, unitNamed } from "../wording/units.js";
import { bandOf, chooseBands, labelsOf } from "./bands.js";
import type { Choice } from "./choice.js";
import type { Polarity } from "./polarity.js";

const COUNTS = /\b(?:how many|number of|no of|count|size)\b/;
const MONEY =
  /\b(?:income|earn|salar|wage|pay|paid|compensation|spen[dt]|cost|price|rent|sav|debt|owe|worth|amount|budget|revenue|money|bill|donat)/;
const PER = new RegExp(`\\b(?:${PERIOD}|annual|(?:typical|average|normal) (?:week)?(?:day|week|month))\\b`);

type Measure = Pick<Amount, "unit" | "per">;

/** Answers that run up to "7 days" count the days of a week. */
function daysCounted(amounts: readonly Amount[]): number | undefined {
  const most = Math.max(...amounts.map(({ range }) => highOf(range)));
  return amounts.some(({ unit }) => unit && daysIn(unit) === 1) && [7, 30].includes(most) ? most : undefined;
}

/** What a question counts in, and over what period, by its answers or else its label. */
function measureOf({ tokens, options, window }: Profile): Measure {
  const text = textOf(tokens);
  const period = text.match(PER)?.[0];
  const rest = text
    .replace(PER, "")
    .replace(/\b(?:last|past) (?:\S+ )?(?:week|month|year)s?\b|\b(?:full|part|last|first|total) time\b|\btime\b/g, "");
  const units = rest.split(" ").flatMap((word) => (word.length > 1 || !/\w/.test(word) ? (unitNamed(word) ?? []) : []));
  const amounts = options.flatMap(({ amount }) => amount ?? []);
  return {
    unit: amounts.find(({ unit }) => unit)?.unit ?? units.sort((a, b) => a.size - b.size)[0],
    per: amounts.find(({ per }) => per)?.per ?? (period ? periodDays(period) : (window ?? daysCounted(amounts))),
  };
}

const countsDays = (unit: Unit | undefined): boolean =>
  unit?.measure === "times" || (unit?.measure === "time" && daysIn(unit) === 1);

/** The claim's range in the question's own unit; undefined where the two cannot be compared. */
function converted({ claim }: Alignment, asked: Measure): Range | undefined {
  const { amount, rate } = claim;
  if (rate && countsDays(asked.unit) && asked.per) {
    return scaled(rate.orMore ? { gte: rate.range.gte } : rate.range, asked.per / 365);
  }
  if (!amount || (rate && asked.unit)) return undefined;
  const { unit, per, range } = amount;
  if (unit && asked.unit && unit.measure !== asked.unit.measure) return undefined;
  const overPeriod = per && asked.per ? asked.per / per : 1;
  return scaled(range, (unit && asked.unit ? unit.size / asked.unit.size : 1) * overPeriod);
}

function bandsOf(options: readonly Option[], unit: Unit | undefined): Map<Option, Range> {
  return new Map(
    options.flatMap((option): [Option, Range][] => {
      const [band, own] = [bandOf(option), option.amount?.unit];
      return band ? [[option, own && unit && own.size !== unit.size ? scaled(band, own.size / unit.size) : band]] : [];
    }),
  );
}

/** "High income", where the answers are bands: an end of them, as of a scale. */
function chooseEnd(alignment: Alignment, { affirms, fit }: Polarity): Choice {
  const { options } = alignment.profile;
  const banded = [...bandsOf(options, measureOf(alignment.profile).unit)].sort(
    ([, a], [, b]) => lowOf(a) - lowOf(b) || highOf(a) - highOf(b),
  );
  const ordered = banded.length > 2 ? banded.map(([option]) => option) : pointsOf(options);
  const size = endSize(ordered.length);
  const high = affirms !== alignment.claim.negated;
  const taken = high ? ordered.slice(-size) : ordered.slice(0, size);
  const brief = `${high ? "top" : "bottom"} ${size} of ${ordered.length} bands`;
  const sentence = `“${high ? "High" : "Low"}” is taken to mean ${labelsOf(taken)}.`;
  return { options: taken, not: alignment.claim.negated, fit: fit * 0.95, approximation: { brief, sentence } };
}

/** A threshold over a number, over bands, or over a scale's points. With none, "has any" or "has none". */
export function chooseAmount(alignment: Alignment, polarity: Polarity): Choice | undefined {
  const { claim, profile } = alignment;
  const { shape, options, tokens } = profile;
  const { affirms, fit } = polarity;
  const asked = measureOf(profile);
  const measured = claim.amount ?? claim.rate;
  const relative =
    claim.habit === "heavily" ||
    (claim.strength ?? 0) >= STRENGTH.strong ||
    claim.sought.some(({ term }) => term.pole?.quality === "high");
  if (!measured && relative) {
    return shape === "number"
      ? { options, obstacle: "it is a number, so it needs a threshold, such as “more than 10”" }
      : chooseEnd(alignment, polarity);
  }
  const counts = COUNTS.test(textOf(tokens)) || options.some((option) => highOf(bandOf(option) ?? {}) === 0);
  if (!measured && (!counts || claim.habit || claim.formerly || claim.sought.some(({ term }) => term.pole)))
    return undefined;

  // Dollars are not counted by a question about people.
  if (isMoney(claim.amount?.unit) && !asked.unit && !MONEY.test(textOf(tokens))) return undefined;
  const range = measured ? converted(alignment, asked) : affirms ? { gt: 0 } : { lte: 0 };
  if (!range) return undefined;
  const not = Boolean(measured) && !affirms;
  const unitUnknown = claim.amount?.unit && !asked.unit && claim.amount.unit.measure !== "times";
  const rest = {
    not,
    lacking: !affirms,
    fit: fit * (measured ? 1 : shape === "bands" ? 0.97 : 0.9) * (unitUnknown ? 0.92 : 1),
  };
  if (shape === "number") return { options, range, ...rest };
  if (shape === "bands") return { ...chooseBands(bandsOf(options, asked.unit), range), ...rest };
  if (claim.amount?.unit || !options.some(({ unlabelled }) => unlabelled)) return undefined;
  return { options: pointsOf(options).filter(({ answer }) => holds(range, answer.score!)), ...rest };
}
