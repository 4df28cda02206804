import type { Band } from "../../../survey/question.js";
import { listed } from "../../../survey/text.js";
import type { Said } from "./rule.js";

const GENDER_NOUNS: [RegExp, string][] = [
  [/^(female|woman|women)$/i, "women"],
  [/^(male|man|men)$/i, "men"],
  [/^girls?$/i, "girls"],
  [/^boys?$/i, "boys"],
];

export function genderNoun(label: string): string | undefined {
  return GENDER_NOUNS.find(([pattern]) => pattern.test(label))?.[1];
}

/** The span of some neighbouring bands, where each is a whole number of years. */
function spanOf({ question, answers }: Said): Band | undefined {
  const positions = answers.map((answer) => question.answers.indexOf(answer));
  const neighbours = Math.max(...positions) - Math.min(...positions) < answers.length;
  if (!neighbours || answers.some(({ band }) => !band || band.maxExcluded)) return undefined;
  const min = Math.min(...answers.map(({ band }) => band!.min ?? -Infinity));
  const max = Math.max(...answers.map(({ band }) => band!.max ?? Infinity));
  return { min: Number.isFinite(min) ? min : undefined, max: Number.isFinite(max) ? max : undefined };
}

function yearsIn({ min, max }: Band, orMore: string, orLess: string): string {
  if (min === undefined) return `${max} or ${orLess}`;
  if (max === undefined) return `${min} or ${orMore}`;
  return min === max ? `${min}` : `${min}–${max}`;
}

/** The respondent's own gender, generation, age or year of birth. */
export function ownDetail(said: Said): string | undefined {
  const { question, answers } = said;
  const label = answers.length === 1 ? answers[0]!.label : undefined;
  if (question.role === "gender") return label && genderNoun(label) && `are ${genderNoun(label)}`;
  if (question.role === "generation") {
    return `are ${listed(
      answers.map(({ label }) => (/generation$/i.test(label) ? `of the ${label}` : label)),
      "or",
    )}`;
  }
  const span = question.role && spanOf(said);
  if (!span) return undefined;
  return question.role === "age"
    ? `are aged ${yearsIn(span, "over", "under")}`
    : `were born in ${yearsIn(span, "later", "earlier")}`;
}
