import { baseCaption, readingCaption } from "./captions.js";
import { draw } from "./draw.js";
import { COLOUR, legendOf } from "./palette.js";
import type { ChartSpec } from "./spec.js";
import { PAPER_FONT, typesetter } from "./text.js";

const WIDTH = 960;
const PADDING = 36;
const INNER = WIDTH - 2 * PADDING;
const PNG_SCALE = 2;

/** A chart with all that it needs to stand alone in a report. */
export interface Picture {
  spec: ChartSpec;
  title: string;
  subtitle: string;
  source: string;
  notes: readonly string[];
}

function element(name: string, attributes: Record<string, string | number>, ...content: (Node | string)[]): Element {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [attribute, value] of Object.entries(attributes)) made.setAttribute(attribute, String(value));
  made.append(...content);
  return made;
}

/** Fills a page from the top down. */
class Sheet {
  readonly parts: Element[] = [];
  height = PADDING - 8;

  write(text: string, size: number, fill: string, { weight = 400, indent = 0, gap = 4 } = {}): void {
    for (const line of typesetter(PAPER_FONT, size, weight).wrap(text, INNER - indent)) {
      this.height += size * 1.35;
      const at = { x: PADDING + indent, y: this.height };
      this.parts.push(element("text", { ...at, fill, "font-size": size, "font-weight": weight }, line));
    }
    this.height += gap;
  }

  key(label: string, fill: string): void {
    this.parts.push(element("rect", { x: PADDING, y: this.height + 8, width: 10, height: 10, rx: 2, fill }));
    this.write(label, 13, COLOUR.ink, { indent: 16, gap: 0 });
  }

  /** As a group, since office programs misplace one SVG inside another. */
  place(chart: SVGSVGElement): void {
    const inherited = { "text-anchor": "middle", "font-size": chart.getAttribute("font-size")! };
    const transform = `translate(${PADDING},${this.height + 14})`;
    this.parts.push(element("g", { ...inherited, transform }, ...chart.children));
    this.height += Number(chart.getAttribute("height")) + 22;
  }
}

/** Puts the light theme's values in place of the tokens, which mean nothing outside the page. */
function settleColours(svg: Element): void {
  const probe = document.body.appendChild(document.createElement("span"));
  probe.className = "paper";
  for (const attribute of [...svg.querySelectorAll("*")].flatMap((part) => [...part.attributes])) {
    if (!attribute.value.startsWith("var(")) continue;
    probe.style.color = attribute.value;
    attribute.value = getComputedStyle(probe).color;
  }
  probe.remove();
}

export function svgOf({ spec, title, subtitle, source, notes }: Picture): Blob {
  const sheet = new Sheet();
  sheet.write(title, 20, COLOUR.ink, { weight: 700 });
  sheet.write(subtitle, 14, COLOUR.muted, { gap: 12 });
  for (const { label, colour } of legendOf(spec)) sheet.key(label, colour);
  sheet.place(draw(spec, { width: INNER, font: PAPER_FONT }));
  sheet.write([baseCaption(spec), ...notes].join(" "), 12, COLOUR.muted, { gap: 0 });
  sheet.write(readingCaption(spec), 12, COLOUR.muted, { gap: 0 });
  sheet.write(`Source: ${source}.`, 12, COLOUR.muted, { gap: PADDING - 4 });
  const size = { width: WIDTH, height: Math.ceil(sheet.height) };
  const frame = { ...size, viewBox: `0 0 ${size.width} ${size.height}`, "font-family": PAPER_FONT };
  const svg = element("svg", frame, element("rect", { ...size, fill: COLOUR.paper }), ...sheet.parts);
  settleColours(svg);
  // XML cannot hold most control characters, and a label might.
  const markup = new XMLSerializer().serializeToString(svg).replace(/\p{Cc}/gu, " ");
  return new Blob([markup], { type: "image/svg+xml" });
}

export async function pngOf(picture: Picture): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svgOf(picture)) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
