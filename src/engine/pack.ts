import type { Responses, SliceData } from "../survey/responses.js";
import type { PackedSlice } from "./engine.js";
import { addMembers, emptySums } from "./kernel/sum.js";
import { wholeOf } from "./kernel/wanted.js";
import { readField, writeField } from "./packing/fields.js";
import { type Description, layoutOf } from "./packing/layout.js";
import { descriptionText, emptySlice, type Sections, sectionsOf } from "./packing/sections.js";
import { everyone } from "./select/members.js";

/** Responses that are not kept until their slice is packed, but read again then. */
export interface Deferred {
  kind: Description[1];
  answers: string[];
  read(): Responses;
}

export function deferred(responses: Responses | Deferred, read: () => Responses): Deferred {
  return { kind: kindOf(responses), answers: responses.answers, read };
}

interface Packable extends Omit<SliceData, "responses"> {
  responses: ReadonlyMap<string, Responses | Deferred>;
}

export function packSlice({ weights, idHashes, responses }: Packable): PackedSlice {
  const descriptions = [...responses].map(([code, given]): Description => [code, kindOf(given), given.answers]);
  const description = Buffer.from(JSON.stringify(descriptions));
  const layout = layoutOf(descriptions);
  const words = layout.firstSlots.length - 1;
  const slots = layout.firstSlots[words]!;
  const packed = emptySlice([
    weights.length,
    description.length,
    idHashes?.length ?? 0,
    layout.valueColumns,
    slots,
    words,
  ]);
  const slice = sectionsOf(packed);
  slice.description.set(description);
  slice.weights.set(weights);
  if (idHashes) slice.idHashes.set(idHashes);
  for (const [code, given] of responses) {
    writeField(slice, layout, layout.fields.get(code)!, "read" in given ? given.read() : given);
  }

  const whole = wholeOf(layout);
  const space = emptySums(whole, weights.length);
  addMembers(space, [{ slice, members: everyone(weights.length) }], whole);
  slice.totals.set(space.slots.subarray(0, slice.totals.length));
  slice.summary.set([...space.audience, leastWeight(slice)]);
  return packed;
}

function kindOf(responses: Responses | Deferred): Description[1] {
  if ("read" in responses) return responses.kind;
  if ("status" in responses) return "multi";
  return responses.values ? "number" : "single";
}

function leastWeight({ weights }: Sections): number {
  return weights.reduce((least, weight) => Math.min(least, weight), Number.POSITIVE_INFINITY);
}

export function unpackSlice(packed: PackedSlice): SliceData {
  const slice = sectionsOf(packed);
  const layout = layoutOf(JSON.parse(descriptionText(slice)));
  return {
    weights: slice.weights.slice(),
    ...(slice.idHashes.length ? { idHashes: slice.idHashes.slice() } : {}),
    responses: new Map([...layout.fields].map(([code, field]) => [code, readField(slice, layout, field)])),
  };
}
