import { expect, test } from "vitest";
import { answerCode, uniqueCodes } from "./codes.js";
import { tidy } from "./tidy.js";
import { labelOf, readable } from "./wording.js";

test.each([
  ["Q4A", "Q4a. Your living conditions", "Your living conditions"],
  ["v12", "3. What is your role? - Selected Choice", "What is your role?"],
  ["HAPPY_W42", "HAPPY_W42. How happy are you? [READ OUT]", "How happy are you?"],
  ["q7", "Q.7 <b>Which</b> do you own?&nbsp;(Select all that apply)", "Which do you own?"],
  ["q8", "SHOWCARD 12 How good is $" + "{q://QID3/ChoiceGroup}?", "How good is …?"],
  ["q9", "COVID-19: lost income", "COVID-19: lost income"],
  ["q10", "CO2 - should it be taxed?", "CO2 - should it be taxed?"],
  ["b1r2", "B1: O2 - Have you heard of it?", "O2 - Have you heard of it?"],
  ["b5", "B5 - Why? {SPECIFY}", "Why?"],
  ["q11", "5 a day: how often?", "5 a day: how often?"],
  ["age", "age of respondent", "Age of respondent"],
  ["Storm", "Thunder, lightning", "Thunder, lightning (Storm)"],
  ["Classical music", "Classical", "Classical music"],
  ["Horror", "Horror movies", "Horror movies"],
  ["dem_has_children", "", "Has children"],
  ["yearsInJob", "", "Years in job"],
  ["Q12_3", "", "Q12_3"],
  ["q1", "आप कितने खुश हैं?", "आप कितने खुश हैं?"],
])("%s: %s", (name, label, readable) => {
  expect(labelOf({ name, label })).toBe(readable);
});

test("answer codes keep signs apart", () => {
  expect(["<18", "18", "18+", "-1", "1", "C", "C#", "$1,000", "Don't know"].map(answerCode)).toEqual([
    "under_18",
    "18",
    "18_plus",
    "minus_1",
    "1",
    "c",
    "c_sharp",
    "1000",
    "dont_know",
  ]);
  expect(["a", "a_2", "a", "a"].map(uniqueCodes())).toEqual(["a", "a_2", "a_3", "a_4"]);
});

test("a decimal goes only where it numbers the column", () => {
  expect(readable("3.07 Type of heating", "q307a")).toBe("Type of heating");
  expect(readable("1.5 degrees is within reach", "q307a")).toBe("1.5 degrees is within reach");
});

test("a slash after a question leads up to its option", () => {
  expect(tidy("Which of these do you keep?/Goats")).toBe("Which of these do you keep? Goats");
});
