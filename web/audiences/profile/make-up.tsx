import type { ReactNode } from "react";
import type { ReportTable } from "../../../src/analysis/crosstab/report-schema.js";
import type { QuestionReply } from "../../../src/server/web/replies.js";
import { useQuestions } from "../../api/queries.js";
import { type Input, useTool } from "../../api/tools.js";
import type { DatasetProps } from "../../shell/use-dataset.js";
import { whole } from "../../ui/format.js";
import { Failure, Loaded } from "../../ui/states.js";
import type { Defined } from "../audience.js";
import { Pair } from "./pair.js";

export type Where = Pick<Input<"crosstab">, "dataset_codes" | "location_codes" | "wave_codes">;

/** More would not leave the profile on one page. */
const MOST_ANSWERS = 12;

function demographics(questions: readonly QuestionReply[]): string[] {
  return ["gender", "age", "generation"].flatMap(
    (wanted) => questions.find(({ role, answers }) => role === wanted && answers.length <= MOST_ANSWERS)?.code ?? [],
  );
}

function Breakdown({ table: { label, rows, bases, coverage } }: { table: ReportTable }): ReactNode {
  const base = bases.unweighted[1];
  if (!base) return null;
  return (
    <div className="stack tight">
      <h3>{label}</h3>
      {rows.map(({ kind, code, label, percentage: [everyone, own] = [] }) =>
        kind === "answer" && everyone && own != null ? (
          <div key={code} className="answer">
            <span>{label}</span>
            <Pair own={own} everyone={everyone} />
          </div>
        ) : null,
      )}
      <p className="note">
        n = {whole(base)}
        {bases.flags?.[1] && " (low base)"} in {coverage}
      </p>
    </div>
  );
}

export function MakeUp({ dataset, audience, where }: DatasetProps & { audience: Defined; where: Where }): ReactNode {
  const questions = useQuestions(dataset.code);
  const rows = demographics(questions.data ?? []);
  const request = { ...where, rows, columns: [audience], tests: false, low_bases: "hide" as const };
  const report = useTool("crosstab", rows.length ? request : undefined);
  return (
    <section className="card stack">
      <h2>Who they are</h2>
      {questions.isError ? (
        <Failure error={questions.error} />
      ) : questions.isSuccess && !rows.length ? (
        <p className="muted">No question of this survey is known to be the respondent’s age or gender.</p>
      ) : (
        <Loaded query={report} doing="Counting">
          {({ tables }) => tables.map((table) => <Breakdown key={table.question} table={table} />)}
        </Loaded>
      )}
    </section>
  );
}
