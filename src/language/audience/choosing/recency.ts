import type { Alignment } from "../grounding/align.js";
import type { Option } from "../questionnaire/options.js";
import { highOf, lowOf } from "../wording/amounts.js";
import { windowIn } from "../wording/rates.js";
import { textOf } from "../wording/tokens.js";
import { daysIn } from "../wording/units.js";
import type { Choice } from "./choice.js";

/** Thirty days are a month. */
const SAME_PERIOD = 0.05;
const MONTH = 30;
/** A plainer question may say who does it now. */
const UNDATED = 0.8;

/** The most days that an answer says have passed. */
function daysSince({ tokens, amount, lean = 0 }: Option): number {
  const text = textOf(tokens);
  if (lean < 0 || /\bnot\b/.test(text)) return Infinity;
  if (/\b(?:today|yesterday)\b/.test(text)) return 1;
  const ago = amount?.unit?.measure === "time" && !amount.per ? highOf(amount.range) * daysIn(amount.unit) : undefined;
  return windowIn(tokens)?.days ?? ago ?? Infinity;
}

/** The answers that make up the last so many days, where one of them ends there. */
function lastDays(options: readonly Option[], days: number): Option[] | undefined {
  const recent = options.filter((option) => daysSince(option) / days < 1 + SAME_PERIOD);
  return recent.some((option) => daysSince(option) / days > 1 - SAME_PERIOD) ? recent : undefined;
}

export function asksWhen({ profile: { options, tokens } }: Alignment): boolean {
  const dated = options.some((option) => windowIn(option.tokens) ?? option.tokens.some(({ word }) => word === "ago"));
  return dated || /\bwhen .*\blast\b|\bsince .*\blast\b/.test(textOf(tokens));
}

/** When they last did a thing does not say how much of it they did in a period. */
export function countsInPeriod(alignment: Alignment): boolean {
  const { claim, profile } = alignment;
  return Boolean(claim.amount && claim.window) && !profile.window && asksWhen(alignment);
}

/** "Have not, but might" is no more a time than "Never" is. */
const isUndone = ({ never, past, lean = 0, amount, tokens }: Option): boolean =>
  never || (lean < 0 && !past && !amount && !windowIn(tokens));

/** With no period named: whether they ever did, or for "current smokers", whether they did in the last month. */
function chooseUndated({ claim, profile: { options } }: Alignment): Choice {
  if (!claim.noun && !/\b(?:current|currently|still)\b/.test(textOf(claim.tokens)))
    return { options: options.filter((option) => isUndone(option) === claim.negated) };
  const recent = lastDays(options, MONTH);
  if (recent && /\bcurrent/.test(textOf(claim.tokens))) return { options: recent, not: claim.negated };
  return {
    options,
    fit: UNDATED,
    obstacle: "it asks when they last did so: name a period, such as “in the past month”",
  };
}

/** "In the last year" and "not for over two years", where the question asks when they last did it. */
export function chooseRecent(alignment: Alignment): Choice | undefined {
  const { claim, profile, terms } = alignment;
  const { amount, negated } = claim;
  const named = terms.some(({ needed, inLabel, inOptions }) => needed && !inLabel && inOptions.size);
  if (profile.window || named || !asksWhen(alignment) || countsInPeriod(alignment)) return undefined;
  const past = amount?.unit?.measure === "time" && !amount.per ? amount : undefined;
  const longer = past !== undefined && highOf(past.range) === Infinity;
  const days = claim.window ?? (past && (negated || longer ? lowOf : highOf)(past.range) * daysIn(past.unit!));
  const never = profile.options.filter((option) => option.never);
  const plain =
    profile.shape !== "frequency" && !claim.formerly && !amount && !claim.habit && !claim.rate && never.length > 0;
  if (!days) return plain ? chooseUndated(alignment) : undefined;

  const recent = lastDays(profile.options, days);
  if (!recent) return undefined;
  const earlier = profile.options.filter((option) => !recent.includes(option) && !isUndone(option));
  return longer && !negated ? { options: earlier, timed: true } : { options: recent, not: negated, timed: true };
}
