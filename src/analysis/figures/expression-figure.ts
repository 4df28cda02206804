import type { SliceSums, Survey } from "../../engine/engine.js";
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

/** Those of some people of whom an expression holds. The pool's positions are among `slices`. */
export async function expressionCell(
  { dataset, engine }: Survey,
  row: Expression,
  members: Expression | null,
  pool: Pool,
  { base, signal }: Frame,
  slices = pool.slices,
): Promise<Cell & { total: Total }> {
  const sumsOf = async (part: Expression): Promise<SliceSums> =>
    (await engine.tally({ audience: allOf(base, members, part), slices, signal }, [])).audience;
  const [inBase, gave] = await Promise.all([sumsOf(baseOf(dataset, row)), sumsOf(row)]);
  return { ...cellOf(pool, { ...gave, base: inBase }, [0], pooledTotal(pool, inBase)), total: pooledTotal(pool, gave) };
}

/**
 * The share of an audience of whom any expression holds. For one answer, it is that answer's figure in `tabulate`.
 * Undefined where nobody is in the base, or too few for this caller.
 */
export async function expressionFigure(survey: Survey, row: Expression, query: Query): Promise<Figure | undefined> {
  const { dataset } = survey;
  const slices = slicesInScope(dataset, query.scope, usableSlices(dataset, query, [query.audience, row]));
  if (!slices.length) return undefined;
  const pool = poolOf(slices);
  const cellFor = (members: Expression | null): Promise<Cell> => expressionCell(survey, row, members, pool, query);
  const [audience, everyone] = await Promise.all([cellFor(query.audience), cellFor(null)]);
  return figureFrom(survey, audience, everyone);
}
