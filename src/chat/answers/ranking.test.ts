import { describe, expect, test } from "vitest";
import { surveyOf, times } from "../../../test/support/survey-of.js";
import { toolsOver } from "../../../test/support/tool-context.js";
import { chatGwi } from "../../tools/chat-gwi.js";

const POINTS = ["1", "2", "3", "4", "5"];
const WORRIES = ["Rent", "Floods", "Jobs", "Noise", "Crime", "Roads"];
/** With how many in ten like each. */
const GENRES = { "I enjoy music": 10, "Folk music": 2, Ska: 9, "Church music": 3, "Dance music": 5, "Film music": 4 };

const FOODS = { Tofu: 7, "Oat milk": 2, "Soy milk": 4 };

const town = () =>
  surveyOf({
    grids: [
      { code: "foods", label: "Foods you like" },
      { code: "work", label: "Happy at work" },
    ],
    questions: [
      ...Object.keys(GENRES).map((label, at) => ({ code: `m${at}`, label, answers: POINTS, scale: true })),
      { code: "first", label: "Worry: first mention", answers: WORRIES },
      { code: "second", label: "Worry: second mention", answers: WORRIES },
      { code: "old", label: "Previous bank" },
      { code: "bank", label: "Main bank" },
      { code: "heard", label: "Which banks have you heard of?" },
      { code: "switch", label: "Would you switch bank?" },
      { code: "why", label: "Main reason for switching" },
      { code: "pay", label: "How do you pay fees?" },
      { code: "pro", label: "Arguments for a bypass" },
      { code: "con", label: "Arguments against a bypass" },
      ...Object.keys(FOODS).map((item, at) => ({
        code: `f${at}`,
        label: `Foods you like: ${item}`,
        grid: { code: "foods", item },
        answers: ["Like it", "Hate it", "Love it"],
      })),
      { code: "reads", label: "Do you read a magazine?" },
      { code: "title", label: "Which one?" },
      ...["Pay", "Your work overall"].map((item, at) => ({
        code: `w${at}`,
        label: `Happy at work: ${item}`,
        grid: { code: "work", item },
      })),
      { code: "gender", label: "Gender", role: "gender" },
    ],
    rows: times(400, {}).map((_, i) => {
      const tenth = i % 10;
      const pick = (most, ...others) => (tenth < 6 ? most : others[i % others.length]);
      return {
        location: i < 200 ? "Italy" : "Spain",
        gender: i % 20 < 10 ? "Female" : "Male",
        ...Object.fromEntries(Object.values(GENRES).map((fans, at) => [`m${at}`, tenth < fans ? "5" : "1"])),
        ...Object.fromEntries(
          Object.values(FOODS).map((fans, at) => [`f${at}`, tenth < fans ? "Love it" : i % 3 ? "Like it" : "Hate it"]),
        ),
        reads: i % 4 ? "Yes" : "No",
        title: pick("Angler", "Baker", "Cyclist"),
        w0: tenth < 9 ? "Yes" : "No",
        w1: tenth < 3 ? "Yes" : "No",
        first: pick("Noise", "Rent", "Jobs"),
        second: pick("Rent", "Roads", "Crime"),
        old: pick("Acme", "Birch", "Crest"),
        bank: pick("Birch", "Acme", "Crest"),
        heard: ["Crest", ...(i % 2 ? ["Acme"] : ["Birch"])],
        switch: i % 3 ? "No" : "Yes",
        why: pick("Fees", "Queues", "Moved"),
        pay: pick("Cash", "Card", "Cheque"),
        pro: [pick("Less smog", "Trade", "Speed")],
        con: [pick("Lost fields", "Cost", "Ugly")],
      };
    }),
  });

async function ask(...prompts) {
  const { call } = await toolsOver(town());
  let reply = { chat_id: "" };
  for (const prompt of prompts) reply = await call(chatGwi, { prompt, chat_id: reply.chat_id });
  return reply.insights.map(({ text }) => text);
}

test("a topic that a grid has an overall item for is that item", async () => {
  expect(await ask("Happiness at work by gender")).toEqual([expect.stringMatching(/^30% .*overall/)]);
});

describe("a ranking", () => {
  test("takes a whole list of like questions, by share alone, and is as long as was asked", async () => {
    expect(await ask("top 3 music")).toEqual([
      expect.stringMatching(/^90% .*Ska/),
      expect.stringMatching(/^50% .*Dance/),
      expect.stringMatching(/^40% .*Film/),
    ]);
    expect(await ask("What are the two most common worries?")).toHaveLength(2);
  });

  test.each([
    [["What is the top worry?"], /^60% .*Noise/],
    [["Which bank is the most popular?"], /^60% .*Birch/],
    [["Which bank did people have before?"], /^60% .*Acme/],
    [["Which foods do people like most?"], /^70% .*Love it.*Tofu/],
    [["Do people prefer oat milk or soy milk?"], /^40% .*Love it.*Soy milk/],
    [["Which milk is the most popular?"], /^40% .*Love it.*Soy milk/],
    [["Which magazines do people read?"], /^60% .*Angler/],
    [["Why do people switch bank?"], /^60% .*Fees/],
    [["How do women pay fees?"], /^60% of women .*Cash/i],
    [["Top arguments against a bypass in Italy"], /^60% of (?!people in).*Lost fields/],
    [["Top arguments against a bypass", "And for?"], /^60% .*Less smog/],
  ])("%s", async (prompts, first) => {
    expect((await ask(...prompts))[0]).toMatch(first);
  });
});

test.each([
  [
    "Which bodies do people trust most?",
    "How much do you trust these bodies?",
    ["No trust at all", "Some trust", "Complete trust"],
    /^80% .*Complete trust.*Courts/,
  ],
  [
    "Which changes are most often rated essential?",
    "Which changes matter to you?",
    ["Nice to have", "Not relevant", "Essential to me"],
    /^80% .*Essential to me.*Courts/,
  ],
])("“%s” ranks on the answer that it means", async (prompt, label, answers, first) => {
  const items = { Banks: 3, Courts: 8, Papers: 1 };
  const survey = surveyOf({
    grids: [{ code: "g", label }],
    questions: Object.keys(items).map((item) => ({
      code: item,
      label: `${label} ${item}`,
      grid: { code: "g", item },
      answers,
      scale: label.includes("trust"),
    })),
    rows: times(400, {}).map((_, i) =>
      Object.fromEntries(Object.entries(items).map(([item, top]) => [item, answers[i % 10 < top ? 2 : i % 2]])),
    ),
  });
  const { call } = await toolsOver(survey);
  expect((await call(chatGwi, { prompt })).insights[0].text).toMatch(first);
});
