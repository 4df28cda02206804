import type { Alignment } from "../grounding/align.js";
import { isUnsure, type Option, optionOf } from "../questionnaire/options.js";
import type { Profile } from "../questionnaire/profile.js";
import type { Choice } from "./choice.js";

const REFUSAL = /refus|prefer|rather not|declin|no answer/i;

/** Whether a claim is about not knowing, where the question itself is not. */
export function asksForUnsure({ terms }: Alignment): boolean {
  return terms.some(({ term, inLabel }) => term.role === "unsure" && !inLabel);
}

/** "Don't know" is taken only where it is asked for. */
export function chooseUnsure({ claim, profile }: Alignment): Choice | undefined {
  return claim.negated ? undefined : { options: unsureOf(profile) };
}

export function unsureOf({ question, options, tokens }: Profile): Option[] {
  // To "Do you know whether…?", they say no.
  const knowing = tokens.some(({ word }, at) => word === "know" && tokens[at - 1]?.word === "you");
  return [
    ...options.filter((option) => isUnsure(option) || (knowing && option.lean! < 0)),
    ...question.answers
      .filter(({ dontKnow, label }) => dontKnow && !REFUSAL.test(label))
      .map((answer) => optionOf(answer, answer.label, false)),
  ];
}
