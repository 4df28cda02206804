import { UserError } from "../survey/errors.js";
import type { JobControl } from "../survey/progress.js";
import { type OpenFile, withFile } from "./bytes/open-file.js";
import type { LabelledTable } from "./table.js";

export interface ReadOptions extends JobControl {
  codebook?: string;
}

export async function readTable(path: string, { codebook, ...control }: ReadOptions = {}): Promise<LabelledTable> {
  const table = await withFile(path, control, readData);
  if (!codebook) return table;
  const { withWordings } = await import("./codebooks/wordings.js");
  const { csvSheet } = await import("./sheets/csv.js");
  return withFile(codebook, {}, async ({ input }) => withWordings(table, await csvSheet(input)));
}

async function readData(file: OpenFile): Promise<LabelledTable> {
  const start = (await file.input.peek(4)).toString("latin1");
  if (!start) throw new UserError("the file is empty");
  if (start.startsWith("$FL")) return (await import("./spss/read-spss.js")).readSpss(file);
  const { csvSheet } = await import("./sheets/csv.js");
  return (await import("./sheets/read-sheet.js")).readSheet(await csvSheet(file.input));
}
