import type { Band } from "../survey/question.js";

/** An open band ("65+") has no count of years, so its generation must win whether it is taken as short or as long. */
const SHORT_SPAN = 9;
const LONGEST_BAND = 150;
const [YOUNGEST, OLDEST] = [13, 85];

/** The place that `placeOf` gives to most of a band's years, if there is one. */
export function placeOfBand(band: Band, isAge: boolean, placeOf: (value: number) => number): number | undefined {
  const min = band.min === undefined ? undefined : Math.ceil(band.min);
  const max = band.max === undefined ? undefined : band.maxExcluded ? Math.ceil(band.max) - 1 : Math.floor(band.max);
  if (min !== undefined && max !== undefined) return majority(min, max, placeOf);
  const [short, long] =
    min === undefined
      ? [max! - SHORT_SPAN / 2, isAge ? Math.min(YOUNGEST, max!) : max! - 2 * SHORT_SPAN].map((start) =>
          majority(Math.ceil(start), max!, placeOf),
        )
      : [min + SHORT_SPAN, isAge ? Math.max(OLDEST, min) : min + 2 * SHORT_SPAN].map((end) =>
          majority(min, end, placeOf),
        );
  return short === long ? short : undefined;
}

function majority(from: number, to: number, placeOf: (value: number) => number): number | undefined {
  if (to - from > LONGEST_BAND) return undefined;
  const places = Array.from({ length: to - from + 1 }, (_, step) => placeOf(from + step));
  return places.find((place) => places.filter((other) => other === place).length > places.length / 2);
}
