import { inTurns } from "../../engine/turns.js";
import { discoveryCutoff } from "../../stats/false-discovery.js";
import type { Dataset } from "../../survey/dataset.js";
import type { Audience } from "../../survey/records.js";
import type { QuestionTable, Row } from "../figures/tabulate.js";
import { audiencesWithBase, type Comparison, comparisonsOf } from "./claims.js";
import { type Definition, followsFromAudience, isRecode } from "./restatement.js";
import type { Subject } from "./subjects.js";

/** An answer or net with a large enough base, tested. */
export interface Examined {
  subject: Subject;
  table: QuestionTable;
  row: Row;
  /** The positions of the audiences that have the base for it. */
  shown: number[];
  comparisons: Comparison[];
}

export interface Examination {
  rows: Examined[];
  /** Benjamini–Hochberg over every comparison in `rows`. */
  cutoff: number;
  /** Whether something with a large enough base was left out for restating an audience. */
  restated: boolean;
}

export async function examine(
  dataset: Dataset,
  audiences: readonly Audience[],
  definition: Definition,
  subjects: readonly Subject[],
  tables: readonly QuestionTable[],
  signal?: AbortSignal,
): Promise<Examination> {
  const rows: Examined[] = [];
  const pValues: number[] = [];
  const needed = audiences.length > 1 ? 2 : 1;
  let restated = false;
  const examineTable = (table: QuestionTable, position: number): void => {
    const subject = subjects[position]!;
    const recode = audiences.some((_, audience) => isRecode(table, audience));
    for (const row of table.rows) {
      const shown = audiencesWithBase(row, dataset.settings.minimumBase);
      if (shown.length < needed) continue;
      const follows = audiences.length > 0 && shown.some((audience) => followsFromAudience(row.figures[audience]!));
      if (
        recode ||
        follows ||
        definition.restatesChoice(table.question, row.choice) ||
        definition.rulesOut(table.question, row)
      ) {
        restated = true;
        continue;
      }
      const comparisons = audiences.length ? comparisonsOf(row, shown) : [];
      for (const { p } of comparisons) pValues.push(p);
      rows.push({ subject, table, row, shown, comparisons });
    }
  };
  await inTurns(tables, examineTable, signal);
  return { rows, cutoff: discoveryCutoff(pValues), restated };
}
