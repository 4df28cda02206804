import type { Interval } from "../../stats/wilson.js";
import type { Wave } from "../../survey/dataset.js";
import type { Question } from "../../survey/question.js";
import type { Choice } from "../figures/choice.js";
import { type Figure, intervalOf } from "../figures/figure.js";
import type { Panel } from "../figures/panel.js";
import { type Comparison, type Verdict, verdictOf } from "../insights/claims.js";
import type { Changes, Followed } from "./changes.js";

export interface Change {
  from: Wave;
  to: Wave;
  /** In percentage points, or a mean's own unit; positive for a rise. */
  points: number;
  /** `confounded`: it does not hold within the locations, so it comes from their mix. */
  verdict: Verdict;
}

export type Point<Value = Figure> = { wave: Wave } & (
  | { figure: Value; interval: Interval /** Since the last wave with a figure. */; change?: Change }
  | { gap: "not_asked" | "base_too_small" }
);

/** A share or a mean through the waves. */
export interface Course<Value> extends Panel {
  question: Question;
  /** One for each wave in scope, oldest first. */
  points: Point<Value>[];
  /** From the first wave with a figure to the latest. */
  overall: Change;
}

/** One answer, or an audience's size, through the waves. */
export interface Series extends Course<Figure> {
  choice: Choice;
}

/** What was counted, and how to read the figure of a wave that has one. */
interface Counted<Value> extends Panel {
  question: Question;
  waves: readonly Wave[];
  at(wave: number): { figure: Value; level: number; interval: Interval };
}

export function courseOf<Value>(
  { question, slices, dropped, waves, at }: Counted<Value>,
  { points: shown, steps, comparisons }: Changes,
  cutoff: number,
): Course<Value> {
  const changeOf = (comparison: Comparison): Change => {
    const [from, to] = [comparison.first, comparison.second!].sort((a, b) => a - b) as [number, number];
    const points = at(to).level - at(from).level;
    return { from: waves[from]!, to: waves[to]!, points, verdict: verdictOf(comparison, cutoff, []) };
  };
  const points = waves.map((wave, position): Point<Value> => {
    const rank = shown.indexOf(position);
    if (rank < 0)
      return { wave, gap: slices.some((slice) => slice.wave === wave.code) ? "base_too_small" : "not_asked" };
    const { figure, interval } = at(position);
    return { wave, figure, interval, ...(rank > 0 && { change: changeOf(steps[rank - 1]!) }) };
  });
  return { question, points, overall: changeOf(comparisons[0]!), slices, dropped };
}

export function seriesOf(followed: Followed, waves: readonly Wave[], cutoff: number): Series {
  const { choice, slices, dropped, figures } = followed.row;
  const at: Counted<Figure>["at"] = (wave) => {
    const figure = figures[wave]!;
    return { figure, level: figure.percentage, interval: intervalOf(figure) };
  };
  return { ...courseOf({ question: followed.subject.question, slices, dropped, waves, at }, followed, cutoff), choice };
}
