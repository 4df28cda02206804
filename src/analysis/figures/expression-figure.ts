import type { Survey } from "../../engine/engine.js";
import type { Dataset } from "../../survey/dataset.js";
import { allOf, type Expression, gaveAny, negated } from "../../survey/expression.js";
import { questionsIn } from "../../survey/resolve-expression.js";
import { slicesInScope } from "../../survey/scope.js";
import { type Cell, cellOf } from "./cell.js";
import { type Figure, figureFrom } from "./figure.js";
import { type Pool, pooledTotal, poolOf, type Total } from "./pool.js";
import { type Frame, type Query, usableSlices } from "./query.js";

function decided(expression: Expression): Expression {
  return { or: [expression, negated(expression)] };
}

/** Those of whom it is true or false, and those in the base of all its questions, where "don't know" may stay. */
export function baseOf(dataset: Dataset, expression: Expression): Expression {
  const answeredEach = questionsIn(dataset, expression).map((question) => {
    const codes = question.answers.map((answer) => answer.code);
    return decided(gaveAny(question, codes));
  });
  return answeredEach.length ? { or: [decided(expression), { and: answeredEach }] } : decided(expression);
}

/** Those of each of some audiences of whom an expression holds. The pool's positions are among `slices`. */
export async function expressionCells(
  { dataset, engine }: Survey,
  row: Expression,
  members: readonly (Expression | null)[],
  pool: Pool,
  { base, signal }: Frame,
  slices = pool.slices,
): Promise<(Cell & { total: Total })[]> {
  const audiences = [baseOf(dataset, row), row].flatMap((part) => members.map((each) => allOf(base, each, part)));
  const sums = (await engine.tallyEach({ slices, signal }, audiences, [])).map(({ audience }) => audience);
  return members.map((_, at) => {
    const [inBase, gave] = [sums[at]!, sums[members.length + at]!];
    const cell = cellOf(pool, { ...gave, base: inBase }, [0], pooledTotal(pool, inBase));
    return { ...cell, total: pooledTotal(pool, gave) };
  });
}

/**
 * The share of an audience of whom any expression holds. For one answer, it is that answer's figure in `tabulate`.
 * Undefined where nobody is in the base, or too few for this caller.
 */
export async function expressionFigure(survey: Survey, row: Expression, query: Query): Promise<Figure | undefined> {
  const { dataset } = survey;
  const slices = slicesInScope(dataset, query.scope, usableSlices(dataset, query, [query.audience, row]));
  if (!slices.length) return undefined;
  const [audience, everyone] = await expressionCells(survey, row, [query.audience, null], poolOf(slices), query);
  return figureFrom(survey, audience!, everyone!);
}
