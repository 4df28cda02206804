import { z } from "zod";
import type { ImportReport } from "../../../manage/report.js";
import { studySchema } from "../../../manage/study/schema.js";
import type { StoreOptions } from "../../../store/parts.js";
import type { Failure } from "../../../survey/errors.js";

const { shape } = studySchema;

/** What a browser may say of an import. None of it is a path. */
export const choicesSchema = z
  .strictObject({
    name: z.string(),
    weight: z.string(),
    unweighted: z.boolean(),
    population: z.number().positive(),
    wave: z.string(),
    waveColumn: z.string(),
    location: z.string(),
    locationColumn: z.string(),
    match: shape.match,
    base: shape.base,
    dontKnow: shape.dont_know,
    questions: shape.questions,
    dryRun: z.boolean(),
  })
  .partial()
  .extend({ dataset: z.string() });

export type ImportChoices = z.output<typeof choicesSchema>;

export interface ImportJob {
  store: StoreOptions;
  file: string;
  codebook?: string;
  choices: ImportChoices;
}

/** What a file holds. It is told even where the import then stops, so that the user has something to choose from. */
export interface FileOutline {
  columns: { name: string; label: string }[];
  declaredWeight?: string;
  likelyWeights: string[];
}

/** One line of an import's reply. The last is its report or its error. */
export type ImportEvent =
  | { stage: string; fraction: number }
  | { outline: FileOutline }
  | { report: ImportReport }
  | { error: string; failure?: Failure };
