import { plot } from "@observablehq/plot";
import { barOptions } from "./bars.js";
import { lineOptions } from "./lines.js";
import type { ChartSpec } from "./spec.js";
import { type Canvas, FONT_SIZE } from "./text.js";

/** The one drawing behind the page, the downloads and the view in an assistant. */
export function draw(spec: ChartSpec, canvas: Canvas): SVGSVGElement {
  const options = spec.kind === "trend" ? lineOptions(spec, canvas) : barOptions(spec, canvas);
  const svg = plot({ ...options, width: canvas.width }) as SVGSVGElement;
  // The content security policy forbids Plot's inline stylesheet.
  svg.querySelector("style")?.remove();
  svg.setAttribute("font-family", canvas.font);
  svg.setAttribute("font-size", String(FONT_SIZE));
  // Whoever shows it describes it as a whole.
  for (const mark of svg.querySelectorAll("[aria-label]")) mark.removeAttribute("aria-label");
  return svg;
}
