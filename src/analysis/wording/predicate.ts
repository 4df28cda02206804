import type { Dataset } from "../../survey/dataset.js";
import type { Answer, Question } from "../../survey/question.js";
import { askedAs } from "./grammar/asked.js";
import { chosenThing, circumstance, countedThings, namedAs } from "./grammar/objects.js";
import { ownDetail } from "./grammar/roles.js";
import type { Rule } from "./grammar/rule.js";
import { amount, frequency, placing, quality, regard } from "./grammar/scales.js";
import { agreement, firstPersonAnswer, yesOrNo } from "./grammar/statements.js";
import { quotedAnswer } from "./quoted-answer.js";

const RULES: Rule[] = [
  ownDetail,
  yesOrNo,
  agreement,
  frequency,
  amount,
  quality,
  regard,
  placing,
  firstPersonAnswer,
  chosenThing,
  circumstance,
  countedThings,
  namedAs,
];

/** What some people did in giving an answer, as a verb phrase. Undefined where no rule of grammar is sure of one. */
export function plainPredicate(dataset: Dataset, question: Question, answers: Answer[]): string | undefined {
  const said = { question, answers, asked: askedAs(dataset, question) ?? "" };
  for (const rule of RULES) {
    const phrase = rule(said);
    if (phrase) return phrase;
  }
  return undefined;
}

/** In plain words, or else in the questionnaire's. After "who answered", its verb is not "answer" again. */
export function predicateOf(dataset: Dataset, question: Question, answers: Answer[], afterBase = false): string {
  const verb = afterBase || question.type === "multi" ? "choose" : "answer";
  return plainPredicate(dataset, question, answers) ?? `${verb} ${quotedAnswer(question, answers)}`;
}
