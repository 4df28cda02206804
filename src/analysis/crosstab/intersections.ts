import type { Survey } from "../../engine/engine.js";
import type { Dataset } from "../../survey/dataset.js";
import type { Expression } from "../../survey/expression.js";
import type { Question } from "../../survey/question.js";
import { itemConditions } from "../../survey/resolve-expression.js";
import { bannerOf } from "../figures/banner/banner.js";
import { conjunctsOf } from "../figures/banner/conjuncts.js";
import { expressionLine, questionLines } from "../figures/banner/lines.js";
import type { Figure } from "../figures/figure.js";
import type { Frame } from "../figures/query.js";
import { framedFor } from "./frame.js";
import { checkLimit } from "./limits.js";

/** The one answer or net that an expression stands for, if that is all it is. */
function plainChoice(dataset: Dataset, expression: Expression): { question: Question; code: string } | undefined {
  const [only, ...others] = conjunctsOf(expression);
  if (!only || others.length || !("datapoints" in only) || only.not || (only.min_count ?? 1) > 1) return undefined;
  const codes = only.suffixes?.length ? only.suffixes : only.datapoints;
  if (only.datapoints.length > 1 || codes.length > 1) return undefined;
  return { question: itemConditions(dataset, only)[0]!.question, code: codes[0]! };
}

/**
 * Each row's share of each column, where `null` is everyone. Rows that are plain answers are counted together, in one
 * pass for each column.
 */
export async function intersections(
  survey: Survey,
  frame: Frame,
  rows: readonly (Expression | null)[],
  columns: readonly (Expression | null)[],
): Promise<(Figure | undefined)[][]> {
  const { dataset } = survey;
  const everyone = { locations: dataset.locations.map(({ code }) => code) };
  const choices = rows.map((row) => row && plainChoice(dataset, row));
  checkLimit("column", columns.length);
  checkLimit("cell", rows.length * columns.length);
  checkLimit("audience cell", choices.filter((choice) => !choice).length * columns.length);
  const groups = columns.map((column) => [column]);
  const banner = await bannerOf(survey, framedFor(dataset, frame, groups), columns);
  const tables = await questionLines(banner, [...new Set(choices.flatMap((choice) => choice?.question ?? []))], false);
  const linesOf = new Map(tables.map(({ question, lines }) => [question, lines]));
  const figures: (Figure | undefined)[][] = [];
  for (const [position, plain] of choices.entries()) {
    const counted = plain
      ? linesOf.get(plain.question)!.find(({ choice }) => choice.code === plain.code)
      : await expressionLine(banner, rows[position] ?? everyone);
    figures.push(counted?.line?.figures() ?? columns.map(() => undefined));
  }
  return figures;
}
