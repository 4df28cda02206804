import { sumOf } from "../../stats/weights.js";
import type { OpenSlice } from "../open-slices.js";
import type { Job } from "./job.js";
import { THREADS } from "./pool.js";
import { merged, type Sheet } from "./sheet.js";

export type Filler = (job: Job<OpenSlice>) => Promise<Sheet[]>;

/** Up to so many cells, putting threads' sheets side by side costs less than their each selecting every audience. */
const FEW_CELLS = 100_000;

export function dividesByBlock({ rows, audiences, blocks }: Job<OpenSlice>): boolean {
  return blocks.length >= 2 * THREADS && rows * audiences * blocks.length <= FEW_CELLS;
}

/**
 * Gives each filler its share of the respondents. Each block gets a column to itself, so that the sums are then made
 * in the same order as by one thread.
 */
export async function fillInParts(job: Job<OpenSlice>, fillers: Filler[], shares: number[]): Promise<Sheet[]> {
  const left = [...job.blocks];
  const respondents = sumOf(left.map((block) => block.respondents));
  const filling = fillers.map((fill, part) => {
    const blocks: typeof left = [];
    let room = part < fillers.length - 1 ? shares[part]! * respondents : Number.POSITIVE_INFINITY;
    while (left.length && left[0]!.respondents / 2 <= room) {
      room -= left[0]!.respondents;
      blocks.push({ ...left.shift()!, column: blocks.length });
    }
    return fill({ ...job, blocks });
  });
  const parts = await Promise.all(filling);
  const targets = Int32Array.from(job.blocks, ({ column }) => column);
  return parts[0]!.map((_, audience) =>
    merged(
      parts.map((sheets) => sheets[audience]!),
      job.rows,
      targets,
    ),
  );
}
