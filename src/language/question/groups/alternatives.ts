import { wordSet } from "../../../survey/text.js";

/** Words of which one takes another's place in a description, since nobody is both. */
const ALTERNATIVES = [
  "men women",
  "male female",
  "males females",
  "boys girls",
  "mums moms dads",
  "mothers fathers",
  "urban suburban rural",
  "young younger middle-aged old older elderly",
  "single married divorced widowed",
  "employed unemployed retired",
  "low middle high",
  "rich richer poor poorer",
].map((words) => wordSet(words));

/** "Urban" after "rural women" is "urban women". Undefined where a word replaces none of the description's, or all of it. */
export function withAlternative(description: string, said: string): string | undefined {
  const [word = "", ...same] = said.split(" ");
  const alternatives = ALTERNATIVES.find((words) => words.has(word.toLowerCase()));
  const words = description.split(" ");
  // "High income" repeats a word of "low income people".
  if (!same.every((other) => words.includes(other))) return undefined;
  const at = words.findIndex((own) => alternatives?.has(own.toLowerCase()));
  // After "who" or "with" it may be someone else, and beside a number it is part of a bound: "65 and older".
  const isBound = /\d/.test(description) && alternatives?.has("older");
  const isOwn = at >= 0 && !isBound && !words.slice(0, at).some((own) => /^(?:who|whose|with)$/.test(own));
  return isOwn && words.length > 1 && words[at]!.toLowerCase() !== word.toLowerCase()
    ? words.with(at, word).join(" ")
    : undefined;
}
