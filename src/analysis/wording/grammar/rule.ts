import type { Answer, Question } from "../../../survey/question.js";
import { listed } from "../../../survey/text.js";
import { dangles, fromSecondPerson } from "./person.js";
import { lowerFirst } from "./words.js";

/** What is to be put into words. */
export interface Said {
  question: Question;
  /** The question as one plain sentence; empty where it is more than that. */
  asked: string;
  /** One answer, or those of a net. */
  answers: Answer[];
}

/** Gives a verb phrase for a plural subject ("use TikTok daily"), or undefined where it cannot be sure of one. */
export type Rule = (said: Said) => string | undefined;

/** The question's own verb phrase, from its helper verb and what follows "you": "do", "like your job". */
export function verbPhrase(helper: string, rest: string, negative = false): string | undefined {
  const phrase = dangles(rest) ? undefined : fromSecondPerson(rest);
  const verb = helper.toLowerCase();
  if (!phrase || /\b(not|never)\b|n['’]t\b/.test(rest)) return undefined;
  if (negative) return `${verb === "can" ? "cannot" : `${verb} not`} ${phrase}`;
  return verb === "do" ? phrase : `${verb} ${phrase}`;
}

/** "very or fairly satisfied", for "Very satisfied" and "Fairly satisfied". */
export function eitherOf(answers: readonly Answer[]): string {
  const labels = answers.map(({ label }) => lowerFirst(label));
  const ending = labels[0]!.match(/ \S+$/)?.[0];
  const shared = ending && labels.every((label) => label.endsWith(ending) && !/^not\b/.test(label));
  return shared
    ? listed(
        labels.map((label) => label.slice(0, -ending.length)),
        "or",
      ) + ending
    : listed(labels, "or");
}
