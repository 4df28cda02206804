import { expect, it } from "vitest";
import { surveyOf } from "../../../test/support/survey-of.js";
import { vocabularyOf } from "./vocabulary.js";

const labels = [
  "Was the train on time?",
  "Time spent on trains",
  "Where do you usually buy bread?",
  "Do you buy milk?",
];
const questions = labels.map((label, at) => ({ code: `q${at}`, label, answers: ["Yes", "No"] }));
const { texts, textsSaying } = vocabularyOf(surveyOf({ questions, rows: [{}] }).dataset);

it.each([
  ["train times", [0, 1]],
  ["on time", [0]],
  ["where buy", [2]],
  ["bought", [2, 3]],
  ["buy trains", []],
  ["of the", []],
])("finds the texts that say %j", (phrase, expected) => {
  expect(textsSaying(phrase).map((text) => texts[text])).toEqual(expected.map((at) => labels[at]));
});
