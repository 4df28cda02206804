import type { Answer, Question } from "../../survey/question.js";

/** What a file's question and a dataset's have in common. */
export type Shape = Omit<Question, "askedIn" | "base">;

/** For a file's answer, the dataset's answer that it is. */
export type AnswerPairs = Map<Answer, Answer>;

/** Something that lining up decided, for the import report. */
export interface Decision {
  kind:
    | "doubtful"
    | "in_base"
    | "apart"
    | "renamed"
    | "reworded"
    | "answers_joined"
    | "codes_moved"
    | "answers_changed"
    | "dont_know";
  column: string;
  text: string;
}

export interface LineUpRules {
  match?: "labels" | "codes";
  /** For a column of this file, the code or earlier column of the question that it is. */
  sameAs?: Record<string, string>;
  /** Columns of this file that are new questions, whatever they look like. */
  apart?: string[];
  /** By column: for a label in this file, the dataset's label, or null for an answer of its own. */
  answers?: Record<string, Record<string, string | null>>;
}

export function everyAnswer(question: Shape): Answer[] {
  return [...question.answers, ...question.setAside];
}

/** Its answers other than "don't know" and refusals. */
export function realAnswers(question: Shape): Answer[] {
  return question.answers.filter((answer) => !answer.dontKnow);
}

export function pointsOf(question: Shape): Answer[] {
  return question.answers.filter((answer) => answer.score !== undefined);
}

export function labelsOf(answer: Answer): string[] {
  return [answer.label, ...answer.sourceLabels];
}

export function union<Item>(a: readonly Item[] = [], b: readonly Item[] = []): Item[] {
  return [...new Set([...a, ...b])];
}

/** Takes the wanted code, or the first free one after it. */
export function claimCode(wanted: string, taken: Set<string>): string {
  let code = wanted;
  for (let number = 2; taken.has(code); number++) code = `${wanted}_${number}`;
  taken.add(code);
  return code;
}

export function grouped<Item>(items: Iterable<Item>, keysOf: (item: Item) => string[]): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of new Set(keysOf(item))) {
      if (!groups.get(key)?.push(item)) groups.set(key, [item]);
    }
  }
  return groups;
}
