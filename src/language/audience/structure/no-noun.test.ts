import { expect, it } from "vitest";
import { readOn } from "../../../../test/support/read-on.js";

const QUESTIONS = [
  "Do you support or oppose peak pricing? | Support | Oppose",
  "How much do you spend on tea each time? | Up to $5 | Over $5",
  "Would you buy a used bike? | Yes | No",
  "Have you ever tried sea kayaking? | Yes | No",
  "Which party did you vote for? | Labor | Liberal",
];

it.each([
  "against peak pricing",
  "spend more than $5 on tea",
  "would buy a used bike",
  "would not buy a used bike",
  "ever tried sea kayaking",
])("“%s” is read as it is after “people who”", async (words) => {
  const spelt = await readOn(`people who ${words.replace(/^against/, "are against")}`, ...QUESTIONS);
  expect(spelt).not.toMatch(/^refused/);
  expect(await readOn(words, ...QUESTIONS)).toBe(spelt);
});

it("still takes a noun that may be a verb for the people", async () => {
  expect(await readOn("Labor voters against peak pricing", ...QUESTIONS)).toMatch(/is Labor.*is Oppose/);
});
