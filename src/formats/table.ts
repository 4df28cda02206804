/** `null` is a blank cell, or the format's own "no value". Text is trimmed, and a number stored as text is a number. */
export type Value = number | string | null;

/** One column, coded against the list of its values. */
export interface Column {
  /** For a spreadsheet or CSV, the first header row's text. Columns under one question's heading share it. */
  name: string;
  /** The file's or the codebook's wording; "" where there is none. */
  label: string;
  /** The option or grid item, where the file gives it apart from the question. */
  item?: string;
  valueLabels: Map<number | string, string>;
  /** Whether the file declares a value missing. */
  isMissing(value: number | string): boolean;
  /** Its distinct values. `values[0]` is always null. */
  values: Value[];
  /** How many rows hold each of `values`. */
  counts: number[];
  /** For each of `rows`, or for every row, a position in `values`. Each call unpacks them afresh. */
  codes(rows?: Uint32Array): Uint8Array | Uint16Array | Uint32Array;
  /** What the file itself says of the column. `bookkeeping` is a survey platform's own: ids, dates, progress. */
  declared?: "date" | "freeText" | "bookkeeping" | "nominal" | "ordinal" | "quantity";
}

/** Columns that the file declares to be one multi-select. */
export interface MultiResponseSet {
  name: string;
  label: string;
  /** Positions in `columns`. */
  columns: number[];
  /** The value that counts as ticked. Without one, each column holds one of the mentioned answers. */
  ticked?: number | string;
}

/** What every format is read into. */
export interface LabelledTable {
  /** For the import report: "SPSS", "CSV (Qualtrics)". */
  format: string;
  rows: number;
  columns: Column[];
  multiResponseSets: MultiResponseSet[];
  /** The name of the weight column, where the file declares one. */
  weight?: string;
  /** The number by which a person finds a row in the file, for error messages. */
  rowNumber(row: number): number;
  /** What the reader decided or left out, for the import report. */
  notes: string[];
}
