import { expect, test } from "vitest";
import { cycle, draftOf, labelsOf, questionOf, rowsOf } from "../../../test/support/draft-of.js";
import { columnOf } from "../../formats/build-table.js";

test.each([
  ["has_garden", [1, 0], ["Yes", "No"]],
  ["Smoker", ["TRUE", "FALSE"], ["Yes", "No"]],
  ["Sex", [1, 0], ["1", "0"]],
  ["Condition", [1, 0], ["1", "0"]],
  ["Urban or rural", [1, 0], ["1", "0"]],
  ["Number of cars", [1, 0], ["1", "0"]],
])("%s with %j", (name, cells, expected) => {
  expect(rowsOf(questionOf(name, cycle(cells)))).toEqual(cycle(expected));
});

test("the lowest points of a grid's scale stay numbers", () => {
  const columns = [columnOf("How often? [Tired]", cycle([0, 1, 2, 3])), columnOf("How often? [Faint]", cycle([0, 1]))];
  expect(labelsOf(draftOf(columns).questions[1])).toEqual(["0", "1"]);
});
