import type { Interval } from "../../stats/wilson.js";
import type { Location, Slice, Wave } from "../../survey/dataset.js";
import type { Question } from "../../survey/question.js";
import type { Choice } from "../figures/choice.js";
import { type Figure, intervalOf } from "../figures/figure.js";
import { type Comparison, type Verdict, verdictOf } from "../insights/claims.js";
import type { Followed } from "./changes.js";

export interface Change {
  from: Wave;
  to: Wave;
  /** In percentage points; positive for a rise. */
  points: number;
  /** `confounded`: it does not hold within the locations, so it comes from their mix. */
  verdict: Verdict;
}

export type Point = { wave: Wave } & (
  | { figure: Figure; interval: Interval /** Since the last wave with a figure. */; change?: Change }
  | { gap: "not_asked" | "base_too_small" }
);

/** One answer, or an audience's size, through the waves. */
export interface Series {
  question: Question;
  choice: Choice;
  /** One for each wave in scope, oldest first. */
  points: Point[];
  /** From the first wave with a figure to the latest. */
  overall: Change;
  slices: Slice[];
  /** Left out of every wave, since only some of the waves have them. */
  dropped: Location[];
}

export function seriesOf(followed: Followed, waves: readonly Wave[], cutoff: number): Series {
  const { subject, row, points: shown, steps, comparisons } = followed;
  const changeOf = (comparison: Comparison): Change => {
    const [from, to] = [comparison.first, comparison.second!].sort((a, b) => a - b) as [number, number];
    const points = row.figures[to]!.percentage - row.figures[from]!.percentage;
    return { from: waves[from]!, to: waves[to]!, points, verdict: verdictOf(comparison, cutoff, []) };
  };
  const points = waves.map((wave, position): Point => {
    const at = shown.indexOf(position);
    if (at < 0)
      return { wave, gap: row.slices.some((slice) => slice.wave === wave.code) ? "base_too_small" : "not_asked" };
    const figure = row.figures[position]!;
    return { wave, figure, interval: intervalOf(figure), ...(at > 0 && { change: changeOf(steps[at - 1]!) }) };
  });
  const { choice, slices, dropped } = row;
  return { question: subject.question, choice, points, overall: changeOf(comparisons[0]!), slices, dropped };
}
