import { AUDIENCE_COMPARISON } from "./audience-comparison.js";
import { AUDIENCE_INVESTIGATION } from "./audience-investigation.js";
import { DICTIONARY } from "./dictionary.js";
import { SEGMENT_REQUESTS } from "./segment-requests.js";

/** A way of working, written for an assistant. */
export interface Skill {
  key: string;
  description: string;
  /** Markdown that needs only the ten core tools. */
  content: string;
  /** A section added where the analyst's tools are served too. */
  withAnalystTools: string;
}

export const SKILLS: Skill[] = [AUDIENCE_COMPARISON, AUDIENCE_INVESTIGATION, DICTIONARY, SEGMENT_REQUESTS];
