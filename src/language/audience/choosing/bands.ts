import { listed } from "../../../survey/text.js";
import type { Option } from "../questionnaire/options.js";
import { highOf, holds, lowOf, type Range } from "../wording/amounts.js";
import { textOf } from "../wording/tokens.js";
import { daysIn } from "../wording/units.js";
import type { Choice } from "./choice.js";

/** The share of a band that may lie on the wrong side of a threshold. */
const SLACK = 0.13;

const DOWNWARDS = /^(?:f[ae]ll\w*|decreas\w+|down|lower|drop\w*)$/;

/** The ends of a range on the number line, where each whole number takes up the stretch from itself to the next. */
function stretchOf(range: Range, step: number): [number, number] {
  return [lowOf(range) + (range.gt === undefined ? 0 : step), highOf(range) + (range.lt === undefined ? step : 0)];
}

/** How much of a band lies in a range, from 0 to 1. An open band is taken to be half as long as it is far from zero. */
export function shareInside(band: Range, range: Range, continuous = false): number {
  if (lowOf(band) === highOf(band)) return Number(holds(range, lowOf(band)));
  const whole =
    !continuous &&
    !(band.gt !== undefined && band.lt === band.gt + 1) &&
    [...Object.values(band), ...Object.values(range)].every((bound) => bound === undefined || Number.isInteger(bound));
  const [start, end] = stretchOf(band, Number(whole));
  const [low, high] = [Math.max(start, Math.min(0, end - 1)), Number.isFinite(end) ? end : start * 1.5 + 1];
  const [from, to] = stretchOf(range, Number(whole));
  const reach = !Number.isFinite(end) && Number.isFinite(to) && to > low ? Math.max(high, to + (high - low) / 2) : high;
  if (!Number.isFinite(end) && from >= high && !Number.isFinite(to)) return 0.5;
  return Math.max(0, Math.min(reach, to) - Math.max(low, from)) / (reach - low);
}

export const labelsOf = (options: readonly Option[]): string =>
  listed(options.map(({ answer }) => `“${answer.label}”`));

/** Hours and years pass by degrees, where days are counted. */
const lasts = ({ amount }: Option): boolean => amount?.unit?.measure === "time" && daysIn(amount.unit) !== 1;

/** The bands that make up a range. One that the range cuts through is an obstacle, unless it only grazes it. */
export function chooseBands(bands: ReadonlyMap<Option, Range>, range: Range): Choice {
  // Where one band ends at the number that the next starts at, nothing is counted in whole numbers.
  const spans = [...bands.values()].filter((band) => lowOf(band) < highOf(band));
  const meets = (end: number | undefined): boolean => end !== undefined && spans.some(({ gte }) => gte === end);
  // Nor is it in "1 to less than 3 years".
  const continuous = [...bands].some(
    ([option, band]) =>
      spans.includes(band) && (meets(band.lte) || (lasts(option) && range.lte !== undefined && meets(band.lt))),
  );
  const shares = [...bands].map(([option, band]) => {
    // "Over 5" starts where "5-10" does, as far as bands can tell.
    const flush =
      range.gt !== undefined &&
      range.gt === band.gte &&
      highOf(band) > range.gt + (lasts(option) ? 0 : 1) &&
      highOf(range) >= highOf(band);
    const share = shareInside(band, range, continuous);
    return { option, share: flush ? Math.max(share, 1 - SLACK) : share };
  });
  const options = shares.filter(({ share }) => share >= 0.5).map(({ option }) => option);
  const cut = shares.filter(({ share }) => share > SLACK && share < 1 - SLACK).map(({ option }) => option);
  if (cut.length)
    return {
      options: options.length ? options : cut,
      obstacle: `the threshold falls inside the band ${labelsOf(cut)}`,
    };
  const taken = options.map((option) => JSON.stringify(bands.get(option)));
  if (
    new Set(taken).size < taken.length &&
    options.some(({ tokens }) => tokens.some(({ word }) => DOWNWARDS.test(word)))
  )
    return { options, obstacle: "its bands run both up and down, so say which in the survey's words" };
  if (!shares.some(({ share }) => share > 0.001 && share < 0.999)) return { options };
  const sentence = `The survey asked in bands, which end just beside the threshold: this takes ${labelsOf(options)}.`;
  return { options, approximation: { brief: "nearest bands", sentence } };
}

const RANKS = [
  /^(?:lowest|poorest|bottom)\b/,
  /^(?:second|poorer|lower middle)\b/,
  /^(?:third|middle)\b/,
  /^(?:fourth|richer|upper middle)\b/,
  /^(?:highest|richest|top)\b/,
];

/** Equal parts of the population from lowest to highest, which a file may list in any order. */
export function inRankOrder(options: readonly Option[]): Option[] | undefined {
  const ranked = RANKS.flatMap((rank) => options.find(({ tokens }) => rank.test(textOf(tokens))) ?? []);
  return ranked.length === options.length && ranked.length > 2 ? ranked : undefined;
}
