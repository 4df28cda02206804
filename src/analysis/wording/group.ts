import type { Dataset } from "../../survey/dataset.js";
import { listed } from "../../survey/text.js";
import type { GroupCondition } from "../targeting/conditions.js";
import { genderNoun } from "./grammar/roles.js";
import { predicateOf } from "./predicate.js";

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
    const predicate = predicateOf(dataset, question, answers);
    if (noun) words.noun = noun;
    else if (predicate.startsWith("are aged ")) words.age = predicate.slice("are".length);
    else words.clauses.push(predicate);
  }
  const { noun, age, place, clauses } = words;
  return `${noun}${age}${place}${clauses.length ? ` who ${listed(clauses)}` : ""}`;
}
