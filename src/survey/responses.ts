/** Stands in `SingleResponses.answers` for those whom the questionnaire took past the question. */
export const ROUTED_PAST = "_routed_past";

/** The responses to a `single` or `number` question. */
export interface SingleResponses {
  /** Answer codes, and perhaps `ROUTED_PAST`. The question, not this list, says which are in the base. */
  answers: string[];
  /** For each respondent, 0 for no answer, else 1 + a position in `answers`. */
  chosen: Uint8Array | Uint16Array;
  /** The exact values of a `number`; NaN where there is none. */
  values?: Float64Array;
}

/** How a respondent stands towards a multi-select. */
export const MultiStatus = { noAnswer: 0, answered: 1, routedPast: 2, dontKnow: 3 } as const;

export interface MultiResponses {
  answers: string[];
  /** A `MultiStatus` for each respondent. */
  status: Uint8Array;
  /** For each answer, a bit for each respondent: respondent r is bit `r & 31` of word `r >>> 5`. */
  ticked: Uint32Array[];
}

export type Responses = SingleResponses | MultiResponses;

/** One slice's respondents, unpacked: what ingest makes and the engine packs. All weights are above zero. */
export interface SliceData {
  weights: Float64Array;
  /** Hashes of the respondents' ids, kept only for joining a child dataset. */
  idHashes?: BigUint64Array;
  /** By question code, for the questions that the slice asked. */
  responses: Map<string, Responses>;
}
