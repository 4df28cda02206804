import { spellingKey } from "../labels/tidy.js";
import { NO, YES } from "../words/non-answers.js";
import { keyOf } from "../words/phrases.js";

/** The distinct cells of a column, each as its pieces. */
export type Cells = string[][];

const SEPARATORS = ["|", ";", "\n", "\t", ",", "、", "，", " / "];

/** Splits outside brackets, and keeps the spaces so that pieces can be put back together. */
function piecesOf(text: string, separator: string): string[] {
  const pieces: string[] = [];
  let isOpen = false;
  for (const piece of text.split(separator)) {
    const splitsNumber =
      separator === "," && /^\d{3}(?!\d)/.test(piece) && /[^\d,]\d{1,3}(?:,\d{3})*$/.test(pieces.at(-1) ?? "");
    if (isOpen || splitsNumber) pieces.push(`${pieces.pop()}${separator}${piece}`);
    else pieces.push(piece);
    const [opened, closed] = [piece.lastIndexOf("("), piece.lastIndexOf(")")];
    if (opened !== closed) isOpen = opened > closed && text.lastIndexOf(")") > text.indexOf("(");
  }
  return pieces.filter((piece) => piece.trim() !== "");
}

/** For each piece, the one piece that always comes next to it; null where that varies. "" is the cell's edge. */
function soleNeighbours(cells: Cells, step: 1 | -1): Map<string, string | null> {
  const sole = new Map<string, string | null>();
  for (const cell of cells) {
    cell.forEach((piece, at) => {
      const [key, neighbour] = [piece.trim(), cell[at + step]?.trim() ?? ""];
      sole.set(key, !sole.has(key) || sole.get(key) === neighbour ? neighbour : null);
    });
  }
  return sole;
}

/** Puts back together the options that hold the separator: pieces that are never seen apart. */
function rejoined(cells: Cells, separator: string, isKnown: (text: string) => boolean): Cells {
  const [before, after] = [soleNeighbours(cells, -1), soleNeighbours(cells, 1)];
  const opensInCapitals = cells.filter(([first]) => /^\s*\p{Lu}/u.test(first ?? "")).length > 0.9 * cells.length;
  const usuallySpaced = cells.every((cell) => cell.slice(1).every((piece) => piece.startsWith(" ")));
  // A piece that closes a cell, or that a capital follows, is not left hanging.
  const whole = new Set(
    cells.flatMap((cell) =>
      cell.filter((_, at) => !/^\s*\p{Ll}/u.test(cell[at + 1] ?? "")).map((piece) => piece.trim()),
    ),
  );
  const standsAlone = new Set(cells.filter((cell) => cell.length === 1).map(([piece]) => piece!.trim()));

  const belongTogether = (left: string, piece: string): boolean => {
    const right = piece.trim();
    if (isKnown(right)) return false;
    // Where options are joined by a bare comma, a comma and a space is punctuation.
    if (!usuallySpaced && piece.startsWith(" ") && !standsAlone.has(right) && before.get(right) === left) return true;
    const continues = opensInCapitals && /^\p{Ll}/u.test(right) && !standsAlone.has(right);
    if (continues && !whole.has(left)) return true;
    const qualifiesYesOrNo = continues && [YES, NO].some((words) => words.is(keyOf(left)));
    return qualifiesYesOrNo || (before.get(right) === left && after.get(left) === right);
  };
  return cells.map((cell) => {
    const options: string[] = [];
    cell.forEach((piece, at) => {
      const joins = at > 0 && belongTogether(cell[at - 1]!.trim(), piece);
      options.push(joins ? `${options.pop()}${separator}${piece}` : piece);
    });
    return options;
  });
}

/** Options combine freely, so one is seen both opening a cell and further in, and one both closing it and earlier. */
function combinesFreely(cells: Cells): boolean {
  const movesFrom = (edge: (cell: string[]) => string | undefined, rest: (cell: string[]) => string[]): boolean => {
    const atEdge = new Set(cells.map(edge));
    return cells.some((cell) => rest(cell).some((piece) => atEdge.has(piece)));
  };
  return (
    movesFrom(
      (cell) => cell[0],
      (cell) => cell.slice(1),
    ) &&
    movesFrom(
      (cell) => cell.at(-1),
      (cell) => cell.slice(0, -1),
    )
  );
}

/**
 * The options in each of a column's distinct cells, if they are lists. With `surely`, the column is known to be a
 * multi-select, and only its separator is sought.
 */
export function splitCells(texts: readonly string[], known: ReadonlySet<string>, surely: boolean): Cells | undefined {
  const isKnown = (text: string): boolean => known.size > 0 && known.has(spellingKey(text));
  const holding = (separator: string): number => texts.filter((text) => text.includes(separator)).length;
  const counts = new Map(SEPARATORS.map((separator) => [separator, holding(separator)]));
  const most = Math.max(...counts.values());
  // A rarer separator that is no punctuation outranks the commas inside options, but not on a stray write-in.
  const candidates = SEPARATORS.filter((separator) => counts.get(separator)! > most / 4);
  const splits = candidates.map((separator) => {
    const pieces = texts.map((text) => (isKnown(text) ? [text] : piecesOf(text, separator)));
    const isPunctuation = /[,/、，]/.test(separator) && !texts.every((text) => /^[\d, ]+$/.test(text));
    return (isPunctuation ? rejoined(pieces, separator, isKnown) : pieces).map((cell) =>
      cell.map((piece) => piece.trim()),
    );
  });
  // Nobody writes a bar, or a semicolon without a space, inside an answer.
  const isList =
    /[|;]/.test(candidates[0] ?? "") &&
    texts.filter((text) => /\||;\S/.test(text)).length >= Math.min(2, texts.length / 3);
  return splits.find(combinesFreely) ?? (surely || isList ? (splits[0] ?? texts.map((text) => [text])) : undefined);
}
