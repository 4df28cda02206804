import type { TrendReply } from "../../src/server/web/replies.js";
import type { Attribute } from "../../src/tools/explore-insight.js";

export const EVERYONE = "Everyone";

/** With more audiences than this, names are easier to follow than colours. */
const MOST_COLOURS = 4;
/** As many as there are series colours. */
const MOST_LINES = 10;

export interface AnswerRow {
  label: string;
  /** The one that the insight's sentence is about. */
  headline: boolean;
  net: boolean;
  /** One for each audience or wave that has a figure. */
  cells: Attribute[];
  /** Everyone's share, where there is an audience to set against it. */
  baseline?: number;
}

export interface BarSpec {
  kind: "share" | "index";
  series: string[];
  rows: AnswerRow[];
  /** How many answers had no room. */
  leftOut: number;
  /** Set where the rows are audiences, and this is the one answer shown. */
  answer?: string;
}

export interface TrendSpec {
  kind: "trend";
  lines: TrendReply["lines"];
  /** How many audiences had no room. */
  leftOut: number;
}

/** What a chart shows. It picks and orders the server's figures, and computes none. */
export type ChartSpec = BarSpec | TrendSpec;

export function seriesOf({ wave, audience }: Attribute): string {
  return wave ?? audience ?? EVERYONE;
}

/** An answer's cells follow each other. Two answers may share a label, so a repeated series also starts a new row. */
function answerRows(attributes: readonly Attribute[]): AnswerRow[] {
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

/** Everyone's share, unless the cells were counted in different places or waves, and so have several. */
function baselineOf(cells: readonly Attribute[]): number | undefined {
  if (!cells.some(({ audience, wave }) => audience && !wave)) return undefined;
  const [first, ...others] = cells.map((cell) => cell.baseline_percentage);
  return others.every((other) => Math.abs(other - first!) < 1e-6) ? first : undefined;
}

/** One answer, with a row for each audience. */
function audienceRows({ cells }: AnswerRow, ordered: boolean): AnswerRow[] {
  const plain = { headline: false, net: false };
  const rows = cells.map((cell) => ({ ...plain, label: seriesOf(cell), cells: [cell] }));
  const baseline = baselineOf(cells);
  const everyone = baseline === undefined ? [] : [{ ...plain, label: EVERYONE, cells: [], baseline }];
  return [...(ordered ? rows : rows.sort(bySize)), ...everyone];
}

export function barSpec(
  kind: BarSpec["kind"],
  { attributes, ordered }: { attributes: readonly Attribute[]; ordered: boolean },
  most: number,
): BarSpec {
  // A trend has every answer only in its latest wave and its first.
  const waves = attributes.filter(({ headline }) => headline).map(({ wave }) => wave);
  const cells = attributes.filter(({ wave }) => wave === waves[0] || wave === waves.at(-1));
  const series = [...new Set(cells.map(seriesOf))];
  const all = answerRows(cells);
  const headline = all.find((row) => row.headline);
  if (headline && series.length > MOST_COLOURS) {
    // Bands, such as ages, keep their order.
    const rows = audienceRows(
      headline,
      series.some((name) => /\d/.test(name)),
    );
    const shown = rows.filter(({ cells }) => kind === "share" || cells.length);
    return { kind, series, rows: shown, leftOut: all.length - 1, answer: headline.label };
  }
  const rows = fitting(ordered ? all : all.toSorted(bySize), most)
    .sort((a, b) => (headline?.net ? +b.net - +a.net : 0))
    .map((row) => ({ ...row, baseline: baselineOf(row.cells) }));
  return { kind, series, rows, leftOut: all.length - rows.length };
}

export function trendSpec(lines: TrendReply["lines"]): TrendSpec {
  return { kind: "trend", lines: lines.slice(0, MOST_LINES), leftOut: Math.max(0, lines.length - MOST_LINES) };
}
