import type { Question } from "../../../survey/question.js";
import type { Claim } from "../grounding/claim.js";
import type { Profile } from "../questionnaire/profile.js";
import { type Amount, highOf, type Range, scaled } from "../wording/amounts.js";
import { textOf } from "../wording/tokens.js";
import { daysIn, isMoney, PERIOD, periodDays, type Unit, unitNamed } from "../wording/units.js";
import type { Approximation } from "./choice.js";

const MONEY =
  /\b(?:income|earn|salar|wage|pay|paid|compensation|spen[dt]|cost|price|rent|sav|debt|owe|worth|amount|budget|revenue|money|bill|donat)/;
const PER = new RegExp(`\\b(?:${PERIOD}|annual|(?:typical|average|normal|usual) (?:week)?(?:day|week|month))\\b`);

const HOURS_A_WEEK = 168;

type Measure = Pick<Amount, "unit" | "per">;

/** Answers that run up to "7 days" count the days of a week. */
function daysCounted(amounts: readonly Amount[]): number | undefined {
  const most = Math.max(...amounts.map(({ range }) => highOf(range)));
  return amounts.some(({ unit }) => unit && daysIn(unit) === 1) && [7, 30].includes(most) ? most : undefined;
}

/** So do the bare numbers from 0 to 7, under a label that speaks of days. */
function countsWeekdays({ question, tokens }: Profile): boolean {
  return (
    tokens.some(({ word }) => word === "days") &&
    topBandOf(question) <= 7 &&
    question.answers.some(({ label }) => label === "7") &&
    /\b(?:7|week)\b/.test(textOf(tokens))
  );
}

/** What a question counts in, and over what period, by its answers or else its label. */
export function measureOf(profile: Profile): Measure {
  if (countsWeekdays(profile)) return { unit: unitNamed("days"), per: 7 };
  const { tokens, options, window } = profile;
  const text = textOf(tokens);
  // The days of the past month are counted over that month, unless it is "days per week".
  const ofWindow = window && /(?:^|\b(?:how many|number of) )days\b(?! (?:per|a|each) )/.test(text);
  const period = ofWindow ? undefined : text.match(PER)?.[0];
  const rest = text
    .replace(PER, "")
    .replace(/\b(?:last|past) (?:\S+ )?(?:week|month|year)s?\b|\b(?:full|part|last|first|total) time\b|\btime\b/g, "");
  const units = rest
    .split(" ")
    .flatMap((word) => (word.length > 1 || !/\w/.test(word) ? (unitNamed(word, text) ?? []) : []));
  // In "On how many days were you active for 60 minutes?" the days are counted.
  const counted = unitNamed(text.match(/(?:(?:^|[:,] )(?=days)|\b(?:how many|number of) )(\w+)/)?.[1] ?? "");
  const amounts = options.flatMap(({ amount }) => amount ?? []);
  return {
    unit: amounts.find(({ unit }) => unit)?.unit ?? counted ?? units.sort((a, b) => a.size - b.size)[0],
    per: amounts.find(({ per }) => per)?.per ?? (period ? periodDays(period) : (window ?? daysCounted(amounts))),
  };
}

const countsDays = (unit: Unit | undefined): boolean =>
  unit?.measure === "times" || (unit?.measure === "time" && daysIn(unit) === 1);

/** A threshold in a question's own unit, and what was assumed to get there. */
interface Converted {
  range: Range;
  approximation?: Approximation;
}

/** Where the highest of a question's bands starts. */
export const topBandOf = ({ answers }: Question): number => Math.max(...answers.map(({ band }) => band?.min ?? 0));

/** Where a question names no unit or period, the size of its answers may: nobody commutes for 90 hours. */
function measureBySize(
  { question }: Profile,
  asked: Measure,
  { range, unit, per }: Amount,
): [Measure, string] | undefined {
  const most = topBandOf(question);
  const threshold = Math.max(...Object.values(range));
  const taken = (name: string): [Measure, string] => [{ ...asked, unit: unitNamed(name) }, name];
  if (!asked.unit && unit?.measure === "time") {
    if (unit.size === 60 && ((threshold <= 3 && most >= 30) || (threshold <= 24 && most > HOURS_A_WEEK)))
      return taken("minutes");
    if (unit.size === 1 && threshold >= 30 && most <= 24) return taken("hours");
  }
  if (!asked.unit && unit?.measure === "weight" && most > 0) return taken(most > 140 ? "lbs" : "kg");
  if (!asked.unit && unit?.measure === "length" && /\b(?:height|tall)\b/i.test(question.label))
    return taken(most > 100 ? "cm" : most > 3 ? "inches" : "metres");
  const yearly = !asked.per && per && per < 365 && isMoney(unit) && most >= 10 * threshold;
  return yearly ? [{ ...asked, per: 365 }, "a year's"] : undefined;
}

/** A code such as "Rs" stands for whatever currency has no sign of its own. */
const areAlike = (said: Unit, asked: Unit): boolean =>
  said.measure === asked.measure || (said.measure === "rupees" && asked.measure === "other currency");

/** Undefined where the claim and the question cannot be compared. */
export function converted({ amount, rate }: Pick<Claim, "amount" | "rate">, profile: Profile): Converted | undefined {
  const stated = measureOf(profile);
  if (rate && countsDays(stated.unit) && stated.per) {
    const range = scaled(rate.orMore ? { gte: rate.range.gte } : rate.range, stated.per / 365);
    // Weekly is four times a month, though a month is a little over four weeks.
    return { range: range.gte && range.gte > 1 ? { ...range, gte: Math.floor(range.gte) } : range };
  }
  // How many they have does not say how often.
  if (!amount || (rate && (stated.unit || !stated.per))) return undefined;
  const { unit, per, range } = amount;
  if (unit && stated.unit && !areAlike(unit, stated.unit)) return undefined;
  // Days of doing a thing do not say for how many hours.
  if (per && unit?.measure === "time" && daysIn(unit) < 1 && countsDays(stated.unit)) return undefined;
  // Hours a week are not counted in years.
  if (per && stated.unit?.measure === "time" && daysIn(stated.unit) > per) return undefined;
  // Dollars are not counted by a question about people.
  if (isMoney(unit) && !stated.unit && !MONEY.test(textOf(profile.tokens))) return undefined;
  // Nor are months, by one about books.
  if (
    unit?.measure === "time" &&
    daysIn(unit) > 1 &&
    !stated.unit &&
    /\bhow many\b|\bnumber of\b/.test(textOf(profile.tokens))
  )
    return undefined;
  const [asked, assumed] = measureBySize(profile, stated, amount) ?? [stated];
  const factor = (unit && asked.unit ? unit.size / asked.unit.size : 1) * (per && asked.per ? asked.per / per : 1);
  const sentence = `The question does not say what it measures in: by their size, its answers are taken as ${assumed}.`;
  return { range: scaled(range, factor), approximation: assumed ? { brief: "", sentence } : undefined };
}
