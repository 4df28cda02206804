import type { Slice } from "../../../survey/dataset.js";
import type { Cell } from "../cell.js";
import type { Counts } from "../count.js";
import { Difference, type Figure, figureFrom, type Testable } from "../figure.js";
import { isWithheld } from "../minimum-base.js";
import type { Total } from "../pool.js";
import { type Banner, type Crossed, comparable, type Pair } from "./banner.js";

/** One row across a banner. A table book has thousands, so nothing is worked out before it is asked for. */
export interface Line<Value> {
  /** Undefined, like its figure, where a column has nobody in the base, or too few for this caller. */
  base(column: number): Total | undefined;
  figures(): (Value | undefined)[];
  /** For a pair that the banner was told of. Undefined where the two cannot be compared. */
  between(pair: Pair): Testable | undefined;
  /** A column against everyone else. */
  againstRest(column: number): Testable | undefined;
}

export type Sums = Pick<Counts, "weightIn"> & { cells: readonly (readonly Cell[])[] };

export class ShareLine implements Line<Figure> {
  readonly #banner: Banner;
  readonly #crossed: Crossed<Sums>;
  readonly #question: number;
  readonly #row: number;

  constructor(banner: Banner, crossed: Crossed<Sums>, question: number, row: number) {
    this.#banner = banner;
    this.#crossed = crossed;
    this.#question = question;
    this.#row = row;
  }

  slices(column: number): Slice[] {
    return this.#own(column).pool.slices;
  }

  base(column: number): Total | undefined {
    const { base } = this.#own(column);
    return base.count && !isWithheld(this.#banner.survey, base) ? base : undefined;
  }

  /** Whether the caller may see that nobody in a column gave the answer. */
  isEmpty(column: number): boolean {
    const { count, base } = this.#own(column);
    return !count && !isWithheld(this.#banner.survey, base);
  }

  /** The part of the whole column that is in the base, from 0 to 1. */
  inBase(column: number): number | undefined {
    const base = this.base(column);
    return base && Math.min(1, base.weight / this.#crossed.own[column]!.weightIn(this.#own(column).pool));
  }

  figure(column: number): Figure | undefined {
    const figure = figureFrom(this.#banner.survey, this.#own(column), this.#everyone(column));
    // A wave's universe is no part of the average over waves.
    if (figure && this.#isPeriod(column)) figure.datapointPercentage = undefined;
    return figure;
  }

  figures(): (Figure | undefined)[] {
    return this.#banner.columns.map((_, column) => this.figure(column));
  }

  between(pair: Pair): Testable | undefined {
    const first = this.#own(pair[0]);
    const second = this.#own(pair[1]);
    if (!comparable(this.#banner, pair, first.pool, second.pool)) return undefined;
    const both = this.#crossed.both(pair[0], pair[1]);
    return new Difference(first, second, both && this.#cell(both));
  }

  againstRest(column: number): Testable | undefined {
    const cell = this.#own(column);
    return this.#isPeriod(column) ? undefined : new Difference(cell, this.#everyone(column), cell);
  }

  #isPeriod(column: number): boolean {
    return this.#own(column).pool.key !== this.#everyone(column).pool.key;
  }

  #own(column: number): Cell {
    return this.#cell(this.#crossed.own[column]!);
  }

  #everyone(column: number): Cell {
    return this.#cell(this.#crossed.everyone[column]!);
  }

  #cell({ cells }: Sums): Cell {
    return cells[this.#question]![this.#row]!;
  }
}
