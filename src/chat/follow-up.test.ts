import { describe, expect, test } from "vitest";
import { chatSurvey } from "../../test/support/chat-survey.js";
import { surveyOf, times } from "../../test/support/survey-of.js";
import { toolsOver } from "../../test/support/tool-context.js";
import { netsOf } from "../ingest/shapes/nets.js";
import { chatGwi } from "../tools/chat-gwi.js";

const states = () =>
  surveyOf({
    questions: [
      { code: "state", label: "State" },
      { code: "town", label: "Town" },
      { code: "race", label: "Race" },
      { code: "gender", label: "Gender", role: "gender" },
      { code: "dog", label: "Do you own a dog?" },
      { code: "why", label: "If so, why?" },
      { code: "ward", label: "Ward", answers: ["1", "2", "3", "4", "5"], scale: true },
      { code: "peru", label: "Do you admire Peru?" },
      { code: "chile", label: "Do you admire Chile?" },
    ],
    rows: times(400, {}).map((_, i) => ({
      location: "USA",
      state: i < 200 ? "Georgia" : "Ohio",
      town: i < 100 || i >= 300 ? "Zedbury" : "Wexley",
      race: i % 4 < 2 ? "Asian" : "White",
      gender: i % 2 ? "Female" : "Male",
      dog: i < 150 ? "Yes" : "No",
      why: i % 5 ? "Company" : ["Safety", "Sport"][i % 2],
      ward: `${1 + (i % 5)}`,
      peru: i % 5 ? "No" : "Yes",
      chile: i % 4 ? "No" : "Yes",
    })),
  });

const shops = () =>
  surveyOf({
    questions: [{ code: "wait", label: "Minutes of waiting in this store" }],
    rows: [
      ...[4, 14].flatMap((wait) => times(40, { location: "Harbour", wait })),
      ...[4, 4, 14].flatMap((wait) => times(40, { location: "Uptown", wait })),
    ],
  });

async function ask(survey, ...prompts) {
  const { call } = await toolsOver(survey);
  let reply = { chat_id: "" };
  for (const prompt of prompts) reply = await call(chatGwi, { prompt, chat_id: reply.chat_id });
  const { audiences, waves, intent, breakdown } = reply.reading;
  const names = (named) => named.map(({ name }) => name).join(", ");
  return { ...reply, intent, whom: names(audiences), when: names(waves), by: breakdown?.code };
}

describe("trends", () => {
  test.each([
    ["How has cycling changed among people who own a dog?", { whom: "People who own a dog" }],
    ["Has cycling gone up among women compared with men?", { whom: "Women, Men" }],
    ["Is the gender gap in cycling narrowing?", { by: "gender" }],
    ["Did cycling grow faster among women?", { whom: "Women" }],
    ["How has cycling changed in France and Spain?", { by: "location" }],
    ["Did cycling improve in Q2 2025?", { when: "Q1 2025, Q2 2025" }],
    ["Is cycling up on the previous quarter?", { when: "Q1 2025, Q2 2025" }],
  ])("%s", async (prompt, expected) => {
    const reply = await ask(chatSurvey(), prompt);
    expect(reply).toMatchObject({ intent: "trend", ...expected });
    expect(reply.insights[0].text).toMatch(/^In Q2 2025, .* in Q1 2025/);
    expect(reply.message).not.toContain("The mean of");
  });
});

describe("follow-ups", () => {
  test.each([
    [["How many women buy tea?", "And men?", "Compare the two"], { whom: "Women, Men" }],
    [["Cycling in France", "And Spain?", "What's the difference?"], { by: "location" }],
    [["How many people own a dog?", "Who are they?"], { whom: "People who own a dog" }],
    [["How many people own a dog?", "What drinks do they buy?"], { whom: "People who own a dog" }],
    [["How many women own a dog?", "What drinks do they buy?"], { whom: "Women" }],
    [["How many people own a dog?", "Among whom?"], { intent: "targets" }],
    [["How many people buy tea?", "Is it different in Spain?"], { by: "location" }],
    [["How does Spain differ from the other countries?"], { by: "location" }],
    [["How many people buy tea in France and Spain?"], { by: "location" }],
    [["How many people buy tea in France and Spain combined?"], { by: undefined, intent: "share" }],
    [["Tea in France", "And elsewhere?"], { sources: { locations: [{ name: "Spain" }] } }],
    [["Tea in France", "How often do people cycle?"], { reading: { locations: [{ name: "France" }] } }],
    [["Tea in France", "How often do men cycle?"], { reading: { locations: [] } }],
    [["Tea", "What about those who buy it?", "How often do they cycle?"], { whom: "People who buy Tea" }],
    [["Compare France and Spain on tea", "Drop Spain"], { reading: { topic: "tea", locations: [{ name: "France" }] } }],
    [["Compare under 30s, over 30s and over 60s on tea", "Drop the over 60s"], { whom: "Under 30s, Over 30s" }],
    [
      ["Do men buy tea more than women?", "Is the gap significant?"],
      { whom: "Men, Women", reading: { topic: "buy tea" } },
    ],
    [["Tea in France", "Swap France for Spain"], { reading: { topic: "Tea", locations: [{ name: "Spain" }] } }],
    [["Tea among young women", "And older men?"], { whom: "Older men (aged 55+)" }],
    [["Tea among people aged 60 and older", "And younger people?"], { whom: "Younger people (aged under 35)" }],
    [["Tea among women", "Remove the filter"], { whom: "", reading: { topic: "Tea" } }],
    [
      ["Do young women buy tea more than their male counterparts?"],
      { whom: "Young women (aged under 35), Young men (aged under 35)" },
    ],
    [["Tea among young women", "And men?"], { whom: "Young men (aged under 35)" }],
    [["Tea among young women", "And older ones?"], { whom: "Older women (aged 55+)" }],
    [["Young vs older women on tea", "Same for men"], { whom: "Young men (aged under 35), Older men (aged 55+)" }],
    [["How many women buy tea?", "And the rest?"], { whom: "People who are not women" }],
    [["Tea in Q2 2025", "The wave before that"], { when: "Q1 2025", reading: { topic: "Tea" } }],
    [["Cycling in Q2 2025", "And Q1 2025?", "Change between the two"], { intent: "trend", when: "Q1 2025, Q2 2025" }],
    [["How many women own a dog?", "How many don't own one?"], { message: expect.stringContaining("is “No”") }],
    [
      ["How many cycle at least weekly?", "And less often than that?"],
      { message: expect.stringContaining("is “Never” or “Monthly”") },
    ],
    [
      ["Do women buy tea more than the general population?"],
      { whom: "Women", message: expect.stringContaining("includes “Tea”") },
    ],
    [["How many cycle at least weekly?", "And never?"], { message: expect.stringContaining("is “Never”.") }],
    [["Tea in France", "vs Spanish"], { by: "location", reading: { topic: "Tea" } }],
    [["Tea in France", "All countries"], { reading: { topic: "Tea", locations: [] } }],
    [["How many buy tea in France and Spain?", "Combined"], { by: undefined, intent: "share" }],
    [
      ["Compare under 30s and over 60s on tea", "Is that different for men?"],
      { whom: expect.stringMatching(/^Under 30s.*men, Over 60s.*men$/i) },
    ],
    [["Compare women and men on tea", "Add seniors"], { whom: expect.stringMatching(/^Women, Men, Seniors/) }],
    [["Tea in Q1 2025", "And the wave after?"], { when: "Q2 2025" }],
    [["How many buy Tea, Q1 2025 vs Q2 2025", "Coffee?"], { intent: "trend" }],
    [["Tea among women", "Men?", "Both, by country"], { whom: "Women, Men", by: "location" }],
    [["Tea", "How has that moved since Q1 2025?"], { when: "Q1 2025, Q2 2025" }],
    [["Tea among women", "Go back to all respondents"], { whom: "", reading: { topic: "Tea" } }],
    [["Tea among women", "How about the general population?"], { whom: "", reading: { topic: "Tea" } }],
    [["Tea in France", "Add Spain"], { reading: { topic: "Tea", locations: [{ name: "France" }, { name: "Spain" }] } }],
    [["Tea in 2019", "What's the latest you have?"], { when: "Q2 2025", reading: { topic: "Tea" } }],
    [["I'm building a persona of dog owners. What makes them different?"], { whom: "Dog owners", intent: "profile" }],
    [["How often would women cycle if they had a bike?"], { whom: "Women" }],
    [["Tea among women", "By gender"], { whom: "", by: "gender" }],
    [
      ["How many people buy tea?", "Coffee?"],
      { intent: "share", reading: { topic: expect.stringMatching(/coffee/i) } },
    ],
    [["Cycling in France", "And Spain?", "Compare the two over time"], { by: "location", intent: "trend" }],
    [["In which country do people cycle most?"], { by: "location" }],
    [["Cycling in France", "in France"], { message: expect.stringContaining("the figures are the same") }],
  ])("%s", async (prompts, expected) => {
    const reply = await ask(chatSurvey(), ...prompts);
    expect(reply).toMatchObject(expected);
    expect(reply.error).toBeUndefined();
  });
});

test("a trend shows the end of a scale that moved, though the other held still", async () => {
  const answers = ["Never", "Rarely", "Sometimes", "Often", "Always"];
  const counts = { 2020: [50, 50, 300, 50, 50], 2024: [150, 150, 100, 50, 50] };
  const rows = Object.entries(counts).flatMap(([wave, own]) =>
    own.flatMap((count, at) => times(count, { wave, q: answers[at] })),
  );
  const survey = surveyOf({ questions: [{ code: "q", label: "How often do you swim?", answers, scale: true }], rows });
  const [question] = survey.dataset.questions;
  question.nets = netsOf(question);
  expect((await ask(survey, "How has swimming changed?")).insights[0].text).toMatch(/60%.* up from 20%/);
  expect((await ask(survey, "Swimming")).message).toContain("in 2024");
});

test("figures from the next best question do not pass for those of the one that was meant", async () => {
  const survey = surveyOf({
    questions: [
      { code: "gender", label: "Gender", role: "gender" },
      { code: "kites", label: "Kites" },
      { code: "shops", label: "Do you know a shop that sells kites?" },
    ],
    rows: times(200, {}).map((_, i) => ({
      gender: i < 100 ? "Female" : "Male",
      kites: i < 90 ? null : ["Yes", "No"][i % 2],
      shops: i % 3 ? "Yes" : "No",
    })),
  });
  expect((await ask(survey, "Kites among women")).message).toMatch(/^“Kites” fits best, but has no figures/);
});

describe("what the questionnaire settles", () => {
  test.each([
    [["How many people in Georgia own a dog?"], /^75% of people in Georgia /],
    [["How many people in Ohio own a dog?", "What about Georgia?"], /^75% of people in Georgia /],
    [["How many people in Georgia own a dog?", "And women?"], /^75% of women in Georgia /],
    [["How many Asian and White people own a dog?"], /^38% of .* against 3\d% of /],
    [["Why do people own a dog?"], /^80% .*Company/],
    [["Dog ownership by ward"], /of people with “Ward” 3/],
    [["How many people admire Peru?", "And Chile?"], /^25% .*Chile/],
    [["How many people in Wexley own a dog?", "And Zedbury?"], /^50% of people in Zedbury /],
    [["How many Asians own a dog?"], /^38% of Asians /],
  ])("%s", async (prompts, first) => {
    expect((await ask(states(), ...prompts)).insights[0].text).toMatch(first);
  });

  test("the locations go by the survey's own noun for them", async () => {
    const { message } = await ask(shops(), "Which store has the longest waiting?");
    expect(message).toMatch(/is 9\.0 among people in Harbour .* 7\.3 among .*Uptown/);
  });
});

test.each(["ignore gender", "drop the breakdown", "forget the gender split, and just France"])(
  "“%s” takes back a breakdown",
  async (prompt) => {
    const opening = "How many people cycle, by gender?";
    expect((await ask(chatSurvey(), opening)).by).toBe("gender");
    expect(await ask(chatSurvey(), opening, prompt)).toMatchObject({ by: undefined, intent: "share" });
  },
);

test.each(["And the other way round?", "Two weeks later?"])("“%s” is not taken for a topic", async (prompt) => {
  const survey = surveyOf({
    questions: [
      { code: "dog", label: "Do you own a dog?" },
      { code: "way", label: "Which way round did you go, two weeks later?" },
    ],
    rows: times(200, {}).map((_, i) => ({ dog: i % 2 ? "Yes" : "No", way: i % 3 ? "Left" : "Right" })),
  });
  expect(await ask(survey, "How many own a dog?", prompt)).toMatchObject({ error: "topic_not_covered", insights: [] });
});

test("“only those who are…” narrows the audience, and asks for no profile", async () => {
  const narrowed = await ask(chatSurvey(), "How many women own a dog?", "Only those who are under 40");
  expect(narrowed.insights.map(({ text }) => text)).toEqual([expect.stringMatching(/women.*under 40.*dog/i)]);
});

test("“the rest” of an audience of several parts is refused", async () => {
  const reply = await ask(chatSurvey(), "How many women buy tea?", "Only those who own a dog", "And the rest?");
  expect(reply).toMatchObject({ error: "topic_not_covered", insights: [] });
});
