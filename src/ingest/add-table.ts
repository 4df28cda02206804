import { packSlice } from "../engine/pack.js";
import type { LabelledTable } from "../formats/table.js";
import { efficiencyOf, sumOf } from "../stats/weights.js";
import type { Dataset, Weighting } from "../survey/dataset.js";
import { UserError } from "../survey/errors.js";
import type { JobControl } from "../survey/progress.js";
import { inOrder } from "../survey/waves.js";
import { type Build, forgetSlices, isFromFile } from "./build.js";
import type { ColumnOverride, Draft, LeftOut } from "./draft.js";
import { draftTable } from "./draft-table.js";
import { addGeneration, isDerivedGeneration } from "./generation.js";
import { lineUp } from "./line-up/line-up.js";
import type { LinedUp } from "./line-up/merge-question.js";
import type { Decision, LineUpRules } from "./line-up/shape.js";
import { columnNamed } from "./slices/columns.js";
import { gather } from "./slices/gather.js";
import { checkIds, hashIds } from "./slices/id-hashes.js";
import { planSlices, type SliceChoice, type SlicePlan } from "./slices/plan-slices.js";
import { type Population, project } from "./weights/project.js";
import { readWeights, type WeightChoice } from "./weights/read-weights.js";
import { combinedWeighting, weightingOf } from "./weights/weighting.js";

/** How one file is to be read. */
export interface TableOptions extends WeightChoice, SliceChoice, LineUpRules {
  /** In place of what the weights' size suggests. */
  weightKind?: "projected" | "relative";
  population?: Population;
  /** The column that identifies respondents, in place of the one inferred. */
  idColumn?: string;
}

export interface TableContext extends JobControl {
  overrides: ReadonlyMap<string, ColumnOverride>;
  /** The dataset whose respondents the file recontacts. Its codes stay free for the questions that are inherited. */
  parent?: Dataset;
}

export interface TableReport {
  format: string;
  rows: number;
  respondents: number;
  slices: { wave: string; location: string; respondents: number; replaced: boolean }[];
  /** `matched` of them were in the dataset already. */
  questions: { count: number; matched: number };
  weight: Weighting & { efficiency: number };
  idColumn?: string;
  leftOut: LeftOut[];
  decisions: Decision[];
  notes: string[];
}

/** Adds a file's slices to a build, in place of any with the same wave and location. */
export async function addTable(
  build: Build,
  table: LabelledTable,
  options: TableOptions,
  context: TableContext,
): Promise<TableReport> {
  if (!table.rows) throw new UserError("the file has no respondents");
  const { dataset } = build;
  const weights = readWeights(table, options, dataset.slices.length ? dataset.weighting : undefined);
  const { slices, columns, notes } = planSlices(table, weights.values, options, dataset, context.parent);
  forgetSlices(build, new Set(slices.map(({ id }) => id)));
  const own = weightingOf(
    slices,
    weights.column === undefined ? undefined : table.columns[weights.column]!.name,
    options.weightKind,
  );
  const weighting = options.population === undefined ? own : project(slices, options.population, own);
  dataset.weighting = combinedWeighting(dataset.slices.length ? dataset.weighting : undefined, weighting);

  context.progress?.("Finding questions", 0);
  const namedId = options.idColumn === undefined ? undefined : columnNamed(table, options.idColumn, "id");
  const reserved = new Set([...columns, weights.column, namedId].filter((column) => column !== undefined));
  const draft = draftTable(table, {
    reserved,
    overrides: context.overrides,
    known: dataset.questions.filter(isFromFile),
  });
  const { linedUp, matched, decisions } = mergeDraft(build, draft, slices, options, context);
  addSlices(build, slices);
  const idColumn = table.columns[namedId ?? draft.idColumn ?? -1];
  if (context.parent) checkIds(table, idColumn, slices);
  const ids = idColumn && hashIds(idColumn);
  const inheritsGeneration = context.parent?.questions.some(isDerivedGeneration);
  for await (const [{ id, rows, weights }, responses] of gather(table, linedUp, slices, context)) {
    if (!inheritsGeneration) addGeneration(build, id, responses);
    const idHashes = ids && new BigUint64Array(rows.length).map((_, place) => ids[rows[place]!]!);
    build.packed.set(id, packSlice({ weights, responses, ...(idHashes && { idHashes }) }));
  }

  const added = new Set(slices.map(({ id }) => id));
  const unasked = linedUp.filter(({ question }) => !question.askedIn.some((id) => added.has(id)));
  if (unasked.length === linedUp.length) throw new UserError(nothingToCount(draft));
  const respondents = sumOf(slices.map(({ rows }) => rows.length));
  const efficiency = sumOf(slices.map(({ weights }) => efficiencyOf(weights) * weights.length)) / respondents;
  return {
    format: table.format,
    rows: table.rows,
    respondents,
    slices: slices.map(({ wave, location, rows, replaces }) => ({
      wave: wave.name,
      location: location.name,
      respondents: rows.length,
      replaced: replaces,
    })),
    questions: { count: linedUp.length - unasked.length, matched },
    weight: { ...weighting, efficiency },
    ...(idColumn && { idColumn: idColumn.name }),
    leftOut: [
      ...draft.leftOut,
      ...unasked.map(({ draft }) => ({ column: draft.columns[0]!, reason: "no valid value" })),
    ],
    decisions,
    notes: [...table.notes, ...notes, ...draft.notes],
  };
}

function mergeDraft(
  { dataset, former = [] }: Build,
  draft: Draft,
  slices: readonly SlicePlan[],
  rules: LineUpRules,
  { parent }: TableContext,
): { linedUp: LinedUp[]; matched: number; decisions: Decision[] } {
  const places = new Set(slices.map(({ location }) => location.code));
  const here = new Set(dataset.slices.filter(({ location }) => places.has(location)).map(({ id }) => id));
  const { grids, ...result } = lineUp(
    draft,
    {
      questions: dataset.questions.filter(isFromFile),
      grids: dataset.grids,
      former,
      takenCodes: [dataset, parent]
        .flatMap((owner) => (owner ? [...owner.questions, ...owner.grids] : []))
        .map(({ code }) => code),
      base: dataset.settings.base,
      isNewPlace: (question) => !question.askedIn.some((id) => here.has(id)),
    },
    rules,
  );
  const questions = [...dataset.questions, ...result.linedUp.map(({ question }) => question)];
  dataset.questions = [...new Map(questions.map((question) => [question.code, question])).values()];
  dataset.grids = grids;
  return result;
}

function addSlices({ dataset }: Build, slices: readonly SlicePlan[]): void {
  const withNew = <Named extends { code: string }>(known: Named[], added: Named[]): Named[] => [
    ...new Map([...known, ...added, ...known].map((member) => [member.code, member])).values(),
  ];
  dataset.waves = inOrder(
    withNew(
      dataset.waves,
      slices.map(({ wave }) => wave),
    ),
  );
  dataset.locations = withNew(
    dataset.locations,
    slices.map(({ location }) => location),
  );
  const added = slices.map(({ id, wave, location, rows }) => ({
    id,
    wave: wave.code,
    location: location.code,
    respondents: rows.length,
  }));
  dataset.slices = [...dataset.slices, ...added].sort((a, b) => a.id - b.id);
}

function nothingToCount({ leftOut }: Draft): string {
  const reasons = [...new Set(leftOut.map(({ reason }) => reason))].join("; ");
  return `the file has no question that can be counted${reasons && ` (its columns were left out as: ${reasons})`}`;
}
