import { DomUtils, parseDocument } from "htmlparser2";
import iconv from "iconv-lite";
import { UserError } from "../../survey/errors.js";
import { cutShort, damaged } from "../damage.js";
import { checkCount, LIMITS } from "../limits.js";
import { textIn } from "../sheets/sheet.js";

// Triple-S XML 1.1 to 3.0.

type Element = ReturnType<typeof DomUtils.getElementsByTagName>[number];

export interface Variable {
  name: string;
  label: string;
  type: string;
  use?: string;
  /** Whether its codes are text. */
  literal: boolean;
  /** Counted from 1: characters in a fixed record, fields in CSV. */
  start: number;
  finish: number;
  values: { code: string; label: string; scored: boolean }[];
  /** A multiple's codes may be given as a range, with or without labels. */
  range?: [from: number, to: number];
  /** For a multiple held as a list of codes, not a string of bits: how wide each is. */
  subfieldWidth?: number;
  /** The logical variable that says who was asked. */
  filter?: string;
}

export interface Metadata {
  isCsv: boolean;
  /** Records to pass over at the top of the data file. */
  skip: number;
  href?: string;
  variables: Variable[];
}

export function parseMetadata(bytes: Buffer): Metadata {
  const [, declared = "utf8"] = /<\?xml[^>]*encoding=["']([\w-]+)/.exec(bytes.toString("latin1", 0, 200)) ?? [];
  if (!iconv.encodingExists(declared)) throw damaged(`it names an unknown encoding, ${declared}`);
  const xml = iconv.decode(bytes, /^iso-8859-1$/i.test(declared) ? "cp1252" : declared);
  if (!xml.includes("</sss>")) throw cutShort("before </sss>");
  const { children } = parseDocument(xml.replace(/<br\s*\/>/g, " "), { xmlMode: true });
  const [record] = DomUtils.getElementsByTagName("record", children, true, 1);
  if (!record)
    throw new UserError("the Triple-S file describes no record; if it is a hierarchy, import one level's own .sss");
  const variables = childrenOf(record, "variable").map(variableOf);
  if (variables.length === 0) throw new UserError("the Triple-S file has no variables");
  const { format, skip, href } = record.attribs;
  return { isCsv: format === "csv", skip: Number(skip ?? 0), href, variables };
}

function childrenOf(parent: Element | undefined, tag: string): Element[] {
  return DomUtils.getElementsByTagName(tag, parent?.children ?? [], false);
}

/** An element's own text or, lacking that, the first of its translations. */
function wordingOf(element: Element | undefined): string {
  const own = textIn(DomUtils.textContent(element?.children.filter((child) => !("name" in child)) ?? []));
  const [translation] = childrenOf(element, "text");
  return own || (translation ? wordingOf(translation) : "");
}

function variableOf(element: Element): Variable {
  const child = (tag: string): Element | undefined => childrenOf(element, tag)[0];
  const name = wordingOf(child("name"));
  const { type = "", use, format } = element.attribs;
  const position = child("position")?.attribs;
  const [start, finish] = [Number(position?.start), Number(position?.finish ?? position?.start)];
  if (!(start >= 1 && finish >= start && finish <= LIMITS.recordBytes))
    throw damaged(`its variable "${name}" has no valid position`);
  const spread = child("spread")?.attribs;
  const subfieldWidth = spread && Number(spread.width ?? (finish - start + 1) / Number(spread.subfields));
  if (spread && !(Number.isInteger(subfieldWidth) && subfieldWidth! > 0))
    throw damaged(`its variable "${name}" has no valid width of subfield`);
  const range = type === "multiple" ? childrenOf(child("values"), "range")[0]?.attribs : undefined;
  if (range) checkCount("column", Number(range.to) - Number(range.from));
  return {
    name,
    label: wordingOf(child("label")),
    type,
    use,
    literal: format === "literal",
    start,
    finish,
    values: childrenOf(child("values"), "value").map((value) => ({
      code: value.attribs.code ?? "",
      label: wordingOf(value),
      scored: "score" in value.attribs,
    })),
    range: range && [Number(range.from), Number(range.to)],
    subfieldWidth,
    filter: wordingOf(child("filter")) || undefined,
  };
}
