import type { Dataset } from "../../survey/dataset.js";
import { oncePer } from "../../survey/once-per.js";
import type { Question } from "../../survey/question.js";

/** Role names are not question codes, which hold no spaces. */
function kinOf({ role, derivedFrom = [] }: Question): string[] {
  return role ? [...derivedFrom, role === "gender" ? "any gender" : "any age"] : derivedFrom;
}

const familiesOf = oncePer((dataset: Dataset): Map<string, string> => {
  const parents = new Map<string, string>();
  const root = (code: string): string => (parents.has(code) ? root(parents.get(code)!) : code);
  for (const question of dataset.questions) {
    for (const kin of kinOf(question)) {
      const [own, other] = [root(question.code), root(kin)];
      if (own !== other) parents.set(own, other);
    }
  }
  return new Map(dataset.questions.map(({ code }) => [code, root(code)]));
});

/** A key shared by questions that are recodes of one another, such as age, age band and generation. */
export function familyOf(dataset: Dataset, question: Question): string {
  return familiesOf(dataset).get(question.code) ?? question.code;
}
