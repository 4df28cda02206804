import type { Survey } from "../../engine/engine.js";
import type { Slice } from "../../survey/dataset.js";
import type { Expression } from "../../survey/expression.js";
import type { Question } from "../../survey/question.js";
import type { Approximation } from "./choosing/choice.js";
import type { Claim } from "./grounding/claim.js";
import type { Token } from "./wording/tokens.js";

/** What a description is read against. */
export interface Context extends Survey {
  /** The slices in scope. */
  slices: readonly Slice[];
  /** The share of their respondents who answered a question. */
  reach(question: Question): number;
  /** On a second reading: the model's view of a claim, given the readings that its words alone have. */
  review?(claim: Claim, readings: Reading[]): Reading[];
}

/** One way to read some words as a condition. */
export interface Reading {
  /** `null` is everyone. */
  expression: Expression | null;
  /** From 0 to 1. */
  score: number;
  question?: Question;
  approximation?: Approximation;
  /** The plainer words that it was read from, where it was. */
  paraphrase?: string;
  /** Why it will not do, though it has the right question. */
  obstacle?: string;
}

/** Some words of a description, and their readings, best first. */
export interface Part {
  tokens: readonly Token[];
  readings: Reading[];
}
