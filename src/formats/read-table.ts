import { UserError } from "../survey/errors.js";
import { type FileControl, type OpenFile, withFile } from "./bytes/open-file.js";
import { type Kind, recognise } from "./recognise.js";
import type { Sheet } from "./sheets/sheet.js";
import type { LabelledTable } from "./table.js";
import { companionOf } from "./triple-s/files.js";

export interface ReadOptions extends FileControl {
  /** A table of column names and wordings, or a Qualtrics .qsf. */
  codebook?: string;
}

/** Reads a survey file of any supported format, loading only that format's code. */
export async function readTable(path: string, { codebook, ...control }: ReadOptions = {}): Promise<LabelledTable> {
  if (control.encoding !== undefined) (await import("./bytes/text.js")).checkEncoding(control.encoding);
  const table = await withFile(path, control, readData);
  return codebook ? withFile(codebook, { signal: control.signal }, (file) => applyCodebook(table, file)) : table;
}

async function readData(file: OpenFile): Promise<LabelledTable> {
  const kind = await recognise(file.input);
  if (kind === "spss") return (await import("./spss/read-spss.js")).readSpss(file);
  if (kind === "stata") return (await import("./stata/read-stata.js")).readStata(file);
  if (kind === "parquet") return (await import("./parquet/read-parquet.js")).readParquet(file);
  if (kind === "tripleS") return (await import("./triple-s/read-triple-s.js")).readTripleS(file);
  if (kind === "json")
    throw new UserError("the file is JSON; export the responses as CSV, and give a Qualtrics .qsf as the codebook");
  const metadata = kind === "text" && (await companionOf(file.path, ["sss"]));
  if (metadata && metadata !== file.path) {
    const { readTripleS } = await import("./triple-s/read-triple-s.js");
    return withFile(metadata, file.control, (described) => readTripleS(described, file.path));
  }
  return (await import("./sheets/read-sheet.js")).readSheet(await sheetOf(file, kind));
}

async function applyCodebook(table: LabelledTable, file: OpenFile): Promise<LabelledTable> {
  const kind = await recognise(file.input);
  if (kind !== "json") return (await import("./codebooks/wordings.js")).withWordings(table, await sheetOf(file, kind));
  const { readQsf } = await import("./codebooks/qsf.js");
  const { withQualtricsLabels } = await import("./codebooks/qualtrics-labels.js");
  const json = new TextDecoder().decode(await file.input.whole("the .qsf", "export the survey again"));
  return withQualtricsLabels(table, await readQsf(json));
}

async function sheetOf(file: OpenFile, kind: Kind): Promise<Sheet> {
  if (kind === "xlsx") return (await import("./xlsx/xlsx-sheet.js")).xlsxSheet(file);
  if (kind === "text") return (await import("./sheets/csv.js")).csvSheet(file);
  throw new UserError("a codebook must be a CSV, an .xlsx or a Qualtrics .qsf");
}
