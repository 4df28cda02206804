import { inTurns } from "../../../engine/turns.js";
import type { Dataset } from "../../../survey/dataset.js";
import { oncePer, remembering } from "../../../survey/once-per.js";
import type { Question } from "../../../survey/question.js";
import { type Profile, profileOf } from "./profile.js";
import { sieveOf } from "./sieve.js";

const MOST_KEYS = 5000;

/** The questions that an audience may rest on, and which of them hold each key. */
export interface Questionnaire {
  questions: Question[];
  holding(key: string): readonly Profile[];
  /** Those whose labels have some words. */
  asking(words: RegExp): Profile[];
}

const keysOf = oncePer(({ label, options }: Profile): Set<string> => {
  const terms = [...label.map(({ term }) => term), ...options.flatMap((option) => option.terms)];
  return new Set(
    terms.flatMap(({ keys, memberOf, pole }) => [...keys, ...memberOf, ...(pole ? [`±${pole.quality}`] : [])]),
  );
});

export const questionnaireOf = oncePer((dataset: Dataset): Questionnaire => {
  const questions = dataset.questions.filter(({ fieldwork }) => !fieldwork);
  const profiles = (test: (question: Question) => boolean): Profile[] =>
    questions.filter(test).map((question) => profileOf(dataset, question));
  return {
    questions,
    holding: remembering(MOST_KEYS, (key) =>
      profiles(sieveOf(dataset)(key)).filter((profile) => keysOf(profile).has(key)),
    ),
    asking: (words) => profiles(({ label }) => words.test(label.toLowerCase())),
  };
});

/** Reads every question ahead of its first use, a few at a time, so that other calls need not wait. */
export async function prepareQuestionnaire(dataset: Dataset, signal?: AbortSignal): Promise<void> {
  await inTurns(questionnaireOf(dataset).questions, (question) => keysOf(profileOf(dataset, question)), signal);
  sieveOf(dataset);
}
