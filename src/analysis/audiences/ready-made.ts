import type { Dataset } from "../../survey/dataset.js";
import { describeExpression } from "../../survey/describe-expression.js";
import { questionsWithRole } from "../../survey/lookup.js";
import { oncePer } from "../../survey/once-per.js";
import type { Answer, Question, Role } from "../../survey/question.js";
import type { Audience, AudienceDefinition } from "../../survey/records.js";
import { genderNoun } from "../wording/grammar/roles.js";
import { identified } from "./identify.js";

type Naming = (answer: Answer, question: Question) => Pick<AudienceDefinition, "name" | "phrase">;

const NAMINGS: [Role, Naming][] = [
  [
    "generation",
    ({ label }, { approximation }) => {
      const name = approximation ? `${label} (approximate)` : label;
      return { name, phrase: name };
    },
  ],
  [
    "gender",
    ({ label }) => {
      const noun = genderNoun(label);
      return {
        name: noun ? `Gender: ${label} (${noun})` : `Gender: ${label}`,
        phrase: noun ?? `“${label}” respondents`,
      };
    },
  ],
  [
    "age",
    ({ label }) => ({
      name: `Age: ${label}`,
      phrase: `people aged ${label.replace(/^aged? | years old$/gi, "").replace(/^\p{Lu}/u, (first) => first.toLowerCase())}`,
    }),
  ],
];

/** The study file's audiences, and one for each generation, gender and age band. */
export const readyMadeAudiences = oncePer((dataset: Dataset): Audience[] => {
  const demographic = NAMINGS.flatMap(([role, naming]) => {
    const [question] = questionsWithRole(dataset, role);
    return (question?.answers ?? [])
      .filter((answer) => !answer.dontKnow)
      .map((answer) => ({
        ...naming(answer, question!),
        expression: { question: question!.code, datapoints: [answer.code] },
        description: undefined,
      }));
  });
  const declared = dataset.audiences.map((audience) => ({ ...audience, phrase: audience.name }));
  return [...declared, ...demographic].map((audience) => {
    const description = [audience.description, describeExpression(dataset, audience.expression)].join(" ").trim();
    return identified({ ...audience, description }, dataset.code, "instant");
  });
});
