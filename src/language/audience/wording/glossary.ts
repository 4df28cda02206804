import { readdirSync, readFileSync } from "node:fs";
import { lazy, remembering } from "../../../survey/once-per.js";
import { packageFile } from "../../../survey/package-files.js";
import { entriesIn, phrasesIn } from "../../words/lists.js";
import { type Found, PhraseBook } from "./phrase-book.js";
import { isPlural, type Token } from "./tokens.js";

/** Its form is in the folder's README. */
const FOLDER = "data/glossary/";
const OPENING = /^[\p{L}\p{N}]{1,3}/u;
const REMEMBERED_OPENINGS = 2000;

const glossary = lazy(() => {
  const folder = packageFile(FOLDER);
  const files = readdirSync(folder).filter((name) => name.endsWith(".txt"));
  const text = files.map((name) => readFileSync(new URL(name, folder), "utf8")).join("");
  return { text, lower: text.toLowerCase() };
});

function placesOf(sought: string, text: string): number[] {
  const places: number[] = [];
  for (let at = text.indexOf(sought); at >= 0; at = text.indexOf(sought, at + 1)) places.push(at);
  return places;
}

/** A description needs few of the entries, so a phrase is read only when some word opens as it does. */
const bookOf = remembering(REMEMBERED_OPENINGS, (opening) => {
  const { text, lower } = glossary();
  const places = [`\n${opening}`, `, ${opening}`].flatMap((sought) => placesOf(sought, lower));
  const starts = places.map((at) => text.lastIndexOf("\n", at) + 1);
  const lines = [...new Set(starts)].map((start) => text.slice(start, text.indexOf("\n", start)));
  const entries = entriesIn(lines.filter((line) => !line.startsWith("#")).join("\n")).flatMap(
    ([phrases, plainer = phrases]) => phrasesIn(phrases).map((phrase) => [phrase, { phrase, plainer }] as const),
  );
  return new PhraseBook(
    entries.filter(([phrase]) => phrase.toLowerCase().startsWith(opening)),
    "base",
  );
});

/** "Parents" are not "parenting", though the two have one base. */
const isOtherWord = (token: Token, phrase: string): boolean =>
  token.inHead === true && isPlural(token) && phrase.endsWith("ing") && !token.word.endsWith("ings");

/** Each phrase of the glossary among some words, once for each other way to say it. */
export function glossesIn(tokens: readonly Token[]): Found<string>[] {
  return tokens.flatMap(({ word, base, typed = word }, at) =>
    [...new Set([word, base, typed].flatMap((form) => form.toLowerCase().match(OPENING) ?? []))]
      .flatMap((opening) => bookOf(opening).at(tokens, at))
      .filter(({ end, meaning }) => !isOtherWord(tokens[end - 1]!, meaning.phrase))
      .flatMap((found) =>
        found.meaning.plainer.split(/[|,]/).map((plainer) => ({ ...found, meaning: plainer.trim() })),
      ),
  );
}
