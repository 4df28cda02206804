import type { Survey } from "../engine/engine.js";
import type { Interval } from "../stats/wilson.js";
import { slicesAsking } from "../survey/coverage.js";
import type { Slice } from "../survey/dataset.js";
import { describeExpression } from "../survey/describe-expression.js";
import { UserError } from "../survey/errors.js";
import { gaveAny, negated } from "../survey/expression.js";
import type { Question } from "../survey/question.js";
import { codesOf } from "../survey/resolve-expression.js";
import { scopeOf, slicesInScope } from "../survey/scope.js";
import { type Choice, isNet } from "./figures/choice.js";
import { expressionFigure } from "./figures/expression-figure.js";
import { type Figure, intervalOf } from "./figures/figure.js";
import { meanOf } from "./figures/mean.js";
import { type Query, usableSlices } from "./figures/query.js";
import { tabulate } from "./figures/tabulate.js";
import { type Sources, sourcesOf } from "./sources.js";
import { type Target, targetsOf } from "./table/columns.js";
import { audienceWhere } from "./table/where.js";
import { describeBase } from "./wording/base.js";
import { approximationNotes, notAsked, poolingNote, universeNote, whereAndWhen } from "./wording/caveats.js";

export interface TableOptions {
  /** COLUMN=ANSWER clauses. */
  where?: readonly string[];
  waves?: readonly string[];
  locations?: readonly string[];
}

export interface TableRow {
  answer: string;
  sample: number;
  base_sample: number;
  percentage: number;
  /** Null where nobody at all gave the answer. */
  index: number | null;
  effective_base: number;
  universe_size: number;
  datapoint_percentage: number | null;
  interval: Interval;
  /** The code of its entry in the table's `questions`. */
  item: string;
  question: string;
  datapoint: string;
  suffix?: string;
  /** The row is those who did not give the datapoint. */
  not?: true;
}

export interface Table {
  questions: { code: string; label: string; base: string }[];
  audience: string;
  rows: TableRow[];
  nets: TableRow[];
  means: { item: string; mean: number; baseline: number; sample: number; interval?: Interval }[];
  sources: Sources;
  notes: string[];
}

/** One question's part of a table. */
interface Section extends Pick<Table, "rows" | "nets" | "means"> {
  question: Question;
  slices: Slice[];
}

function rowOf(question: Question, { code, label }: Pick<Choice, "code" | "label">, figure: Figure): TableRow {
  return {
    answer: question.answers.find((answer) => answer.code === code && answer.label === label)?.fileLabel ?? label,
    sample: figure.sample,
    base_sample: figure.baseSample,
    percentage: figure.percentage,
    index: figure.index ?? null,
    effective_base: figure.effectiveBase,
    universe_size: figure.universe,
    datapoint_percentage: figure.datapointPercentage ?? null,
    interval: intervalOf(figure),
    item: question.code,
    ...codesOf(question, code),
  };
}

/** An option's own column is a question of two answers: ticked, and not. */
async function optionSection(survey: Survey, { question, option }: Required<Target>, query: Query): Promise<Section> {
  const { code, marks } = option;
  const ticked = gaveAny(question, [code]);
  const [yes, no] = await Promise.all([ticked, negated(ticked)].map((row) => expressionFigure(survey, row, query)));
  const rows: TableRow[] = [];
  if (yes && marks) rows.push(rowOf(question, { code, label: marks.ticked }, yes));
  if (no && marks?.unticked) rows.push({ ...rowOf(question, { code, label: marks.unticked }, no), not: true });
  const labelled = { ...question, label: `${question.label}: ${option.label}` };
  return { question: labelled, slices: yes?.slices ?? [], rows, nets: [], means: [] };
}

async function sectionOf(survey: Survey, { question, option }: Target, query: Query): Promise<Section> {
  if (option?.marks) return optionSection(survey, { question, option }, query);
  const [table] = await tabulate(survey, [question], { ...query, audiences: [query.audience] });
  const section: Section = { question, slices: table!.slices, rows: [], nets: [], means: [] };
  for (const { choice, figures } of table!.rows) {
    if (figures[0]) (isNet(choice) ? section.nets : section.rows).push(rowOf(question, choice, figures[0]));
  }
  const found = await meanOf(survey, question, query);
  if (found) {
    const { mean, baseline, sample, interval } = found;
    section.means.push({ item: question.code, mean, baseline, sample, interval });
  }
  return section;
}

function whyEmpty({ dataset }: Survey, question: Question, query: Query): string {
  const inScope = (slices: readonly Slice[]): boolean => slicesInScope(dataset, query.scope, slices).length > 0;
  const holding = usableSlices(dataset, query, [query.audience]);
  if (!inScope(slicesAsking(question, dataset.slices))) return notAsked(dataset, question);
  if (inScope(slicesAsking(question, holding))) return `too few of that audience answered “${question.label}”`;
  const held = holding.length ? `only in ${whereAndWhen(dataset, holding)}` : "in no wave and location";
  return `the audience can be found ${held}, so none of it in scope was asked “${question.label}”`;
}

/** The answers to a source column or a question, among everyone or among those whom `where` names. */
export async function tableOf(survey: Survey, column: string, options: TableOptions = {}): Promise<Table> {
  const { dataset } = survey;
  const scope = scopeOf(dataset, options.locations, options.waves);
  const targets = targetsOf(dataset, column, scope);
  const query = { scope, audience: audienceWhere(dataset, options.where ?? [], scope) };
  const counted = await Promise.all(targets.map((target) => sectionOf(survey, target, query)));
  const sections = counted.filter((section) => section.rows.length);
  if (!sections.length) throw new UserError(whyEmpty(survey, targets[0]!.question, query));
  const questions = sections.map((section) => section.question);
  const slices = sections.flatMap((section) => section.slices);
  return {
    questions: questions.map((q) => ({ code: q.code, label: q.label, base: describeBase(dataset, q) })),
    audience: query.audience ? describeExpression(dataset, query.audience) : "Everyone",
    rows: sections.flatMap((section) => section.rows),
    nets: sections.flatMap((section) => section.nets),
    means: sections.flatMap((section) => section.means),
    sources: sourcesOf(dataset, slices, [], []),
    notes: [...approximationNotes(questions), poolingNote(dataset, slices), universeNote(dataset)].flatMap(
      (note) => note ?? [],
    ),
  };
}
