import { createRequire } from "node:module";
import { lazy } from "../../survey/once-per.js";
import { keyOf } from "../words/phrases.js";

/** A shorter list may be of characters or products that go by a first name. */
const FEWEST_NAMES = 8;
const LEAST_SHARE = 0.7;
const LANGUAGES = ["en", "fr", "de", "es", "it", "nl"];

const givenNames = lazy((): Set<string> => {
  const load = createRequire(import.meta.url);
  const files = LANGUAGES.flatMap((language) => ["female", "male"].map((sex) => `${sex}-human-names-${language}.json`));
  return new Set(files.flatMap((file): string[] => load(`human-names/data/${file}`)).map(keyOf));
});

/** Whether a text opens as a person's name does: "Anna Li", "Dr Ek", "J. Oz". */
export function opensWithName({ text }: { text: string }): boolean {
  return /^(?:mrs?|ms|miss|dr|prof|\p{L}\.)\.? /iu.test(text) || givenNames().has(keyOf(text).split(" ")[0]!);
}

/** Whether a column's distinct texts are first names, which repeat as listed answers do. */
export function areGivenNames(values: readonly { text: string }[]): boolean {
  const words = values.filter(({ text }) => /^\p{L}{3,}$/u.test(text));
  const fewest = Math.max(FEWEST_NAMES, LEAST_SHARE * values.length);
  return words.length >= fewest && words.filter(({ text }) => givenNames().has(keyOf(text))).length >= fewest;
}
