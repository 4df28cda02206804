import type { Survey } from "../../engine/engine.js";
import type { Slice } from "../../survey/dataset.js";
import type { Cell } from "./cell.js";
import type { Choice } from "./choice.js";
import type { Counts } from "./count.js";
import { Difference, type Figure, figureFrom } from "./figure.js";

/** One answer or net, for each audience. */
export interface Row {
  choice: Choice;
  /** Those that asked the question, offered the answer and hold every audience. */
  slices: Slice[];
  /** In the audiences' order. Undefined where an audience has nobody in the base, or too few for this caller. */
  figures: (Figure | undefined)[];
  /** The percentage of each whole audience that gave the answer, counting those who did not answer the question. */
  ofWholeAudience(audience: number): number | undefined;
  /** The same for the baseline. */
  ofEveryone(): number | undefined;
  /** Two audiences against each other, by position. Only with `pairs`, and where both have a figure. */
  between(first: number, second: number): Difference | undefined;
}

/** One audience's sums for one question. */
interface Side extends Pick<Counts, "weightIn"> {
  cells: readonly Cell[];
}

/** Everything that was counted for a request: as `Counts` for all its questions, or as a `Side` for one. */
interface Counted<Sums> {
  survey: Survey;
  audiences: Sums[];
  /** For an audience that is confined to some of the waves, its sums averaged over those alone. */
  periods: (Sums | undefined)[];
  everyone: Sums;
  /** At `[later][earlier]`; undefined where the two have nobody in common. */
  overlaps?: (Sums | undefined)[][];
}

function sidesAt({ survey, audiences, periods, everyone, overlaps }: Counted<Counts>, question: number): Counted<Side> {
  const sideOf = ({ weightIn, cellsAt }: Counts): Side => ({ weightIn, cells: cellsAt(question) });
  return {
    survey,
    audiences: audiences.map(sideOf),
    periods: periods.map((counts) => counts && sideOf(counts)),
    everyone: sideOf(everyone),
    overlaps: overlaps?.map((earlier) => earlier.map((counts) => counts && sideOf(counts))),
  };
}

class CountedRow implements Row {
  readonly choice: Choice;
  readonly slices: Slice[];
  readonly figures: (Figure | undefined)[];
  readonly #counted: Counted<Side>;
  readonly #row: number;

  constructor(counted: Counted<Side>, choice: Choice, row: number) {
    const everyone = counted.everyone.cells[row]!;
    this.choice = choice;
    this.slices = everyone.pool.slices;
    this.figures = counted.audiences.map(({ cells }, audience) => {
      const figure = figureFrom(counted.survey, cells[row]!, everyone);
      const period = counted.periods[audience];
      const own = figure && period && figureFrom(counted.survey, period.cells[row]!, everyone);
      // Whatever sets it against everyone needs both on the same weights.
      return own ? { ...own, datapointPercentage: figure.datapointPercentage, difference: figure.difference } : figure;
    });
    this.#counted = counted;
    this.#row = row;
  }

  ofWholeAudience(audience: number): number | undefined {
    const { periods, audiences } = this.#counted;
    return this.figures[audience] && this.#ofWhole(periods[audience] ?? audiences[audience]!);
  }

  ofEveryone(): number | undefined {
    return this.figures.some(Boolean) ? this.#ofWhole(this.#counted.everyone) : undefined;
  }

  between(first: number, second: number): Difference | undefined {
    const { audiences, overlaps } = this.#counted;
    if (!overlaps || first === second || !this.figures[first] || !this.figures[second]) return undefined;
    const both = overlaps[Math.max(first, second)]![Math.min(first, second)];
    return new Difference(this.#cell(audiences[first]!), this.#cell(audiences[second]!), both && this.#cell(both));
  }

  #ofWhole(side: Side): number {
    const { pool, weight } = this.#cell(side);
    return (100 * weight) / side.weightIn(pool);
  }

  #cell({ cells }: Side): Cell {
    return cells[this.#row]!;
  }
}

/** The rows of one question, by its position in the plan. */
export function rowsAt(counted: Counted<Counts>, question: number, planned: readonly { choice: Choice }[]): Row[] {
  const sides = sidesAt(counted, question);
  return planned.map(({ choice }, row) => new CountedRow(sides, choice, row));
}
