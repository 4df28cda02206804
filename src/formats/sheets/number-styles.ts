import { UserError } from "../../survey/errors.js";
import type { Rewrite } from "../columns/column-builder.js";

/** How a column writes its numbers: "1,234.5", or "1.234,5". A column with neither is left as it is. */
type Style = "point" | "comma";

const SHAPES: Record<Style, RegExp> = {
  point: /^[-+]?(\d*|[1-9]\d{0,2}([,\s'’]\d{3})+)(\.\d+)?(e[-+]?\d+)?$/i,
  comma: /^[-+]?(\d*|[1-9]\d{0,2}([.\s'’]\d{3})+)(,\d+)?(e[-+]?\d+)?$/i,
};
const MARKED_NUMBER = /^[-+]?\d+([.,\s'’]\d+)+(e[-+]?\d+)?$/i;
const TWO_CODES = /^([1-9]\d?),([1-9]\d?)$/;

const REWRITES: Record<Style, Rewrite> = {
  point: (cell) => (typeof cell === "string" && SHAPES.point.test(cell) ? cell.replace(/[,\s'’]/g, "") : cell),
  comma: (cell) =>
    typeof cell === "string" && SHAPES.comma.test(cell) ? cell.replace(/[.\s'’]/g, "").replace(",", ".") : cell,
};

export interface NumberReading {
  rewrite?: Rewrite;
  /** Set where the cells allow two readings. It is given where the `text` stands, and returns a note or throws. */
  doubt?: { text: string; report(where: string): string };
}

/**
 * Settles each column's style from its own cells where they allow only one, and otherwise from the file's other
 * columns or, failing those, its delimiter: a program that writes semicolons does so because commas are taken.
 */
export function numberReadings(
  columns: readonly (readonly string[])[],
  delimiter: string | undefined,
): NumberReading[] {
  const evidence = columns.map(evidenceIn);
  const shown = new Set(
    evidence.flatMap(({ styles, couldBeCodes }) => (styles.length === 1 && !couldBeCodes ? styles : [])),
  );
  const ofFile = shown.size === 1 ? [...shown][0] : undefined;
  return evidence.map(({ styles, couldBeCodes, text }) => {
    if (styles.length === 0) return {};
    if (couldBeCodes)
      return (ofFile ?? (delimiter === ";" ? "comma" : "point")) === "comma" ? asDecimals(text) : asCodes(text);
    const style = styles.length === 1 ? styles[0] : (ofFile ?? conventionFor(text, delimiter));
    return style ? { rewrite: REWRITES[style] } : undecidable(text);
  });
}

interface Evidence {
  /** The styles that all of the column's numbers fit. None, if no number holds a mark. */
  styles: Style[];
  couldBeCodes: boolean;
  text: string;
}

function evidenceIn(texts: readonly string[]): Evidence {
  const marked = texts.filter((text) => MARKED_NUMBER.test(text));
  const styles = (["point", "comma"] as const).filter(
    (style) => marked.length && marked.every((text) => SHAPES[style].test(text)),
  );
  // Ticked codes come in rising order, so "3,1" or "2,2" shows a decimal.
  const rises = (text: string): boolean => Number(TWO_CODES.exec(text)?.[1]) < Number(TWO_CODES.exec(text)?.[2]);
  return { styles, couldBeCodes: marked.every(rises), text: marked.find((text) => /[.,]/.test(text)) ?? "" };
}

/** For "1.234" or "1,234" with nothing else to go by. */
function conventionFor(text: string, delimiter: string | undefined): Style | undefined {
  if (!text || delimiter === ",") return "point";
  if (delimiter === ";") return text.includes(",") ? "comma" : undefined;
  return text.includes(",") ? undefined : "point";
}

function asDecimals(text: string): NumberReading {
  const report = (where: string): string =>
    `Read "${text}" in ${where} as a decimal number. If it is two ticked codes, join them with "|".`;
  return { rewrite: REWRITES.comma, doubt: { text: text.replace(",", "."), report } };
}

function asCodes(text: string): NumberReading {
  const report = (where: string): string =>
    `Read "${text}" in ${where} as two ticked codes. If it is a number, write it with a decimal point.`;
  return { doubt: { text, report } };
}

function undecidable(text: string): NumberReading {
  const report = (where: string): never => {
    const [decimal, whole] = [text.replace(",", "."), text.replace(/[.,]/, "")];
    throw new UserError(
      `"${text}" in ${where} could be ${decimal} or ${whole}; save the file with commas between cells and points for decimals, or as .xlsx`,
    );
  };
  return { doubt: { text, report } };
}
