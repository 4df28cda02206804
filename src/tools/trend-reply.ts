import { z } from "zod";
import { insightUrl } from "../analysis/insights/insight-table.js";
import type { Trend, Trends } from "../analysis/trends/find-trends.js";
import type { Change, Point } from "../analysis/trends/series.js";
import { hundredths, tenths } from "../analysis/wording/numbers.js";
import { codesOf } from "../survey/resolve-expression.js";
import { shareReply, shareSchema } from "./analyst-reply.js";

const changeSchema = z.object({
  points: z.number(),
  verdict: z.enum(["up", "down", "not_clear", "mix_of_locations"]),
});

export const pointSchema = z.object({
  wave: z.string(),
  gap: z.enum(["not_asked", "base_too_small"]).optional().describe("There is no figure, which is not a zero."),
  ...shareSchema.partial().shape,
  change: changeSchema.optional().describe("Since the last wave with a figure."),
});

export const meanSchema = z.object({
  text: z.string(),
  question: z.string(),
  change: changeSchema.describe("From the first wave with a figure to the latest, in the question's own unit."),
  waves: z.array(pointSchema.omit({ percentage: true }).extend({ mean: z.number().optional() })),
});

export const trendSchema = z.object({
  id: z.string().describe("For explore_insight."),
  text: z.string(),
  url: z.string(),
  question: z.string().optional(),
  datapoint: z.string().optional(),
  suffix: z.string().optional(),
  change: changeSchema.describe("From the first wave with a figure to the latest."),
  waves: z.array(pointSchema),
  dropped_locations: z.array(z.string()).optional().describe("Left out, since not every wave has them."),
});

function changeReply(
  { points, verdict }: Change,
  rounded: (value: number) => number = tenths,
): z.infer<typeof changeSchema> {
  const words = { clear: points > 0 ? "up" : "down", unclear: "not_clear", confounded: "mix_of_locations" } as const;
  return { points: rounded(points), verdict: words[verdict] };
}

export function pointReply(point: Point): z.infer<typeof pointSchema> {
  if ("gap" in point) return { wave: point.wave.name, gap: point.gap };
  const { wave, figure, change } = point;
  return {
    wave: wave.name,
    ...shareReply(figure),
    ...(change && { change: changeReply(change) }),
  };
}

export function meanReply({
  text,
  question,
  overall,
  points,
}: NonNullable<Trends["mean"]>): z.infer<typeof meanSchema> {
  const waves = points.map((point) => {
    if ("gap" in point) return pointReply(point);
    const { wave, figure, interval, change } = point;
    return {
      wave: wave.name,
      mean: hundredths(figure.mean),
      interval: { low: hundredths(interval.low), high: hundredths(interval.high) },
      base_sample: figure.sample,
      effective_base: Math.round(figure.effectiveBase),
      ...(change && { change: changeReply(change, hundredths) }),
    };
  });
  return { text, question: question.code, change: changeReply(overall, hundredths), waves };
}

export function trendReply({ insight, series }: Trend, publicUrl: string): z.infer<typeof trendSchema> {
  return {
    id: insight.id,
    text: insight.text,
    url: insightUrl(publicUrl, insight),
    ...(!insight.trend?.members && codesOf(series.question, series.choice.code)),
    change: changeReply(series.overall),
    waves: series.points.map(pointReply),
    ...(series.dropped.length > 0 && { dropped_locations: series.dropped.map(({ name }) => name) }),
  };
}
