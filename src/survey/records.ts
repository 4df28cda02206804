import type { Expression } from "./expression.js";
import type { Net } from "./question.js";

/** A UUID. Looser than RFC 9562, as GWI's pattern is. */
export const ID_PATTERN = /^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$/;

/** An audience as a definition, before it has an id. */
export interface AudienceDefinition {
  name: string;
  /** Says exactly which answers it takes, and any approximation. */
  description: string;
  /** Its members as the subject of a sentence: "Gen Z women", "people who trust the police". */
  phrase: string;
  expression: Expression;
}

export interface Audience extends AudienceDefinition {
  id: string;
  /** `instant` audiences are ready-made; `generated` ones may expire, `saved` ones never do. */
  type: "instant" | "generated" | "saved";
  /** The code of the dataset that it was defined on. It also works on that dataset's children. */
  dataset: string;
}

/** What every stored result carries, so that the store can tell who may open it. */
export interface Provenance {
  id: string;
  dataset: string;
  version: string;
  /** The codes of the locations that its figures come from. */
  locations: string[];
}

/** A finding, kept as its recipe and the dataset version that it ran on. */
export interface Insight extends Provenance {
  text: string;
  /** As they were defined at the time. None for everyone; several are compared side by side. */
  audiences: Audience[];
  question: string;
  /** The answer or net that the sentence is about. */
  answer: string;
  /** Where that is a net made for one prompt, which the question itself lacks. */
  net?: Net;
  /** The ids of the slices that its question was counted in. */
  slices: number[];
  /** The largest p-value that counted as a difference, given all that its prompt examined. Absent for no audience. */
  cutoff?: number;
  /** Set where it is about change: its slices are then counted wave by wave, and it has one audience at most. */
  trend?: {
    /** Where it follows an audience's size and not an answer; `question` and `answer` then name nothing in the dataset. */
    members?: Audience;
  };
}

/** One prompt's reply, which its `state_id` names. */
export interface StoredResult extends Provenance {
  prompt: string;
  insights: string[];
}

/** A conversation. The store does not look inside its context. */
export interface Chat extends Provenance {
  context: unknown;
}
