import * as Plot from "@observablehq/plot";
import { LABEL_INSET, layOutBars, type PlacedBar, type PlacedRow } from "./bar-layout.js";
import { COLOUR } from "./palette.js";
import type { BarSpec } from "./spec.js";
import { type Canvas, FONT_SIZE, LINE_HEIGHT } from "./text.js";

const MARGIN = { right: 64, bottom: 26 };
const TICK_SPACING = 90;
const PAR = 100;

function whiskers(bars: readonly PlacedBar[]): Plot.Markish {
  const spans = bars.flatMap(({ interval, middle }) => (interval ? { ...interval, middle } : []));
  return Plot.ruleY(spans, {
    y: "middle",
    x1: "low",
    x2: "high",
    stroke: COLOUR.ink,
    strokeOpacity: 0.75,
    marker: "tick",
  });
}

function labels(rows: readonly PlacedRow[], left: number): Plot.Markish {
  return [true, false].map((headline) =>
    Plot.text(
      rows.filter((row) => row.headline === headline),
      {
        y: "labelMiddle",
        text: "label",
        frameAnchor: "left",
        dx: LABEL_INSET - left,
        lineHeight: LINE_HEIGHT / FONT_SIZE,
        fontWeight: headline ? 600 : 400,
        fill: COLOUR.ink,
      },
    ),
  );
}

/** Shares grow from zero, and indexes from 100, on an axis that always starts at zero. */
export function barOptions(spec: BarSpec, canvas: Canvas): Plot.PlotOptions {
  const { rows, left, height } = layOutBars(spec, canvas);
  const bars = rows.flatMap((row) => row.bars);
  const isShare = spec.kind === "share";
  const origin = isShare ? 0 : PAR;
  const endOf = ({ value, interval }: PlacedBar): number => Math.max(origin, interval?.high ?? value);
  const ticks = Math.max(2, Math.floor((canvas.width - left - MARGIN.right) / TICK_SPACING));
  const headlines = rows.length > 1 ? rows.filter((row) => row.headline) : [];
  return {
    height: height + MARGIN.bottom,
    margin: 0,
    marginLeft: left,
    marginRight: MARGIN.right,
    marginBottom: MARGIN.bottom,
    x: { domain: [0, Math.max(isShare ? 1 : 2 * PAR, ...bars.map(endOf))], nice: ticks },
    y: { type: "identity", axis: null },
    marks: [
      Plot.rect(headlines, {
        y1: "top",
        y2: "bottom",
        insetLeft: -left,
        insetRight: -MARGIN.right,
        r: 6,
        fill: COLOUR.highlight,
      }),
      left > LABEL_INSET ? Plot.gridX({ ticks, stroke: COLOUR.line, strokeOpacity: 1 }) : null,
      Plot.axisX({
        ticks,
        tickSize: 0,
        fontSize: 12,
        color: COLOUR.muted,
        label: null,
        tickFormat: (tick) => `${tick}${isShare ? "%" : ""}`,
      }),
      Plot.rect(bars, {
        x1: origin,
        x2: "value",
        y1: "top",
        y2: "bottom",
        r: 2,
        fill: { value: "colour", scale: null },
      }),
      isShare ? whiskers(bars) : Plot.ruleX(bars, { x: PAR, y1: "top", y2: "bottom", inset: -4, stroke: COLOUR.ink }),
      Plot.text(bars, {
        x: endOf,
        y: "middle",
        text: "text",
        textAnchor: "start",
        dx: 7,
        fontSize: 12,
        fill: { value: (bar: PlacedBar) => (bar.isBaseline ? COLOUR.muted : COLOUR.ink), scale: null },
      }),
      labels(rows, left),
    ],
  };
}
