import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { installDemo } from "../src/demo/install-demo.js";
import { openStore } from "../src/store/store.js";
import { gaveAny } from "../src/survey/expression.js";
import { questionsWithRole } from "../src/survey/lookup.js";
import { runCommand, SHARED } from "./command.js";
import { onPanel } from "./crosstab/panel.js";
import { type Finding, medianTime, under } from "./report.js";
import { scratchFolder } from "./scratch.js";
import { onServer } from "./serving/server.js";

const TOOL_LIMIT_MS = 200;
const BOOK_LIMIT_MS = 2000;
const CALLS = 15;
const QUESTIONS_TO_A_CALL = 5;

export async function* run(): AsyncIterable<Finding> {
  yield await tableBook();
  yield* onDemo();
  yield* onPanel();
}

async function tableBook(): Promise<Finding> {
  const work = "A table book of four ESS waves by wave, age, gender and education, through the command";
  const list = join(SHARED, "cases/ds-ess/imports.json");
  if (!existsSync(list)) return { work, ours: "skipped: there is no ../shared/cases" };
  const home = scratchFolder();
  const imports: string[][] = JSON.parse(await readFile(list, "utf8"));
  for (const flags of imports) await runCommand(home, ["import", ...flags, "--dataset", "ess"], SHARED);
  const banner = ["agea", "gndr", "eisced"].flatMap((column) => ["--by", column]);
  const write = (name: string): Promise<string> =>
    runCommand(home, ["crosstab", "--all", "--by-wave", ...banner, "--out", join(home, `${name}.xlsx`)]);
  return under(work, await medianTime(["a", "b", "c"], write), BOOK_LIMIT_MS);
}

async function* onDemo(): AsyncIterable<Finding> {
  const home = scratchFolder();
  const store = await openStore({ home });
  await installDemo(store);
  const dataset = (await store.current("ds-core").finally(() => store.close()))!;
  const { questions } = dataset;
  const banner = (["generation", "gender"] as const).map((role) => questionsWithRole(dataset, role)[0]!.code);
  const cases = questions.slice(-CALLS - QUESTIONS_TO_A_CALL);
  yield* onServer(home, async function* (server) {
    const tabulate = (_: unknown, at: number): Promise<unknown> => {
      const rows = cases.slice(at, at + QUESTIONS_TO_A_CALL).map(({ code }) => code);
      return server.call("crosstab", { rows, columns: [...banner, { by: "location" }], limit: 1000 });
    };
    const crosstab = await medianTime(cases.slice(0, CALLS), tabulate);
    yield under("crosstab on the demo: five questions by generation, gender and location", crosstab, TOOL_LIMIT_MS);
    const defined = await medianTime(cases, (question) =>
      server.call("define_audience", { expression: gaveAny(question, [question.answers[0]!.code]) }),
    );
    yield under("define_audience on the demo", defined, TOOL_LIMIT_MS);
  });
}
