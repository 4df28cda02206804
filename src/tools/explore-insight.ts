import { z } from "zod";
import { isNet } from "../analysis/figures/choice.js";
import { type InsightCell, type InsightTable, insightTable, insightUrl } from "../analysis/insights/insight-table.js";
import { tenths } from "../analysis/wording/numbers.js";
import type { Wave } from "../survey/dataset.js";
import { regionOf } from "../survey/places.js";
import { coverageOf } from "../survey/scope.js";
import { idOf } from "./arguments.js";
import { defineTool } from "./tool.js";

const titled = z.object({ id: z.string(), title: z.string(), description: z.string() });
const members = z.array(z.object({ id: z.string(), name: z.string() }));

const attributeSchema = z.object({
  question: z.string(),
  answer: z.string(),
  audience: z.string().optional().describe("The audience's title; absent for everyone."),
  wave: z.string().optional().describe("Only in a trend."),
  net: z.literal(true).optional().describe("Several of the answers above, taken together."),
  headline: z.literal(true).optional().describe("The answer that the sentence is about."),
  percentage: z.number(),
  baseline_percentage: z.number().describe("Among everyone, in the same waves and locations."),
  index: z.number().optional().describe("Absent where nobody at all gave the answer."),
  sample: z.number(),
  universe_size: z.number(),
  base_sample: z.number(),
  effective_base: z.number(),
  interval: z.object({ low: z.number(), high: z.number() }).describe("The percentage's 95% interval."),
  significant: z
    .boolean()
    .describe(
      "Clearly different from everyone else or, side by side, from another audience; in a trend, from the first wave.",
    ),
  differs_from: z.array(z.string()).optional(),
});

const output = z.object({
  id: z.string(),
  title: z.string(),
  text: z.string(),
  url: z.string(),
  metadata: z.object({
    attributes: z.array(attributeSchema),
    audiences: z.array(titled),
    datasets: z.array(titled.extend({ url: z.string() })),
    location_groups: z.array(
      z.object({ group: z.string(), details: z.object({ description: z.string(), locations: members }) }),
    ),
    timeframe_groups: z.array(
      z.object({ group: z.string(), details: z.object({ description: z.string(), timeframes: members }) }),
    ),
    notes: z.array(z.string()),
  }),
});

export type Attribute = z.infer<typeof attributeSchema>;

/** One cell of an insight's table; whoever rounds later passes a `round` that does nothing. */
export function attributeOf({ insight, question }: InsightTable, cell: InsightCell, round = tenths): Attribute {
  const { choice, audience, wave, figure, interval, differsFrom } = cell;
  return {
    question: question.label,
    answer: choice.label,
    ...(audience && { audience: audience.name }),
    ...(wave && { wave: wave.name }),
    ...(isNet(choice) && { net: true }),
    ...(choice.code === insight.answer && { headline: true }),
    percentage: round(figure.percentage),
    baseline_percentage: round(figure.baseline.percentage),
    ...(figure.index !== undefined && { index: round(figure.index) }),
    sample: figure.sample,
    universe_size: Math.round(figure.universe),
    base_sample: figure.baseSample,
    effective_base: round(figure.effectiveBase),
    interval: { low: round(interval.low), high: round(interval.high) },
    significant: cell.significant,
    ...(differsFrom.length > 0 && { differs_from: differsFrom.map(({ name }) => name) }),
  };
}

function grouped<Item extends { code: string; name: string }>(
  items: readonly Item[],
  groupOf: (item: Item) => string,
): [string, z.infer<typeof members>][] {
  return [...new Set(items.map(groupOf))].map((group) => [
    group,
    items.filter((item) => groupOf(item) === group).map(({ code, name }) => ({ id: code, name })),
  ]);
}

/** "2025 (Q1, Q2)" for the quarters of one year; any other wave stands alone. */
function periodOf(wave: Wave, waves: readonly Wave[]): string {
  const year = wave.name.match(/^Q\d (\d{4})$/)?.[1];
  const quarters = waves.flatMap(({ name }) => name.match(new RegExp(`^(Q\\d) ${year}$`))?.[1] ?? []);
  return year ? `${year} (${quarters.join(", ")})` : wave.name;
}

export const exploreInsight = defineTool({
  name: "explore_insight",
  title: "Explore an insight",
  description:
    "Gives the table behind one insight: every answer to its question, with share, index, sample, base, 95% interval " +
    "and significance, and where the figures came from. They are those of the data as it was when the insight was made. " +
    "Call it only when the user asks for more detail on an insight.",
  input: z.object({ insight_id: idOf("insight").describe("An insight's id, from generate_insights.") }),
  output,
  readOnly: true,
  idempotent: true,
  async run(input, { view, publicUrl, signal }) {
    const table = await insightTable(view, input.insight_id, signal);
    const { insight, dataset, question, slices, cells, notes } = table;
    const { locations, waves } = coverageOf(dataset, slices);
    const metadata = {
      attributes: cells.map((cell) => attributeOf(table, cell)),
      audiences: insight.audiences.map(({ id, name, description }) => ({ id, title: name, description })),
      datasets: [{ id: dataset.code, title: dataset.name, description: dataset.description, url: `${publicUrl}/` }],
      location_groups: grouped(locations, regionOf).map(([group, locations]) => ({
        group,
        details: { description: group, locations },
      })),
      timeframe_groups: grouped(waves, (wave) => periodOf(wave, waves)).map(([group, timeframes]) => ({
        group,
        details: { description: group, timeframes },
      })),
      notes,
    };
    return { id: insight.id, title: question.label, text: insight.text, url: insightUrl(publicUrl, insight), metadata };
  },
});
