import { z } from "zod";
import type { Figure } from "../../../analysis/figures/figure.js";
import { namedSchema } from "../../../analysis/sources.js";
import { poolingNote, universeNote } from "../../../analysis/wording/caveats.js";
import type { Dataset } from "../../../survey/dataset.js";
import { coverageOf } from "../../../survey/scope.js";

export const figure = z.number().nullable().describe("null where nobody is in the base, or too few for this token.");

export function rounded(value: number | undefined, decimals = 0): number | null {
  return value === undefined ? null : Number(value.toFixed(decimals));
}

export const metaSchema = z.object({
  dataset: namedSchema,
  locations: z.array(z.string()).describe("The codes of those that the figures come from."),
  waves: z.array(z.string()),
  notes: z.array(z.string()),
});

export function metaOf(dataset: Dataset, figures: readonly (Figure | undefined)[]): z.input<typeof metaSchema> {
  const slices = [...new Set(figures.map((each) => each?.slices))].flatMap((used) => used ?? []);
  const { locations, waves } = coverageOf(dataset, slices);
  return {
    dataset: { code: dataset.code, name: dataset.name },
    locations: locations.map(({ code }) => code),
    waves: waves.map(({ code }) => code),
    notes: [poolingNote(dataset, slices), universeNote(dataset)].filter((note) => note !== undefined),
  };
}

const sideSchema = z.object({
  audience: z.string(),
  size: figure,
  sample: figure,
  percentage: figure.describe("Its part of the base."),
  intersect_percentage: figure.describe("The part of it that is in the intersection."),
});

export const intersectionSchema = z.object({
  audiences: z.object({ row: sideSchema, column: sideSchema }),
  base: z.object({ size: figure, sample: figure }).describe("Those who answered the row's questions."),
  intersect: z.object({
    size: figure,
    sample: figure,
    percentage: figure.describe("Its part of the base."),
    index: figure,
  }),
});

/** A column of some waves only is no part of a base that is averaged over more. */
function ofBase(cell: Figure | undefined, size: "universe" | "baseUniverse"): number | null {
  const isPeriod = cell?.index !== undefined && cell.datapointPercentage === undefined;
  return cell && !isPeriod ? rounded((100 * cell[size]) / cell.baseline.baseUniverse, 1) : null;
}

export function intersectionOf(
  cell: Figure | undefined,
  row: string,
  column: string,
): z.input<typeof intersectionSchema> {
  const all = cell?.baseline;
  return {
    audiences: {
      row: {
        audience: row,
        size: rounded(all?.universe),
        sample: rounded(all?.sample),
        percentage: rounded(all?.percentage, 1),
        intersect_percentage: rounded(cell?.datapointPercentage, 1),
      },
      column: {
        audience: column,
        size: rounded(cell?.baseUniverse),
        sample: rounded(cell?.baseSample),
        percentage: ofBase(cell, "baseUniverse"),
        intersect_percentage: rounded(cell?.percentage, 1),
      },
    },
    base: { size: rounded(all?.baseUniverse), sample: rounded(all?.baseSample) },
    intersect: {
      size: rounded(cell?.universe),
      sample: rounded(cell?.sample),
      percentage: ofBase(cell, "universe"),
      index: rounded(cell?.index, 1),
    },
  };
}
