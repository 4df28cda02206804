import { describe, expect, it } from "vitest";
import { questionnaire } from "../../test/support/questionnaire.js";
import { surveyOf } from "../../test/support/survey-of.js";
import { toolsOver } from "../../test/support/tool-context.js";
import { checkExpression } from "../survey/resolve-expression.js";
import { exploreTaxonomy } from "./explore-taxonomy.js";

const survey = questionnaire();
const drinks = surveyOf({
  code: "drinks",
  questions: Array.from({ length: 40 }, (_, i) => ({ code: `q${i}`, label: `Coffee ${i}`, answers: ["Yes", "No"] })),
  rows: [Object.fromEntries(Array.from({ length: 40 }, (_, i) => [`q${i}`, "Yes"]))],
});

async function explore(input: object) {
  const { call } = await toolsOver(survey, drinks);
  return call(exploreTaxonomy, input);
}

describe("explore_taxonomy", () => {
  it("gives a grid as one question, and answers whose codes work in an expression", async () => {
    const { questions, attributes, error } = await explore({ prompt: "trust" });
    expect(error).toBeUndefined();
    expect(questions).toMatchObject([{ code: "trust", columns: ["police", "courts", "banks"] }]);
    expect(questions[0].description).toMatch(/Items: the police; the courts; banks\. One answer of: Not at all;/);
    expect(attributes[0].text).toBe("How much do you trust the police? A lot");
    for (const { question, datapoint, suffix } of attributes) {
      checkExpression(survey.dataset, { question, datapoints: [datapoint], suffixes: [suffix] });
    }
  });

  it("gives only the answers that a topic names", async () => {
    const { attributes } = await explore({ prompt: "TikTok" });
    expect(attributes).toEqual([
      { text: "Which have you used this week? TikTok", question: "apps", datapoint: "TikTok" },
    ]);
  });

  it.each([
    [{}, 5, 10],
    [{ questions_k: 0, attributes_k: 0 }, 5, 10],
    [{ questions_k: 1, attributes_k: 1 }, 1, 1],
    [{ questions_k: 99, attributes_k: 99 }, 30, 50],
  ])("picks the dataset that covers the topic, and honours %j", async (counts, questions, attributes) => {
    const reply = await explore({ prompt: "coffee", ...counts });
    expect([reply.dataset.code, reply.questions.length, reply.attributes.length]).toEqual([
      "drinks",
      questions,
      attributes,
    ]);
  });

  it("says where a question was asked, and that it went by words alone", async () => {
    const { questions, message } = await explore({ prompt: "smoking" });
    expect(questions[0].description).toMatch(/Asked only in France\.$/);
    expect(message).toMatch(/without its language model/);
  });

  it("shows the demographic questions for a prompt that asks for them", async () => {
    const { questions } = await explore({ prompt: "demographics", dataset_codes: ["ds-test"] });
    expect(questions.map(({ code }) => code)).toEqual(["gender", "income"]);
  });

  it.each([
    [{ prompt: "car insurance" }, "topic_not_covered", /nearest that it has: "Do you own a car\?"/],
    [{ prompt: "smoking", location_codes: ["Spain"] }, "topic_not_in_scope", /did not ask that/],
    [{ prompt: "smoking", location_codes: ["Albania"] }, "scope_unavailable", /no data for Albania/],
  ])("fails softly on %j", async (input, error, message) => {
    expect(await explore(input)).toMatchObject({
      questions: [],
      attributes: [],
      error,
      message: expect.stringMatching(message),
    });
  });

  it.each([
    { prompt: " " },
    { prompt: "trust", enforced_audiences: ["nope"] },
    { prompt: "trust", dataset_codes: ["nope"] },
  ])("refuses %j", (input) =>
    expect(explore(input)).rejects.toThrow(/prompt is required|must be a UUID|unknown dataset/),
  );
});
