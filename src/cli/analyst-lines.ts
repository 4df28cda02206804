import type { z } from "zod";
import { aligned, counted } from "../survey/text.js";
import type { compareAudiences } from "../tools/compare-audiences.js";
import type { findAudiences } from "../tools/find-audiences.js";
import type { segment } from "../tools/segment.js";
import type { trend } from "../tools/trend.js";

type Reply<Tool extends { output: z.ZodType }> = z.output<Tool["output"]>;
type Point = Reply<typeof trend>["trends"][number]["waves"][number] & { mean?: number };

const indented = (line: string): string => `  ${line}`;
const inWords = (code: string): string => code.replaceAll("_", " ");

function moreFrom(offset?: number): string[] {
  return offset === undefined ? [] : ["", `There is more: --offset ${offset}`];
}

function pointCells({ wave, gap, percentage, mean, interval, base_sample: base, change }: Point): string[] {
  if (gap) return [wave, inWords(gap), "", "", "", ""];
  const rounded = (value: number): string => value.toFixed(mean === undefined ? 1 : 2);
  const moved = change
    ? [`${change.points > 0 ? "+" : ""}${rounded(change.points)}`, inWords(change.verdict)]
    : ["", ""];
  return [
    wave,
    mean === undefined ? `${rounded(percentage!)}%` : rounded(mean),
    `${rounded(interval!.low)}–${rounded(interval!.high)}`,
    `${base}`,
    ...moved,
  ];
}

function waveTable(measure: string, { text, waves }: { text: string; waves: Point[] }): string[] {
  const heading = ["Wave", measure, "95% interval", "Base", "Change", ""];
  return ["", text, ...aligned([heading, ...waves.map(pointCells)], 1).map(indented)];
}

export function trendLines({ message, mean, trends, next_offset }: Reply<typeof trend>): string[] {
  const shares = trends.flatMap((share) => waveTable("Share", share));
  return [message, ...(mean ? waveTable("Mean", mean) : []), ...shares, ...moreFrom(next_offset)];
}

export function comparisonLines({
  message,
  differences,
  similarities,
  next_offset,
}: Reply<typeof compareAudiences>): string[] {
  const section = (title: string, found: typeof differences): string[] =>
    found.length ? ["", title, ...found.map(({ text }) => `- ${text}`)] : [];
  return [message, ...section("Different", differences), ...section("Alike", similarities), ...moreFrom(next_offset)];
}

export function groupLines({ message, groups }: Reply<typeof findAudiences>): string[] {
  return [message, ...groups.flatMap(({ id, text }) => ["", text, indented(`Audience ${id}`)])];
}

export function segmentLines({ message, segments, questions }: Reply<typeof segment>): string[] {
  const described = segments.flatMap(({ id, name, percentage, sample, profile, demographics }) => {
    const size = percentage === undefined ? [] : [`${percentage}%, ${counted(sample!, "respondent")}`];
    return ["", name, ...[...size, ...profile, ...demographics, `Audience ${id}`].map(indented)];
  });
  return [message, ...described, ...(questions.length ? ["", `Questions: ${questions.join(", ")}`] : [])];
}
