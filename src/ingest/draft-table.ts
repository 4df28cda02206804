import type { LabelledTable } from "../formats/table.js";
import type { Question } from "../survey/question.js";
import { declaredUnfit, FREE_TEXT, ID, whyNeverServed } from "./columns/never-served.js";
import { headingOf, type Source, sourceOf } from "./columns/source.js";
import type { Draft, DraftOptions } from "./draft.js";
import { uniqueCodes } from "./labels/codes.js";
import { spellingKey } from "./labels/tidy.js";
import { markGrids } from "./shapes/grids.js";
import { multiCellOf } from "./shapes/multi-cell.js";
import { declaredMulti, multisAmong } from "./shapes/multi-columns.js";
import { numberOf } from "./shapes/number.js";
import type { Rows, Shaped } from "./shapes/shaped.js";
import { singleOf } from "./shapes/single.js";

const SAMPLED_ROWS = 4096;

/** Rows spread over the file by the golden ratio, so that no rhythm in its order can line up with them. */
function sampleOf(rows: number): Rows {
  if (rows <= SAMPLED_ROWS) return undefined;
  const stride = rows / SAMPLED_ROWS;
  return Uint32Array.from({ length: SAMPLED_ROWS }, (_, at) => (at + ((at * 0.618034) % 1)) * stride);
}

/** Finds the question that a column was in an earlier file. Columns that share a name are told apart by item. */
function knownFinder(known: readonly Question[]): (name: string, item?: string) => Question | undefined {
  const byColumn = new Map<string, Question>();
  for (const question of known) {
    for (const name of question.columns) {
      const items =
        question.type === "multi" ? question.answers.map(({ label }) => label) : [question.grid?.item ?? ""];
      for (const item of ["", ...items]) byColumn.set(spellingKey(`${name}|${item}`), question);
    }
  }
  return (name, item = "") => byColumn.get(spellingKey(`${name}|${item}`));
}

/** Texts that several people gave in some column, and so are listed options wherever else they are rare. */
function commonTexts(sources: readonly Source[]): Set<string> {
  const entries = sources.flatMap(({ entries }) => (entries.length <= 12 ? entries : []));
  return new Set(
    entries.filter(({ count, value }) => count >= 5 && typeof value === "string").map(({ text }) => spellingKey(text)),
  );
}

/** What one file holds: its questions and grids, and the columns that are never served. */
export function draftTable(table: LabelledTable, { reserved, overrides, known }: DraftOptions): Draft {
  const reasons = new Map<number, string>();
  const findKnown = knownFinder(known);
  const sample = sampleOf(table.rows);
  const open = new Map<number, Source>();
  table.columns.forEach((column, position) => {
    if (reserved.has(position)) return;
    const override = overrides.get(column.name) ?? {};
    const declared = override.type ? undefined : declaredUnfit(column, headingOf(column));
    const reason = override.hidden ? "hidden by the study file" : declared;
    if (reason) reasons.set(position, reason);
    else open.set(position, sourceOf(column, position, override, findKnown(column.name, column.item)));
  });

  const shaped: Shaped[] = [];
  const keep = (question: Shaped | undefined): void => {
    if (!question) return;
    shaped.push(question);
    for (const { position } of question.sources) open.delete(position);
  };
  for (const set of table.multiResponseSets) {
    const sources = set.columns.flatMap((position) => open.get(position) ?? []);
    if (sources.length && sources.every(({ override }) => (override.type ?? "multi") === "multi"))
      keep(declaredMulti(set, sources, sample));
  }
  multisAmong([...open.values()], sample).forEach(keep);
  const common = commonTexts([...open.values()]);
  for (const source of [...open.values()]) {
    const unfit = source.override.type ? undefined : whyNeverServed(source);
    const found = unfit ?? numberOf(source) ?? multiCellOf(source) ?? singleOf(source, common) ?? FREE_TEXT;
    if (typeof found === "string") reasons.set(source.position, found);
    else keep(found);
  }

  shaped.sort((a, b) => a.sources[0]!.position - b.sources[0]!.position);
  const unique = uniqueCodes();
  for (const { question } of shaped) question.code = unique(question.code);
  const grids = markGrids(shaped, sample, unique);
  const left = [...reasons].sort(([a], [b]) => a - b);
  return {
    questions: shaped.map(({ question, read }) => ({ ...question, responses: () => read() })),
    grids,
    leftOut: left.map(([position, reason]) => ({ column: table.columns[position]!.name, reason })),
    idColumn: left.find(([, reason]) => reason === ID)?.[0],
    notes: [],
  };
}
