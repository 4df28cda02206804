import type { Expression } from "./expression.js";
import type { Grid, Question } from "./question.js";

export interface Wave {
  code: string;
  name: string;
  /** Its first month, as YYYY-MM, where its name or the study file gives one. */
  date?: string;
  /** How many months it covers: 3 for a quarter, 12 for a year. */
  months?: number;
}

export interface Location {
  code: string;
  name: string;
  /** ISO 3166 alpha-2, for a country. */
  country?: string;
}

/** One wave in one location. */
export interface Slice {
  /** Small, and kept when other slices are added or hidden: it is not a position. */
  id: number;
  wave: string;
  location: string;
  respondents: number;
}

export interface Weighting {
  /** Only `projected` weights make a universe a number of people. */
  kind: "none" | "relative" | "projected";
  /** The column, or how the weights were computed. */
  source?: string;
  /** Each location's weights sum to about its sample size, so pooled figures count locations by that. */
  withinLocation?: true;
  /** What relative weights average, where that is a power of ten other than 1. */
  scale?: number;
}

/** Birth years, both included; the youngest has no `to`. */
export interface Generation {
  name: string;
  from: number;
  to?: number;
}

export interface DatasetSettings {
  /** No insight rests on a smaller effective base. */
  minimumBase: number;
  base: "answered" | "everyone";
  /** Overrules the files where set. */
  dontKnow?: "in" | "out";
  generations: Generation[];
}

/** One immutable version of a dataset, as far as the caller may see it. */
export interface Dataset {
  code: string;
  /** Set by the store. */
  version: string;
  name: string;
  description: string;
  synthetic?: true;
  /** The code of the dataset whose respondents this one recontacts. */
  parent?: string;
  /** The folders that it is listed under, outermost first. */
  folder?: string[];
  /** Oldest first. */
  waves: Wave[];
  locations: Location[];
  slices: Slice[];
  questions: Question[];
  grids: Grid[];
  weighting: Weighting;
  settings: DatasetSettings;
  /** Ready-made audiences from the study file. */
  audiences: { name: string; description?: string; expression: Expression }[];
  /** A term that users type, and the questionnaire's words for it. */
  synonyms: { term: string; means: string }[];
  /** What its study file said of its questions, so that later imports follow it too. Only importing reads it. */
  studyRules?: unknown;
}

export const DEFAULT_SETTINGS: DatasetSettings = {
  minimumBase: 30,
  base: "answered",
  generations: [
    { name: "Gen Alpha", from: 2010 },
    { name: "Gen Z", from: 1997, to: 2009 },
    { name: "Millennials", from: 1983, to: 1996 },
    { name: "Gen X", from: 1964, to: 1982 },
    { name: "Baby Boomers", from: 1946, to: 1963 },
    { name: "Silent Generation", from: 1927, to: 1945 },
  ],
};
