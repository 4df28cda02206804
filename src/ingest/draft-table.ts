import type { LabelledTable } from "../formats/table.js";
import { knownFinder } from "./columns/known.js";
import { whyNeverServed, whyUnread } from "./columns/never-served.js";
import { isAmidItsLike } from "./columns/runs.js";
import { headingOf, type Source, sourceOf } from "./columns/source.js";
import { Reason } from "./columns/value-forms.js";
import type { Draft, DraftOptions } from "./draft.js";
import { withKeyRead } from "./labels/code-key.js";
import { uniqueCodes } from "./labels/codes.js";
import { wordFlags } from "./labels/flags.js";
import { tellTwinsApart } from "./labels/twins.js";
import { withLoneTicks } from "./links/lone-ticks.js";
import { markRecodes } from "./links/recodes.js";
import { markRouting } from "./links/routing.js";
import { settleTogether } from "./links/together.js";
import { markGrids } from "./shapes/grids.js";
import { multiCellOf } from "./shapes/multi-cell.js";
import { declaredMulti, multisAmong } from "./shapes/multi-columns.js";
import { numberOf } from "./shapes/number.js";
import type { Rows, Shaped } from "./shapes/shaped.js";
import { singleOf } from "./shapes/single.js";
import { commonTexts, writeInNotes } from "./shapes/write-ins.js";

const SAMPLED_ROWS = 4096;

/** Why columns are left out, by position. */
type Reasons = Map<number, Reason>;

/** Rows spread over the file by the golden ratio, so that no rhythm in its order can line up with them. */
function sampleOf(rows: number): Rows {
  if (rows <= SAMPLED_ROWS) return undefined;
  const stride = rows / SAMPLED_ROWS;
  return Uint32Array.from({ length: SAMPLED_ROWS }, (_, at) => (at + ((at * 0.618034) % 1)) * stride);
}

function sourcesOf(table: LabelledTable, { reserved, overrides, known }: DraftOptions, reasons: Reasons): Source[] {
  const findKnown = knownFinder(known);
  return table.columns.flatMap((given, position) => {
    if (reserved.has(position)) return [];
    const column = withKeyRead(given);
    const override = overrides.get(column.name) ?? {};
    const heading = headingOf(column);
    const reason = whyUnread(column, heading, override);
    const isInRun = isAmidItsLike(table.columns, position);
    if (!reason) return [sourceOf({ ...heading, column, position, isInRun, override, known: findKnown(column) })];
    reasons.set(position, reason);
    return [];
  });
}

/** Multi-selects claim their columns first; each column left is a question alone, or is left out. */
function shapesOf(table: LabelledTable, sources: readonly Source[], sample: Rows, reasons: Reasons): Shaped[] {
  const open = new Map(sources.map((source) => [source.position, source]));
  const shaped: Shaped[] = [];
  const keep = (question: Shaped | undefined): void => {
    if (question) shaped.push(question);
    for (const { position } of question?.sources ?? []) open.delete(position);
  };
  for (const set of table.multiResponseSets) {
    keep(
      declaredMulti(
        set,
        set.columns.flatMap((position) => open.get(position) ?? []),
        sample,
      ),
    );
  }
  multisAmong([...open.values()], sample).forEach(keep);

  const common = commonTexts([...open.values()]);
  for (const source of [...open.values()]) {
    const found =
      whyNeverServed(source) ?? numberOf(source) ?? multiCellOf(source) ?? singleOf(source, common) ?? Reason.freeText;
    if (typeof found === "string") reasons.set(source.position, found);
    else keep(found);
  }
  return shaped.sort((a, b) => a.sources[0]!.position - b.sources[0]!.position);
}

/** What one file holds: its questions and grids, and the columns that are never served. */
export function draftTable(table: LabelledTable, options: DraftOptions): Draft {
  const reasons: Reasons = new Map();
  const sample = sampleOf(table.rows);
  const sources = sourcesOf(table, options, reasons);
  const shaped = withLoneTicks(shapesOf(table, sources, sample, reasons), sample, table.rows);

  const unique = uniqueCodes();
  for (const { question } of shaped) question.code = unique(question.code);
  settleTogether(shaped);
  const { grids, summaries } = markGrids(shaped, sample, unique);
  shaped.push(...summaries);
  wordFlags(shaped);
  tellTwinsApart(shaped);
  const sampled = shaped.map(({ read }) => read(sample));
  markRecodes(shaped, sampled, sample);
  markRouting(shaped, sampled, sample, table.rows);

  const left = [...reasons].sort(([a], [b]) => a - b);
  return {
    questions: shaped.map(({ question, read }) => ({ ...question, responses: read })),
    grids,
    leftOut: left.map(([position, reason]) => {
      const { name, item } = table.columns[position]!;
      return { column: name, ...(item && { item }), reason };
    }),
    idColumn: left.find(([, reason]) => reason === Reason.id)?.[0],
    notes: writeInNotes(shaped),
  };
}
