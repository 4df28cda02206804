import { setImmediate as pause } from "node:timers/promises";
import type { LabelledTable } from "../../formats/table.js";
import { sumOf } from "../../stats/weights.js";
import type { JobControl } from "../../survey/progress.js";
import type { Responses } from "../../survey/responses.js";
import { recordAsked } from "../build.js";
import type { LinedUp } from "../line-up/merge-question.js";
import { reband } from "../line-up/reband.js";
import { everyAnswer, grouped } from "../line-up/shape.js";
import { answersGiven, optionShownTo, wasAsked } from "./evidence.js";
import type { SlicePlan } from "./plan-slices.js";
import { recoded } from "./recode.js";
import { takeRows } from "./take-rows.js";

/** Each pass reads every column, and holds its slices unpacked. A few passes keep both time and memory linear. */
const MOST_PASSES = 4;
const CELLS_IN_ONE_PASS = 64_000_000;
const CELLS_BETWEEN_PAUSES = 2_000_000;

type Columns = Map<string, LabelledTable["columns"]>;

/** Yields each slice's responses under the dataset's codes, and records on the questions what it asked and offered. */
export async function* gather(
  table: LabelledTable,
  linedUp: readonly LinedUp[],
  slices: readonly SlicePlan[],
  { signal, progress }: JobControl,
): AsyncGenerator<[SlicePlan, Map<string, Responses>]> {
  const columns = grouped(table.columns, (column) => [column.name]);
  const passes = passesOver(slices, linedUp.length);
  const stride = Math.ceil(CELLS_BETWEEN_PAUSES / table.rows);
  for (const [pass, batch] of passes.entries()) {
    const gathered = new Map(batch.map((slice) => [slice, new Map<string, Responses>()]));
    for (const [position, entry] of linedUp.entries()) {
      if (position % stride === 0) {
        progress?.("Packing", (pass + position / linedUp.length) / passes.length);
        await pause();
        signal?.throwIfAborted();
      }
      shareOut(entry, gathered, columns, table.rows);
    }
    for (const [slice, responses] of gathered) {
      gathered.delete(slice);
      yield [slice, responses];
    }
  }
}

function passesOver(slices: readonly SlicePlan[], questions: number): SlicePlan[][] {
  const rowsInPass = Math.max(
    CELLS_IN_ONE_PASS / questions,
    sumOf(slices.map(({ rows }) => rows.length)) / MOST_PASSES,
  );
  const passes: SlicePlan[][] = [];
  let rows = Number.POSITIVE_INFINITY;
  for (const slice of slices) {
    if (rows >= rowsInPass) {
      passes.push([]);
      rows = 0;
    }
    passes.at(-1)!.push(slice);
    rows += slice.rows.length;
  }
  return passes;
}

function shareOut(
  entry: LinedUp,
  gathered: Map<SlicePlan, Map<string, Responses>>,
  columns: Columns,
  rows: number,
): void {
  const { draft, question, answerCodes } = entry;
  const raw = draft.responses();
  const renamed = recoded(raw, answerCodes);
  // Only a number that joins one of the dataset's has bands without codes.
  const needsBands = "values" in renamed && renamed.values && answerCodes.size < everyAnswer(draft).length;
  const all = needsBands ? reband(renamed, question) : renamed;
  const listed = draft.labelled ? new Set(answerCodes.values()) : answersGiven(all);
  if (draft.type === "number") for (const { code, band } of question.answers) if (band) listed.add(code);
  const shownTo = new Map(
    draft.answers.flatMap(({ code, column }) => {
      const [own, namesake] = column !== undefined ? (columns.get(column) ?? []) : [];
      return own && !namesake ? [[answerCodes.get(code)!, optionShownTo(own)] as const] : [];
    }),
  );
  for (const [slice, responses] of gathered) {
    const own = slice.rows.length === rows ? all : takeRows(all, slice.rows);
    if (!wasAsked(own, question)) continue;
    responses.set(question.code, own);
    recordAsked(question, slice.id, (code) => listed.has(code) && (shownTo.get(code)?.(slice.rows) ?? true));
  }
}
