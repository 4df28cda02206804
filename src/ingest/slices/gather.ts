import { setImmediate as pause } from "node:timers/promises";
import type { LabelledTable } from "../../formats/table.js";
import { sumOf } from "../../stats/weights.js";
import { oncePer } from "../../survey/once-per.js";
import type { JobControl } from "../../survey/progress.js";
import type { Responses } from "../../survey/responses.js";
import { recordAsked } from "../build.js";
import type { LinedUp } from "../line-up/merge-question.js";
import { reband } from "../line-up/reband.js";
import { everyAnswer, grouped } from "../line-up/shape.js";
import { answersGiven, optionShownTo, wasAsked } from "./evidence.js";
import type { SlicePlan } from "./plan-slices.js";
import { recoded } from "./recode.js";
import { type Stretches, stretchesOf } from "./stretches.js";

/** Each pass visits every column, and holds its slices unpacked. A few passes keep both time and memory linear. */
const MOST_PASSES = 8;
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
  const listedFor = oncePer(answersListed);
  for (const [pass, batch] of passes.entries()) {
    const gathered = new Map(batch.map((slice) => [slice, new Map<string, Responses>()]));
    const stretches = stretchesOf(batch.map(({ rows }) => rows));
    const stride = Math.ceil(CELLS_BETWEEN_PAUSES / stretches.rows.length);
    for (const [position, entry] of linedUp.entries()) {
      if (position % stride === 0) {
        progress?.("Packing", (pass + position / linedUp.length) / passes.length);
        await pause();
        signal?.throwIfAborted();
      }
      shareOut(entry, listedFor(entry), stretches, gathered, columns);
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

/** Only a number that joins one of the dataset's has bands without codes. */
function needsBands({ draft, answerCodes }: LinedUp): boolean {
  return draft.type === "number" && answerCodes.size < everyAnswer(draft).length;
}

function read(entry: LinedUp, rows?: Uint32Array): Responses {
  const renamed = recoded(entry.draft.responses(rows), entry.answerCodes);
  return "chosen" in renamed && needsBands(entry) ? reband(renamed, entry.question) : renamed;
}

/** The codes of the answers that the file as a whole offered. Reading it adds any bands that its numbers need. */
function answersListed(entry: LinedUp): Set<string> {
  const { draft, question, answerCodes } = entry;
  const all = draft.labelled && !needsBands(entry) ? undefined : read(entry);
  const listed = draft.labelled ? new Set(answerCodes.values()) : answersGiven(all!);
  if (draft.type === "number") for (const { code, band } of question.answers) if (band) listed.add(code);
  return listed;
}

function shareOut(
  entry: LinedUp,
  listed: ReadonlySet<string>,
  stretches: Stretches,
  gathered: Map<SlicePlan, Map<string, Responses>>,
  columns: Columns,
): void {
  const { draft, question, answerCodes } = entry;
  const all = read(entry, stretches.rows);
  const shownTo = new Map(
    draft.answers.flatMap(({ code, column }) => {
      const [own, namesake] = column !== undefined ? (columns.get(column) ?? []) : [];
      return own && !namesake ? [[answerCodes.get(code)!, optionShownTo(own)] as const] : [];
    }),
  );
  for (const [group, [slice, responses]] of [...gathered].entries()) {
    const own = stretches.part(all, group);
    if (!wasAsked(own, question)) continue;
    responses.set(question.code, own);
    recordAsked(question, slice.id, (code) => listed.has(code) && (shownTo.get(code)?.(slice.rows) ?? true));
  }
}
