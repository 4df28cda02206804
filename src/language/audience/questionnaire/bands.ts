import { highOf, lowOf, type Range, scaled } from "../wording/amounts.js";
import type { Unit } from "../wording/units.js";
import type { Option } from "./options.js";

/** The numbers that an answer stands for, by its own label. */
function bandOf({ answer, amount, never, lean = 0 }: Option, options: readonly Option[]): Range | undefined {
  const isWhole = /^all(?: of (?:it|them))?$/i.test(answer.label);
  if (isWhole && options.some((other) => other.answer.label.includes("%"))) return { gte: 100, lte: 100 };
  if (amount && !(amount.bare && answer.band)) return amount.range;
  const { min, max, maxExcluded } = answer.band ?? {};
  if (answer.band) return { gte: min, [maxExcluded ? "lt" : "lte"]: max };
  return never || lean <= -1 ? { gte: 0, lte: 0 } : undefined;
}

/** After "Under 10", "Under 20" starts at 10; before "Over 20", "Over 10" ends at 20. */
function closed(band: Range, all: readonly Range[]): Range {
  const [low, high] = [lowOf(band), highOf(band)];
  if (low === -Infinity) {
    const [below] = all.filter((other) => highOf(other) < high).sort((a, b) => highOf(b) - highOf(a));
    return below ? { ...band, [below.lt === undefined ? "gt" : "gte"]: highOf(below) } : band;
  }
  const [above] =
    high === Infinity ? all.filter((other) => lowOf(other) > low).sort((a, b) => lowOf(a) - lowOf(b)) : [];
  return above ? { ...band, [above.gt === undefined ? "lt" : "lte"]: lowOf(above) } : band;
}

const isYear = (bound: number | undefined): boolean => bound === undefined || (bound >= 1900 && bound < 2100);

/** The answers that stand for numbers, from the lowest up, all in one unit. */
export function bandsOf(options: readonly Option[], unit?: Unit): Map<Option, Range> {
  // "Never" is no year.
  const dated = options.filter(({ amount }) => amount && Object.values(amount.range).every(isYear));
  const own = (dated.length > 2 ? dated : options).flatMap((option): [Option, Range][] => {
    const [band, from] = [bandOf(option, options), option.amount?.unit];
    const converts = from && from.measure === unit?.measure && from.size !== unit.size;
    return band ? [[option, converts ? scaled(band, from.size / unit.size) : band]] : [];
  });
  const all = own.map(([, band]) => band);
  return new Map(
    own
      .map(([option, band]): [Option, Range] => [option, closed(band, all)])
      .sort(([, a], [, b]) => highOf(a) - highOf(b) || lowOf(a) - lowOf(b)),
  );
}
