import type { Role } from "../../survey/question.js";
import { AGE, FIELDWORK, GENDER, SOMEONE_ELSE } from "../words/column-words.js";
import { WOMAN } from "../words/genders.js";
import { keyOf, type Phrases } from "../words/phrases.js";
import { AGE_PADDING, BIRTH_YEAR, GENDER_PADDING, NOT_OWN, SURVEYED, YOU } from "../words/role-words.js";
import { answersAmong, totalOf } from "./entries.js";
import { areUsualAgeBands, roleByValues } from "./own-values.js";
import { besides, isOfSomeoneElse, roleOf } from "./role.js";
import type { Source } from "./source.js";

type Given = Pick<Source, "column" | "entries" | "label" | "item" | "labelKey" | "nameKey">;

interface Subject {
  words: Phrases;
  padding?: Phrases;
  /** Parts a column's name into what stands before and after the subject. */
  inName: RegExp;
}

const SUBJECTS: Partial<Record<Role, Subject>> = {
  age: { words: AGE, padding: AGE_PADDING, inName: /^(.*?) ?age ?(\D*)$/ },
  birthYear: { words: BIRTH_YEAR, inName: /^(.*?) ?(?:birth ?y(?:ea)?r?|yob|byear) ?(\D*)$/ },
  gender: { words: GENDER, padding: GENDER_PADDING, inName: /^(.*?) ?(?:sex|gender) ?(\D*)$/ },
};
const NAMES_SUBJECT = [AGE, BIRTH_YEAR, GENDER, WOMAN];
/** Other words that end in "age", and the usual codes for a spouse, a child, a parent, a household and an interviewer. */
const OTHERS_IN_NAME =
  /w ?age|^(?:us|im|st|sp|ch|ma|pa|hh|iv|[cgips]) ?(?:age|sex|gender|birth|yob|byear)|(?:sex|gender) ?i$/;
/** "HH2a", "SE3". A word with a number stuck to it, as in "Child1", is longer. */
const QUESTION_NUMBER = /^\p{L}{1,2}\d\S* (?:\d+ )*/u;
/** A household's grid starts with whoever answers. */
const FIRST_PERSON = /\b(?:person|adult) (?:number |no )?0?1\b/;
const CLAUSE_BREAK = /[?.,:;()[\]]| [-–] /;
/** The words that rule a title out are listed for English alone. */
const ENGLISH_TITLE = /^(?!.*\b(?:de|du|des|d|l|au|le|la|van|del)\b).*\b(?:age|gender|sex|birth|born)\b/;
const ANOTHER_TIME = /\b(?:at|was|were|would|will)\b/;
const MOST_FURTHER_WORDS = 2;

function wordsIn(key: string): string[] {
  return key.split(" ").filter((word) => /\p{L}{2}|^[2-9]$/u.test(word));
}

/** A name that is the subject, with at most a short code stuck to each side. Gives the code before it, if that has a number. */
function byName({ nameKey }: Given, { words, padding, inName }: Subject): string[] | undefined {
  const [, before, after] = inName.exec(nameKey) ?? [];
  if (before === undefined || OTHERS_IN_NAME.test(nameKey)) return undefined;
  const [code, tail] = [before, after!].map((part) => besides(part, words, padding));
  if (!/^\p{L}{0,2}[ \d]*$/u.test(code!) || tail!.length > 1) return undefined;
  return /\p{L}.*\d/u.test(code!) ? [code!] : [];
}

/** One clause puts the plain question to the respondent: "To begin with, how old are you?". */
function roleOfClause(given: Given): Role | undefined {
  const { label, labelKey: whole, item, entries, column } = given;
  if (item || !NAMES_SUBJECT.some((words) => words.within(whole)) || isOfSomeoneElse(given)) return undefined;
  const answers = answersAmong(entries);
  if (answers.length < 2 || totalOf(answers) < column.counts[0]!) return undefined;
  const roles = label.split(CLAUSE_BREAK).map((clause) => {
    const labelKey = keyOf(clause);
    if (!YOU.within(labelKey) || !NAMES_SUBJECT.some((words) => words.within(labelKey))) return undefined;
    const role = roleOf({ label: clause, labelKey, nameKey: "" }, entries);
    const isOfNow = /\blast birthday\b/.test(labelKey) || !ANOTHER_TIME.test(AGE_PADDING.strip(labelKey));
    return role === "age" && !isOfNow ? undefined : role;
  });
  return roles.find(Boolean);
}

/** The further words of a title such as "Teacher age groups". A verb or an "at" among them tells of an event. */
function byTitle(key: string, further: string[], { words }: Subject): string[] | undefined {
  if (!words.within(key)) return undefined;
  if (!further.length) return further;
  const isTitle = ENGLISH_TITLE.test(key) && !YOU.within(key) && !/\b(?:what|which|how)\b/.test(key);
  const tellsOfEvent = ANOTHER_TIME.test(key) || further.some((word) => /..(?:ed|ing)$/.test(word));
  return isTitle && !tellsOfEvent && further.length <= MOST_FURTHER_WORDS ? further : undefined;
}

/** The heading's further words, or nothing if it does not bear out the role that the values suggest. */
function whoseOf(given: Given, role: Role): string[] | undefined {
  const subject = SUBJECTS[role]!;
  const { column, item, labelKey, nameKey, entries } = given;
  const whole = item ? `${labelKey} ${keyOf(item)}` : labelKey;
  const key = whole.replace(QUESTION_NUMBER, "").replace(FIRST_PERSON, "").trim();
  const further = wordsIn(besides(key, subject.words, subject.padding));
  if (isOfSomeoneElse({ labelKey: key, nameKey }) || FIELDWORK.within(key)) return undefined;
  const unnumbered = further.join(" ").replace(/\d+\b/g, "");
  if (NOT_OWN.within(unnumbered) || SOMEONE_ELSE.within(unnumbered)) return undefined;
  if (!further.length && role === "age" && areUsualAgeBands(answersAmong(entries))) return [];
  const isUnlabelled = (!column.label || column.label === column.name) && !/\s/.test(column.name);
  if (isUnlabelled) return byName(given, subject) ?? (/\d/.test(nameKey) ? undefined : byTitle(key, further, subject));
  return byTitle(key, further, subject);
}

/** A role that the heading does not state plainly. It holds only where no other column has a better claim. */
export function likelyRoleOf(given: Given): Required<Pick<Source, "role" | "whose">> | undefined {
  const labelKey = SURVEYED.strip(given.labelKey);
  const ofSurveyed = labelKey && labelKey !== given.labelKey && roleOf({ ...given, labelKey }, given.entries);
  if (ofSurveyed) return { role: ofSurveyed, whose: given.labelKey.split(" ").filter(SURVEYED.is) };
  const ofClause = roleOfClause(given);
  if (ofClause) return { role: ofClause, whose: [] };
  const role = roleByValues(given);
  const whose = role && whoseOf(given, role);
  return whose && { role, whose };
}
