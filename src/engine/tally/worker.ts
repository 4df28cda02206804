import { move } from "piscina";
import type { PackedSlice } from "../engine.js";
import { sectionsOf } from "../packing/sections.js";
import { createReclaimer } from "../reclaim.js";
import { sheetWriter } from "./sheet.js";
import { type SliceTask, tallySlice } from "./tally-slice.js";

/** One sheet to fill. */
export interface Job {
  rows: number;
  /** In the order of the columns. */
  slices: { packed: PackedSlice; task: SliceTask }[];
  /** Memory for the sheet, to be used in place of new. */
  spare?: ArrayBuffer;
  /** Shared with the caller, who sets it to 1 to abandon the job. */
  stop?: Int32Array;
  /** Of all the slices that any thread has been given. As it grows, the store may be letting earlier ones go. */
  sharedBytes: number;
}

const reclaim = createReclaimer();

/** Hands the sheet's memory over. A shared sheet would not count towards garbage collection, and would pile up. */
export default function fillSheet({ rows, slices, spare, stop, sharedBytes }: Job): unknown {
  reclaim(sharedBytes);
  const { sheet, add } = sheetWriter(rows, slices.length, spare);
  for (const { packed, task } of slices) {
    if (stop && Atomics.load(stop, 0)) break;
    add((column) => tallySlice(sectionsOf(packed), task, column));
  }
  return move(sheet.cells.buffer);
}
