import { chanceFrom, chanceOf } from "../../src/language/audience/meaning/judge.js";
import type { Evidence, Judge } from "../../src/language/audience/meaning/signs.js";

export interface Row {
  evidence: Evidence;
  right: boolean;
  weight: number;
}

type Numbers = Record<string, number>;

const STEPS = 400;
const RATE = 0.05;
/** How strongly a weight is drawn to zero, for each unit of its sign's spread. */
const SHRINKAGE = 2;
const LEAST_SPREAD = 0.12;

/** One of the judge's two logistic models. It learns on centred signs, which is quicker and shrinks them alike. */
class Learner {
  readonly #means: Numbers = { base: 0 };
  readonly #spreads: Numbers = { base: 1 };
  readonly #own: Numbers = { base: 1 };
  readonly #squares: Numbers = { base: 0 };
  #slopes: Numbers = {};

  constructor(all: readonly object[]) {
    for (const sign of Object.keys(all[0]!)) {
      const values = all.map((signs) => (signs as Numbers)[sign]!);
      const mean = values.reduce((sum, value) => sum + value) / values.length;
      const spread = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length);
      this.#means[sign] = mean;
      // A rare fact, or a sign that seldom moves, would otherwise be all but free to take any weight.
      this.#spreads[sign] = values.every((value) => value === 0 || value === 1) ? 0.5 : Math.max(spread, LEAST_SPREAD);
      this.#own[sign] = this.#squares[sign] = 0;
    }
  }

  weights(): Numbers {
    const scaled = Object.entries(this.#own).map(([sign, own]) => [sign, own / this.#spreads[sign]!] as const);
    const shift = scaled.reduce((sum, [sign, weight]) => sum + weight * this.#means[sign]!, 0);
    return { ...Object.fromEntries(scaled), base: this.#own.base! - shift };
  }

  note(signs: object, slope: number): void {
    for (const sign in this.#own) {
      const value = (((signs as Numbers)[sign] ?? 1) - this.#means[sign]!) / this.#spreads[sign]!;
      this.#slopes[sign] = (this.#slopes[sign] ?? 0) + slope * value;
    }
  }

  /** By RMSProp. */
  step(rate: number): void {
    for (const [sign, own] of Object.entries(this.#own)) {
      const slope = this.#slopes[sign]! + (sign === "base" ? 0 : SHRINKAGE * own);
      this.#squares[sign] = 0.9 * this.#squares[sign]! + 0.1 * slope ** 2;
      this.#own[sign] = own - (rate * slope) / (Math.sqrt(this.#squares[sign]) + 1e-8);
    }
    this.#slopes = {};
  }
}

/** The weights under which the rows are likeliest. */
export function fitted(rows: readonly Row[]): Judge {
  const reading = new Learner(rows.map(({ evidence }) => evidence.reading));
  const word = new Learner(rows.flatMap(({ evidence }) => evidence.words));
  const current = (): Judge => ({ reading: reading.weights(), word: word.weights() }) as Judge;
  for (let step = 0; step < STEPS; step++) {
    const judge = current();
    for (const { evidence, right, weight } of rows) {
      const chance = chanceOf(evidence, judge);
      const slope = (weight * (chance - Number(right))) / (1 - chance + 1e-6);
      reading.note(evidence.reading, slope * (1 - chanceFrom(evidence.reading, judge.reading)));
      for (const signs of evidence.words) word.note(signs, slope * (1 - chanceFrom(signs, judge.word)));
    }
    for (const learner of [reading, word]) learner.step(RATE * (1 - step / STEPS));
  }
  return current();
}
