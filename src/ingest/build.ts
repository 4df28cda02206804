import type { PackedSlice } from "../engine/engine.js";
import { type Dataset, DEFAULT_SETTINGS } from "../survey/dataset.js";
import type { Question } from "../survey/question.js";
import { everyAnswer } from "./line-up/shape.js";

/** A dataset version in the making. The steps of an import change it in place; nothing sees it until it is committed. */
export interface Build {
  dataset: Omit<Dataset, "version">;
  /** The slices that this import has made, by id. */
  packed: Map<number, PackedSlice>;
  /** Where a dataset is rebuilt from nothing, the questions that it had, so that they keep their codes. */
  former?: readonly Question[];
}

export function emptyBuild(code: string): Build {
  const lists = { waves: [], locations: [], slices: [], questions: [], grids: [], audiences: [], synonyms: [] };
  const settings = structuredClone(DEFAULT_SETTINGS);
  return {
    dataset: { code, name: code, description: "", ...lists, weighting: { kind: "none" }, settings },
    packed: new Map(),
  };
}

export function buildOn({ version: _version, ...dataset }: Dataset): Build {
  return { dataset: structuredClone(dataset), packed: new Map() };
}

/** The build as it stands, for code that reads datasets. It is a new object, since look-ups are cached on it. */
export function snapshot({ dataset }: Build): Dataset {
  return { ...structuredClone(dataset), version: "" };
}

/** Whether it came from this dataset's files, and was neither computed nor copied from a parent. */
export function isFromFile(question: Question): boolean {
  return question.columns.length > 0 && !question.inherited;
}

/** Records that a slice asked a question, and offered the answers with these codes. */
export function recordAsked(question: Question, slice: number, isOffered: (code: string) => boolean): void {
  question.askedIn.push(slice);
  for (const answer of everyAnswer(question)) {
    if (isOffered(answer.code)) continue;
    answer.notOfferedIn ??= [];
    answer.notOfferedIn.push(slice);
  }
}

/** Takes slices out. Their questions stay until `tidy`, so that a replacement keeps their codes. */
export function forgetSlices({ dataset }: Build, ids: ReadonlySet<number>): void {
  const kept = (id: number): boolean => !ids.has(id);
  dataset.slices = dataset.slices.filter((slice) => kept(slice.id));
  for (const question of dataset.questions) {
    question.askedIn = question.askedIn.filter(kept);
    for (const answer of everyAnswer(question)) {
      if (answer.notOfferedIn?.some(kept)) answer.notOfferedIn = answer.notOfferedIn.filter(kept);
      else delete answer.notOfferedIn;
    }
  }
}
