import type { Survey } from "../../engine/engine.js";
import type { MeanEstimate } from "../../stats/means.js";
import type { Dataset, Slice } from "../../survey/dataset.js";
import { UserError } from "../../survey/errors.js";
import { allOf } from "../../survey/expression.js";
import { oncePer } from "../../survey/once-per.js";
import { isScale, type Question } from "../../survey/question.js";
import type { Audience } from "../../survey/records.js";
import { type Banner, bannerOf } from "../figures/banner/banner.js";
import { expressionLine, type QuestionLines, questionLines } from "../figures/banner/lines.js";
import type { Line, ShareLine } from "../figures/banner/share-line.js";
import type { Choice } from "../figures/choice.js";
import { hasAnyone } from "../figures/has-anyone.js";
import type { Frame } from "../figures/query.js";
import { definitionOf } from "../insights/restatement.js";
import { framedFor } from "./frame.js";
import type { ColumnGroup, Layout } from "./layout.js";
import { type TestedRow, testPlanOf, testRows } from "./letters.js";
import { checkLimit } from "./limits.js";

export type CountedRow = Pick<TestedRow, "restates"> &
  ({ line: ShareLine; choice?: Choice } | { line: Line<MeanEstimate>; mean: true });

/** One question's rows, or one audience's single row. */
export interface CountedTable {
  subject: Question | Audience;
  /** None where it cannot be counted in scope. */
  slices: Slice[];
  rows: CountedRow[];
  /** How many answers of a long list were left out, since nobody gave them. */
  unused?: number;
}

/** Up to this many answers, one that nobody gave is a finding. Beyond it, they are the unused part of a code frame. */
const LONG_LIST = 20;

/** Every figure of a crosstab. In each row the total comes first, and then the groups' columns. */
export interface Crosstab extends Layout {
  banner: Banner;
  tables: CountedTable[];
  /** Absent where nothing was tested. */
  lettersOf?(row: CountedRow): string[];
}

/** A reader is not told which columns are empty and which merely small. */
async function withoutEmptyColumns(survey: Survey, frame: Frame, group: ColumnGroup): Promise<ColumnGroup> {
  if (!group.generated) return group;
  const members = group.columns.map(({ expression }) => expression);
  const { columns, frame: framed } = await bannerOf(survey, frame, members);
  const peopled = await Promise.all(
    columns.map(async ({ members, own }) => {
      if (!own.length || (survey.forReader && "question" in members!)) return own.length > 0;
      return hasAnyone(survey, { audience: allOf(framed.base, members), slices: own, signal: framed.signal });
    }),
  );
  const kept = group.columns.filter((_, position) => peopled[position]);
  if (kept.length) return { ...group, columns: kept };
  throw new UserError(`nobody in the requested waves and locations is in any column of “${group.label}”`);
}

function restatement(
  dataset: Dataset,
  { columns }: Banner,
): (question: Question, choice?: Choice) => TestedRow["restates"] {
  const definitions = columns.map(({ members }) => definitionOf(dataset, members ? [{ expression: members }] : []));
  const restating = oncePer((question: Question) => definitions.map((each) => each.restatesQuestion(question)));
  return (question, choice) => {
    const whole = restating(question);
    return (column) =>
      whole[column]! || (choice !== undefined && definitions[column]!.restatesChoice(question, choice));
  };
}

function worthShowing({ question, lines }: QuestionLines): QuestionLines["lines"] {
  if (question.answers.length <= LONG_LIST || question.type === "number" || isScale(question)) return lines;
  const given = lines.filter(({ line }) => !line.isEmpty(0));
  return given.length ? given : lines;
}

async function tablesOf(banner: Banner, stub: Layout["stub"]): Promise<CountedTable[]> {
  const questions = [...new Set(stub.flatMap((part) => ("question" in part ? part.question : [])))];
  const shares = await questionLines(banner, questions);
  const byQuestion = new Map(shares.map((lines) => [lines.question, lines]));
  const restates = restatement(banner.survey.dataset, banner);
  const tables: CountedTable[] = [];
  for (const part of stub) {
    if ("expression" in part) {
      const { slices, line } = await expressionLine(banner, part.expression);
      tables.push({ subject: part, slices, rows: line ? [{ line, restates: () => false }] : [] });
      continue;
    }
    const { question, choices } = part;
    const counted = byQuestion.get(question)!;
    const { slices, lines, mean } = counted;
    const wanted =
      choices?.flatMap((choice) => lines.find((line) => line.choice === choice) ?? []) ?? worthShowing(counted);
    const rows: CountedRow[] = wanted.map(({ choice, line }) => ({
      choice,
      line,
      restates: restates(question, choice),
    }));
    if (mean && !choices && rows.length) rows.push({ mean: true, line: mean, restates: restates(question) });
    tables.push({ subject: question, slices, rows, unused: choices ? 0 : lines.length - wanted.length });
  }
  return tables;
}

function checkSize(stub: Layout["stub"], columns: number, testsPerRow: number): void {
  const rowsOf = (part: Layout["stub"][number]): number =>
    "question" in part ? part.question.answers.length + part.question.nets.length + 1 : 1;
  const rows = stub.reduce((sum, part) => sum + rowsOf(part), 0);
  checkLimit("column", columns);
  checkLimit("cell", rows * columns);
  checkLimit("column test", rows * testsPerRow);
}

export async function countCrosstab(layout: Layout, tests: boolean, signal?: AbortSignal): Promise<Crosstab> {
  const { setting, stub, base } = layout;
  const { survey, scope } = setting;
  const { dataset } = survey;
  const expressions = layout.groups.map(({ columns }) => columns.map(({ expression }) => expression));
  checkSize(stub, 1 + expressions.flat().length, 0);
  const frame = framedFor(dataset, { scope, base: base?.expression, signal }, expressions);
  const groups = await Promise.all(layout.groups.map((group) => withoutEmptyColumns(survey, frame, group)));
  const columns = [undefined, ...groups.flatMap((group) => group.columns)];
  const plan = testPlanOf(tests ? groups.map((group) => group.columns.length) : []);
  checkSize(stub, columns.length, plan.pairs.length);
  const members = columns.map((column) => column?.expression ?? null);
  const banner = await bannerOf(survey, frame, members, tests ? plan.pairs : undefined);
  checkLimit(
    "audience cell",
    stub.filter((part) => "expression" in part).length * (columns.length + banner.overlaps.length),
  );
  const tables = await tablesOf(banner, stub);
  const crosstab = { ...layout, groups, banner, tables };
  if (!tests || !groups.length) return crosstab;
  const rows = tables.flatMap((table) => table.rows);
  return { ...crosstab, lettersOf: await testRows(rows, columns, plan, dataset.settings.minimumBase, signal) };
}
