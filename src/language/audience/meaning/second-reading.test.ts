import { describe, expect, it } from "vitest";
import { HAS_MODEL, realModels } from "../../../../test/support/models.js";
import { surveyOf } from "../../../../test/support/survey-of.js";
import { type Models, WORDS_ONLY } from "../../models.js";
import { readAudience } from "../read-audience.js";

const YES_NO = ["Yes", "No"];
const QUESTIONS: [label: string, answers: string[]][] = [
  ["Have you bought camping equipment this year?", YES_NO],
  ["Did you finish the marathon?", YES_NO],
  ["Satisfaction with the canals", ["Very satisfied", "Satisfied", "Dissatisfied", "Very dissatisfied"]],
  ["Do you have boat insurance?", YES_NO],
  ["Should fireworks be made legal?", YES_NO],
  ["Which instruments do you play?", ["Violin", "Trumpet", "Drums"]],
  ["Do you have a mortgage?", YES_NO],
  ["Do you have a living grandmother?", YES_NO],
  ["Did you attend a private school?", YES_NO],
  ["Has a skin allergy", YES_NO],
  ["Do you own a watch?", YES_NO],
  ["Have you been tested for mumps?", YES_NO],
  ["I can get angry very easily", ["1", "2", "3", "4", "5"]],
  ["Sector", ["Cement", "Textiles", "Other manufacturing"]],
  ["Yearly premium", ["Under £300", "£300 or more"]],
  ["I collect limited edition sneakers", ["Agree", "Neither", "Disagree"]],
  ["How long did you wait to vote?", ["Under 10 minutes", "10 to 30 minutes", "Over 30 minutes"]],
  ["Needed dental care but did not get it", YES_NO],
  ["Is it good when unskilled labourers move here?", YES_NO],
  ["Are you a member of your county's choral society?", YES_NO],
  ["Spouse's situation", ["Employed", "Retired"]],
];
const questions = QUESTIONS.map(([label, answers], i) => ({ code: `q${i}`, label, answers }));
const rows = [0, 1].map((at) => Object.fromEntries(questions.map(({ code, answers }) => [code, answers[at]!])));
const survey = surveyOf({ questions, rows });

async function read(text: string, models: Models = realModels()): Promise<string> {
  const reading = await readAudience(text, survey, models);
  return "refusal" in reading ? "refused" : `${reading.audience.name}: ${reading.audience.description}`;
}

const PARAPHRASES: [string, RegExp][] = [
  ["people who bought camping gear", /\(nearest wording\).*is “Yes”. .* by meaning: it does not say “gear”.$/],
  ["people who didn't complete the marathon", /marathon\?” is “No”/],
  ["people dissatisfied with the state of the canals", /is “Dissatisfied” or “Very dissatisfied”/],
  ["people paying £300 or more a year", /premium” is “£300 or more”/],
  ["people whose grandmother has died", /grandmother\?” is “No”/],
  ["people who think fireworks should be outlawed", /legal\?” is “No”/],
  ["sneakerheads", /sneakers” is “Agree”. “sneakerheads” is read as “collect/],
  ["voters who waited over 30 minutes to vote", /is “Over 30 minutes”.* are taken to be “voters”/],
];

describe.skipIf(!HAS_MODEL)("a second reading", { timeout: 60_000 }, () => {
  it.each(PARAPHRASES)("takes %s, and says how", async (text, description) => {
    expect(await read(text)).toMatch(description);
  });

  it.each([
    ["a sibling", "people with caravan insurance"],
    ["another answer of a list", "people who play the cello"],
    ["a narrower thing", "people with a latex allergy"],
    ["a narrower compound", "smartwatch owners"],
    ["a further condition", "people who bought camping equipment in Lapland"],
    ["an opinion, for the deed", "people who light fireworks"],
    ["another relative", "people whose sister has died"],
    ["a light word, for its rival", "people who attended a state school"],
    ["a test, for the illness", "people with mumps"],
    ["what is left of a group, for the group", "manufacturers"],
    ["a spouse, for the respondent", "retirees"],
    ["a noun that the other condition does not imply", "dentists who waited over 30 minutes to vote"],
    ["a noun that stands beside the other condition", "voters or people who waited over 30 minutes to vote"],
    ["a word, for its opposite", "people who welcome skilled migrants"],
    ["members of nothing named", "members"],
    ["another deed", "people who sell boat insurance"],
  ])("does not take %s", async (_, text) => {
    expect(await read(text)).toBe("refused");
  });
});

it.skipIf(!HAS_MODEL)("does not turn round a claim whose words the question has", { timeout: 60_000 }, async () => {
  expect(await read("people who lose their temper")).not.toMatch(/“1”/);
});

it.skipIf(!HAS_MODEL)("checks the side of a label that has a negation", { timeout: 60_000 }, async () => {
  expect(await read("people who went without dental care they needed")).toMatch(/get it” is “Yes”/);
});

it.each(PARAPHRASES)("refuses %s without the model", async (text) => {
  expect(await read(text, WORDS_ONLY)).toBe("refused");
});
