import { LRUCache } from "lru-cache";
import { lazy, oncePer } from "../../survey/once-per.js";
import type { Question } from "../../survey/question.js";
import type { Layout } from "../packing/layout.js";
import { type Plan, planOf } from "./plan.js";
import { rowsOf } from "./sheet.js";

/** Questions that are tallied together, with what can be worked out for them whatever the audience. */
export interface Batch {
  /** Tells it from the engine's other batches. */
  key: string;
  questions: readonly Question[];
  rows: number;
  planFor(layout: Layout): Plan;
  /** The same questions in order, as a batch of about equal work for each thread. */
  shares(): Batch[];
}

/** In rows: some thousands of single questions, or a few dozen whole questionnaires. */
const REMEMBERED_ROWS = 400_000;

/** The same questions give the same batch, in whatever array they come. */
export function batcher(threads: number): (questions: readonly Question[]) => Batch {
  let seen = 0;
  const numberOf = oncePer((_: Question) => seen++);
  const known = new LRUCache<string, Batch>({ maxSize: REMEMBERED_ROWS, sizeCalculation: (batch) => batch.rows + 100 });

  function batchOf(given: readonly Question[]): Batch {
    const key = given.map(numberOf).join();
    const found = known.get(key);
    if (found) return found;
    const questions = [...given];
    const batch: Batch = {
      key,
      questions,
      rows: rowsOf(questions),
      planFor: oncePer((layout: Layout) => planOf(layout, questions)),
      shares: lazy(() => divide(questions, threads).map(batchOf)),
    };
    known.set(key, batch);
    return batch;
  }
  return batchOf;
}

function divide(questions: readonly Question[], parts: number): Question[][] {
  const nibblesOf = ({ type, answers }: Question): number => 1 + answers.length / (type === "multi" ? 4 : 15);
  const each = questions.reduce((sum, question) => sum + nibblesOf(question), 0) / parts;
  const shares: Question[][] = [[]];
  let before = 0;
  for (const question of questions) {
    if (before >= each * shares.length) shares.push([]);
    shares.at(-1)!.push(question);
    before += nibblesOf(question);
  }
  return shares;
}
