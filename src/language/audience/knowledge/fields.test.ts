import { describe, expect, it } from "vitest";
import { describing } from "../../../../test/support/describing.js";
import { surveyOf } from "../../../../test/support/survey-of.js";
import { linesIn } from "../../words/lists.js";
import { EQUIVALENTS, KINDS, NAMINGS } from "./fields.js";

const YES_NO = ["Yes", "No"];
const AGREEMENT = ["Strongly agree", "Agree", "Neither agree nor disagree", "Disagree", "Strongly disagree"];
const QUESTIONS: [label: string, answers: string[]][] = [
  ["I feel valued", AGREEMENT],
  ["The trains are clean", AGREEMENT],
  ["The ferry is good value for money", AGREEMENT],
  ["Is the canteen quiet?", YES_NO],
  ["Do you have a fixed telephone?", YES_NO],
  ["Have you had a mammogram?", YES_NO],
  ["Do you have a migraine?", YES_NO],
  ["Do you own a rifle?", YES_NO],
  ["Did you report the fault?", YES_NO],
  ["Confidence in trade unions", ["A lot", "Some", "A little", "None"]],
  ["Main cooking fuel", ["Charcoal", "Dung", "Electricity", "Biogas"]],
];

const questions = QUESTIONS.map(([label, answers], i) => ({
  code: `q${i}`,
  label,
  answers,
  scale: answers === AGREEMENT,
}));
const rows = Array.from({ length: 20 }, (_, row) =>
  Object.fromEntries(questions.map(({ code, answers }) => [code, answers[row % answers.length]!])),
);
const read = describing(surveyOf({ questions, rows }));

describe("the lexicon's entries", () => {
  it("are well formed", () => {
    const faulty = [
      ...linesIn(EQUIVALENTS).filter((line) => !/^[^:|]+, [^:|]+$/.test(line)),
      ...linesIn(KINDS).filter((line) => !/^[^:|]+: [^:|]+$/.test(line)),
      ...linesIn(NAMINGS).filter((line) => !/^[^:|]+: [^:]+$/.test(line)),
    ];
    expect(faulty).toEqual([]);
  });

  it.each([
    ["an equivalent", "people with a landline", /fixed telephone.* is Yes$/],
    ["a phrase for a word", "people who have had breast screening", /mammogram.* is Yes$/],
    ["a kind", "people who cook with solid fuel", /is Charcoal or Dung$/],
    ["a naming that denies", "people who feel taken for granted", /valued is Disagree or Strongly disagree$/],
    ["an opposite, on a scale", "people who think the trains are dirty", /clean is Disagree or Strongly disagree$/],
    ["the other pole", "people who think the ferry is a rip-off", /money is Disagree or Strongly disagree$/],
  ])("read %s", async (_, text, answers) => {
    expect(await read(text)).toMatch(answers);
  });

  it.each([
    ["an opposite, where there is no scale", "people who think the canteen is noisy"],
    ["a part, for its whole", "people who have a headache"],
    ["a member, for its sibling", "people who own a shotgun"],
    ["a word that only shares a stem", "journalists"],
    ["confidence in a body, for belonging to it", "trade union members"],
  ])("do not take %s", async (_, text) => {
    expect(await read(text)).toMatch(/^refused/);
  });
});
