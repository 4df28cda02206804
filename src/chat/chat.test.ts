import { describe, expect, test } from "vitest";
import { chatSurvey } from "../../test/support/chat-survey.js";
import { surveyOf, times } from "../../test/support/survey-of.js";
import { toolsOver } from "../../test/support/tool-context.js";
import { audienceGeneration } from "../tools/audience-generation.js";
import { chatGwi } from "../tools/chat-gwi.js";
import { exploreInsight } from "../tools/explore-insight.js";
import { starterQuestions } from "./starters.js";

const gardens = () =>
  surveyOf({
    code: "gardens",
    name: "Gardens",
    questions: [
      { code: "flowers", label: "Which flowers do you grow?" },
      { code: "dog", label: "Do you own a dog?" },
    ],
    rows: [
      ...times(60, { flowers: ["Roses"], dog: "Yes", location: "Italy" }),
      ...times(40, { flowers: ["Tulips"], dog: "No", location: "Italy" }),
    ],
  });

async function conversation(...others) {
  const tools = await toolsOver(chatSurvey(), ...others);
  let chat_id = "";
  const say = async (prompt, rest = {}) => {
    const reply = await tools.call(chatGwi, { prompt, chat_id, ...rest });
    chat_id = reply.chat_id;
    const names = (named) => named.map(({ name }) => name);
    return {
      ...reply,
      first: reply.insights[0]?.text,
      whom: names(reply.reading.audiences),
      where: names(reply.sources.locations),
    };
  };
  return { ...tools, say };
}

describe("kinds of question", () => {
  test.each([
    ["What percentage of women buy tea?", /^80% of women /],
    ["Are men more likely than women to buy tea?", /^80% of women .*against 30% of men, making women more likely/],
    ["Which drinks do men buy most?", /^75% of men .*offee/],
    ["How do men buy drinks differently?", /^30% of men .*less likely/],
    ["What is the gender split of people who buy tea?", /^73% of people who buy tea are women/],
    ["Compare France and Spain on cycling", /^55% of people in Spain cycle monthly, against 25% of people in France/],
    ["How has cycling changed?", /^In Q2 2025, 30% .* monthly, down from 50% in Q1 2025/],
    ["Do people cycle more than in Q1 2025?", /^In Q2 2025, .* in Q1 2025/],
    ["Do women cycle less than they used to?", /^In Q2 2025, .* of women .* in Q1 2025/],
    ["Tea by gender", /^80% of women .*against 30% of men/],
  ])("%s", async (prompt, sentence) => {
    const { first, message } = await (await conversation()).say(prompt);
    expect(first).toMatch(sentence);
    expect(message).toContain("Read as: ");
  });

  test("a share of several answers can be explored like any other", async () => {
    const { say, call } = await conversation();
    const { first, insights } = await say("How many people cycle at least monthly?");
    const { metadata } = await call(exploreInsight, { insight_id: insights[0].id });
    expect(first).toMatch(/^70% of /);
    expect(metadata.attributes.find(({ headline }) => headline)).toMatchObject({
      percentage: 70,
      sample: 560,
      net: true,
    });
  });

  test("a share that no one answer holds is counted whole", async () => {
    const { message } = await (await conversation()).say("What percentage of women buy tea and own a dog?");
    expect(message).toMatch(/^27% of women buy tea and own a dog \(base: 400 respondents/);
  });

  test("the average age is of the respondents' own, whatever else is asked about ages", async () => {
    const ages = surveyOf({
      questions: [
        { code: "ideal", label: "Average age" },
        { code: "years", label: "Years lived", role: "age" },
      ],
      rows: [...times(60, { ideal: 65, years: 20 }), ...times(60, { ideal: 60, years: 40 })],
    });
    const { call } = await toolsOver(ages);
    expect((await call(chatGwi, { prompt: "What is the average age?" })).message).toMatch(
      /^The mean of “Years lived” .* 30/,
    );
  });

  test("targets are sought among everyone, whoever was spoken of before", async () => {
    const { say } = await conversation();
    await say("Compare men and women on cycling");
    const { error, whom, suggestions } = await say("Who should I target for tea?");
    expect({ error, whom }).toEqual({ error: undefined, whom: [] });
    expect(suggestions[0].label).toMatch(/women/i);
  });

  test("segments of several audiences are offered one at a time", async () => {
    const { say } = await conversation();
    await say("Compare men and women on cycling");
    const { suggestions } = await say("Segment them by drinks");
    expect(suggestions.map(({ label }) => label)).toEqual(["Men", "Women"]);
    expect((await say(suggestions[0].prompt, { reading: suggestions[0].reading })).whom).toEqual(["Men"]);
  });

  test("targets can be asked about next", async () => {
    const { say } = await conversation();
    const {
      suggestions: [{ prompt, reading, label }],
    } = await say("Who is most likely to buy tea?");
    expect(label).toMatch(/women/i);
    expect((await say(prompt, { reading })).whom).toEqual([label]);
  });
});

test.each([
  ["Cycling in the south of France"],
  ["Cycling outside Paris"],
  ["Cycling among women", "what about California?"],
])("a part of a country is never answered for by the whole: %s", async (...prompts) => {
  const { say } = await conversation();
  const replies = [];
  for (const prompt of prompts) replies.push(await say(prompt));
  const { error, insights, reading } = replies.at(-1);
  expect({ error, insights, topic: reading.topic }).toEqual({
    error: expect.any(String),
    insights: [],
    topic: "Cycling",
  });
});

test.each(["Spain's cycling", "Cycling of Spain"])("%s is about Spain", async (prompt) => {
  expect((await (await conversation()).say(prompt)).where).toEqual(["Spain"]);
});

describe("follow-ups", () => {
  test("each changes only what it names", async () => {
    const { say } = await conversation();
    await say("What percentage of women in France buy tea?");
    expect(await say("and men?")).toMatchObject({ first: expect.stringMatching(/^30% of men/), where: ["France"] });
    expect(await say("what about Spain?")).toMatchObject({ whom: ["Men"], where: ["Spain"] });
    expect((await say("what about coffee?")).first).toMatch(/^75% of men/);
    expect((await say("compared with women")).whom).toEqual(["Men", "Women"]);
    expect((await say("only those who own a dog")).whom).toEqual(["Men who own a dog", "Women who own a dog"]);
    expect(await say("How many people own a dog?")).toMatchObject({ whom: [], where: ["Spain"] });
    expect(await say("How many men own a dog?")).toMatchObject({ whom: ["Men"], where: ["France", "Spain"] });
  });

  test("a rival topic is set beside the earlier one", async () => {
    const { say } = await conversation();
    await say("What percentage of women buy tea?");
    const { insights, whom } = await say("vs coffee");
    expect([whom, insights.map(({ text }) => text.match(/^\d+%/)[0])]).toEqual([["Women"], ["80%", "75%"]]);
  });

  test("a trend's waves are not pooled by the next question", async () => {
    const { say } = await conversation();
    await say("How has cycling changed since Q1 2025?");
    expect((await say("Which drinks do they buy?")).reading.waves).toEqual([]);
  });

  test("“tell me more” widens from an answer to its topic, and then to the survey", async () => {
    const { say } = await conversation();
    await say("What percentage of women buy tea?");
    expect((await say("tell me more")).reading).toMatchObject({ intent: "differences", topic: "buy tea" });
    expect((await say("tell me more")).reading).toMatchObject({ intent: "profile", topic: "" });
  });

  test("an unknown chat, or another caller's, is an error", async () => {
    const { say, call } = await conversation();
    const { chat_id } = await say("tea");
    await expect(call(chatGwi, { prompt: "tea", chat_id: "nope" })).rejects.toThrow(/not found/);
    await expect(call(chatGwi, { prompt: "tea", chat_id }, { name: "other", role: "reader" })).rejects.toThrow(
      /not found/,
    );
  });
});

describe("what the data lacks", () => {
  test.each([
    ["Which drinks do women who own a yacht buy?", "audience_not_found", "and dog owners?"],
    ["Which drinks do women in Peru buy?", "scope_unavailable", "in Spain"],
    ["Which drinks did women buy in the 1990s?", "scope_unavailable", "in Q1 2025"],
    ["Drinks in Narnia", "audience_not_found", "what about France?"],
  ])("%s has no figures until it is replaced", async (prompt, error, mend) => {
    const { say } = await conversation();
    for (const next of [prompt, "what about their cycling?", "by age", "tell me more", "cycling"]) {
      expect(await say(next), next).toMatchObject({ error, insights: [] });
    }
    expect((await say(mend)).insights).not.toEqual([]);
  });

  test("a refusal's suggestions are ready to ask", async () => {
    const { say } = await conversation();
    const {
      suggestions: [{ prompt, reading }],
    } = await say("What percentage of women in Peru buy tea?");
    expect(await say(prompt, { reading })).toMatchObject({
      first: expect.stringMatching(/^80% of women/),
      where: ["France"],
    });
  });

  test("a greeting gets questions that are answered", async () => {
    const { say, contextFor } = await conversation();
    const { error, suggestions, reading } = await say("hello");
    const starters = await starterQuestions(await contextFor().view.open(reading.dataset.code), contextFor());
    expect([error, suggestions.map(({ prompt }) => prompt)]).toEqual(["no_question", starters]);
    expect(starters.length).toBeGreaterThan(2);
    for (const prompt of starters) expect((await say(prompt, { chat_id: "" })).insights, prompt).not.toEqual([]);
  });
});

test("docked audiences are whom a question is about, and a named group narrows them", async () => {
  const { say, call } = await conversation();
  const { audiences } = await call(audienceGeneration, { audiences: ["dog owners"] });
  const docked_audiences = [audiences[0].id];
  expect((await say("What do people drink?", { docked_audiences })).sources.audiences[0].id).toBe(audiences[0].id);
  expect((await say("Which drinks do women buy?", { docked_audiences })).whom).toEqual(["Dog owners who are women"]);
});

test("a correction overrules the prompt, and lasts", async () => {
  const { say } = await conversation();
  await say("What percentage of women buy tea?", { reading: { audiences: ["men"], locations: ["s2_34"] } });
  expect(await say("what about coffee?")).toMatchObject({ whom: ["Men"], where: ["Spain"] });
});

test("the dataset that covers a question is chosen, and a follow-up stays with it", async () => {
  const { say } = await conversation(gardens());
  expect((await say("Which flowers do dog owners grow?")).reading.dataset.code).toBe("gardens");
  await say("How many people in Italy own a dog?");
  const { insights, reading, suggestions } = await say("what about France?");
  expect([insights, reading.dataset.code]).toEqual([[], "gardens"]);
  expect((await say(suggestions[0].prompt, { reading: suggestions[0].reading })).where).toEqual(["France"]);
});

test("a refusal does not tie the chat to a dataset", async () => {
  const { say } = await conversation(gardens());
  await say("How many people in Peru own a dog?");
  expect((await say("what about Italy?")).where).toEqual(["Italy"]);
});
