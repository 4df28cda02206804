import { resolve } from "node:path";
import type { z } from "zod";
import type { Report } from "./analysis/crosstab/report-schema.js";
import type { ChatReply, ChatRequest } from "./chat/contract.js";
import { storeOptions } from "./cli/environment.js";
import { loadModels } from "./language/load-models.js";
import { type ImportOptions, importFile } from "./manage/import-file.js";
import type { ImportReport } from "./manage/report.js";
import { importStudy } from "./manage/study/import-study.js";
import { readArguments } from "./server/mcp/arguments.js";
import { OWNER, openStore } from "./store/store.js";
import { chatGwi } from "./tools/chat-gwi.js";
import { crosstab, MAX_PAGE_ROWS } from "./tools/crosstab.js";
import type { Context, Tool } from "./tools/tool.js";

export { UserError } from "./survey/errors.js";
export type { ChatReply, ImportOptions, ImportReport, Report };

export interface OpenOptions {
  /** The data folder. Without it, the store is the command's: see OVERINDEX_HOME and OVERINDEX_DATABASE_URL. */
  home?: string;
  /** PostgreSQL, in place of SQLite in the data folder. */
  databaseUrl?: string;
  /** Where insights' links start. Without it they are paths. */
  publicUrl?: string;
}

type Crosstab = z.output<typeof crosstab.input>;

/** The `crosstab` tool's arguments. A text is a question's code or an audience's id. */
export interface CrosstabRequest extends Partial<Omit<Crosstab, "rows" | "columns">> {
  rows: (string | Crosstab["rows"][number])[];
  columns?: (string | Crosstab["columns"][number])[];
}

/** A store, with its owner's rights. A failure that the caller can mend rejects with a `UserError`. */
export interface Overindex {
  /** Adds a file to a dataset, or makes the dataset. If it fails, nothing has changed. */
  import(path: string, options: ImportOptions): Promise<ImportReport>;
  importStudy(path: string): Promise<ImportReport>;
  /** A question that the data cannot answer is no failure: the reply has an `error`, and says why. */
  ask(prompt: string, options?: Omit<ChatRequest, "prompt">): Promise<ChatReply>;
  crosstab(request: CrosstabRequest): Promise<Report>;
  close(): Promise<void>;
}

/** Opens a store, and makes it if there is none. Servers and commands can use it at the same time. */
export async function open({ home, databaseUrl, publicUrl = "" }: OpenOptions = {}): Promise<Overindex> {
  const place = home === undefined ? storeOptions() : { home: resolve(home) };
  const store = await openStore({ ...place, ...(databaseUrl && { databaseUrl }) });
  const closing = new AbortController();
  const context: Context = {
    view: store.view(OWNER),
    models: loadModels({ home: place.home, signal: closing.signal }),
    publicUrl: publicUrl.replace(/\/+$/, ""),
  };
  const call = async <Output extends z.ZodType>(
    tool: Tool<z.ZodType, Output>,
    given: object,
  ): Promise<z.output<Output>> => tool.output.parse(await tool.run(readArguments(tool, { ...given }), context));
  return {
    import: (path, options) => importFile(store, path, options),
    importStudy: (path) => importStudy(store, path),
    ask: (prompt, options) => call(chatGwi, { ...options, prompt }),
    // A program has room for more than an assistant's page.
    crosstab: (request) => call(crosstab, { limit: MAX_PAGE_ROWS, ...request }),
    close() {
      closing.abort();
      return store.close();
    },
  };
}
