import type { Dataset } from "../../survey/dataset.js";
import type { Audience } from "../../survey/records.js";
import type { Row } from "../figures/row.js";
import type { QuestionTable } from "../figures/tabulate.js";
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
  table: QuestionTable;
  rows: Examined[];
  /** Whether something with a large enough base was left out for restating an audience. */
  restated: boolean;
}

export function examine(
  dataset: Dataset,
  audiences: readonly Audience[],
  definition: Definition,
  subject: Subject,
  table: QuestionTable,
): Examination {
  const rows: Examined[] = [];
  const needed = audiences.length > 1 ? 2 : 1;
  const recode = audiences.some((_, audience) => isRecode(table, audience));
  let restated = false;
  for (const row of table.rows) {
    const shown = audiencesWithBase(row, dataset.settings.minimumBase);
    if (shown.length < needed) continue;
    const follows = audiences.length > 0 && shown.some((audience) => followsFromAudience(row.figures[audience]!));
    const defined = definition.restatesChoice(table.question, row.choice) || definition.rulesOut(table.question, row);
    if (recode || follows || defined) restated = true;
    else rows.push({ subject, table, row, shown, comparisons: audiences.length ? comparisonsOf(row, shown) : [] });
  }
  return { table, rows, restated };
}
