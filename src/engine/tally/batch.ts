import { LRUCache } from "lru-cache";
import { lazy, oncePer } from "../../survey/once-per.js";
import type { Question } from "../../survey/question.js";
import type { Layout } from "../packing/layout.js";
import { type Plan, planOf } from "./plan.js";
import { rowsOf, type Subjects } from "./sheet.js";

/** Subjects that are tallied together, with what can be worked out for them whatever the audience. */
export interface Batch extends Subjects {
  /** Tells it from the engine's other batches. */
  key: string;
  rows: number;
  planFor(layout: Layout): Plan;
  /** The same subjects in order, as a batch of about equal work for each thread. */
  shares(): Batch[];
}

/** In rows: some thousands of single questions, or a few dozen whole questionnaires. */
const REMEMBERED_ROWS = 400_000;

/** The same subjects give the same batch, in whatever arrays they come. */
export function batcher(threads: number): (subjects: Subjects) => Batch {
  let seen = 0;
  const numberOf = oncePer((_: Question) => seen++);
  const known = new LRUCache<string, Batch>({ maxSize: REMEMBERED_ROWS, sizeCalculation: (batch) => batch.rows + 100 });

  function batchOf({ questions, numbers }: Subjects): Batch {
    const key = `${questions.map(numberOf)} ${numbers.map(numberOf)}`;
    const found = known.get(key);
    if (found) return found;
    const subjects = { questions: [...questions], numbers: [...numbers] };
    const batch: Batch = {
      ...subjects,
      key,
      rows: rowsOf(subjects),
      planFor: oncePer((layout: Layout) => planOf(layout, subjects)),
      shares: lazy(() => divide(subjects, threads).map(batchOf)),
    };
    known.set(key, batch);
    return batch;
  }
  return batchOf;
}

/** Summing a number's exact values takes about as long as adding up this many nibbles. */
const NIBBLES_PER_NUMBER = 8;

function divide({ questions, numbers }: Subjects, parts: number): Subjects[] {
  const nibblesOf = ({ type, answers }: Question): number => 1 + answers.length / (type === "multi" ? 4 : 15);
  const each = questions.reduce((sum, one) => sum + nibblesOf(one), numbers.length * NIBBLES_PER_NUMBER) / parts;
  const shares: Record<keyof Subjects, Question[]>[] = [{ questions: [], numbers: [] }];
  let before = 0;
  const place = (kind: keyof Subjects, question: Question, nibbles: number): void => {
    if (before >= each * shares.length) shares.push({ questions: [], numbers: [] });
    shares.at(-1)![kind].push(question);
    before += nibbles;
  };
  for (const question of questions) place("questions", question, nibblesOf(question));
  for (const number of numbers) place("numbers", number, NIBBLES_PER_NUMBER);
  return shares;
}
