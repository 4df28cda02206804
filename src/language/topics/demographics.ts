import type { Dataset } from "../../survey/dataset.js";
import { oncePer } from "../../survey/once-per.js";
import type { Question } from "../../survey/question.js";
import { termsOf } from "../words/terms.js";
import { ABOUT_SOMEONE_ELSE, DEMOGRAPHIC_TERMS } from "./prompt-words.js";

const ASKS_FOR_OPINION =
  /\b(?:agree|think|opinion|should|important|importance|trust|satisf|likely|feel|believe|interest|discriminat|why|reasons?|how (?:well|often|much))/i;
const MOST_TERMS = 6;

function isDemographic({ label, grid, type }: Question): boolean {
  if (grid || type === "multi" || ASKS_FOR_OPINION.test(label) || ABOUT_SOMEONE_ELSE.test(label)) return false;
  const terms = termsOf(label);
  return terms.length <= MOST_TERMS && terms.some((term) => DEMOGRAPHIC_TERMS.has(term));
}

/** The questions on who the respondents are: their own age and gender first. */
export const demographicsOf = oncePer((dataset: Dataset): Question[] => {
  const questions = dataset.questions.filter((question) => !question.fieldwork);
  return [
    ...questions.filter(({ role }) => role),
    ...questions.filter((question) => !question.role && isDemographic(question)),
  ];
});
