import type { Option } from "../questionnaire/options.js";
import type { Range } from "../wording/amounts.js";

/** The answers that a claim takes from a question. */
export interface Choice {
  options: readonly Option[];
  /** In place of options, for a number. */
  range?: Range;
  /** Of a multi-select: how many of them. */
  least?: number;
  /** Of a multi-select: those that must not be among them. */
  without?: readonly Option[];
  /** They name the period that the claim does. */
  timed?: boolean;
  /** It takes everyone who gave none of them. */
  not?: boolean;
  /** It is for people who lack something, so those whom a filter question led past it belong too. */
  lacking?: boolean;
  /** Where the claim names answers: how much of their wording it says, from 0 to 1. */
  named?: number;
  /** From 0 to 1, where the answers fit the claim only loosely. */
  fit?: number;
  /** How it departs from what was asked, for the audience's name and description. */
  approximation?: Approximation;
  /** Why these answers will not do, though the question is the right one. */
  obstacle?: string;
}

export interface Approximation {
  /** For the name: "aged 18-29". */
  brief: string;
  sentence: string;
}
