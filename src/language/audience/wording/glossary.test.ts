import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { glossesIn } from "./glossary.js";
import { tokensOf } from "./tokens.js";

const glossesOf = (text: string) =>
  glossesIn(tokensOf(text)).map(({ start, end, meaning }) => `${start}-${end} ${meaning}`);

it.each([
  ["a plural, with a hyphen", "young night-owls", /^1-3 who .*late/],
  ["an irregular verb", "people who went bald", /^2-4 lose their hair/],
  ["initials", "homes without AC", /^2-3 air conditioning/],
  ["a word of a line that has no colon", "castrated", /^0-1 neutered/],
])("finds %s", (_, text, gloss) => {
  expect(glossesOf(text)).toContainEqual(expect.stringMatching(gloss));
});

it("finds nothing in words that it lacks, nor in signs", () => {
  expect(glossesOf("zzyzx ( + ) $")).toEqual([]);
});

it.each(readdirSync("data/glossary").filter((name) => name.endsWith(".txt")))("%s is well formed", (name) => {
  const text = readFileSync(`data/glossary/${name}`, "utf8");
  expect(text).toMatch(/^# .*\n$/s);
  expect(text.toLowerCase()).toHaveLength(text.length);
  const phrase = String.raw`[^\s:|,][^:|,]*`;
  const form = new RegExp(
    `^(?:# .+|${phrase}(?:, ${phrase})+|${phrase}(?:, ${phrase})*: ${phrase}(?:\\| ${phrase})*)$`,
  );
  expect(
    text
      .trimEnd()
      .split("\n")
      .filter((line) => !form.test(line)),
  ).toEqual([]);
});
