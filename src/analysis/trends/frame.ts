import { slicesAsking, slicesHolding, slicesReached } from "../../survey/coverage.js";
import type { Dataset, Slice, Wave } from "../../survey/dataset.js";
import type { Expression } from "../../survey/expression.js";
import type { Question } from "../../survey/question.js";
import { coverageOf, type Scope, slicesInScope } from "../../survey/scope.js";
import type { SoftFailure } from "../insights/failures.js";
import { namesOf, whereAndWhen } from "../wording/caveats.js";
import { quoted } from "../wording/labels.js";

/** Where and when a trend looks. */
export interface TrendFrame {
  waves: Wave[];
  /** All that are in scope. */
  inScope: Slice[];
  /** Those of them that hold the audience. */
  slices: Slice[];
}

/** Unlike any other figure's, a trend's default scope is every wave. */
export function trendFrame(dataset: Dataset, scope: Scope, audience: Expression | null): TrendFrame {
  const waves = scope.waves.length ? scope.waves : dataset.waves.map(({ code }) => code);
  const inScope = slicesInScope(dataset, { ...scope, waves });
  const slices = slicesReached(dataset, audience, slicesHolding(dataset, audience, inScope));
  return { waves: coverageOf(dataset, inScope).waves, inScope, slices };
}

const MOST_WAVES_NAMED = 8;

/** Why no two waves of a question can be compared. */
export function noTrend(dataset: Dataset, question: Question, frame: TrendFrame): SoftFailure {
  const error = "topic_not_in_scope";
  const needs = "A trend needs two waves";
  if (dataset.waves.length < 2) return { error, message: `${needs}, and ${dataset.name} has one.` };
  if (frame.waves.length < 2) {
    return { error, message: `${needs}, and the request has one. The waves are ${namesOf(dataset.waves)}.` };
  }
  const asked = slicesAsking(question, frame.slices);
  const { waves } = coverageOf(dataset, asked);
  if (waves.length < 2) {
    const anywhere = whereAndWhen(dataset, slicesAsking(question, dataset.slices));
    const held =
      frame.slices.length < frame.inScope.length
        ? ` and hold the audience (${whereAndWhen(dataset, frame.slices) || "none"})`
        : "";
    return {
      error,
      message: `${needs} in scope that asked the question${held}. ${quoted(question.label)} was asked in ${anywhere}.`,
    };
  }
  const places = waves.slice(-MOST_WAVES_NAMED).map(({ code, name }) => {
    const own = asked.filter((slice) => slice.wave === code);
    return `${name}: ${namesOf(coverageOf(dataset, own).locations)}`;
  });
  const message =
    `No location was asked ${quoted(question.label)} in all of these waves (${places.join("; ")}), so a change ` +
    "between them would be a difference between places. Name waves or locations that have something in common.";
  return { error, message };
}
