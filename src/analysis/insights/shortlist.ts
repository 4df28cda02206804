import type { Question } from "../../survey/question.js";
import type { Audience } from "../../survey/records.js";
import type { QuestionTable } from "../figures/tabulate.js";
import { type Page, type Paged, pageOf } from "../paging.js";
import { comparisonsOf } from "./claims.js";
import type { Examined } from "./examine.js";
import { type Finding, findingOf } from "./finding.js";

/** Gives rows their tests within slices. Where they were counted with slices merged, that takes counting them again. */
export interface Detail {
  /** Undefined until the row's question has been fetched. */
  of(examined: Examined): Examined | undefined;
  fetch(questions: readonly Question[]): Promise<void>;
}

/** For rows that were counted slice by slice in the first place. */
export const AS_COUNTED: Detail = { of: (examined) => examined, fetch: async () => {} };

export function recounting(tabulate: (questions: readonly Question[]) => Promise<QuestionTable[]>): Detail {
  const tables = new Map<Question, QuestionTable>();
  return {
    of(examined) {
      const table = tables.get(examined.table.question);
      if (!table) return undefined;
      const row = table.rows[examined.table.rows.indexOf(examined.row)]!;
      return {
        ...examined,
        table,
        row,
        comparisons: examined.comparisons.length ? comparisonsOf(row, examined.shown) : [],
      };
    },
    async fetch(questions) {
      for (const table of await tabulate(questions)) tables.set(table.question, table);
    },
  };
}

/** Rows in the order in which they are likely to be needed, and their findings in order, given a way to judge one. */
export interface Order {
  likely: Iterable<{ examined: Examined }>;
  findings(judge: (examined: Examined) => Finding): Iterable<Finding>;
}

/** Once a page has turned out wrong, this many more questions are fetched, and then that many times as many. */
const LOOK_AHEAD = { questions: 32, growth: 4 };

/**
 * A page of findings, with only its own questions counted slice by slice. It is first made as if every clear difference
 * held within slices, and made again, until every row that it had to judge was judged on its real test.
 */
export async function pageOfFindings(
  { likely, findings }: Order,
  { detail, cutoff }: { detail: Detail; cutoff: number },
  audiences: readonly Audience[],
  page: Page,
): Promise<Paged<Finding>> {
  for (let ahead = 0; ; ahead = ahead * LOOK_AHEAD.growth || LOOK_AHEAD.questions) {
    const presumed = new Set<Question>();
    const judge = (examined: Examined): Finding => {
      const detailed = detail.of(examined);
      if (detailed) return findingOf(detailed, cutoff, audiences);
      presumed.add(examined.table.question);
      const verdict = examined.comparisons.some(({ p }) => p <= cutoff) ? "clear" : "unclear";
      return { ...examined, lead: examined.shown[0]!, verdict, above: [] };
    };
    const made = pageOf(findings(judge), page);
    if (!presumed.size) return made;
    const wanted = presumed.size + ahead;
    for (const { examined } of likely) {
      if (presumed.size >= wanted) break;
      if (!detail.of(examined)) presumed.add(examined.table.question);
    }
    await detail.fetch([...presumed]);
  }
}
