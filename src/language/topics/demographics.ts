import type { Dataset } from "../../survey/dataset.js";
import { oncePer } from "../../survey/once-per.js";
import type { Question } from "../../survey/question.js";
import { wordsOf } from "../words/terms.js";
import { ABOUT_SOMEONE_ELSE } from "./prompt-words.js";

/** What a demographic question's label says, a subject to a pattern, in the order in which reports give them. */
const SUBJECTS = [
  /\b(?:level of education|education(?:al)? (?:level|attainment)|highest .*(?:education|degree|qualification|school))|^education\b/,
  /\b(?:household|annual|yearly|monthly|personal|family|total|net|gross) income\b|^income\b|\byour (?:income|salary)\b/,
  /\b(?:employment|work(?:ing)?|job) status\b|\bmain activity\b|\b(?:full|part) time job\b|\bare you (?:currently )?employed\b/,
  /\b(?:marital|relationship|civil) status\b/,
  /\b(?:ha(?:ve|s) (?:any )?|number of |how many )(?:children|kids)\b|\bchildren (?:living )?(?:at home|in)\b/,
  /\bhousehold size\b|\b(?:number of|how many) (?:people|adults)\b.*\b(?:household|home)\b/,
  /\b(?:urban|rural|domicile)\b|\b(?:kind|type) of (?:area|place|settlement)\b/,
  /^(?:location|region|province)\b|\b(?:region|state|province|where) do you live\b|\b(?:census|or) region\b/,
  /^(?:race|ethnicity|ethnic (?:origin|background|community))\b|\byour (?:race|ethnic)/,
  /^occupation\b|\byour (?:occupation|profession)\b|\bsocial (?:class|grade)\b/,
];

const MOST_WORDS = 14;
const ASKS_FOR_OPINION =
  /\b(?:agree|approve|think|opinion|should|importan|trust|satisf|likely|feel|believe|fair|why|reason|source of|ideal|how (?:well|often))/;

function subjectOf({ label, grid, type }: Question): number {
  const words = wordsOf(label);
  const text = words.join(" ");
  if (grid || type === "multi" || words.length > MOST_WORDS) return -1;
  if (ASKS_FOR_OPINION.test(text) || ABOUT_SOMEONE_ELSE.test(text)) return -1;
  return SUBJECTS.findIndex((pattern) => pattern.test(text));
}

/** The questions on who the respondents are: their own age and gender, and the most widely asked on each other subject. */
export const demographicsOf = oncePer((dataset: Dataset): Question[] => {
  const questions = dataset.questions.filter((question) => !question.fieldwork);
  const own = questions.filter(({ role }) => role);
  const others = questions
    .filter(({ role }) => !role)
    .map((question) => ({ question, subject: subjectOf(question) }))
    .sort((a, b) => b.question.askedIn.length - a.question.askedIn.length);
  return [
    ...own,
    ...SUBJECTS.flatMap((_, subject) => others.find((other) => other.subject === subject)?.question ?? []),
  ];
});
