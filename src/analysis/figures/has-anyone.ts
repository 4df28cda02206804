import type { Selection, Survey } from "../../engine/engine.js";

/** Most audiences have someone in their first slice, which spares counting the others. */
export async function hasAnyone({ engine }: Survey, selection: Selection): Promise<boolean> {
  for (const slices of [selection.slices.slice(0, 1), selection.slices.slice(1)]) {
    if (slices.length && (await engine.tally({ ...selection, slices }, [])).audience.count.some(Boolean)) return true;
  }
  return false;
}
