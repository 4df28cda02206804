import { lazy } from "../../../survey/once-per.js";
import { entriesIn, phrasesIn } from "../../words/lists.js";
import { stemOf, wordsOf } from "../../words/terms.js";
import { thesaurusWords } from "../../words/thesaurus.js";
import { isEnglishWord } from "../../words/typos.js";
import { DEGREES, HABITS } from "../knowledge/markers.js";
import { POLES } from "../knowledge/poles.js";
import { SHORTHAND } from "../knowledge/shorthand.js";

const SHORTEST_SKELETON = 4;
const SHORTEST_CLIPPED = 5;
const PERIODS: Record<string, string> = { D: "days", W: "weeks", M: "months", Y: "years" };

const listed = lazy(
  () => new Map(entriesIn(SHORTHAND).flatMap(([full, short]) => phrasesIn(short).map((word) => [word, full] as const))),
);

/** The words of scales first, since those are the ones that codebooks squeeze. */
const commonWords = lazy(() => [
  ...new Set([
    ...wordsOf([POLES, ...Object.values({ ...DEGREES, ...HABITS }), "month"].join(" ")),
    ...thesaurusWords(),
  ]),
]);

/** The one common word that lost its vowels ("SLGHTLY") or its ending ("DISSAT"). */
function unsqueezed(word: string): string | undefined {
  if (word.length < SHORTEST_SKELETON || isEnglishWord(word)) return undefined;
  const pattern = new RegExp(`^${[...word].join("[aeiou]*")}${word.length < SHORTEST_CLIPPED ? "$" : `$|^${word}`}`);
  const found = commonWords().filter((known) => pattern.test(known));
  return new Set(found.map((known) => stemOf(known).slice(0, word.length + 1))).size === 1 ? found[0] : undefined;
}

const TOLD_BY_DOCTOR =
  /^(?:(?:have you )?(?:ever )?(?:been )?told by an? (?:doctor|physician)|(?:has an? )?(?:doctor|physician)(?= ever| or))[\w ,]{0,50}?(?:\b(?:that )?you (?:have|had)\b:?|:) ?/i;

/** A label with its shorthand spelt out: "LT ONCE A YR", "HH income P12M". */
export function inFull(label: string): string {
  const capitals = !/\p{Ll}/u.test(label);
  const spelt = label
    .replace(/\p{L}+/gu, (typed) => {
      const word = typed.toLowerCase();
      // Alone, it is more likely a name: a party, or a car.
      if (typed === label && capitals && listed().has(word)) return typed;
      return listed().get(word) ?? (capitals ? unsqueezed(word) : undefined) ?? typed;
    })
    .replace(
      /\b([PLN])(\d{1,2})([DWMY])\b/g,
      (_, when: string, count: string, unit: string) =>
        `in the ${when === "N" ? "next" : "past"} ${count} ${PERIODS[unit]}`,
    )
    .replace(/\b(last|past|next) (\d{1,2})m\b/i, "$1 $2 months")
    .replace(/(?<=\bhow |\beasy or )hard\b(?= or easy| is| was| would| do| to)/i, "difficult")
    .replace(/(?<=^|: )# ?(?:of )?(?=\p{L})/u, "Number of ")
    .replace(/\b(once|twice|times) (?=(?:day|week|month|year)\b)/i, "$1 a ")
    .replace(/(?<=\btimes )(?:during|throughout) the (?=day\b)/i, "a ")
    .replace(/^(?:every ?day|daily), (more than once|several times)$/i, "$1 a day")
    .replace(
      /\b(?:members|people|persons|composition:?)(?= (?:aged? )?(?:(?:under|<) ?(?:1[0-8]|\d)\b|0 ?(?:to|[-–]) ?1[0-7]\b|(?:1[0-7]|\d) (?:or|and) (?:younger|under)))/i,
      "$& children",
    )
    .replace(/\((?:formerly|previously|aka)(?: known as)? ([^)]+)\)/i, "/ $1")
    .replace(/(?<=\p{L}{2})\+(?!\+)/gu, " (plus)")
    .replace(/(?<=\d\d) ?g\b/g, " grams")
    .replace(/(?<=\p{L})[_\\](?=\p{Lu})/gu, ": ")
    .replace(/(?<=\battention (?:\w+ ){1,3})pay\b|\bpay(?= (?:\w+ )?attention)/i, "give")
    .replace(TOLD_BY_DOCTOR, "Diagnosed with ")
    .replace(/\(ex[.:] /i, "(e.g. ");
  return capitals ? spelt.toUpperCase() : spelt;
}
