import { share } from "../ui/format.js";
import { COLOUR, seriesColour } from "./palette.js";
import { type AnswerRow, type BarSpec, seriesOf } from "./spec.js";
import { type Canvas, LINE_HEIGHT, typesetter } from "./text.js";

const BAR = { height: 14, gap: 3 };
const ROW_PADDING = 7;
export const LABEL_INSET = 8;
/** On anything narrower, labels go above their bars. */
const NARROW = 480;
const LABEL_SHARE = 0.36;

export interface Bar {
  value: number;
  text: string;
  colour: string;
  interval?: { low: number; high: number };
  isBaseline?: true;
}

export interface PlacedBar extends Bar {
  top: number;
  bottom: number;
  middle: number;
}

export interface PlacedRow {
  label: string;
  labelMiddle: number;
  headline: boolean;
  top: number;
  bottom: number;
  bars: PlacedBar[];
}

function barsOf(row: AnswerRow, { kind, series, answer }: BarSpec): Bar[] {
  const bars = row.cells.flatMap((cell): Bar | [] => {
    const { percentage, interval, index } = cell;
    const colour = seriesColour(answer === undefined ? series.indexOf(seriesOf(cell)) : 0);
    const star = cell.significant ? " *" : "";
    if (kind === "share") return { value: percentage, text: share(percentage) + star, colour, interval };
    return index === undefined ? [] : { value: index, text: Math.round(index) + star, colour };
  });
  const { baseline } = row;
  if (kind !== "share" || baseline === undefined) return bars;
  return [...bars, { value: baseline, text: share(baseline), colour: COLOUR.baseline, isBaseline: true }];
}

/** Places rows from the top down, in pixels. Each is as tall as its wrapped label or its bars need. */
export function layOutBars(
  spec: BarSpec,
  { width, font }: Canvas,
): { rows: PlacedRow[]; left: number; height: number } {
  const { widthOf, wrap } = typesetter(font, undefined, 600);
  const stacked = width < NARROW;
  const labels = spec.rows.map(({ label, net }) => (net ? `Net: ${label}` : label));
  const room = stacked ? width - 2 * LABEL_INSET : Math.min(width * LABEL_SHARE, Math.max(...labels.map(widthOf)) + 1);
  let height = 0;
  const rows = spec.rows.map((row, position): PlacedRow => {
    const lines = wrap(labels[position]!, room);
    const bars = barsOf(row, spec);
    const [text, block] = [lines.length * LINE_HEIGHT, bars.length * (BAR.height + BAR.gap) - BAR.gap];
    const inner = stacked ? text + BAR.gap + block : Math.max(text, block);
    const top = height;
    const start = top + ROW_PADDING + (stacked ? inner - block : (inner - block) / 2);
    height += inner + 2 * ROW_PADDING;
    const placed = bars.map((bar, place) => {
      const barTop = start + place * (BAR.height + BAR.gap);
      return { ...bar, top: barTop, bottom: barTop + BAR.height, middle: barTop + BAR.height / 2 };
    });
    const labelMiddle = top + ROW_PADDING + (stacked ? text : inner) / 2;
    return { label: lines.join("\n"), labelMiddle, headline: row.headline, top, bottom: height, bars: placed };
  });
  return { rows, left: stacked ? LABEL_INSET : room + 3 * LABEL_INSET, height };
}
