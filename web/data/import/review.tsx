import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { useLocation } from "wouter";
import type { ImportChoices } from "../../../src/server/web/imports/job.js";
import { pathWith } from "../../api/paths.js";
import { useOverview } from "../../api/queries.js";
import { counted } from "../../ui/format.js";
import { Failure } from "../../ui/states.js";
import { ChoicesForm } from "./choices-form.js";
import { Corrections } from "./corrections.js";
import { Findings } from "./findings.js";
import { newDataset } from "./new-dataset.js";
import type { Files } from "./upload.js";
import { type ImportState, useImport } from "./use-import.js";

function Running({
  progress: { stage, fraction },
  cancel,
}: Required<Pick<ImportState, "progress">> & { cancel(): void }): ReactNode {
  return (
    <div className="row apart">
      <div className="stack tight grows">
        <p role="status">{stage}…</p>
        <progress aria-label={stage} value={fraction || undefined} />
      </div>
      {/* By then it may have been saved, and a cancel would only hide that. */}
      <button type="button" disabled={stage === "Saving"} onClick={cancel}>
        Cancel
      </button>
    </div>
  );
}

/** Shows a dry run, takes corrections, and imports only what has been shown. */
export function Review({ files }: { files: Files }): ReactNode {
  const { datasets } = useOverview();
  const [first] = useState(() => newDataset(files.file.name.replace(/(\.\w+)?(\.gz)?$/, ""), datasets));
  const [choices, setChoices] = useState<ImportChoices>(first);
  const { run, cancel, progress, outline, result, error } = useImport(files);
  const [, navigate] = useLocation();
  const queries = useQueryClient();
  useEffect(() => run(first, true), [run, first]);

  const saved = result?.report.dataset.version && result.report.dataset.code;
  useEffect(() => {
    if (!saved) return;
    queries.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== "overview" });
    void queries.refetchQueries().then(() => navigate(pathWith("/data", { dataset: saved })));
  }, [saved, queries, navigate]);

  const change = (changed: Partial<ImportChoices>): void => setChoices({ ...choices, ...changed });
  const reviewed = result?.choices === choices && !error ? result.report.files[0] : undefined;
  return (
    <>
      {outline && <ChoicesForm {...{ outline, choices }} disabled={progress !== undefined} onChange={change} />}
      {result && (
        <>
          <Findings report={result.report} stale={!reviewed} />
          <Corrections
            report={result.report}
            edits={choices.questions ?? {}}
            onChange={(questions) => change({ questions })}
          />
        </>
      )}
      <div className="card action-bar stack">
        <Failure error={error} />
        {progress ? (
          <Running progress={progress} cancel={cancel} />
        ) : (
          <div className="row apart">
            <p className="grows" role="status">
              {reviewed
                ? `Ready: ${counted(reviewed.respondents, "respondent")} and ${counted(reviewed.questions.count, "question")}.`
                : "Nothing has been saved. Check the file again to see what these settings make of it."}
            </p>
            <button type="button" className="primary" disabled={Boolean(saved)} onClick={() => run(choices, !reviewed)}>
              {reviewed ? "Import" : "Check again"}
            </button>
          </div>
        )}
      </div>
    </>
  );
}
