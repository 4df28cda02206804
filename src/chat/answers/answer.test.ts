import { describe, expect, test } from "vitest";
import { surveyOf, times } from "../../../test/support/survey-of.js";
import { toolsOver } from "../../../test/support/tool-context.js";
import { chatGwi } from "../../tools/chat-gwi.js";

const POINTS = Array.from({ length: 11 }, (_, point) => `${point}`);

const teahouse = () =>
  surveyOf({
    questions: [
      { code: "gender", label: "Gender", role: "gender" },
      { code: "why", label: "Why do you drink tea?" },
      { code: "favourite", label: "What is your favourite tea to drink?" },
      { code: "job", label: "Job" },
      { code: "hours", label: "Hours worked" },
      { code: "tax", label: "A tax on sugar", answers: ["Oppose", "Favour"] },
      { code: "pours", label: "Who pours the milk?" },
      { code: "recommend", label: "How likely are you to recommend us?", answers: POINTS, scale: true },
    ],
    rows: ["2024", "2025"].flatMap((wave) =>
      times(400, {}).map((_, i) => {
        const [isWoman, tenth] = [i < 200, i % 10];
        return {
          wave,
          gender: isWoman ? "Female" : "Male",
          why: tenth ? "Habit" : ["Thirst", "Warmth"][(i / 10) % 2],
          favourite: tenth < 5 ? "Green" : tenth < 8 ? "Black" : "Mint",
          job: ["Baker", "Clerk", "Driver"][i % 3],
          hours: (isWoman ? 30 : 32) + tenth,
          tax: tenth < (wave === "2024" ? 2 : 4) ? "Oppose" : "Favour",
          pours: tenth < 7 ? "The host" : "The guest",
          recommend: tenth < 5 ? "10" : tenth < 8 ? "7" : "2",
        };
      }),
    ),
  });

async function ask(...prompts) {
  const { call } = await toolsOver(teahouse());
  let reply = { chat_id: "" };
  for (const prompt of prompts) reply = await call(chatGwi, { prompt, chat_id: reply.chat_id });
  return { ...reply, texts: reply.insights.map(({ text }) => text) };
}

describe("the question that was meant leads", () => {
  test("a ranking stays on it, though another has a larger share", async () => {
    const { texts, message } = await ask("What is the most popular tea drink?");
    expect(texts.map((text) => text.match(/^\d+%|Green|Black|Mint/g).join(" "))).toEqual([
      "50% Green",
      "30% Black",
      "20% Mint",
    ]);
    expect(message).toContain("on “What is your favourite tea to drink?”");
  });

  test.each([
    [["Why do people drink tea?"], /^90% .*Habit/],
    [["What is the most popular tea drink?", "and the least?"], /^20% .*Mint/],
    [["What is the most popular tea drink?", "tell me more"], /^90% .*Habit/],
    [["Has opposition to a tax on sugar grown?"], /^In 2025, 40% .*Oppose.* up from 20%/],
    [["Has support for a tax on sugar changed?"], /^In 2025, 60% .*Favour.* down from 80%/],
    [["Who pours the milk?"], /^70% .*The host/],
  ])("%s", async (prompts, sentence) => {
    expect((await ask(...prompts)).texts[0]).toMatch(sentence);
  });
});

test.each([
  [
    "Do men work longer hours than women?",
    /is 36\.5 among men \(base 200\) and 34\.5 among women .* The difference is clear\./,
  ],
  ["Average hours worked by job", /among those who answer “Clerk” \(base 133\).* None is clearly different/],
  ["What is the average job?", /^“Job” has no mean/],
  ["What is our NPS?", /^The Net Promoter Score .* is 30 among all respondents \(50% less 20%\)/],
  ["How many respondents are there?", /: 800 respondents and 8 questions/],
  ["How many women responded in 2024?", /^The sample has 200 women in 2024\./],
  ["What questions does this survey ask?", /Its questions include: “Gender”; “Why do you drink tea\?”/],
])("figures in the message: %s", async (prompt, sentence) => {
  expect((await ask(prompt)).message).toMatch(sentence);
});

test("where places are answers and not locations, they are audiences", async () => {
  const world = surveyOf({
    questions: [
      { code: "country", label: "Country" },
      { code: "dog", label: "Do you own a dog?" },
    ],
    rows: times(400, {}).map((_, i) => ({
      location: "World",
      country: i < 200 ? "India" : "Peru",
      dog: i % 10 < (i < 200 ? 2 : 6) ? "Yes" : "No",
    })),
  });
  const { call } = await toolsOver(world);
  const { chat_id, insights } = await call(chatGwi, { prompt: "How many people in India own a dog?" });
  expect(insights[0].text).toMatch(/^20% of people in India/);
  const next = await call(chatGwi, { prompt: "compared with Peru", chat_id });
  expect(next.insights[0].text).toMatch(/^60% of people in Peru .* 20% of people in India/);
});

test("a breakdown's question is named once in a sentence", async () => {
  const { texts } = await ask("Favourite tea by job");
  expect(texts[0].match(/“Job”/g)).toHaveLength(1);
});

test("of two questions at once, the second is offered next", async () => {
  const { reading, suggestions } = await ask("Why do women drink tea, and how many hours do men work?");
  expect(reading.audiences.map(({ name }) => name)).toEqual(["Women"]);
  expect(suggestions[0].prompt).toBe("how many hours do men work?");
});

test("thanks get no figures, and the chat goes on from where it was", async () => {
  expect((await ask("Why do people drink tea?", "thanks!")).error).toBe("no_question");
  expect((await ask("Why do people drink tea?", "thanks!", "and women?")).texts[0]).toMatch(/^90% of women .*Habit/);
});
