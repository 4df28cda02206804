import type { Dataset, Slice } from "../../survey/dataset.js";
import type { Answered, Expression, InRange } from "../../survey/expression.js";
import { questionOf } from "../../survey/lookup.js";
import { oncePer } from "../../survey/once-per.js";
import type { Question } from "../../survey/question.js";
import { checkExpression, itemConditions } from "../../survey/resolve-expression.js";
import { locationOf, waveOf } from "../../survey/scope.js";
import { type Reading, readingOf } from "../base.js";
import type { Part } from "../engine.js";
import type { Layout, Place } from "../packing/layout.js";
import { all, any, atLeast, type Filter } from "./filter.js";
import { intervalsOf } from "./intervals.js";
import { inSegment } from "./scored.js";

export type FilterFor = (layout: Layout) => Filter;

/** Finds those for whom an expression is true, or those for whom it is false. The unknown are in neither. */
type Compile = (expression: Expression, wanted: boolean) => FilterFor;

/**
 * Resolves audiences' names once, for all of a dataset's layouts. A part that several have in common, as the same
 * object, becomes one filter.
 */
export function compileFilters(dataset: Dataset, audiences: readonly (Expression | null)[], part?: Part): FilterFor[] {
  const [whereFalse, whereTrue] = [false, true].map((wanted) =>
    oncePer((expression: Expression) => oncePer(compileNode(dataset, expression, wanted, compile))),
  );
  const compile: Compile = (expression, wanted) => (wanted ? whereTrue : whereFalse)!(expression);
  const drawn = part ? { part } : true;
  return audiences.map((audience) => {
    const filterFor = audience && compile(audience, true);
    return oncePer((layout: Layout) => all([drawn, filterFor?.(layout) ?? true]));
  });
}

/** Those whose exact value counts towards a number's mean, if they have one. */
export function withDefiniteAnswer(layout: Layout, question: Question): Filter {
  const reading = readingOf(layout, question);
  return reading?.field.kind === "number" && chose(reading.definite);
}

function compileNode(dataset: Dataset, expression: Expression, wanted: boolean, compile: Compile): FilterFor {
  const truth = expression.not ? !wanted : wanted;
  if ("and" in expression || "or" in expression) {
    const parts = ("and" in expression ? expression.and : expression.or).map((part) => compile(part, truth));
    const needed = "and" in expression ? parts.length : 1;
    return (layout) =>
      quorum(
        needed,
        parts.map((part) => part(layout)),
        truth,
      );
  }
  if ("datapoints" in expression) return answered(dataset, expression, truth);
  if ("range" in expression) return inRange(dataset, expression, truth);
  if ("segment" in expression) return inSegment(dataset, expression, truth);
  if ("locations" in expression) {
    const codes = new Set(expression.locations.map((name) => locationOf(dataset, name).code));
    return inSlices(dataset.slices.filter((slice) => codes.has(slice.location) === truth));
  }
  const codes = new Set(expression.waves.map((name) => waveOf(dataset, name).code));
  return inSlices(dataset.slices.filter((slice) => codes.has(slice.wave) === truth));
}

/** "At least `needed`" is false once so many parts are false that the rest could not make it true. */
function quorum(needed: number, parts: readonly Filter[], truth: boolean): Filter {
  return atLeast(truth ? needed : parts.length - needed + 1, parts);
}

function inSlices(slices: readonly Slice[]): FilterFor {
  const filter = { sliceIds: new Set(slices.map((slice) => slice.id)) };
  return () => filter;
}

function inRange(dataset: Dataset, condition: InRange, truth: boolean): FilterFor {
  checkExpression(dataset, condition);
  const question = questionOf(dataset, condition.question);
  const intervals = intervalsOf(condition.range, truth);
  return (layout) => {
    const reading = readingOf(layout, question);
    if (reading?.field.kind !== "number") return false;
    const tested = any(intervals.map((interval) => ({ column: reading.field.valueColumn, ...interval })));
    return any([all([chose(reading.definite), tested]), !truth && chose(reading.routedPast)]);
  };
}

function answered(dataset: Dataset, condition: Answered, truth: boolean): FilterFor {
  const needed = Math.max(1, condition.min_count ?? 1);
  const isGrid = Boolean(condition.suffixes?.length);
  const items = itemConditions(dataset, condition).map(({ question, answers }) => ({
    question,
    positions: positionsOf(question, answers),
  }));
  return (layout) => {
    const parts = items.map(({ question, positions }) => {
      const reading = readingOf(layout, question);
      return reading ? gave(reading, positions, isGrid ? 1 : needed, truth) : false;
    });
    return isGrid ? quorum(needed, parts, truth) : parts[0]!;
  };
}

function positionsOf(question: Question, codes: readonly string[]): number[] {
  const named = new Set(codes);
  return question.answers.flatMap(({ code }, position) => (named.has(code) ? [position] : []));
}

function gave(reading: Reading, positions: readonly number[], needed: number, truth: boolean): Filter {
  const places = positions.flatMap((position) => reading.answers[position] ?? []);
  if (reading.field.kind === "multi") {
    const ticks = quorum(
      needed,
      places.map((place) => ticked(place, truth)),
      truth,
    );
    // Only those in the base have ticks, so a tick needs no further test.
    return truth ? ticks : all([chose(reading.definite), ticks]);
  }
  const enough = new Set(needed === 1 ? places : []);
  return chose(truth ? [...enough] : reading.definite.filter((place) => !enough.has(place)));
}

function chose(places: readonly Place[]): Filter {
  return any(places.map(({ nibble, value }) => ({ nibble, values: 1 << value })));
}

/** For each of a nibble's bits, the values that have it. */
const VALUES_WITH_BIT: Record<number, number> = { 1: 0xaaaa, 2: 0xcccc, 4: 0xf0f0, 8: 0xff00 };

function ticked({ nibble, value }: Place, truth: boolean): Filter {
  return { nibble, values: VALUES_WITH_BIT[value]! ^ (truth ? 0 : 0xffff) };
}
