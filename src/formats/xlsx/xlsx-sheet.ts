import { UserError } from "../../survey/errors.js";
import type { JobControl } from "../../survey/progress.js";
import { listed } from "../../survey/text.js";
import type { OpenFile } from "../bytes/open-file.js";
import { dateText } from "../columns/dates.js";
import { cutShort, damaged } from "../damage.js";
import type { Row, Sheet } from "../sheets/sheet.js";
import type { Value } from "../table.js";
import { Archive } from "./archive.js";
import { CellText, readWorkbook, type Workbook } from "./workbook.js";

const [LAST_ROW, LAST_COLUMN] = [2 ** 20, 2 ** 14];
const SECONDS_A_DAY = 86_400;

/** The largest visible sheet: a cover note or a list of labels often comes before the data. */
export async function xlsxSheet({ input, control }: OpenFile): Promise<Sheet> {
  const archive = await Archive.open(await input.whole("the workbook", "save the sheet as CSV"));
  const workbook = await readWorkbook(archive);
  const [sheet, ...others] = workbook.sheets.toSorted((a, b) => archive.sizeOf(b.part) - archive.sizeOf(a.part));
  if (!sheet) throw new UserError("the workbook has no visible sheet");
  const notes = others.length
    ? [
        `Read the largest sheet, "${sheet.name}", and not ${listed(
          others.map(({ name }) => `"${name}"`),
          "or",
        )}.`,
      ]
    : [];
  return { format: "Excel", notes, batches: batchesOf(archive, sheet.part, workbook, control) };
}

async function* batchesOf(
  archive: Archive,
  part: string,
  workbook: Workbook,
  control: JobControl,
): AsyncGenerator<Row[]> {
  const batch: Row[] = [];
  const text = new CellText();
  let [row, cell]: [Value[], Record<string, string>] = [[], {}];
  let [rowsBefore, ended] = [0, false];
  const pieces = archive.stream(part, {
    open(tag, attributes) {
      if (tag === "c") cell = attributes;
      else if (tag !== "row") text.mark(tag, true);
      else {
        const number = Number(attributes.r ?? rowsBefore + 1);
        if (!(number > rowsBefore && number <= LAST_ROW)) throw damaged(`its row ${number} is out of place`);
        // A sheet does not store its empty rows.
        for (rowsBefore++; rowsBefore < number; rowsBefore++) batch.push([]);
        row = [];
      }
    },
    text: (piece) => text.add(piece),
    close(tag) {
      if (tag === "c") row[cell.r ? columnOf(cell.r) : row.length] = valueIn(text.take(), cell, workbook);
      else if (tag === "row")
        batch.push(row.slice(0, row.findLastIndex((value) => value !== null && value !== undefined) + 1));
      else if (tag === "sheetData") ended = true;
      else text.mark(tag, false);
    },
  });
  for await (const fraction of pieces) {
    control.signal?.throwIfAborted();
    control.progress?.("Reading the sheet", fraction);
    yield batch.splice(0);
  }
  if (!ended) throw cutShort(`after row ${rowsBefore} of the sheet`);
}

/** "AB12" is in column 27, counting from 0. */
function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++) column = column * 26 + reference.charCodeAt(at) - 64;
  if (column < 1 || column > LAST_COLUMN) throw damaged(`it has a cell at "${reference.slice(0, 20)}"`);
  return column - 1;
}

function valueIn(text: string, { t: type = "n", s: style }: Record<string, string>, workbook: Workbook): Value {
  if (text === "" || type === "e") return null;
  if (type === "b") return text === "1" ? "TRUE" : "FALSE";
  if (type === "s") {
    const shared = workbook.strings[Number(text)];
    if (shared === undefined) throw damaged("a cell refers to a text that it lacks");
    return shared;
  }
  if (type !== "n") return text;
  const number = Number(text);
  if (!workbook.dateStyles[Number(style ?? 0)]) return Number.isSafeInteger(Math.trunc(number)) ? number : text;
  return dateText(new Date(workbook.epoch + Math.round(number * SECONDS_A_DAY) * 1000)) ?? number;
}
