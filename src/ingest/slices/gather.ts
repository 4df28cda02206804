import { setImmediate as pause } from "node:timers/promises";
import { type Deferred, deferred } from "../../engine/pack.js";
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

/** A slice with the rows of so many passes is not held unpacked: its questions are read once more as it is packed. */
const PASSES_TO_DEFER = 2;

type Gathered = Map<string, Responses | Deferred>;
type Columns = Map<string, LabelledTable["columns"]>;

/** Yields each slice's responses under the dataset's codes, and records on the questions what it asked and offered. */
export async function* gather(
  table: LabelledTable,
  linedUp: readonly LinedUp[],
  slices: readonly SlicePlan[],
  { signal, progress }: JobControl,
): AsyncGenerator<[SlicePlan, Gathered]> {
  const columns = grouped(table.columns, (column) => [column.name]);
  const rowsInAll = sumOf(slices.map(({ rows }) => rows.length));
  const rowsInPass = Math.max(CELLS_IN_ONE_PASS / linedUp.length, rowsInAll / MOST_PASSES);
  const passes = passesOver(slices, rowsInPass);
  const listedFor = oncePer(answersListed);
  for (const [pass, batch] of passes.entries()) {
    const gathered = new Map(batch.map((slice) => [slice, new Map() as Gathered]));
    const stretches = stretchesOf(batch.map(({ rows }) => rows));
    const stride = Math.ceil(CELLS_BETWEEN_PAUSES / stretches.rows.length);
    for (const [position, entry] of linedUp.entries()) {
      if (position % stride === 0) {
        progress?.("Packing", (pass + position / linedUp.length) / passes.length);
        await pause();
        signal?.throwIfAborted();
      }
      shareOut(entry, listedFor(entry), stretches, gathered, columns);
      if (batch[0]!.rows.length >= PASSES_TO_DEFER * rowsInPass) defer(entry, batch[0]!, gathered.get(batch[0]!)!);
    }
    for (const [slice, responses] of gathered) {
      gathered.delete(slice);
      yield [slice, responses];
    }
  }
}

/** Questions with a role stay at hand, since generations are worked out from them. */
function defer(entry: LinedUp, { rows }: SlicePlan, gathered: Gathered): void {
  const { code, role } = entry.question;
  const own = gathered.get(code);
  if (own && !role)
    gathered.set(
      code,
      deferred(own, () => read(entry, rows)),
    );
}

/** A slice that fills a pass has it to itself. */
function passesOver(slices: readonly SlicePlan[], rowsInPass: number): SlicePlan[][] {
  const passes: SlicePlan[][] = [];
  let rows = Number.POSITIVE_INFINITY;
  for (const slice of slices) {
    if (Math.max(rows, slice.rows.length) >= rowsInPass) {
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
  gathered: Map<SlicePlan, Gathered>,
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
    if (!wasAsked(own, question) || draft.skipped?.(slice.rows)) continue;
    responses.set(question.code, own);
    recordAsked(question, slice.id, (code) => listed.has(code) && (shownTo.get(code)?.(slice.rows) ?? true));
  }
}
