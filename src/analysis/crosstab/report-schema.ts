import { z } from "zod";
import { sourcesSchema } from "../sources.js";

/** Each array of a report has an entry for each column, and null where there is no figure. */
const numbers = z.array(z.number().nullable());

const metricsSchema = z.object({
  percentage: numbers.describe("Of the column's base, from 0 to 100."),
  index: numbers.describe("100 is the same as everyone in the base audience."),
  sample: numbers.describe("Respondents, unweighted."),
  universe: numbers.describe("Their summed weight."),
  datapoint_percentage: numbers.describe("The column's part of all who gave the answer."),
  percentage_of_all: numbers.describe("Of the whole column, counting those who are not in the base."),
  interval_low: numbers.describe("The 95% interval of the percentage or mean."),
  interval_high: numbers,
});

export const METRICS = [
  "percentage",
  "index",
  "sample",
  "universe",
  "datapoint_percentage",
  "percentage_of_all",
  "interval",
] as const;
export type Metric = (typeof METRICS)[number];

const basesSchema = z.object({
  unweighted: numbers,
  weighted: numbers,
  effective: numbers,
  flags: z
    .array(z.enum(["", "low", "very_low"]))
    .optional()
    .describe("low: an effective base under 100. very_low: under the dataset's minimum, and never tested."),
});

const rowSchema = z.object({
  kind: z.enum(["answer", "net", "mean", "audience"]),
  label: z.string(),
  code: z.string().optional().describe("A datapoint of the table's question."),
  mean: numbers.optional(),
  ...metricsSchema.partial().shape,
  letters: z
    .array(z.string())
    .optional()
    .describe(
      "The columns that each is clearly above; for a lone column, ↑ or ↓ against everyone else. Absent if none.",
    ),
  bases: basesSchema.optional().describe("Only where they differ from the table's."),
});

const tableSchema = z.object({
  question: z.string().optional().describe("Its code. Absent where the row is an audience."),
  label: z.string(),
  base: z.string().describe("Who is in the base."),
  coverage: z.string().describe("The waves and locations used."),
  bases: basesSchema,
  rows: z.array(rowSchema),
  notes: z.array(z.string()).optional(),
});

export const reportSchema = z.object({
  columns: z.array(z.object({ label: z.string(), group: z.string().optional(), letter: z.string().optional() })),
  tables: z.array(tableSchema),
  notes: z.array(z.string()),
  sources: sourcesSchema,
  total_rows: z.int(),
  next_offset: z.int().optional().describe("Pass it as `offset` for the next page."),
});

export type Bases = z.infer<typeof basesSchema>;
export type MetricField = keyof z.infer<typeof metricsSchema>;
export type ReportRow = z.infer<typeof rowSchema>;
export type ReportTable = z.infer<typeof tableSchema>;
/** A crosstab as plain data, which every interface and export is made from. */
export type Report = z.infer<typeof reportSchema>;

/** The fields of a row that a metric fills. */
export function fieldsOf(metrics: readonly Metric[]): MetricField[] {
  return [...new Set(metrics)].flatMap((metric) =>
    metric === "interval" ? ["interval_low", "interval_high"] : metric,
  );
}
