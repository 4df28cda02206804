import { oncePer } from "../../survey/once-per.js";
import type { Cases } from "./cases.js";

/** The most clusters that there is room for. */
export const LANES = 8;

/** Since values are discrete, the centres are kept as each cell's squared distance from each of them. */
export interface Clustering {
  k: number;
  /** At `cell * LANES + cluster`. */
  distances: Float64Array;
}

/** The weight, beside an average case, with which a centre is drawn towards everyone's: it may have no value of its own. */
const PRIOR = 0.01;

const priorOf = oncePer(({ variables, firstCells, cells, weights }: Cases): Float64Array => {
  const prior = new Float64Array(firstCells.at(-1)!);
  for (let at = 0; at < cells.length; at++) prior[cells[at]!]! += weights[Math.floor(at / variables.length)]!;
  return prior.map((weight) => (PRIOR * weight) / weights.length);
});

/** Each cluster's weight in each cell, kept up as cases move, which few do after the first rounds. */
export class Centres {
  readonly #cases: Cases;
  readonly #held: Float64Array;
  readonly #labels: Int8Array;

  /** No case is in a cluster yet. */
  constructor(cases: Cases) {
    this.#cases = cases;
    this.#held = new Float64Array(cases.firstCells.at(-1)! * LANES);
    this.#labels = new Int8Array(cases.weights.length).fill(-1);
  }

  move(row: number, to: number): this {
    const from = this.#labels[row]!;
    if (from === to) return this;
    this.#labels[row] = to;
    const { variables, cells, weights } = this.#cases;
    const [held, weight] = [this.#held, weights[row]!];
    for (let at = row * variables.length; at < (row + 1) * variables.length; at++) {
      held[cells[at]! * LANES + to]! += weight;
      if (from >= 0) held[cells[at]! * LANES + from]! -= weight;
    }
    return this;
  }

  clustering(k: number): Clustering {
    const { variables, firstCells } = this.#cases;
    const prior = priorOf(this.#cases);
    const distances = new Float64Array(this.#held.length);
    for (const [variable, places] of variables.entries()) {
      const first = firstCells[variable]!;
      for (let cluster = 0; cluster < k; cluster++) {
        for (let axis = 0; axis < places[0]!.length; axis++) {
          let sum = 0;
          let total = 0;
          for (let value = 0; value < places.length; value++) {
            const weight = this.#held[(first + value) * LANES + cluster]! + prior[first + value]!;
            sum += weight * places[value]![axis]!;
            total += weight;
          }
          const centre = total && sum / total;
          for (let value = 0; value < places.length; value++) {
            distances[(first + value) * LANES + cluster]! += (places[value]![axis]! - centre) ** 2;
          }
        }
      }
    }
    return { k, distances };
  }
}
