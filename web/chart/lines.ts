import * as Plot from "@observablehq/plot";
import { share } from "../ui/format.js";
import { COLOUR, seriesColour } from "./palette.js";
import type { TrendSpec } from "./spec.js";
import { type Canvas, typesetter } from "./text.js";

type Point = TrendSpec["lines"][number]["points"][number];

const MARGIN = { top: 24, right: 12, bottom: 40, left: 46 };
const [LEAST_HEIGHT, MOST_HEIGHT] = [220, 320];
/** The room that a point's figure needs. */
const FIGURE_WIDTH = 52;
const ARROWS: Partial<Record<string, string>> = { up: " ▲", down: " ▼" };

/** Above each point; or below, where a second line runs higher. */
function figures(points: readonly Point[], other: readonly Point[] = [], yields = false): Plot.Markish {
  const isBelow = ({ wave, percentage = 0 }: Point): boolean => {
    const rival = other.find((point) => point.wave === wave)?.percentage ?? -1;
    return percentage < rival || (yields && percentage === rival);
  };
  return [true, false].map((below) =>
    Plot.text(
      points.filter((point) => isBelow(point) === below),
      {
        x: "wave",
        y: (point: Point) => point.interval?.[below ? "low" : "high"],
        text: ({ percentage = 0, change }: Point) => share(percentage) + (ARROWS[change?.verdict ?? ""] ?? ""),
        dy: below ? 11 : -11,
        fontSize: 12,
        fill: COLOUR.ink,
        stroke: COLOUR.paper,
      },
    ),
  );
}

function line(points: readonly Point[], position: number, count: number): Plot.Markish {
  const colour = seriesColour(position);
  // Side by side, so that one line's whiskers do not hide another's.
  const at = { x: "wave", dx: (position - (count - 1) / 2) * 4 };
  const [y1, y2] = (["low", "high"] as const).map((end) => (point: Point) => point.interval?.[end]);
  return [
    Plot.ruleX(points, { ...at, y1, y2, stroke: colour, marker: "tick" }),
    Plot.line(points, { ...at, y: "percentage", stroke: colour, strokeWidth: 2 }),
    Plot.dot(points, { ...at, y: "percentage", fill: colour, stroke: COLOUR.paper, r: 4.5 }),
  ];
}

/** Shares by wave, from zero. A wave with no figure breaks the line. */
export function lineOptions({ lines }: TrendSpec, { width, font }: Canvas): Plot.PlotOptions {
  const longestFirst = lines.toSorted((a, b) => b.points.length - a.points.length);
  const waves = [...new Set(longestFirst.flatMap(({ points }) => points.map(({ wave }) => wave)))];
  const room = (width - MARGIN.left - MARGIN.right) / waves.length;
  const every = Math.ceil(FIGURE_WIDTH / room);
  const labelled = waves.filter((_, position) => (waves.length - 1 - position) % every === 0);
  const { wrap } = typesetter(font, 12);
  const highest = Math.max(1, ...lines.flatMap(({ points }) => points.map(({ interval }) => interval?.high ?? 0)));
  const axis = { tickSize: 0, fontSize: 12, color: COLOUR.muted, label: null };
  return {
    height: Math.min(MOST_HEIGHT, Math.max(LEAST_HEIGHT, width / 2)),
    marginTop: MARGIN.top,
    marginRight: MARGIN.right,
    marginBottom: MARGIN.bottom,
    marginLeft: MARGIN.left,
    x: { type: "point", domain: waves },
    y: { domain: [0, highest], nice: 5 },
    marks: [
      Plot.gridY({ ticks: 5, stroke: COLOUR.line, strokeOpacity: 1 }),
      Plot.axisY({ ...axis, ticks: 5, tickFormat: (tick) => `${tick}%` }),
      Plot.axisX(labelled, {
        ...axis,
        tickFormat: (wave: string) =>
          wrap(wave, room * every - 4)
            .slice(0, 2)
            .join("\n"),
      }),
      lines.map(({ points }, position) => line(points, position, lines.length)),
      // Any more would cover each other; the table has them.
      (lines.length > 2 ? [] : lines).map(({ points }, position) =>
        figures(
          points.filter(({ wave }) => labelled.includes(wave)),
          lines[1 - position]?.points,
          position > 0,
        ),
      ),
    ],
  };
}
