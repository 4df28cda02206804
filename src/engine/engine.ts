import type { Dataset, Slice } from "../survey/dataset.js";
import type { Expression } from "../survey/expression.js";
import type { Question } from "../survey/question.js";
import type { Responses } from "../survey/responses.js";

/** Some respondents at random: each draws a number from 0 to 1, always the same for one seed. `to` is excluded. */
export interface Part {
  seed: number;
  from: number;
  to: number;
}

/** Where to count. The caller picks slices that hold the audiences. */
export interface Sample {
  slices: readonly Slice[];
  /**
   * For each slice, the column of the result that it is added to, from 0. By default each has its own, at its position.
   * Few columns are much quicker than many.
   */
  columns?: readonly number[];
  part?: Part;
  signal?: AbortSignal;
}

export interface Selection extends Sample {
  /** `null` is everyone. */
  audience: Expression | null;
}

/** Some respondents' count, Σw and Σw², each by column. */
export interface SliceSums {
  count: Float64Array;
  weight: Float64Array;
  weightSquared: Float64Array;
}

/** One question's sums. They are zero in slices that did not ask it, and are not to be written to. */
export interface QuestionTally {
  base: SliceSums;
  /** At `answer * columns + column`, by position in the question's answers. */
  count: Float64Array;
  weight: Float64Array;
}

export interface Tally {
  /** The whole audience, whatever it answered. */
  audience: SliceSums;
  /** In the order asked for. */
  questions: QuestionTally[];
  /** Likewise. */
  numbers: Moments[];
}

/** Over those with a value: a number's exact value, or a scale's score. */
export interface Moments extends SliceSums {
  /** Σwx */
  sum: Float64Array;
  /** Σwx² */
  sumOfSquares: Float64Array;
}

/** One slice's respondents, for work that needs them one by one. */
export interface Respondents {
  weights: Float64Array;
  /** 1 for each member of the audience. */
  members: Uint8Array;
  /** In the order asked for; undefined where the slice did not ask the question. */
  responses: (Responses | undefined)[];
}

/** Counts respondents. It gives raw sums by slice; pooling them is the analysis's job. */
export interface Engine {
  /** Everyone's tally is computed once for each slice, so a baseline is cheap. */
  tally(selection: Selection, questions: readonly Question[]): Promise<Tally>;
  /** Several audiences' tallies from one reading of the respondents, with the moments of some `number` questions. */
  tallyEach(
    sample: Sample,
    audiences: readonly (Expression | null)[],
    questions: readonly Question[],
    numbers?: readonly Question[],
  ): Promise<Tally[]>;
  moments(selection: Selection, question: Question): Promise<Moments>;
  respondents(selection: Selection, questions: readonly Question[]): Promise<Respondents[]>;
}

/** A dataset version that is open for counting. */
export interface Survey {
  dataset: Dataset;
  engine: Engine;
  /** Opened for a reader, who gets no figure on a base under the dataset's minimum. */
  forReader?: boolean;
}

/** One slice's packed respondents, in shared memory. It describes itself, so versions of a dataset can share it. */
export type PackedSlice = Uint8Array;
