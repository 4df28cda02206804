import type { Survey } from "../../engine/engine.js";
import type { Slice } from "../../survey/dataset.js";
import type { Expression } from "../../survey/expression.js";
import type { Question } from "../../survey/question.js";
import type { Approximation } from "./choosing/choice.js";
import type { Match } from "./scoring/match.js";
import type { Token } from "./wording/tokens.js";

/** What a description is read against. */
export interface Context extends Survey {
  /** The slices in scope. */
  slices: readonly Slice[];
  /** The share of their respondents who answered a question. */
  reach(question: Question): number;
  /** The readings of the words met so far, since a description is read more than once. */
  known: Map<string, Reading[]>;
  /** On a second reading: the models' view of some words, given the readings that they have by themselves. */
  review?(tokens: readonly Token[], readings: Reading[]): Reading[];
}

/** One way to read some words as a condition. */
export interface Reading {
  /** `null` is everyone. */
  expression: Expression | null;
  /** From 0 to 1. */
  score: number;
  question?: Question;
  /** How the words met the question, where they were not read by rule. */
  match?: Match;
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
  /** The list that they are a member of, if any. */
  list?: readonly Token[];
}
