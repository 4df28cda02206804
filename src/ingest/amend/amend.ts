import { packSlice, unpackSlice } from "../../engine/pack.js";
import type { Slice } from "../../survey/dataset.js";
import type { SliceData } from "../../survey/responses.js";
import type { Build } from "../build.js";

/** Unpacks each slice that this import has made, one at a time, lets `change` alter it, and packs it again. */
export async function amendSlices(
  build: Build,
  change: (slice: Slice, data: SliceData) => void | Promise<void>,
): Promise<void> {
  for (const slice of build.dataset.slices) {
    const packed = build.packed.get(slice.id);
    if (!packed) continue;
    const data = unpackSlice(packed);
    await change(slice, data);
    build.packed.set(slice.id, packSlice(data));
  }
}

/** "Q1 2025 in France". */
export function sliceName({ dataset }: Build, slice: Slice): string {
  const wave = dataset.waves.find(({ code }) => code === slice.wave)!;
  return `${wave.name} in ${dataset.locations.find(({ code }) => code === slice.location)!.name}`;
}
