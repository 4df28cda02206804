import type { TopicReading } from "../../language/readings.js";
import type { Dataset } from "../../survey/dataset.js";
import type { Question } from "../../survey/question.js";
import type { Audience } from "../../survey/records.js";
import { membershipQuestion } from "../figures/membership.js";

/** A reading that has something to count. */
export type Topic = Exclude<TopicReading, { kind: "uncovered" }>;

/** A question that a prompt is about. */
export interface Subject {
  question: Question;
  /** How much its findings count in the ranking; the best-fitting question has 1. */
  weight: number;
  /** Where the prompt names some of its answers, only those may be a headline. */
  answers?: string[];
  /** What those in its one row do, where that is no answer to a real question. */
  predicate?: string;
}

/** A question that fits a little less well needs a much stronger finding to come first. */
const RELEVANCE_POWER = 3;
const UNFAVOURED_WEIGHT = 0.1;

/** Best first, and without fieldwork. */
export function subjectsOf(dataset: Dataset, topic: Topic): Subject[] {
  const subjects = new Map<Question, Subject>();
  const add = (question: Question, weight: number, answers?: string[]): void => {
    if (!question.fieldwork && !subjects.has(question)) subjects.set(question, { question, weight, answers });
  };
  if (topic.kind === "profile") {
    for (const question of topic.favoured) add(question, 1);
    for (const question of dataset.questions) add(question, topic.favoured.length ? UNFAVOURED_WEIGHT : 1);
  } else {
    const best = Math.max(...topic.matches.map((match) => match.relevance));
    for (const { questions, relevance, answers } of topic.matches) {
      const weight = best ? (relevance / best) ** RELEVANCE_POWER : 1;
      for (const question of questions) add(question, weight, answers?.length ? answers : undefined);
    }
  }
  return [...subjects.values()];
}

/** Being in an audience: "people who own a car" own a car, and "smokers" are smokers. */
export function membershipSubject(dataset: Dataset, members: Audience): Subject {
  const predicate =
    members.phrase.match(/^(?:people|those) who (.+)/)?.[1] ??
    `are ${members.phrase.replace(/^people (?=in |aged )/, "")}`;
  return { question: membershipQuestion(dataset, members), weight: 1, predicate };
}
