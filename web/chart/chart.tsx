import "./chart.css";
import { type ReactNode, useLayoutEffect, useRef } from "react";
import { share } from "../ui/format.js";
import { baseCaption, readingCaption } from "./captions.js";
import { draw } from "./draw.js";
import { Legend } from "./legend.js";
import { legendOf } from "./palette.js";
import { type ChartSpec, EVERYONE, seriesOf } from "./spec.js";

/** For those who cannot see it. */
function inWords(spec: ChartSpec): string {
  if (spec.kind === "trend") {
    const lines = spec.lines.map(({ audience = EVERYONE, points }) => {
      const figures = points.map(
        ({ wave, percentage }) => `${wave} ${percentage === undefined ? "none" : share(percentage)}`,
      );
      return `${audience}: ${figures.join(", ")}`;
    });
    return `Line chart. ${lines.join(". ")}`;
  }
  const rows = spec.rows
    .filter(({ cells }) => cells.length)
    .map(({ label, cells }) => {
      const figures = cells.map((cell) => {
        return `${seriesOf(cell)} ${spec.kind === "share" ? share(cell.percentage) : (cell.index?.toFixed(0) ?? "none")}`;
      });
      return `${spec.answer ?? label}: ${figures.join(", ")}`;
    });
  return `Bar chart of each answer's ${spec.kind}. ${rows.join(". ")}`;
}

export function Chart({ spec }: { spec: ChartSpec }): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = holder.current!;
    let width = 0;
    const redraw = (): void => {
      if (element.clientWidth === width) return;
      width = element.clientWidth;
      element.replaceChildren(draw(spec, { width, font: getComputedStyle(element).fontFamily }));
    };
    redraw();
    const observer = new ResizeObserver(() => requestAnimationFrame(redraw));
    observer.observe(element);
    return () => observer.disconnect();
  }, [spec]);
  return (
    <figure className="chart">
      <Legend keys={legendOf(spec)} />
      <div ref={holder} role="img" aria-label={inWords(spec)} />
      <figcaption className="note">
        {baseCaption(spec)} {readingCaption(spec)}
      </figcaption>
    </figure>
  );
}
