import type { Report } from "../../src/analysis/crosstab/report-schema.js";
import type { Dataset } from "../../src/survey/dataset.js";
import { questionOf } from "../../src/survey/lookup.js";
import type { Question } from "../../src/survey/question.js";
import { loadIntoDuckDb } from "../engine/duckdb.js";
import { plainLayout } from "../engine/duckdb-layout.js";
import type { Totals } from "../engine/totals.js";
import { panelHome, sharedPanel } from "../panel/shared.js";
import { against, type Finding, medianTime } from "../report.js";
import { onServer } from "../serving/server.js";
import { crosstabInDuckDb } from "./duckdb.js";

const ROWS = 200;
const COLUMNS = 20;
const [WARM_UPS, TIMED] = [15, 5];

interface Case {
  rows: Question[];
  banner: Question[];
}

/** Each has its own run of the questionnaire in the rows, and its own brands beside age and gender in the banner. */
function casesOf(dataset: Dataset): Case[] {
  const demographics = ["age", "gender"].map((code) => questionOf(dataset, code));
  const brands = dataset.questions.filter(({ label }) => label.startsWith("Favourite"));
  return Array.from({ length: WARM_UPS + TIMED }, (_, at) => {
    let answers = 0;
    const rows = dataset.questions.slice(2 + at * 33).filter((question) => {
      answers += question.answers.length;
      return answers - question.answers.length < ROWS;
    });
    return { rows, banner: [...demographics, brands.at(-1 - at)!] };
  });
}

function requestFor({ rows, banner: [age, gender, brand] }: Case, tests: boolean): object {
  const datapoints = brand!.answers
    .slice(0, COLUMNS - age!.answers.length - gender!.answers.length)
    .map(({ code }) => code);
  const columns = [age!.code, gender!.code, { question: brand!.code, datapoints }];
  return { rows: rows.map(({ code }) => code), columns, metrics: ["percentage", "sample"], tests, limit: 5000 };
}

function checkAgree({ tables }: Report, { rows }: Case, theirs: Totals[][]): void {
  for (const [column, totals] of theirs.flat().slice(0, COLUMNS).entries()) {
    for (const [table, question] of rows.entries()) {
      const { base, count, weight } = totals.get(question)!;
      for (const [at, { sample, percentage }] of tables[table]!.rows.slice(0, count.length).entries()) {
        const gap = Math.abs((percentage![column + 1] ?? 0) - ((100 * weight[at]!) / base[1]! || 0));
        if ((sample![column + 1] ?? 0) !== count[at] || gap > 0.0501)
          throw new Error(`${question.code} differs from DuckDB's`);
      }
    }
  }
}

/** DuckDB only counts. Ours also makes the total, the nets and the means, and is timed with and without its tests. */
export async function* onPanel(): AsyncIterable<Finding> {
  const panel = sharedPanel();
  const cases = casesOf(panel.dataset);
  const timed = cases.slice(WARM_UPS);
  const peer = await loadIntoDuckDb(
    panel,
    plainLayout([...new Set(timed.flatMap(({ rows, banner }) => [...rows, ...banner]))]),
  );
  const totals: Totals[][][] = [];
  const theirs = await medianTime(timed, async ({ rows, banner }) =>
    totals.push(await crosstabInDuckDb(peer, rows, banner)),
  );
  for (const tests of [false, true]) {
    yield* onServer(await panelHome(), async function* (server) {
      for (const each of cases.slice(0, WARM_UPS)) await server.call("crosstab", requestFor(each, tests));
      const reports: Report[] = [];
      const ours = await medianTime(timed, async (each) =>
        reports.push(await server.call("crosstab", requestFor(each, tests))),
      );
      for (const [at, report] of reports.entries()) checkAgree(report, timed[at]!, totals[at]!);
      yield against(
        `A ${ROWS} × ${COLUMNS} crosstab through MCP, ${tests ? "with" : "without"} letters`,
        ours,
        theirs,
        3,
        10,
      );
    });
  }
}
