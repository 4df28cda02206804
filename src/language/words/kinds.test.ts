import { expect, test } from "vitest";
import { kindsOf } from "./kinds.js";

test("gives the kinds that are in use, and only in their commonest sense", () => {
  const used = ["gun", "rifle", "arm", "spoon"];
  expect(kindsOf("weapons", (phrase) => used.includes(phrase))).toEqual(["gun", "rifle"]);
});

test("gives nothing for a word that the dictionary lacks", () => {
  expect(kindsOf("qzxv", () => true)).toEqual([]);
});
