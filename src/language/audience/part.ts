import type { Survey } from "../../engine/engine.js";
import type { Slice } from "../../survey/dataset.js";
import type { Expression } from "../../survey/expression.js";
import type { Answer, Question } from "../../survey/question.js";
import type { Approximation } from "./choosing/choice.js";
import type { Token } from "./wording/tokens.js";

/** What a description is read against. */
export interface Context extends Survey, Hints {
  /** The slices in scope. */
  slices: readonly Slice[];
  /** The share of their respondents who answered a question. */
  reach(question: Question): number;
}

/** What is known beyond the description's own words. */
export interface Hints {
  bridges: readonly Bridge[];
  /** How like the description the model finds each question and answer. */
  meanings: ReadonlyMap<Question | Answer, number>;
}

/** A word of the questionnaire that may stand for a description's word. */
export interface Bridge {
  word: string;
  means: string;
  verb?: boolean;
  sureness: number;
  /** It holds only within this question, and only beside other words that match. */
  question?: Question;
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
