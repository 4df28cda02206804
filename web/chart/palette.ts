import { baselineOf, type ChartSpec, EVERYONE } from "./spec.js";

const SERIES_COLOURS = 10;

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
  return `var(--series-${(position % SERIES_COLOURS) + 1})`;
}

export interface Key {
  label: string;
  colour: string;
}

export function legendOf(spec: ChartSpec): Key[] {
  const names = spec.kind === "trend" ? spec.lines.map(({ audience }) => audience ?? EVERYONE) : spec.series;
  const keys = names.map((label, position) => ({ label, colour: seriesColour(position) }));
  const withBaseline =
    spec.kind === "share" && spec.againstEveryone && spec.rows.some((row) => baselineOf(row) !== undefined);
  return withBaseline ? [...keys, { label: EVERYONE, colour: COLOUR.baseline }] : keys;
}
