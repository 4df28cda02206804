import { type ChartSpec, EVERYONE } from "./spec.js";

/** A chart's colours are the page's tokens, so it follows light and dark without being drawn again. */
export const COLOUR = {
  ink: "var(--ink)",
  muted: "var(--muted)",
  line: "var(--line)",
  baseline: "var(--baseline)",
  highlight: "var(--sunken)",
  paper: "var(--surface)",
};

export function seriesColour(position: number): string {
  return `var(--series-${position + 1})`;
}

export interface Key {
  label: string;
  colour: string;
}

export function legendOf(spec: ChartSpec): Key[] {
  const keysOf = (names: string[]): Key[] => names.map((label, at) => ({ label, colour: seriesColour(at) }));
  if (spec.kind === "trend") return keysOf(spec.lines.map(({ audience }) => audience ?? EVERYONE));
  if (spec.answer !== undefined) return keysOf([spec.answer]);
  const withBaseline = spec.kind === "share" && spec.rows.some(({ baseline }) => baseline !== undefined);
  return [...keysOf(spec.series), ...(withBaseline ? [{ label: EVERYONE, colour: COLOUR.baseline }] : [])];
}
