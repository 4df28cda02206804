import type { Role } from "../../survey/question.js";
import {
  AGE,
  AGE_PADDING,
  BIRTH_YEAR,
  FIELDWORK,
  FILLER,
  GENDER,
  GENDER_PADDING,
  GENERATION,
  genderNamed,
  SOMEONE_ELSE,
} from "../words/column-words.js";
import { keyOf, type Phrases } from "../words/phrases.js";
import { answersAmong, type Entry, isWorded, totalOf } from "./entries.js";
import type { Heading } from "./source.js";

/** What leads into a question without being part of it: "First, how old are you?", "Interviewer: record sex". */
const OPENING = /^(?:(?:first|firstly|finally|lastly) (?=how|what|which|are|please)|interviewer (?=record|code))/;

/** "Person 2" is another member of the household, but "Person age" is the respondent's. */
const UNNUMBERED_PERSON = /^person (?!.*\d)/;
const OF_RESPONDENT = /^(?:r|resp) | (?:r|resp)$/;

/** Whether a heading names the subject and nothing else, so that "Age of your car" is no age. */
function isOnlyAbout(key: string, subject: Phrases, padding?: Phrases): boolean {
  if (!subject.within(key)) return false;
  const rest = subject.strip(key);
  return !/\p{L}{2}/u.test(FILLER.strip(padding?.strip(rest) ?? rest));
}

function mostlyBetween(answers: readonly Entry[], least: number, most: number): boolean {
  const inside = answers.filter(({ value }) => typeof value === "number" && value >= least && value <= most);
  return totalOf(inside) > totalOf(answers) / 2;
}

function hasNumbersInWords(answers: readonly Entry[]): boolean {
  const worded = answers.filter((entry) => isWorded(entry) || typeof entry.value === "string");
  return worded.filter(({ text }) => /\d/.test(text)).length >= Math.max(2, answers.length / 2);
}

function gendersAmong(answers: readonly Entry[]): number {
  const named = answers.slice(0, 50).map(({ text }) => genderNamed(text.replace(/^\W?\d+\W* /, "")));
  return new Set(named.filter(Boolean)).size;
}

/** The respondent's own age, year of birth, generation or gender, going by the heading and checked on the values. */
export function roleOf({ labelKey: wording, nameKey, item }: Heading, entries: readonly Entry[]): Role | undefined {
  const labelKey = wording.replace(OPENING, "");
  if (item && FILLER.strip(keyOf(item))) return undefined;
  const ownWords = BIRTH_YEAR.strip(labelKey).replace(UNNUMBERED_PERSON, "");
  if (SOMEONE_ELSE.within(ownWords)) return undefined;
  const isAbout = (subject: Phrases, padding?: Phrases): boolean =>
    isOnlyAbout(labelKey, subject, padding) ||
    (subject.is(nameKey.replace(OF_RESPONDENT, "")) && !FIELDWORK.within(labelKey));
  const answers = answersAmong(entries);
  // "age3" has three bands, or is the age of a household's third member.
  if (/^age ?(?:g|gp|grp|group|cat|r)? ?\d\d?(?: ?(?:yrs?|cat))?$/.test(labelKey) && hasNumbersInWords(answers))
    return "age";
  if (isAbout(BIRTH_YEAR)) return mostlyBetween(answers, 1880, 2100) ? "birthYear" : undefined;
  if (isAbout(AGE, AGE_PADDING))
    return mostlyBetween(answers, 10, 110) || hasNumbersInWords(answers) ? "age" : undefined;
  if (isAbout(GENERATION))
    return answers.some(({ text }) => /boom|mill?enn?ial/i.test(text)) ? "generation" : undefined;

  const asksWhoTheyAre = !/\p{L}{3}/u.test(FILLER.strip(GENDER_PADDING.strip(labelKey)));
  const listed = gendersAmong(answers);
  return (isAbout(GENDER, GENDER_PADDING) && listed > 0) || (asksWhoTheyAre && listed > 1) ? "gender" : undefined;
}
