import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { describing } from "../../../test/support/describing.js";
import { surveyOf, times } from "../../../test/support/survey-of.js";
import { checkExpression } from "../../survey/resolve-expression.js";
import { type Models, WORDS_ONLY } from "../models.js";
import { readAudience } from "./read-audience.js";

const YES_NO = ["Yes", "No"];
const BANDS = [
  { code: "18-29", band: { min: 18, max: 29 } },
  { code: "30-59", band: { min: 30, max: 59 } },
  { code: "60+", band: { min: 60 } },
];
const shared = { gender: "Female", age: "18-29", robbed: "No", payment: ["Cheque"] };
const survey = surveyOf({
  name: "Passenger survey",
  questions: [
    { code: "gender", label: "Gender", role: "gender", answers: ["Female", "Male"] },
    { code: "age", label: "Age", role: "age", answers: BANDS },
    { code: "religious", label: "Belongs to a religion", answers: YES_NO },
    {
      code: "faith",
      label: "Which religion",
      answers: ["Catholic", "Hindu"],
      routedFrom: { question: "religious", answers: ["Yes"] },
    },
    { code: "morning", label: "Morning drink", answers: ["Tea", "Juice"] },
    { code: "evening", label: "Evening drink", answers: ["Tea", "Juice"] },
    { code: "robbed", label: "Was robbed on a ferry", answers: YES_NO },
    { code: "payment", label: "Payment methods used", answers: ["Cheque", "Cash"] },
    { code: "old", label: "Owns a bicycle", answers: YES_NO },
    { code: "new", label: "Owns a bike", answers: YES_NO },
  ],
  rows: [
    ...times(5, {
      ...shared,
      wave: "2023",
      religious: "Yes",
      faith: "Catholic",
      morning: "Tea",
      evening: "Juice",
      old: "Yes",
    }),
    ...times(5, {
      ...shared,
      wave: "2024",
      religious: "No",
      faith: null,
      morning: "Juice",
      evening: "Tea",
      new: "Yes",
    }),
  ],
  synonyms: [{ term: "old-school payers", means: "cheque users" }],
  audiences: [{ name: "Pilgrims", expression: { question: "religious", datapoints: ["Yes"] } }],
});
const read = describing(survey);

async function audienceFor(text: string, models: Models = WORDS_ONLY, waves: string[] = []) {
  const reading = await readAudience(text, survey, models, { locations: [], waves });
  if ("refusal" in reading) throw new Error(reading.refusal);
  return reading.audience;
}

describe("readAudience", () => {
  it("takes in those whom a filter question led past", async () => {
    expect(await read("non-Catholics")).toBe("Which religion is not Catholic, or Belongs to a religion is No");
  });

  it("prefers the question that was asked in the waves in scope", async () => {
    expect((await audienceFor("bicycle owners", WORDS_ONLY, ["2023"])).expression).toMatchObject({ question: "old" });
    expect((await audienceFor("bicycle owners", WORDS_ONLY, ["2024"])).expression).toMatchObject({ question: "new" });
  });

  it("refuses a tie that picks different people, and offers both readings", async () => {
    const reading = await readAudience("tea drinkers", survey, WORDS_ONLY);
    expect(reading).toMatchObject({
      refusal: expect.stringContaining("pick different people"),
      nearest: [{ expression: { question: "morning", datapoints: ["Tea"] } }, { expression: { question: "evening" } }],
    });
  });

  it("states an approximation in the name and the description", async () => {
    expect(await audienceFor("Young women")).toMatchObject({
      name: "Young women (aged 18-29)",
      phrase: "young women (aged 18-29)",
      description: expect.stringContaining("is taken to mean “18-29”"),
    });
  });

  it("refuses an age that cuts a band, and a generation without ages", async () => {
    expect(await read("women under 25")).toContain("inside the band “18-29”");
    expect(await read("Gen Z")).toContain("year of birth");
  });

  it("knows the study file's terms and audiences, and the survey's own people", async () => {
    expect(await read("old-school payers")).toBe("Payment methods used includes Cheque");
    expect(await read("female pilgrims")).toBe("Gender is Female, and Belongs to a religion is Yes");
    expect(await read("passengers aged 60 or over")).toBe("Age is 60+");
  });

  it.each([
    ["?!", "empty"],
    ["women ".repeat(200), "too long"],
    [Array(10).fill("tea").join(" and "), "clauses"],
  ])("refuses unusable text (%#)", async (text, reason) => {
    expect(await read(text)).toContain(reason);
  });

  const WORDS =
    "women men who not never or and but , with over under 30 60+ - $ Catholic Hindu bike owners use cash very daily all".split(
      " ",
    );
  const descriptions = fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 9 });

  it("gives a valid expression or a refusal for any words", async () => {
    const property = fc.asyncProperty(descriptions, async (words) => {
      const reading = await readAudience(words.join(" "), survey, WORDS_ONLY);
      for (const { expression } of "refusal" in reading ? reading.nearest : [reading.audience])
        checkExpression(survey.dataset, expression);
    });
    await fc.assert(property, { seed: 1, numRuns: 80 });
  });

  it("never drops a word that it cannot account for", async () => {
    const property = fc.asyncProperty(descriptions, fc.nat(), async (words, at) => {
      const text = words.toSpliced(at % (words.length + 1), 0, "zeppelin").join(" ");
      expect(await read(text)).toMatch(/^refused/);
    });
    await fc.assert(property, { seed: 1, numRuns: 80 });
  });
});

it("says what to do about a noun that may mean everyone", async () => {
  expect(await describing(survey)("female stewards")).toBe(
    "refused: Nothing in the survey identifies “stewards”. If everyone surveyed is one, say “people” instead.",
  );
});

it("refuses a match of words that picks nobody, and says how it was read", async () => {
  const survey = surveyOf({
    questions: [
      { code: "boat", label: "Do you own a boat?" },
      { code: "bike", label: "Do you own a bike?" },
    ],
    rows: [...times(100, { boat: "Yes", bike: "No" }), ...times(100, { boat: "No", bike: "Yes" })],
  });
  expect(await readAudience("people who own a boat and own a bike", survey, WORDS_ONLY)).toMatchObject({
    refusal: expect.stringMatching(/^Nobody in the survey fits.*boat.*bike/),
  });
});
