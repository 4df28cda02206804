import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isMember, plainMoments, plainTally } from "../../test/support/plain-loop.js";
import { anyExpression, anySurvey } from "../../test/support/random-survey.js";
import { rowsBySlice, surveyOf, times } from "../../test/support/survey-of.js";
import { ROUTED_PAST } from "../survey/responses.js";
import { createEngine } from "./create-engine.js";

/** Counts and zeros must be exact; sums may differ by the order of their terms. */
function expectClose(actual, expected, path = "result") {
  if (typeof expected !== "number") {
    if (actual.length !== expected.length) throw new Error(`${path} has ${actual.length} items`);
    for (const key of Object.keys(expected)) expectClose(actual[key], expected[key], `${path}.${key}`);
  } else if (!(Math.abs(actual - expected) <= 1e-9 * Math.abs(expected))) {
    throw new Error(`${path} is ${actual}, not ${expected}`);
  }
}

const anyCase = anySurvey.chain((spec) =>
  fc.tuple(fc.constant(spec), fc.array(anyExpression(spec), { minLength: 6, maxLength: 6 })),
);

describe("against a plain loop over random surveys", () => {
  it("tallies, takes moments and selects alike", async () => {
    const agrees = async ([spec, audiences]) => {
      const { dataset, engine } = surveyOf(spec);
      const slices = dataset.slices.toReversed();
      const groups = rowsBySlice(spec.rows).toReversed();
      for (const audience of [null, ...audiences]) {
        const selection = { audience, slices };
        const members = groups.map((rows) => rows.filter((row) => isMember(dataset, audience, row)));
        expectClose(await engine.tally(selection, dataset.questions), plainTally(members, dataset.questions));
        const some = dataset.questions.filter((_, position) => position % 3 === 1).toReversed();
        expectClose(await engine.tally(selection, some), plainTally(members, some));
        for (const question of dataset.questions.filter(({ code }) => code === "number" || code === "item1")) {
          expectClose(await engine.moments(selection, question), plainMoments(members, question));
        }
        const selected = await engine.respondents(selection, []);
        expect(selected.map(({ members }) => members.join(""))).toEqual(
          groups.map((rows) => rows.map((row) => Number(isMember(dataset, audience, row))).join("")),
        );
      }
    };
    await fc.assert(fc.asyncProperty(anyCase, agrees), { numRuns: 25, seed: 1, endOnFailure: true });
  });

  it("adds slices into shared columns, for many audiences at once", async () => {
    const agrees = async ([spec, expressions], width) => {
      const { dataset, engine } = surveyOf(spec);
      const { slices, questions } = dataset;
      const columns = slices.map((_, at) => at % width);
      const groups = [...new Set(columns)].map((column) =>
        rowsBySlice(spec.rows).flatMap((rows, at) => (columns[at] === column ? rows : [])),
      );
      const numbers = questions.filter(({ type }) => type === "number");
      const [a, b, c] = expressions;
      const audiences = [a, b, null, { and: [a, b] }, { or: [b, c], not: true }, { and: [c, { or: [a, b] }] }, c];
      const tallies = await engine.tallyEach({ slices, columns }, audiences, questions, numbers);
      for (const [at, audience] of audiences.entries()) {
        const members = groups.map((rows) => rows.filter((row) => isMember(dataset, audience, row)));
        const moments = numbers.map((number) => plainMoments(members, number));
        expectClose(tallies[at], { ...plainTally(members, questions), numbers: moments });
      }
    };
    const property = fc.asyncProperty(anyCase, fc.integer({ min: 1, max: 2 }), agrees);
    await fc.assert(property, { numRuns: 20, seed: 2, endOnFailure: true });
  });
});

it("counts members who fill several chunks, within slices and across them", async () => {
  const tools = Array.from({ length: 37 }, (_, at) => `tool${at}`);
  const rows = Array.from({ length: 30_001 }, (_, row) => ({
    location: ["Chile", "Japan", "Kenya"][Math.floor(Math.sqrt(row) / 58)],
    weight: 1.5 + Math.sin(row),
    side: row % 7 < (row < 13_000 ? 3 : 4) ? "left" : "right",
    pet: ["cat", "dog", "cat", "fish", undefined][row % 5],
    tools: tools.filter((_, at) => row % (at + 2) === 0),
  }));
  const { dataset, engine } = surveyOf({ questions: [{ code: "side" }, { code: "pet" }, { code: "tools" }], rows });
  const { slices, questions } = dataset;
  for (const side of ["left", "right"]) {
    const audience = { question: "side", datapoints: [side] };
    const members = rows.filter((row) => row.side === side);
    expectClose(
      await engine.tally({ audience, slices, columns: [0, 0, 0] }, questions),
      plainTally([members], questions),
    );
  }
});

describe("the dataset's metadata", () => {
  const { dataset, packed, engine } = surveyOf({
    questions: [{ code: "pet", answers: ["cat", "dog", { code: "dk", dontKnow: true }] }],
    rows: [
      ...[...times(4, { pet: "cat" }), ...times(3, { pet: "dog" }), ...times(2, { pet: "dk" }), { pet: ROUTED_PAST }],
      { pet: "cat", location: "France" },
    ],
  });
  const pet = dataset.questions[0];
  const home = { audience: null, slices: [dataset.slices[0]] };
  const engineWith = (changes) => createEngine({ ...dataset, ...changes }, async ({ id }) => packed.get(id));

  it("decides the base without repacking", async () => {
    const variants = [pet, { ...pet, base: "everyone" }, { ...pet, answers: pet.answers.slice(0, 2) }];
    const { questions } = await engine.tally(home, variants);
    expect(questions.map(({ base }) => base.count[0])).toEqual([9, 10, 7]);
  });

  it("matches answers by code, and gives zero for one that is not stored", async () => {
    const answers = [{ ...pet.answers[0], code: "fish" }, pet.answers[1], pet.answers[0]];
    const { questions } = await engine.tally(home, [{ ...pet, answers }]);
    expect([...questions[0].count]).toEqual([0, 3, 4]);
  });

  it("hides what a slice stores but is not said to have asked", async () => {
    const narrowed = { ...pet, askedIn: [0] };
    const tally = await engineWith({ questions: [narrowed] }).tally({ ...home, slices: dataset.slices }, [narrowed]);
    expect([...tally.questions[0].base.count]).toEqual([9, 0]);
  });

  it("refuses a slice that it does not list", async () => {
    await expect(engineWith({ slices: [dataset.slices[1]] }).tally(home, [])).rejects.toThrow("has no slice 0");
  });

  it("keeps don't know and the routed out of a negation", async () => {
    const audience = { question: "pet", datapoints: ["cat"], not: true };
    expect((await engine.tally({ ...home, audience }, [])).audience.count[0]).toBe(3);
  });

  it("names the nearest code to an unknown one", async () => {
    const audience = { question: "pet", datapoints: ["cats"] };
    await expect(engine.tally({ ...home, audience }, [])).rejects.toThrow('nearest: "cat"');
  });
});

describe("a large audience, which is counted as everyone less the rest", () => {
  const tallyOf = async (rows) => {
    const { dataset, engine } = surveyOf({ questions: [{ code: "kept" }, { code: "pet" }], rows });
    const audience = { question: "kept", datapoints: ["yes"] };
    return engine.tally({ audience, slices: dataset.slices }, [dataset.questions[1]]);
  };

  it("has shares of exactly 0 and exactly 1", async () => {
    const rows = Array.from({ length: 900 }, (_, row) => ({
      weight: 1 + Math.sin(row) / 3,
      ...(row % 5 ? { kept: "yes", pet: "dog" } : { kept: "no", pet: row % 2 ? "dog" : "cat" }),
    }));
    const { audience, questions } = await tallyOf(rows);
    expect([...questions[0].weight]).toEqual([0, audience.weight[0]]);
    expect(questions[0].base.weight[0]).toBe(audience.weight[0]);
  });

  it("keeps its precision where a slice of far heavier respondents is added to the same column", async () => {
    const { dataset, engine } = surveyOf({
      questions: [{ code: "kept" }, { code: "pet" }],
      rows: [
        ...times(9, { kept: "yes", pet: "cat", weight: 1e-3, location: "Malta" }),
        ...times(9, { kept: "yes", pet: "dog", weight: 1e9, location: "India" }),
        { kept: "no", pet: "cat", weight: 1e9, location: "India" },
      ],
    });
    const selection = { audience: { question: "kept", datapoints: ["yes"] }, slices: dataset.slices, columns: [0, 0] };
    const { questions } = await engine.tally(selection, [dataset.questions[1]]);
    expect(questions[0].weight[0] / 9e-3).toBeCloseTo(1, 12);
  });

  it("keeps its precision beside far heavier respondents", async () => {
    const { audience } = await tallyOf([
      ...times(9, { kept: "yes", pet: "cat", weight: 1e-3 }),
      { kept: "no", weight: 1e9 },
    ]);
    expect(audience.weightSquared[0] / 9e-6).toBeCloseTo(1, 12);
  });
});
