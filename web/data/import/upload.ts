import type { ImportReport } from "../../../src/manage/report.js";
import type { FileOutline, ImportChoices, ImportEvent } from "../../../src/server/web/imports/job.js";
import { APP_HEADER, refusalOf, UNREACHABLE } from "../../api/http.js";

const PATH = "api/app/imports";

export interface Files {
  file: File;
  /** The other half of a Triple-S pair. */
  companion?: File;
  codebook?: File;
}

interface Listeners {
  progress(stage: string, fraction: number): void;
  outline(outline: FileOutline): void;
}

/** Which of the dropped files is which. A codebook is smaller than the data that it describes, or is a .qsf. */
export function sortFiles(dropped: readonly File[]): Files {
  const named = (pattern: RegExp): File | undefined => dropped.find(({ name }) => pattern.test(name));
  const [companion, survey] = [named(/\.(sss|xml)$/i), named(/\.qsf$/i)];
  const [file, codebook = survey, extra] = dropped
    .filter((one) => one !== companion && one !== survey)
    .sort((a, b) => b.size - a.size);
  if (!file) throw new Error("that file only describes the survey; choose it together with the file of responses");
  if (extra || (codebook && !/\.(csv|tsv|txt|xlsx|qsf)$/i.test(codebook.name)))
    throw new Error("import one file of responses at a time, with its codebook if it has one");
  return companion ? { file: companion, companion: file, codebook } : { file, codebook };
}

/** Sends the files and follows the import to its end. Unlike fetch, XMLHttpRequest tells how far an upload has come. */
export function upload(
  files: Files,
  choices: ImportChoices,
  on: Listeners,
  signal: AbortSignal,
): Promise<ImportReport> {
  const form = new FormData();
  form.set("choices", JSON.stringify(choices));
  for (const [field, file] of Object.entries(files)) if (file) form.set(field, file);
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    let read = 0;
    const hear = (event: ImportEvent): void => {
      if ("report" in event) resolve(event.report);
      else if ("error" in event) reject(new Error(event.error));
      else if ("outline" in event) on.outline(event.outline);
      else on.progress(event.stage, event.fraction);
    };
    const readLines = (): void => {
      const end = request.status === 200 ? request.responseText.lastIndexOf("\n") + 1 : 0;
      for (const line of request.responseText.slice(read, end).split("\n")) if (line) hear(JSON.parse(line));
      read = end;
    };
    request.upload.onprogress = ({ loaded, total }) => on.progress("Uploading", loaded / total);
    request.onprogress = readLines;
    request.onloadend = () => {
      readLines();
      reject(request.status >= 400 ? refusalOf(PATH, request.status, request.responseText) : new Error(UNREACHABLE));
    };
    signal.addEventListener("abort", () => request.abort());
    request.open("POST", PATH);
    for (const [name, value] of Object.entries(APP_HEADER)) request.setRequestHeader(name, value);
    request.send(form);
  });
}
