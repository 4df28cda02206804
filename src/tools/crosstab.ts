import { z } from "zod";
import { ALL_QUESTIONS } from "../analysis/crosstab/layout.js";
import { CROSSTAB_LIMITS } from "../analysis/crosstab/limits.js";
import { crosstabReport } from "../analysis/crosstab/report.js";
import { fieldsOf, METRICS, reportSchema } from "../analysis/crosstab/report-schema.js";
import { codeList, datasetCodes, idOf, scopeArguments } from "./arguments.js";
import { asFields, audienceArgument, audienceFields, exactlyOneOf, shortText } from "./audience-argument.js";
import { defineTool } from "./tool.js";

const MAX_ITEMS = 2000;
export const MAX_PAGE_ROWS = 5000;
/** About as many figures as an assistant can read without crowding out the conversation. */
const PAGE_FIGURES = 1200;
const LEAST_PAGE_ROWS = 5;

const itemFields = {
  question: shortText.optional().describe("A question's or grid's code, from explore_taxonomy."),
  datapoints: codeList.min(1).optional().describe("Only these of the question's answers and nets."),
  ...audienceFields,
};

const fromText = asFields((text) => (idOf("audience").safeParse(text).success ? "id" : "question"));
const onlyWithQuestion = z.refine<Record<string, unknown>>(
  ({ question, datapoints }) => !datapoints || (question !== undefined && question !== ALL_QUESTIONS),
  "datapoints go with a question; for an audience, put them in an expression",
);
const KINDS = ["question", "id", "expression", "location", "wave"];
const row = z.strictObject(itemFields).check(exactlyOneOf(...KINDS), onlyWithQuestion);
const column = z
  .strictObject({ ...itemFields, by: z.enum(["location", "wave"]).optional().describe("A column for each.") })
  .check(exactlyOneOf(...KINDS, "by"), onlyWithQuestion);

/** What a crosstab holds, however it is delivered. */
export const crosstabArguments = z.object({
  rows: z
    .array(z.preprocess(fromText, row))
    .min(1)
    .max(MAX_ITEMS)
    .describe(
      `Each is {question}, or an audience: {id} or {expression, name?}. {question: "${ALL_QUESTIONS}"} is every question.`,
    ),
  columns: z
    .array(z.preprocess(fromText, column))
    .max(CROSSTAB_LIMITS.column)
    .default([])
    .describe(
      "The banner, after a total column. Each is {question}, {by}, or an audience: {id}, {expression, name?}, {location} or {wave}.",
    ),
  base_audience: audienceArgument.optional().describe("Count only these people, and index against them."),
  dataset_codes: datasetCodes,
  ...scopeArguments,
  metrics: z.array(z.enum(METRICS)).min(1).default(["percentage"]),
  tests: z.boolean().default(true).describe("Whether to test the columns and give letters."),
  low_bases: z.enum(["flag", "hide"]).default("flag").describe("hide: no figure under the dataset's minimum base."),
});

export const crosstab = defineTool({
  name: "crosstab",
  title: "Cross-tabulate",
  description:
    "Counts questions or audiences (rows) across a banner of questions, audiences, locations or waves (columns), with " +
    "nets, means, bases and significance letters. Every array has one entry for each of `columns`. Call a figure higher " +
    "than another only where it carries that column's letter. Quote each table's `base`, and pass on `notes`.",
  input: crosstabArguments.extend({
    decimals: z.int().min(0).max(10).default(1),
    offset: z.int().min(0).default(0).describe("`next_offset` from the previous page."),
    limit: z.int().min(1).max(MAX_PAGE_ROWS).optional().describe("Rows to a page. Default: as many as stay readable."),
  }),
  output: reportSchema,
  readOnly: true,
  idempotent: true,
  run(input, { view, signal }) {
    const readable = (columns: number): number =>
      Math.max(LEAST_PAGE_ROWS, Math.floor(PAGE_FIGURES / (columns * (fieldsOf(input.metrics).length + 1) + 10)));
    return crosstabReport(view, { ...input, limit: input.limit ?? readable }, signal);
  },
});
