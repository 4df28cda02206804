import type { Chance } from "../chance.js";

/** Something measured on each case, with the place in space of each of its values. */
export type Variable = readonly (readonly number[])[];

/** Weighted cases with discrete values, some of them missing. */
export interface Cases {
  variables: readonly Variable[];
  /** Each value of each variable is a cell. Cell 0 is any missing value; this is where each variable's own begin. */
  firstCells: readonly number[];
  /** At `case * variables + variable`. */
  cells: Uint16Array;
  weights: Float64Array;
}

/** One for each variable, and then the number of cells. */
export function firstCellsOf(variables: readonly Variable[]): number[] {
  const firstCells = [1];
  for (const { length } of variables) firstCells.push(firstCells.at(-1)! + length);
  return firstCells;
}

function casesAt(cases: Cases, positions: readonly number[]): Cases {
  const width = cases.variables.length;
  const cells = new Uint16Array(positions.length * width);
  for (const [at, position] of positions.entries())
    cells.set(cases.cells.subarray(position * width, (position + 1) * width), at * width);
  return { ...cases, cells, weights: Float64Array.from(positions, (position) => cases.weights[position]!) };
}

export function halfOf(cases: Cases, chance: Chance): Cases {
  return casesAt(
    cases,
    [...cases.weights.keys()].filter(() => chance.uniform() < 0.5),
  );
}

/** Each variable's values dealt out again among the cases that have one, so that none is related to any other. */
export function shuffled(cases: Cases, chance: Chance): Cases {
  const width = cases.variables.length;
  const cells = cases.cells.slice();
  for (let variable = 0; variable < width; variable++) {
    const places = Array.from(cases.weights, (_, row) => row * width + variable).filter((place) => cells[place]);
    for (let last = places.length - 1; last > 0; last--) {
      const [a, b] = [places[last]!, places[Math.floor(chance.uniform() * (last + 1))]!];
      [cells[a], cells[b]] = [cells[b]!, cells[a]!];
    }
  }
  return { ...cases, cells };
}
