import { expect, test } from "vitest";
import { cycle, draftOf, labelsOf, questionOf } from "../../../test/support/draft-of.js";
import { columnOf } from "../../formats/build-table.js";

test.each([
  ["Colour", ["Red", "Blue"], ["Blue.", "red!"], ["Blue", "Red"]],
  [
    "Country",
    ["France", "Spain"],
    ["Chad", "Fiji", "Peru", "my boat"],
    ["Chad", "Fiji", "France", "Other", "Peru", "Spain"],
  ],
  ["Dish", ["Fish", "Other (please specify)"], ["Roast goose"], ["Fish", "Other", "Roast goose"]],
  ["Dish", ["Fish", "Stew"], ["Roast goose"], ["Fish", "Other", "Stew"]],
  ["Status", ["Single", "Married"], ["Widowed", "ask my cat"], ["Married", "Other", "Single", "Widowed"]],
  [
    "Dish",
    ["Fish", "Stew"],
    ["Pie", "Pie", "Pie", "Soup", "Soup", "soup", "Ham", "Egg", "Jam"],
    ["Fish", "Other", "Pie", "Stew"],
  ],
  ["Dish", ["Fish", "Stew"], ["eel", "eel", "eel", "Ham", "Egg", "Jam"], ["Fish", "Other", "Stew"]],
  ["Gender", ["Male", "Male", "Female", "Female", "M", "f"], ["Woman", "man", "Female."], ["Female", "Male"]],
])("%s with %j and rarely %j", (name, usual, rare, expected) => {
  expect(labelsOf(questionOf(name, [...cycle(usual), ...rare])).sort()).toEqual(expected);
});

test("a box for other answers is free text, however many wrote the same", () => {
  const box = columnOf({ name: "Dish", item: "Other (please specify)" }, cycle(["eel", "Ham", null, null, null], 100));
  expect(draftOf([box]).leftOut).toMatchObject([{ reason: "free text" }]);
});
