import fc from "fast-check";
import { expect, test } from "vitest";
import { cycle, draftOf, labelled, labelsOf, questionOf, rowsOf } from "../../test/support/draft-of.js";
import { columnOf } from "../formats/build-table.js";
import { ROUTED_PAST } from "../survey/responses.js";

const OFTEN = ["Never", "Sometimes", "Often"];

test.each([
  [["Trust: police", "Trust: courts"], "Trust", ["Police", "Courts"]],
  [
    ["Radio - How often do you use it?", "Web - How often do you use it?"],
    "How often do you use it?",
    ["Radio", "Web"],
  ],
  [
    ["Do you see friends at home?", "Do you see family at home?", "Do you see colleagues at home?"],
    "Do you see … at home?",
    ["Friends", "Family", "Colleagues"],
  ],
])("a grid's item may stand anywhere: %j", (labels, stem, items) => {
  const { questions, grids } = draftOf(
    labels.map((label, at) => columnOf(labelled(`v${at}`, label, OFTEN), [1, 2, 3])),
  );
  expect(grids).toMatchObject([{ label: stem }]);
  expect(questions.map(({ grid, label }) => [grid.item, label])).toEqual(items.map((item, at) => [item, labels[at]]));
});

test("items whose places never tie are a ranking", () => {
  const places = [
    [1, 2, 3],
    [2, 3, 1],
    [3, 1, 2],
  ];
  const grid = (cells) =>
    draftOf(["Price", "Taste", "Size"].map((item, at) => columnOf(`What matters? [${item}]`, cycle(cells[at]))));
  expect(grid(places).questions.map(({ ranking }) => ranking)).toEqual([true, true, true]);
  expect(grid([places[0], places[0], places[1]]).questions[0].ranking).toBeUndefined();
});

test("routing is found through two filters", () => {
  const { questions } = draftOf([
    columnOf("Do you drive?", cycle(["Yes", "Yes", "Yes", "No"])),
    columnOf("Own a car?", cycle(["Yes", "Yes", "No", null])),
    columnOf("Fuel", [null, ...cycle(["Petrol", "Diesel", null, null]).slice(1)]),
  ]);
  expect(questions.map(({ routedFrom }) => routedFrom)).toEqual([
    undefined,
    { question: "do_you_drive", answers: ["yes"] },
    { question: "own_a_car", answers: ["yes"] },
  ]);
  expect(rowsOf(questions[2]).slice(0, 4)).toEqual([null, "Diesel", ROUTED_PAST, ROUTED_PAST]);
});

test("a recode is linked to its original only if every row agrees, sampled or not", () => {
  const miles = Array.from({ length: 20_000 }, (_, row) => 20 + ((row * 7) % 50));
  const derivedFrom = (flipped) => {
    const trips = miles.map((value, row) => (value < 40 !== (row === flipped) ? "Near" : "Distant"));
    return draftOf([columnOf("Miles", miles), columnOf("Trip", trips)]).questions[1].derivedFrom;
  };
  expect([-1, 10_001, 10_002].map(derivedFrom)).toEqual([["miles"], undefined, undefined]);
});

test("unrelated questions with random gaps are not linked", () => {
  const cells = fc.sample(fc.array(fc.constantFrom("Red", "Green", "Blue", null), { minLength: 200, maxLength: 200 }), {
    seed: 3,
    numRuns: 40,
    unbiased: true,
  });
  const { questions } = draftOf(cells.map((column, at) => columnOf(`v${at}`, column)));
  expect(questions.filter(({ routedFrom, derivedFrom }) => routedFrom || derivedFrom)).toEqual([]);
});

test("case, spaces and repeated labels make no further answers", () => {
  expect(labelsOf(questionOf("Drink", cycle(["Green tea", "Green tea", "green  TEA", "Coffee"])))).toEqual([
    "Green tea",
    "Coffee",
  ]);
  expect(questionOf(labelled("q", "Job", ["Cook", "Nurse", "Cook"]), [1, 2, 3]).answers[0].sourceCodes).toEqual([1, 3]);
});

test("overrides outrank what would be inferred", () => {
  const columns = ["a", "b", "c"].map((name) => columnOf(name, cycle([1, 2, 3, 4, 5])));
  const overrides = new Map([
    ["a", { type: "number" }],
    ["b", { type: "single" }],
    ["c", { missing: [5] }],
  ]);
  const [a, b, c] = draftOf(columns, { overrides }).questions;
  expect([a.type, b.nets, labelsOf(c)]).toEqual(["number", [], ["1", "2", "3", "4"]]);
});

test("any table gives unique codes and responses that fit its questions", () => {
  const cell = fc.oneof(
    fc.constantFrom(null, 0, 1, 2, 99, -9, 1.5, "Yes", "No", "NA", "a;b", "a", "b, c", "18-24", "Agree"),
    fc.string({ maxLength: 6 }),
  );
  const name = fc.oneof(
    fc.constantFrom("Age", "Q1_1", "Q1_2", "Use [a]", "Use [b]", "Rank: x", "Rank: y", ""),
    fc.string(),
  );
  const column = fc.tuple(name, fc.array(cell, { minLength: 1, maxLength: 5 }));
  fc.assert(
    fc.property(fc.array(column, { minLength: 1, maxLength: 6 }), (columns) => {
      const { questions, grids } = draftOf(columns.map(([heading, cells]) => columnOf(heading, cycle(cells, 24))));
      const codes = [...questions, ...grids].map(({ code }) => code);
      expect(new Set(codes).size).toBe(codes.length);
      for (const question of questions) {
        const own = [...question.answers, ...question.setAside].map(({ code }) => code);
        expect(
          question
            .responses()
            .answers.filter((code) => code !== ROUTED_PAST)
            .toSorted(),
        ).toEqual([...new Set(own)].toSorted());
        expect(rowsOf(question)).toHaveLength(24);
      }
    }),
    { seed: 4, numRuns: 300 },
  );
});
