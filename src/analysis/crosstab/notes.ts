import type { Dataset } from "../../survey/dataset.js";
import type { Question } from "../../survey/question.js";
import { questionsIn } from "../../survey/resolve-expression.js";
import { coverageOf } from "../../survey/scope.js";
import { counted, listed } from "../../survey/text.js";
import type { Line, ShareLine } from "../figures/banner/share-line.js";
import { baseMatters, describeBase } from "../wording/base.js";
import {
  approximationNotes,
  LOW_BASE,
  namesOf,
  notAsked,
  poolingNote,
  universeNote,
  whereAndWhen,
} from "../wording/caveats.js";
import { quoted } from "../wording/labels.js";
import { percent } from "../wording/numbers.js";
import type { CountedTable, Crosstab } from "./count-crosstab.js";
import { lettersLegend } from "./letters.js";

/** The line whose base is the table's: an answer that some slices did not offer has a smaller one. */
export function widestOf<Each extends Line<unknown>>(lines: readonly Each[]): Each {
  const sizeOf = (line: Each): number => line.base(0)?.count ?? 0;
  return lines.reduce((widest, line) => (sizeOf(line) > sizeOf(widest) ? line : widest));
}

/** Whether a share of the base is far from that of all, in the total or in any column that is not low. */
function leavesOutMany(line: ShareLine, { columns }: Crosstab["banner"]): boolean {
  return columns.some((_, column) => {
    const part = line.inBase(column);
    const figure = part !== undefined && baseMatters(100, 100 * part) && line.figure(column);
    if (!figure || (column > 0 && figure.effectiveBase < LOW_BASE)) return false;
    return baseMatters(figure.percentage, figure.percentage * part);
  });
}

/** Who is in a table's base and, where that matters in any column, how many of everyone they are. */
export function baseOf({ setting, base, banner }: Crosstab, { subject, rows }: CountedTable): string {
  const { dataset } = setting.survey;
  const who = "expression" in subject ? "those who answered the questions behind it" : describeBase(dataset, subject);
  const lines = rows.flatMap((row) => ("mean" in row ? [] : row.line));
  const matters = lines.some((line) => leavesOutMany(line, banner));
  const part = percent(100 * (matters ? widestOf(lines).inBase(0)! : 1));
  return `${base ? `${base.name}: ` : ""}${who}${part === "100%" ? "" : ` (${part} of all)`}`;
}

function scoresOf({ answers }: Question): string[] {
  const points = answers.filter(({ score }) => score !== undefined);
  if (points.every(({ label, score }) => label === `${score}`)) return [];
  const [first, last] = [points[0]!, points.at(-1)!].map(({ label, score }) => `${score} for ${quoted(label)}`);
  return [`The mean's scores run from ${first} to ${last}.`];
}

/** Without this, the lack of letters would be read as a lack of differences. */
function untested({ groups, lettersOf }: Crosstab, { rows }: CountedTable): string[] {
  let position = 0;
  const defined = groups.flatMap(({ label, columns }) => {
    const own = columns.map(() => ++position);
    return own.some((column) => rows.every(({ restates }) => restates(column))) ? quoted(label) : [];
  });
  return lettersOf && defined.length
    ? [`Not tested in the columns of ${listed(defined)} that this question defines.`]
    : [];
}

/** Rows and columns that rest on fewer slices than their table does. */
function narrowerParts({ setting, groups, banner }: Crosstab, { slices, rows }: CountedTable): string[] {
  const byCoverage = new Map<string, { name: string }[]>();
  const add = (label: string, used: typeof slices): void => {
    if (!used.length || used.length === slices.length) return;
    const coverage = whereAndWhen(setting.survey.dataset, used);
    byCoverage.set(coverage, [...(byCoverage.get(coverage) ?? []), { name: quoted(label) }]);
  };
  for (const row of rows) if ("choice" in row && row.choice) add(row.choice.label, row.line.slices(0));
  for (const [position, { label }] of groups.flatMap((group) => group.columns).entries()) {
    const { held } = banner.columns[position + 1]!;
    if (held !== banner.columns[0]!.held)
      add(
        label,
        slices.filter((slice) => held.includes(slice)),
      );
  }
  return [...byCoverage].map(([coverage, parts]) => `Counted only in ${coverage}: ${namesOf(parts)}.`);
}

export function tableNotes(crosstab: Crosstab, table: CountedTable): string[] {
  const { subject, rows, unused } = table;
  const own = "expression" in subject ? [subject.description] : approximationNotes([subject]);
  const scores = "answers" in subject && rows.some((row) => "mean" in row) ? scoresOf(subject) : [];
  const omitted = unused ? [`Not shown: ${counted(unused, "answer")} that nobody gave.`] : [];
  const several = "answers" in subject && subject.type === "multi" ? ["More than one answer could be given."] : [];
  return [...own, ...several, ...scores, ...omitted, ...untested(crosstab, table), ...narrowerParts(crosstab, table)];
}

/** Why some tables are missing. */
export function leftOut(dataset: Dataset, empty: readonly CountedTable[]): string | undefined {
  const [first] = empty;
  if (!first) return undefined;
  if (empty.length === 1 && "answers" in first.subject) return notAsked(dataset, first.subject);
  const names = empty.map(({ subject }) => ({ name: quoted("name" in subject ? subject.name : subject.label) }));
  return `Left out, as not asked of these people in the requested waves and locations: ${namesOf(names)}.`;
}

function waveNotes({ setting, banner }: Crosstab): (string | false)[] {
  const periods = banner.columns.filter(({ own, held }) => own !== held && own.length);
  const places = periods.map(({ own }) => coverageOf(setting.survey.dataset, own).locations.map(({ code }) => code));
  const uneven = new Set(places.map(String)).size > 1;
  return [
    periods.length > 1 &&
      "Weighted figures are averaged over waves, not summed, so the waves do not add up to the total.",
    uneven &&
      "Waves that cover different locations are not tested against each other. A trend keeps to those that they share.",
  ];
}

function weightingNote({ weighting: { kind, source } }: Dataset): string | undefined {
  if (kind === "none") return "The figures are unweighted.";
  return source && `Weights: ${source}.`;
}

export function crosstabNotes(crosstab: Crosstab): string[] {
  const { setting, tables, banner, base, groups, lettersOf } = crosstab;
  const { dataset, forReader } = setting.survey;
  const lacking = [...setting.inaccessibleLocations.map(({ name }) => name), ...setting.missingWaves];
  const defining = [base?.expression, ...banner.columns.map(({ members }) => members)];
  const minimum = counted(dataset.settings.minimumBase, "effective respondent");
  return [
    lacking.length > 0 && `There is no data for ${listed(lacking, "or")}.`,
    leftOut(
      dataset,
      tables.filter(({ rows }) => !rows.length),
    ),
    ...(lettersOf ? lettersLegend(groups.map(({ columns }) => columns.length)) : []),
    ...waveNotes(crosstab),
    forReader && `Figures that rest on fewer than ${minimum} are withheld.`,
    ...approximationNotes(defining.flatMap((expression) => questionsIn(dataset, expression ?? null))),
    poolingNote(dataset, [...new Set(tables.flatMap(({ slices }) => slices))]),
    weightingNote(dataset),
    universeNote(dataset),
  ].filter((note) => typeof note === "string");
}
