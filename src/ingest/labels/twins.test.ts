import { expect, test } from "vitest";
import { cycle, draftOf } from "../../../test/support/draft-of.js";
import { columnOf } from "../../formats/build-table.js";

const labelsFor = (...names) =>
  draftOf(
    names.map((name) => ({ ...columnOf(name, cycle(["Saw", "Drill", "Lathe"])), label: "Which tool?" })),
  ).questions.map(({ label }) => label);

test("columns of one wording take the words that set their names apart", () => {
  expect(labelsFor("ToolUsed", "ToolWanted")).toEqual(["Which tool? - used", "Which tool? - wanted"]);
});

test("names that are only codes add nothing", () => {
  expect(labelsFor("Q7", "Q9")).toEqual(["Which tool?", "Which tool?"]);
});
