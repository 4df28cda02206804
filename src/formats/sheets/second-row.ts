import { type Header, isFilled, isNumber } from "./sheet.js";

const UNIT =
  /^[([].{1,20}[)\]]$|^(?:in )?(?:years|yrs|months|days|hours|minutes|mins?|seconds|kg|lbs|cm|km|usd|eur|gbp|[-%\p{Sc}])$/iu;
/** It takes this many cells to show that a column repeats a few answers. */
const FEWEST_REPEATS = 8;
const FEWEST_TELLING_COLUMNS = 3;
const FEWEST_CLOSED_COLUMNS = 5;

function cellsUnder(rows: readonly string[][], position: number): string[] {
  return rows.map((row) => row[position] ?? "").filter(isFilled);
}

function areNumbers(cells: readonly string[]): boolean {
  return cells.length >= 2 && cells.every(isNumber);
}

function areFewAnswers(cells: readonly string[]): boolean {
  return cells.length >= FEWEST_REPEATS && new Set(cells).size <= cells.length / 3;
}

/** Names over units: the second row holds nothing but the likes of "years" and "(kg)". */
export function unitsHeader([names = [], units = [], ...answers]: readonly string[][]): Header | undefined {
  const overNumbers = units.find((unit, position) => unit && areNumbers(cellsUnder(answers, position)));
  if (!overNumbers || !units.filter(isFilled).every((unit) => UNIT.test(unit))) return undefined;
  return {
    headings: names.map((name) => ({ name })),
    depth: 2,
    notes: [`Left out the row of units under the column names ("${overNumbers}").`],
  };
}

/** Names over wordings: the second row is all different words, even in columns that go on to hold numbers or a few answers. */
export function wordedHeader([names = [], wordings = [], ...answers]: readonly string[][]): Header | undefined {
  const said = wordings.filter(isFilled);
  if (said.some(isNumber) || new Set(said).size <= 0.9 * names.filter(isFilled).length) return undefined;
  const columns = wordings.flatMap((wording, position) =>
    wording ? [{ wording, below: cellsUnder(answers, position) }] : [],
  );
  const closed = columns.filter(({ below }) => areNumbers(below) || areFewAnswers(below));
  if (closed.some(({ wording, below }) => below.includes(wording))) return undefined;
  // A respondent may give a rare answer or two, but neither words in place of numbers nor questions.
  const telling = closed.filter(({ wording, below }) => areNumbers(below) || /[?？]/.test(wording));
  if (telling.length < FEWEST_TELLING_COLUMNS && closed.length < FEWEST_CLOSED_COLUMNS) return undefined;
  return {
    headings: names.map((name, position) => ({ name, label: wordings[position] })),
    depth: 2,
    notes: [`Read the row under the column names ("${closed[0]!.wording}", …) as their wording, not as a respondent.`],
  };
}
