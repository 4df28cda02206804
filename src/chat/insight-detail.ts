import { z } from "zod";
import type { InsightCell, InsightTable } from "../analysis/insights/insight-table.js";
import { named, namedSchema } from "../analysis/sources.js";
import { codesOf } from "../survey/resolve-expression.js";
import { coverageOf } from "../survey/scope.js";

const keySchema = z.object({
  namespace_code: z.string(),
  question_code: z.string(),
  datapoint_code: z.string(),
  suffix_code: z.string(),
});
const attributeSchema = z.object({
  attribute_key: keySchema,
  question_name: z.string(),
  question_description: z.string(),
  datapoint_name: z.string(),
  suffix_name: z.string(),
  generated_text: z.string(),
});
const audienceSchema = z.object({ id: z.string(), title: z.string(), description: z.string() });
const metricsSchema = z.object({
  percentage: z.number(),
  index: z.number().nullable().describe("Null where nobody at all gave the answer."),
  sample: z.number(),
  base_sample: z.number(),
  significant: z.boolean(),
  wave: namedSchema.optional().describe("Only in a trend."),
});
const calculationSchema = metricsSchema.extend({
  attribute_key: keySchema,
  attribute: attributeSchema,
  audience_id: z.string(),
  audience: audienceSchema,
});

export const insightDetailSchema = z.object({
  insight: z.object({
    id: z.string(),
    text: z.string(),
    metrics: metricsSchema.optional().describe("The figure that the sentence opens with."),
    origins: z.object({
      attributes: z.array(keySchema),
      audiences: z.array(z.string()),
      locations: z.array(z.string()),
      waves: z.array(z.string()),
      datasets: z.array(z.string()),
    }),
  }),
  attributes: z.array(attributeSchema),
  audiences: z.array(audienceSchema),
  question_calculations: z.array(
    z.object({
      question: z.object({ question_name: z.string(), question_description: z.string() }),
      calculations: z.array(calculationSchema),
    }),
  ),
  notes: z.array(z.string()),
});

const EVERYONE = { id: "", title: "All respondents", description: "Everyone in the waves and locations counted." };

function audienceOf({ audience }: Pick<InsightCell, "audience">): z.infer<typeof audienceSchema> {
  return audience ? { id: audience.id, title: audience.name, description: audience.description } : EVERYONE;
}

function calculationOf({ dataset, question }: InsightTable, cell: InsightCell): z.infer<typeof calculationSchema> {
  const { choice, figure, significant, wave } = cell;
  const codes = codesOf(question, choice.code);
  const attribute_key = {
    namespace_code: dataset.code,
    question_code: codes.question,
    datapoint_code: codes.datapoint,
    suffix_code: codes.suffix ?? "",
  };
  const attribute = {
    attribute_key,
    question_name: dataset.grids.find(({ code }) => code === question.grid?.code)?.label ?? question.label,
    question_description: question.wording,
    datapoint_name: question.grid?.item ?? choice.label,
    suffix_name: question.grid ? choice.label : "",
    generated_text: `${question.label}: ${choice.label}`,
  };
  const audience = audienceOf(cell);
  const { percentage, index = null, sample, baseSample: base_sample } = figure;
  return {
    attribute_key,
    attribute,
    audience_id: audience.id,
    audience,
    percentage,
    index,
    sample,
    base_sample,
    significant,
    wave: wave && named(wave),
  };
}

/** A sentence opens with "N% of" its leading audience. Where one name starts another, the longer is meant. */
function openingCell({ insight, cells }: InsightTable): InsightCell | undefined {
  const headlines = cells.filter(({ choice }) => choice.code === insight.answer);
  const subject = insight.text.replace(/^\S+ of /, "");
  const fit = ({ audience }: InsightCell): number =>
    audience && subject.startsWith(audience.phrase) ? audience.phrase.length : 0;
  return headlines.toSorted((a, b) => fit(b) - fit(a))[0];
}

/** An insight's table, in the shape of Spark's REST lookup. */
export function insightDetail(table: InsightTable): z.infer<typeof insightDetailSchema> {
  const { insight, dataset, question, slices, cells, notes } = table;
  const calculations = cells.map((cell) => calculationOf(table, cell));
  const opening = calculations[cells.indexOf(openingCell(table)!)];
  const { locations, waves } = coverageOf(dataset, slices);
  const origins = {
    attributes: opening ? [opening.attribute_key] : [],
    audiences: insight.audiences.map(({ id }) => id),
    locations: locations.map(({ code }) => code),
    waves: waves.map(({ code }) => code),
    datasets: [dataset.code],
  };
  return {
    insight: { id: insight.id, text: insight.text, metrics: opening && metricsSchema.parse(opening), origins },
    attributes: [
      ...new Map(calculations.map(({ attribute }, position) => [cells[position]!.choice.code, attribute])).values(),
    ],
    audiences: insight.audiences.map((audience) => audienceOf({ audience })),
    question_calculations: [
      { question: { question_name: question.label, question_description: question.wording }, calculations },
    ],
    notes,
  };
}
