import type { Role } from "../../survey/question.js";
import { AGE, FIELDWORK, FILLER, GENDER, GENERATION, SOMEONE_ELSE } from "../words/column-words.js";
import { genderNamed } from "../words/genders.js";
import { keyOf, type Phrases, phrases } from "../words/phrases.js";
import { AGE_PADDING, BIRTH_YEAR, GENDER_PADDING, OWN_PADDING } from "../words/role-words.js";
import { answersAmong, type Entry, isWorded, totalOf } from "./entries.js";
import type { Heading } from "./source.js";

/** What leads into a question without being part of it: "First, how old are you?", "Interviewer: record sex". */
const OPENING = /^(?:(?:first|firstly|finally|lastly) (?=how|what|which|are|please)|interviewer (?=record|code))/;

/** The day of each wave's year on which a panel takes ages: "Age at June 30". */
const REFERENCE_DAY =
  / (?:as )?(?:at|on|of) (?:\d\d? \p{L}{3,9}|\p{L}{3,9} \d\d?)(?<=\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*(?: \d+)?)(?: (?:of )?this year)?$/u;
/** The same, by its name: "Age on election day". */
const OCCASION =
  / (?:as )?(?:at|on|of) (?:the )?(?:time of (?:the )?)?(?:election|polling|census|survey|reference)(?: day| date| night)?$/;
const INSTRUCTION = / ?\b(?:do not|don t|dont) (?:ask|read(?: out)?)\b/;
/** "QA Gender". */
const LETTERED = /^q[a-z] /;
const YEAR = phrases("year");

/** "Person 2" is another member of the household, but "Person age" is the respondent's. */
const UNNUMBERED_PERSON =
  /^person (?!.*\d)|(?<=^(?:sex|gender|age) of )person\b(?!.*\d)|\b(?:befragten?|selected|sample|(?<!household )reference) person\b/;
/** In a column's name, these as often mean the respondent or the questionnaire's section. */
const HOUSEHOLD = /\b(?:hh|household|member|person)\b/g;
const OF_RESPONDENT = /^(?:r|resp) | (?:r|resp)$/;

/** What a heading says besides its subject and the padding around that. */
export function besides(key: string, subject: Phrases, padding?: Phrases): string {
  const rest = subject.strip(key);
  return FILLER.strip(OWN_PADDING.strip(padding?.strip(rest) ?? rest));
}

/** Whether a heading names the subject and nothing else, so that "Age of your car" is no age. */
function isOnlyAbout(key: string, subject: Phrases, padding?: Phrases): boolean {
  return subject.within(key) && !/\p{L}{2}/u.test(besides(key, subject, padding));
}

export function isOfSomeoneElse({ labelKey, nameKey }: Pick<Heading, "labelKey" | "nameKey">): boolean {
  const isMachineName = nameKey.split(" ").length <= 3 && !labelKey.includes(nameKey);
  return (
    SOMEONE_ELSE.within(BIRTH_YEAR.strip(labelKey.replace(OPENING, "")).replace(UNNUMBERED_PERSON, "")) ||
    (isMachineName && SOMEONE_ELSE.within(nameKey.replace(HOUSEHOLD, "")))
  );
}

function mostlyBetween(answers: readonly Entry[], least: number, most: number): boolean {
  const inside = answers.filter(({ value }) => typeof value === "number" && value >= least && value <= most);
  return totalOf(inside) > totalOf(answers) / 2;
}

export function hasNumbersInWords(answers: readonly Entry[]): boolean {
  const worded = answers.filter((entry) => isWorded(entry) || typeof entry.value === "string");
  return worded.filter(({ text }) => /\d/.test(text)).length >= Math.max(2, answers.length / 2);
}

export function genderOf({ text }: Entry): ReturnType<typeof genderNamed> {
  return genderNamed(text.replace(/^\W?\d+\W+| \d$|: ?\(\d+\)$/, ""));
}

export function gendersAmong(answers: readonly Entry[]): number {
  return new Set(answers.slice(0, 50).map(genderOf).filter(Boolean)).size;
}

/** The respondent's own age, year of birth, generation or gender, going by the heading and checked on the values. */
export function roleOf(heading: Heading, entries: readonly Entry[]): Role | undefined {
  const { nameKey, item } = heading;
  const labelKey = heading.labelKey
    .replace(LETTERED, "")
    .replace(OPENING, "")
    .replace(REFERENCE_DAY, "")
    .replace(OCCASION, "")
    .replace(INSTRUCTION, "")
    .trim();
  if ((item && FILLER.strip(keyOf(item).replace(INSTRUCTION, ""))) || isOfSomeoneElse(heading)) return undefined;
  const isAbout = (subject: Phrases, padding?: Phrases): boolean =>
    isOnlyAbout(labelKey, subject, padding) ||
    (subject.is(nameKey.replace(OF_RESPONDENT, "")) && !FIELDWORK.within(labelKey));
  const answers = answersAmong(entries);
  // "age3" has three bands, or is the age of a household's third member.
  if (/^age ?(?:g|gp|grp|group|cat|r)? ?\d\d?(?: ?(?:yrs?|cat))?$/.test(labelKey) && hasNumbersInWords(answers))
    return "age";
  if (isAbout(BIRTH_YEAR, YEAR)) return mostlyBetween(answers, 1880, 2100) ? "birthYear" : undefined;
  if (isAbout(AGE, AGE_PADDING))
    return mostlyBetween(answers, 10, 110) || hasNumbersInWords(answers) ? "age" : undefined;
  if (isAbout(GENERATION))
    return answers.some(({ text }) => /boom|mill?enn?ial/i.test(text)) ? "generation" : undefined;

  if (isAbout(GENDER, GENDER_PADDING)) return gendersAmong(answers) > 0 ? "gender" : undefined;
  const asksWhoTheyAre = !/\p{L}{3}/u.test(besides(labelKey, GENDER_PADDING));
  return asksWhoTheyAre && gendersAmong(answers) > 1 ? "gender" : undefined;
}
