import { bandLabel } from "../../ingest/shapes/display-bands.js";
import type { Dataset } from "../../survey/dataset.js";
import type { Answer, Question } from "../../survey/question.js";
import { listed } from "../../survey/text.js";
import type { GroupCondition } from "../targeting/conditions.js";
import { genderNoun } from "./grammar/roles.js";
import { predicateOf } from "./predicate.js";

/** A stretch of a number's bands, as the one band that they make: "65 or more", and not a list of six. */
function asOneBand({ type, role }: Question, answers: Answer[]): Answer[] {
  const [first, last] = [answers[0]!, answers.at(-1)!];
  if (type !== "number" || role || first === last || !first.band || !last.band) return answers;
  const band = { ...last.band, min: first.band.min };
  // Only a year has four digits with no separator.
  const isYear = answers.some(({ label }) => /\b\d{4}\b/.test(label));
  return [{ ...first, label: bandLabel(band, isYear ? "year" : undefined), band }];
}

/** "women aged 25–34 in Kenya who own a car". */
export function groupPhrase(dataset: Dataset, conditions: readonly GroupCondition[]): string {
  const words = { noun: "people", age: "", place: "", clauses: [] as string[] };
  for (const condition of conditions) {
    if ("location" in condition) {
      words.place = ` in ${condition.location.name}`;
      continue;
    }
    const { question, answers } = condition;
    const noun = question.role === "gender" && genderNoun(answers[0]!.label);
    const predicate = predicateOf(dataset, question, asOneBand(question, answers));
    if (noun) words.noun = noun;
    else if (predicate.startsWith("are aged ")) words.age = predicate.slice("are".length);
    else words.clauses.push(predicate);
  }
  const { noun, age, place, clauses } = words;
  return `${noun}${age}${place}${clauses.length ? ` who ${listed(clauses)}` : ""}`;
}
