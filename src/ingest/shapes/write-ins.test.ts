import { expect, test } from "vitest";
import { cycle, labelsOf, questionOf } from "../../../test/support/draft-of.js";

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
  ["Gender", ["Male", "Male", "Female", "Female", "M", "f"], ["Woman", "man", "Female."], ["Female", "Male"]],
])("%s with %j and once each %j", (name, usual, rare, expected) => {
  expect(labelsOf(questionOf(name, [...cycle(usual), ...rare])).sort()).toEqual(expected);
});
