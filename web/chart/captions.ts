import { LOW_BASE, reaches } from "../../src/analysis/figures/minimum-base.js";
import { counted, whole } from "../ui/format.js";
import { type BarSpec, type ChartSpec, EVERYONE, seriesOf } from "./spec.js";

const WHISKERS = "Whiskers are 95% intervals.";

function sizeOf(sample: number, effective: number): string {
  return `${whole(sample)}${reaches(effective, LOW_BASE) ? "" : " (low base)"}`;
}

function barBases({ rows, series }: BarSpec): string[] {
  return series.flatMap((name) => {
    const cells = rows.flatMap((row) => row.cells.filter((cell) => seriesOf(cell) === name));
    if (!cells.length) return [];
    const samples = cells.map((cell) => cell.base_sample);
    const [least, most] = [Math.min(...samples), Math.max(...samples)];
    const size = sizeOf(most, Math.min(...cells.map((cell) => cell.effective_base)));
    const label = cells[0]!.wave && cells[0]!.audience ? `${cells[0]!.audience}, ${name}` : name;
    return `${label}, n = ${least < most ? `${whole(least)} to ` : ""}${size}`;
  });
}

/** How many respondents each series rests on. */
export function baseCaption(spec: ChartSpec): string {
  if (spec.kind !== "trend") return `Base: ${barBases(spec).join("; ")}.`;
  const lines = spec.lines.map(({ audience = EVERYONE, points }) => {
    const sizes = points.flatMap(({ wave, base_sample: sample, effective_base: effective }) =>
      sample === undefined ? [] : `${sizeOf(sample, effective!)} in ${wave}`,
    );
    return `${audience}, n = ${sizes.join(", ")}`;
  });
  return `Base: ${lines.join("; ")}.`;
}

/** How to read the marks. */
export function readingCaption(spec: ChartSpec): string {
  if (spec.kind === "trend") {
    const verdicts = spec.lines.flatMap(({ points }) => points.map(({ change }) => change?.verdict));
    const moved = verdicts.includes("up") || verdicts.includes("down");
    const more = spec.leftOut > 0 && `${counted(spec.leftOut, "more audience")} not shown.`;
    return [WHISKERS, moved && "▲▼\u00a0Clearly up or down on the wave before.", more].filter(Boolean).join(" ");
  }
  const cells = spec.rows.flatMap((row) => row.cells);
  const from = cells[0]?.wave ? "the first wave" : spec.series.length > 1 ? "another audience" : "everyone else";
  return [
    spec.kind === "share" ? WHISKERS : "100 is the same share as everyone.",
    cells.some(({ significant }) => significant) && `*\u00a0Clearly different from ${from}.`,
    spec.leftOut > 0 && `${counted(spec.leftOut, "more answer")} not shown.`,
  ]
    .filter(Boolean)
    .join(" ");
}
