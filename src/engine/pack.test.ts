import fc from "fast-check";
import { expect, it } from "vitest";
import { MultiStatus } from "../survey/responses.js";
import { deferred, packSlice, unpackSlice } from "./pack.js";

const codes = (count) => Array.from({ length: count }, (_, position) => `réponse "${position}"`);

/** Clears the ticks of those who gave no answer or were routed past. */
function onlyFor(status, bits) {
  for (const [row, value] of status.entries()) {
    if (value === MultiStatus.noAnswer || value === MultiStatus.routedPast) bits[row >>> 5] &= ~(1 << (row & 31));
  }
  return bits;
}

function anyResponses(respondents) {
  const exactly = { minLength: respondents, maxLength: respondents };
  const single = fc.constantFrom(0, 1, 15, 16, 255, 256, 700).chain((count) =>
    fc.record(
      {
        answers: fc.constant(codes(count)),
        chosen: (count > 255 ? fc.uint16Array : fc.uint8Array)({ ...exactly, max: count }),
        values: fc.float64Array(exactly),
      },
      { requiredKeys: ["answers", "chosen"], noNullPrototype: true },
    ),
  );
  const ticks = fc.array(fc.boolean(), exactly).map((ticked) => {
    const bits = new Uint32Array(Math.ceil(respondents / 32));
    for (const [row, tick] of ticked.entries()) bits[row >>> 5] |= tick << (row & 31);
    return bits;
  });
  const multi = fc
    .tuple(fc.uint8Array({ ...exactly, max: 3 }), fc.array(ticks, { maxLength: 40, size: "max" }))
    .map(([status, ticked]) => ({
      answers: codes(ticked.length),
      status,
      ticked: ticked.map((bits) => onlyFor(status, bits)),
    }));
  return fc.oneof(single, multi);
}

const anySlice = fc.constantFrom(0, 1, 32, 45).chain((respondents) =>
  fc.tuple(fc.array(anyResponses(respondents)), fc.boolean()).map(([responses, withIds]) => ({
    weights: new Float64Array(respondents).map((_, row) => 1 / (1 + row)),
    ...(withIds && respondents && { idHashes: new BigUint64Array(respondents).map((_, row) => ~BigInt(row)) }),
    responses: new Map(responses.map((given, position) => [`q${position}`, given])),
  })),
);

it("gives back what was packed", () => {
  const survives = (slice) => void expect(unpackSlice(packSlice(slice))).toEqual(slice);
  fc.assert(fc.property(anySlice, survives), { numRuns: 40, seed: 1 });
});

it("drops the ticks of those who were not asked", () => {
  const status = Uint8Array.of(MultiStatus.noAnswer, MultiStatus.answered, MultiStatus.routedPast);
  const responses = new Map([["pets", { answers: ["cat"], status, ticked: [Uint32Array.of(0b111)] }]]);
  const stored = unpackSlice(packSlice({ weights: Float64Array.of(1, 1, 1), responses }));
  expect([...stored.responses.get("pets").ticked[0]]).toEqual([0b010]);
});

const sliceOf = (chosen) => ({
  weights: Float64Array.of(1, 1),
  responses: new Map([["pet", { answers: ["cat"], chosen: Uint8Array.from(chosen) }]]),
});

it("refuses responses that do not fit their slice or their answers", () => {
  expect(() => packSlice(sliceOf([1]))).toThrow("1 responses for 2 respondents");
  expect(() => packSlice(sliceOf([1, 2]))).toThrow("response 2 among 1 answers");
});

it("refuses bytes that are cut short or in another format", () => {
  const packed = packSlice(sliceOf([1, 0]));
  for (const bytes of [packed.subarray(0, 8), packed.subarray(0, packed.length - 1), packed.with(3, 2)]) {
    expect(() => unpackSlice(bytes)).toThrow("damaged or in another version's format");
  }
});

it("packs responses that are read only when their turn comes to the same bytes", () => {
  const agrees = (slice) => {
    const later = [...slice.responses].map(([code, given]) => [code, deferred(given, () => given)]);
    expect(Buffer.compare(packSlice({ ...slice, responses: new Map(later) }), packSlice(slice))).toBe(0);
  };
  fc.assert(fc.property(anySlice, agrees), { numRuns: 20, seed: 1 });
});
