import { isScale } from "../../../survey/question.js";
import type { Alignment } from "../grounding/align.js";
import { HABITS } from "../knowledge/markers.js";
import { STRENGTH } from "../questionnaire/lean.js";
import { formerOf, isUnsure, type Option } from "../questionnaire/options.js";
import { highOf, holds, lowOf } from "../wording/amounts.js";
import type { Habit } from "../wording/lexicon.js";
import { type Rate, typicalRate } from "../wording/rates.js";
import { type Token, textOf } from "../wording/tokens.js";
import type { Choice } from "./choice.js";
import type { Polarity } from "./polarity.js";

const DAILY = 365;
const WEEKLY = DAILY / 7;
const BY_THE_HOUR = /\b(?:hours?|minutes) (?:a|per) day$|\b(?:an|per|every) hour$/;
const FEELING =
  /\b(?:feel|felt) (?:\w+ )?(?:lonely|sad|depressed|anxious|stressed|tired|happy|angry|nervous|down|calm|bored|isolated)\b|\bbeen feeling\b|\bI am\b|\b(?:trouble|difficulty) \w+ing\b/i;
const MONTHLY = 12;
/** A claim with no frequency is better met by a yes or no, where the survey has one. */
const UNTIMED = 0.96;
const rank = (habit: Habit): number => Object.keys(HABITS).indexOf(habit);
const isNever = ({ never, past, lean = 0, rate, habit, tokens }: Option): boolean =>
  never || past || tokens[0]?.word === "non" || (lean < 0 && !rate && !habit);

/** Beside a plain "Never", "Never ride in a car" says that the question does not apply. */
function isBeside({ never, terms }: Option, options: readonly Option[]): boolean {
  return (
    never &&
    terms.some(({ role }) => role === "content") &&
    terms.length > 2 &&
    options.some((other) => other.never && other.tokens.length === 1)
  );
}

/** "More than 5 times a week" is less than daily, where that is another answer. */
function withinNext(rate: Rate, options: readonly Option[]): number {
  const { gt } = rate.range;
  const above = options.flatMap((other) =>
    other.rate && gt && lowOf(other.rate.range) > gt ? lowOf(other.rate.range) : [],
  );
  return Math.min(typicalRate(rate), ...above.map((next) => (gt! + next) / 2));
}

/** Times a year. An answer that names no period, such as "less often", lies between its neighbours or beyond them. */
function ratesOf(options: readonly Option[]): Map<Option, number> | undefined {
  const known = options.flatMap(({ rate }) => (rate ? [typicalRate(rate)] : []));
  if (!known.length) return undefined;
  const timesOf = (option: Option): number => {
    if (option.rate) return withinNext(option.rate, options);
    if (isNever(option)) return 0;
    if (BY_THE_HOUR.test(textOf(option.tokens))) return 4 * DAILY;
    const at = options.indexOf(option);
    const [before, after] = [options[at - 1]?.rate, options[at + 1]?.rate];
    const least = /^less (?!.*\bbut\b)/.test(textOf(option.tokens));
    if (before && after && option.answer.score !== undefined && !least)
      return Math.sqrt(typicalRate(before) * typicalRate(after));
    if (option.habit === "always") return Math.max(...known) * 2;
    if (option.habit === "often") return Math.max(...known) * 0.7;
    // "Occasionally" is less than weekly, even where the next answer is several times a week.
    const isOccasional = option.habit && !least && !/ days$/.test(textOf(option.tokens));
    return Math.min(...known, isOccasional ? WEEKLY : Infinity) / 2.5;
  };
  return new Map(options.map((option) => [option, timesOf(option)]));
}

function byRate(options: readonly Option[], { range, orMore }: Rate): Pick<Choice, "options" | "obstacle"> {
  const rates = ratesOf(options);
  if (!rates) return { options: [] };
  const within = (low: number, high: number): Option[] =>
    options.filter((option) => rates.get(option)! >= low && rates.get(option)! <= high);
  const [low, high] = [lowOf(range), highOf(range)];
  if (orMore) {
    // Where no answer is "Every day", "Almost every day" stands for it.
    const isListed = within(low, low === DAILY ? low : Infinity).length > 0;
    return { options: within(isListed ? low : low * 0.75, Infinity) };
  }
  if (low === high) return { options: within(low, high).length ? within(low, high) : within(low * 0.7, high * 1.4) };
  const taken = options.filter((option) => holds(range, rates.get(option)!));
  const cut = options.find(({ rate }) => {
    const ends = rate ? [rate.range.gte, rate.range.lte] : [];
    return ends[0] !== undefined && ends[1] !== undefined && holds(range, ends[0]) !== holds(range, ends[1]);
  });
  return { options: taken, obstacle: cut && `the answer “${cut.answer.label}” lies on both sides of that frequency` };
}

function byHabit(options: readonly Option[], habit: Habit, orMore: boolean): Option[] {
  const rates = ratesOf(options);
  const worded = options.filter((option) => option.habit && !option.rate);
  if (
    (worded.length >= 2 && worded.length >= options.filter(({ rate }) => rate).length) ||
    !rates ||
    worded.some((option) => option.habit === habit && option.tokens[0]!.word !== "less")
  ) {
    const upwards = orMore || rank(habit) >= rank("often");
    // Beside "Most of the time", weekly is not that.
    const isNamed = worded.some((option) => option.habit === "often");
    const from = (least: number): Option[] =>
      options.filter(
        (option) =>
          (!isNever(option) || option.habit === habit) &&
          (option.habit
            ? upwards
              ? rank(option.habit) >= least
              : option.habit === habit
            : upwards && least <= rank("often") && option.rate && (!isNamed || typicalRate(option.rate) > WEEKLY)),
      );
    return [rank(habit), rank("often")].map(from).find((taken) => taken.length) ?? [];
  }
  const [top = 0, second = 0] = [...rates.values()].sort((a, b) => b - a);
  // A scale that skips "once a week" is of something rarer, which is often done at a few times a month.
  const often = Math.min([...rates.values()].some((times) => Math.abs(times - WEEKLY) < 1) ? WEEKLY : 2 * MONTHLY, top);
  const [low, high] = {
    rarely: [0.01, Math.min(MONTHLY, top) - 0.01],
    sometimes: [0.01, orMore ? Infinity : often - 0.01],
    often: [often, Infinity],
    heavily: [Math.max(Math.min(2 * WEEKLY, top), second), Infinity],
    always: [top, Infinity],
  }[habit];
  return options.filter((option) => rates.get(option)! >= low! && rates.get(option)! <= high!);
}

/** "More than once", where the answers are "never", "once" and "a few times". */
function byCount(
  options: readonly Option[],
  { range }: NonNullable<Alignment["claim"]["amount"]>,
): Pick<Choice, "options" | "obstacle"> {
  const countsOf = (option: Option): number[] => {
    if (isNever(option)) return [0];
    return option.amount && !option.rate
      ? [lowOf(option.amount.range), highOf(option.amount.range)].filter(Number.isFinite)
      : [3, 1000];
  };
  const cut = options.find((option) => new Set(countsOf(option).map((count) => holds(range, count))).size > 1);
  const taken = options.filter((option) => countsOf(option).every((count) => holds(range, count)));
  return { options: taken, obstacle: cut && `the answer “${cut.answer.label}” lies on both sides of that number` };
}

/** To be "fully remote" is to be so always. */
const habitOf = (strength: number): Habit =>
  strength >= STRENGTH.utmost ? "always" : strength >= STRENGTH.strong ? "often" : "sometimes";

/** The answers of a frequency scale that are as frequent as the claim says. With no frequency, all but "never". */
export function chooseFrequency({ claim, profile }: Alignment, { affirms, fit }: Polarity): Choice | undefined {
  const options = profile.options.filter(
    (option) =>
      !isUnsure(option) &&
      !isBeside(option, profile.options) &&
      (option.rate ??
        option.habit ??
        (option.never || option.answer.score !== undefined || !isScale(profile.question))),
  );
  if (claim.formerly) return { options: formerOf(profile.question, options), fit };
  // Nearly everyone feels lonely at times: "lonely people" do so often.
  const mood =
    affirms &&
    !claim.ever &&
    !claim.negated &&
    (FEELING.test(profile.question.label) || claim.sought.some(({ term }) => term.pole?.quality === "trust")) &&
    !claim.tokens.some(({ word }) => word === "felt") &&
    !claim.amount
      ? "often"
      : undefined;
  const habit = claim.habit ?? (claim.strength === undefined || claim.flat ? mood : habitOf(claim.strength));
  const orMore = claim.sought.some(({ term }) => term.word === "least" || term.role === "upwards");
  const counted = claim.amount && !claim.rate;
  if (counted && claim.amount!.unit?.measure !== "times") return undefined;
  const measured = claim.rate
    ? byRate(options, claim.rate)
    : counted
      ? byCount(options, claim.amount!)
      : habit && { options: byHabit(options, habit, orMore) };
  if (measured) return { ...measured, not: !affirms, lacking: !affirms, fit };

  const never = options.filter((option) => isNever(option) && !(option.past && claim.ever && affirms));
  if (affirms)
    return { options: options.filter((option) => !never.includes(option)), fit: fit * (never.length ? UNTIMED : 0.9) };
  const wouldNever = ({ tokens }: { tokens: readonly Token[] }): boolean => textOf(tokens).includes("would never");
  const refusing = wouldNever(claim) && never.some(wouldNever);
  const wholly = never.filter((option) => (refusing ? wouldNever(option) : !option.past));
  return {
    options: claim.flat && wholly.length ? wholly : never,
    lacking: !profile.opinion,
    // Those who do not now may once have.
    fit: claim.flat
      ? formerOf(profile.question, options).some(({ past }) => !past)
        ? fit * 0.85
        : fit
      : fit * UNTIMED,
  };
}
