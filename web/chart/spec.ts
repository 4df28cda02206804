import type { TrendReply } from "../../src/server/web/replies.js";
import type { Attribute } from "../../src/tools/explore-insight.js";

export const EVERYONE = "Everyone";

export interface AnswerRow {
  label: string;
  /** The one that the insight's sentence is about. */
  headline: boolean;
  net: boolean;
  /** One for each audience or wave that has a figure. */
  cells: Attribute[];
}

export interface BarSpec {
  kind: "share" | "index";
  series: string[];
  rows: AnswerRow[];
  /** How many answers had no room. */
  leftOut: number;
  /** Whether there is an audience to set against everyone. */
  againstEveryone: boolean;
}

export interface TrendSpec {
  kind: "trend";
  lines: TrendReply["lines"];
}

/** What a chart shows. It picks and orders the server's figures, and computes none. */
export type ChartSpec = BarSpec | TrendSpec;

export function seriesOf({ wave, audience }: Attribute): string {
  return wave ?? audience ?? EVERYONE;
}

/** An answer's cells follow each other. Two answers may share a label, so a repeated series also starts a new row. */
export function answerRows(attributes: readonly Attribute[]): AnswerRow[] {
  const rows: AnswerRow[] = [];
  for (const cell of attributes) {
    const last = rows.at(-1);
    const continues = last?.label === cell.answer && !last.cells.map(seriesOf).includes(seriesOf(cell));
    if (continues) last.cells.push(cell);
    else rows.push({ label: cell.answer, headline: cell.headline ?? false, net: cell.net ?? false, cells: [cell] });
  }
  return rows;
}

function bySize(a: AnswerRow, b: AnswerRow): number {
  return Number(a.net) - Number(b.net) || b.cells[0]!.percentage - a.cells[0]!.percentage;
}

/** Where not all fit: a scale's nets, or else the headline and the largest of the rest. */
function fitting(rows: AnswerRow[], most: number): AnswerRow[] {
  if (rows.length <= most) return rows;
  const ofNet = rows.some(({ net, headline }) => net && headline);
  const ranked = rows.filter(({ net }) => net || !ofNet).sort((a, b) => +b.headline - +a.headline || bySize(a, b));
  const kept = new Set(ranked.slice(0, most));
  return rows.filter((row) => kept.has(row));
}

export function barSpec(
  kind: BarSpec["kind"],
  { attributes, ordered }: { attributes: readonly Attribute[]; ordered: boolean },
  most: number,
): BarSpec {
  // A trend has every answer only in its latest wave and its first.
  const waves = attributes.filter(({ headline }) => headline).map(({ wave }) => wave);
  const cells = attributes.filter(({ wave }) => wave === waves[0] || wave === waves.at(-1));
  const all = answerRows(cells);
  const rows = fitting(ordered ? all : all.toSorted(bySize), most);
  const againstEveryone = cells.some(({ audience, wave }) => audience && !wave);
  return { kind, series: [...new Set(cells.map(seriesOf))], rows, leftOut: all.length - rows.length, againstEveryone };
}

/** Everyone's share, unless the row's audiences were counted in different places or waves, and so have several. */
export function baselineOf({ cells }: AnswerRow): number | undefined {
  const [first, ...others] = cells.map((cell) => cell.baseline_percentage);
  return others.every((other) => Math.abs(other - first!) < 1e-6) ? first : undefined;
}
