import type { PackedSlice } from "../engine.js";
import { sectionsOf } from "../packing/sections.js";
import { createReclaimer } from "../reclaim.js";
import { type Job, stepsOf } from "./job.js";
import type { Sheet } from "./sheet.js";

export interface SentJob extends Job<{ id: number; packed: PackedSlice }> {
  /** Shared with the caller, who sets it to 1 to abandon the job. */
  stop?: Int32Array;
  /** Of all the slices that any thread has been given. As it grows, the store may be letting earlier ones go. */
  sharedBytes: number;
}

const reclaim = createReclaimer();

/**
 * The sheets are copied back. Shared ones would not count towards garbage collection, and would pile up; and once a
 * thread has given a buffer away, V8 checks for that at every use of any typed array, which slows counting by a fifth.
 */
export default function fillSheets({ stop, sharedBytes, ...job }: SentJob): Sheet[] {
  reclaim(sharedBytes);
  const blocks = job.blocks.map((block) => ({
    ...block,
    slices: block.slices.map(({ id, packed }) => ({ id, sections: sectionsOf(packed) })),
  }));
  const { sheets, steps } = stepsOf({ ...job, blocks });
  for (const step of steps) if (!stop || !Atomics.load(stop, 0)) step();
  return sheets;
}
