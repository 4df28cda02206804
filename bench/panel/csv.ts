import { writeFile } from "node:fs/promises";
import type { Question } from "../../src/survey/question.js";
import { MultiStatus, type Responses, ROUTED_PAST } from "../../src/survey/responses.js";
import { panelDataset } from "./panel.js";
import { respondentMaker } from "./respondents.js";

/** What `overindex import` must be told of the file. */
export const CSV_FLAGS = ["--weight", "weight", "--wave-column", "wave", "--location-column", "country"];

/** One column of one slice: each row's cell, with its comma, is `cells[codeOf(row)]`. */
interface Written {
  cells: Buffer[];
  codeOf(row: number): number;
}

const cellsOf = (texts: readonly unknown[]): Buffer[] => texts.map((text) => Buffer.from(`,${text}`));
const TICKS = cellsOf(["", 0, 1]);

/** The panel as a platform exports it: a code for each single choice, and a column of 0 and 1 for each option. */
export async function writePanelCsv(path: string, respondents: number): Promise<{ rows: number; columns: number }> {
  const { questions, slices, waves, locations } = panelDataset(respondents);
  const headings = ["wave", "country", "weight", ...questions.flatMap(headingsOf)];
  const respondentsOf = respondentMaker(questions);
  function* pieces(): Iterable<string | Buffer> {
    yield `${headings.map(cellOf)}\n`;
    for (const { id, wave, location, respondents } of slices) {
      const { weights, responses } = respondentsOf(id, respondents);
      const where = [waves.find(({ code }) => code === wave), locations.find(({ code }) => code === location)];
      const starts = [...weights].map((weight) => `${where.map((place) => cellOf(place!.name))},${weight.toFixed(3)}`);
      yield rowsOf(starts, [...responses.values()].flatMap(columnsOf));
    }
  }
  await writeFile(path, pieces());
  return { rows: slices.reduce((sum, slice) => sum + slice.respondents, 0), columns: headings.length };
}

function cellOf(text: string): string {
  return text.includes(",") ? `"${text}"` : text;
}

function headingsOf({ type, label, answers }: Question): string[] {
  return type === "multi" ? answers.map((answer) => `${label}: ${answer.label}`) : [label];
}

function columnsOf(responses: Responses): Written[] {
  if ("status" in responses) {
    const { status, ticked } = responses;
    return ticked.map((bits) => ({
      cells: TICKS,
      codeOf: (row) => (status[row] === MultiStatus.answered ? 1 + ((bits[row >>> 5]! >>> (row & 31)) & 1) : 0),
    }));
  }
  const { answers, chosen, values } = responses;
  if (values) return [{ cells: cellsOf([...values].map((value) => (value >= 0 ? value : ""))), codeOf: (row) => row }];
  const codes = answers.map((code, at) => (code === ROUTED_PAST ? "" : code === "dk" ? 99 : at + 1));
  return [{ cells: cellsOf(["", ...codes]), codeOf: (row) => chosen[row]! }];
}

function rowsOf(starts: readonly string[], columns: readonly Written[]): Buffer {
  const bytes = Buffer.allocUnsafe(starts.length * (columns.length * 4 + 200));
  let end = 0;
  for (const [row, start] of starts.entries()) {
    end += bytes.write(start, end);
    for (const { cells, codeOf } of columns) {
      const cell = cells[codeOf(row)]!;
      for (let at = 0; at < cell.length; at++) bytes[end++] = cell[at]!;
    }
    end += bytes.write("\n", end);
  }
  return bytes.subarray(0, end);
}
