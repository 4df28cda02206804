import type { Question } from "../survey/question.js";
import type { AudienceDefinition } from "../survey/records.js";

/** Something that the survey does hold, offered in place of what it does not. */
export interface Candidate extends AudienceDefinition {
  question: string;
}

/** A description is read whole or not at all. */
export type AudienceReading =
  | { audience: AudienceDefinition /** From 0 to 1, for choosing between datasets. */; confidence: number }
  | { refusal: string; nearest: Candidate[] };

/** A question, or a grid's fitting items, that a topic is about. */
export interface TopicMatch {
  /** The question's code, or the grid's. */
  code: string;
  label: string;
  /** Best first. */
  questions: Question[];
  /** From 0 to 1. */
  relevance: number;
  /** Where the topic names some answers and not the whole question ("TikTok"), their codes. */
  answers?: string[];
}

export type TopicReading =
  | { kind: "topic"; matches: TopicMatch[] }
  /** The prompt names no topic: "what makes them different?" */
  | { kind: "profile" /** Questions to put first, as for "demographics". */; favoured: Question[] }
  | { kind: "uncovered"; nearest: TopicMatch[] };
