import type { Dataset } from "../../../survey/dataset.js";
import type { Question } from "../../../survey/question.js";
import type { Token } from "../wording/tokens.js";

// A survey of children may be answered for them, by an adult with an age and a gender of their own.

const CHILD = "(?:the |your |selected |sampled? |study |index )*child";
const asking = (trait: string): RegExp =>
  new RegExp(`^(?:${CHILD}['’]?s? ${trait}|${trait} of ${CHILD})(?:\\W+(?:in )?years\\W*| as of .*)?$`, "i");
const TRAITS = { age: asking("age"), gender: asking("(?:sex|gender)") };
const CHILDREN = /^(?:kids|children|girls|boys|sons|daughters)$/;
const ENDS_PHRASE = /^(?:who|whose|with|that|but)$/;

/** The questions on the age or the gender of the child whom a survey is about. */
export function childsQuestions({ questions }: Dataset, trait?: keyof typeof TRAITS): Question[] {
  const patterns = trait ? [TRAITS[trait]] : Object.values(TRAITS);
  return questions.filter(({ label }) => patterns.some((pattern) => pattern.test(label)));
}

/** Marks the words that describe the child, as "under 5" does in "girls under 5 who swim". */
export function withChildMarked(tokens: readonly Token[], dataset: Dataset): readonly Token[] {
  const noun = tokens.findIndex(({ word }) => CHILDREN.test(word));
  const opens = noun >= 0 && !tokens.slice(0, noun).some(({ word }) => ENDS_PHRASE.test(word));
  if (!opens || !childsQuestions(dataset, "age").length) return tokens;
  const start = tokens[noun - 1]?.word === "of" ? noun : 0;
  const end = tokens.findIndex(({ word }) => ENDS_PHRASE.test(word));
  return tokens.map((token, at) => (at >= start && (end < 0 || at < end) ? { ...token, ofChild: true } : token));
}
