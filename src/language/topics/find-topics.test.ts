import { describe, expect, it } from "vitest";
import { HAS_MODEL, realModels } from "../../../test/support/models.js";
import { questionnaire } from "../../../test/support/questionnaire.js";
import { type Models, WORDS_ONLY } from "../models.js";
import { findTopics } from "./find-topics.js";

const survey = questionnaire({ synonyms: [{ term: "loyalty scheme", means: "Plus Card" }] });

/** For example "apps[TikTok] police,courts", or the kind of a reading that has no matches. */
async function found(text: string, models: Models): Promise<string> {
  const reading = await findTopics(text, survey, models, [{ name: "Car owners", phrase: "people who own a car" }]);
  if (reading.kind === "uncovered") return reading.kind;
  if (reading.kind === "profile") return ["profile", ...reading.favoured.map(({ code }) => code)].join(" ");
  return reading.matches
    .map(({ questions, answers }) => questions.map(({ code }) => code).sort() + (answers ? `[${answers}]` : ""))
    .sort()
    .join(" ");
}

const EITHER_WAY = [
  ["smoking habits", "smoke"],
  ["tobacco", "smoke"],
  ["cigarrettes", "smoke"],
  ["trust", "banks,courts,police"],
  ["trust in the police", "police"],
  ["TikTok usage", "apps[TikTok]"],
  ["social media", "apps[TikTok,Facebook]"],
  ["apps", "apps"],
  ["smoking and earnings", "income smoke"],
  ["loyalty scheme", "card"],
  ["smoking among young women in France in 2024", "smoke"],
  ["Gen Z smoking habits", "smoke"],
  ["Do Facebook users smoke?", "smoke"],
  ["car owners' earnings", "income"],
  ["what makes them different?", "profile"],
  ["What makes heavy smokers stand out?", "profile"],
  ["tell me about them", "profile"],
  ["tell me about Gen Z in Spain", "profile"],
  ["behaviors and interests", "profile"],
  ["demographics and overindex patterns", "profile gender income"],
  ["demographics and smoking", "profile gender income smoke"],
  ["pet ownership", "uncovered"],
  ["mode of interview", "uncovered"],
  ["🙂", "uncovered"],
];

describe("by words alone", () => {
  it.each([...EITHER_WAY, ["restless nights", "uncovered"]])("reads %j as %s", async (text, expected) => {
    expect(await found(text, WORDS_ONLY)).toBe(expected);
  });

  it("offers the nearest questions for a topic that it lacks", async () => {
    const reading = await findTopics("car insurance", survey, WORDS_ONLY);
    expect(reading).toMatchObject({ kind: "uncovered", nearest: [{ code: "car" }] });
  });
});

describe.skipIf(!HAS_MODEL)("with the model", () => {
  it.each([...EITHER_WAY, ["restless nights", "sleep"]])("reads %j as %s", async (text, expected) => {
    expect(await found(text, realModels())).toBe(expected);
  });

  it.each([
    ["weapons", "knife"],
    ["road safety", "belt"],
    ["urban greenery", "park"],
    ["how big their employer is", "staff"],
    ["school meals", undefined],
    ["dress code", undefined],
  ])("takes %j to what it is about, and not to a question that shares half of it", async (text, expected) => {
    const labels = {
      knife: "Have you carried a sword or a dagger in the past month?",
      belt: "How often do you wear a seat belt?",
      late: "How often did you arrive late for school?",
      park: "How often do you visit a park?",
      staff: "How many people are employed by your company?",
      hobby: "Do you code as a hobby?",
    };
    const questions = Object.entries(labels).map(([code, label]) => ({ code, label, answers: ["Yes", "No"] }));
    const rows = [Object.fromEntries(questions.map(({ code }) => [code, null]))];
    const reading = await findTopics(text, questionnaire({ questions, grids: [], rows }), realModels());
    expect(reading).toMatchObject(expected ? { matches: [{ code: expected }] } : { kind: "uncovered" });
  });

  it("does not find a far-off subject in the hobby that is nearest to it", async () => {
    const answers = ["Gardening", "Football", "Cooking", "Travel"];
    const questions = [{ code: "hobbies", label: "Which of these interest you?", type: "multi" as const, answers }];
    const hobbies = questionnaire({ questions, grids: [], rows: [{ hobbies: ["Travel"] }] });
    expect(await findTopics("clay mineral weathering", hobbies, realModels())).toMatchObject({ kind: "uncovered" });
    expect(await findTopics("growing vegetables", hobbies, realModels())).toMatchObject({ kind: "topic" });
  });

  it("takes the whole question where its label is on the topic, though one answer is nearer", async () => {
    const questions = [
      { code: "way", label: "How do you usually get to work?", answers: ["Walk", "Car", "Train", "Other"] },
    ];
    const reading = await findTopics(
      "commute",
      questionnaire({ questions, grids: [], rows: [{ way: null }] }),
      realModels(),
    );
    expect(reading).toMatchObject({ matches: [{ code: "way" }] });
    expect(reading).not.toHaveProperty("matches.0.answers");
  });

  it("does not take a topic for covered because it is in the questionnaire's language", async () => {
    const labels = [
      "Wie zufrieden sind Sie mit Ihrer Wohnung?",
      "Wie oft fahren Sie mit dem Zug?",
      "Haben Sie Kinder?",
    ];
    const questions = labels.map((label, at) => ({ code: `q${at}`, label, answers: ["Ja", "Nein"] }));
    const german = questionnaire({ questions, grids: [], rows: [{ q0: null, q1: null, q2: null }] });
    expect(await findTopics("Wohnung", german, realModels())).toMatchObject({ matches: [{ code: "q0" }] });
    expect(await findTopics("Krankenversicherung", german, realModels())).toMatchObject({ kind: "uncovered" });
  });
});
