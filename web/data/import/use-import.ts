import { useCallback, useEffect, useRef, useState } from "react";
import type { ImportReport } from "../../../src/manage/report.js";
import type { FileOutline, ImportChoices } from "../../../src/server/web/imports/job.js";
import { type Files, upload } from "./upload.js";

export interface ImportState {
  /** Set while it runs. */
  progress?: { stage: string; fraction: number };
  outline?: FileOutline;
  /** The last one that came, and the choices that gave it. */
  result?: { report: ImportReport; choices: ImportChoices };
  error?: Error;
}

interface Importer extends ImportState {
  run(choices: ImportChoices, dryRun: boolean): void;
  cancel(): void;
}

/** The form's names for what the server's messages call by the command's flags. */
const FIELD_NAMES: Record<string, string> = {
  "with --weight COLUMN, or give --unweighted": "under “Weight”, or choose “No weight” there",
  "--wave-column": "“Wave column”",
  "--wave": "“Wave”",
  "--location-column": "“Place column”",
  "--location": "“Place”",
  "--population N": "“Population”",
};

export function inFormWords(message: string): string {
  return Object.entries(FIELD_NAMES).reduce((text, [flag, field]) => text.replaceAll(flag, field), message);
}

/** Runs one import or dry run at a time. Leaving the page cancels it. */
export function useImport(files: Files): Importer {
  const [state, setState] = useState<ImportState>({});
  const running = useRef<AbortController>(undefined);
  const cancel = useCallback((): void => {
    running.current?.abort();
    setState((last) => ({ ...last, progress: undefined }));
  }, []);
  const run = useCallback(
    (choices: ImportChoices, dryRun: boolean): void => {
      running.current?.abort();
      running.current = new AbortController();
      const { signal } = running.current;
      const update = (change: ImportState): void => {
        if (!signal.aborted) setState((last) => ({ ...last, ...change }));
      };
      const progress = (stage: string, fraction: number): void => update({ progress: { stage, fraction } });
      update({ error: undefined, progress: { stage: "Uploading", fraction: 0 } });
      upload(files, { ...choices, dryRun }, { progress, outline: (outline) => update({ outline }) }, signal).then(
        (report) => update({ progress: undefined, result: { report, choices } }),
        (error: Error) => update({ progress: undefined, error: new Error(inFormWords(error.message)) }),
      );
    },
    [files],
  );
  useEffect(() => cancel, [cancel]);
  return { ...state, run, cancel };
}
