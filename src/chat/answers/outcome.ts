import type { Means } from "../../analysis/insights/answer-prompt.js";
import type { SoftFailure } from "../../analysis/insights/failures.js";
import type { Sources } from "../../analysis/sources.js";
import type { Intent } from "../../language/question/intents.js";
import type { Insight } from "../../survey/records.js";
import type { ChatReply, Suggestion } from "../contract.js";
import type { Interpretation } from "../interpret.js";

/** What a turn found, or why it found nothing. */
export interface Outcome {
  /** Sentences that lead the reply: a refusal, or figures that are no insight. */
  lead?: string[];
  error?: ChatReply["error"];
  insights?: Insight[];
  /** Where the next page starts, if there is one. */
  nextOffset?: number;
  sources?: Sources;
  notes?: (string | undefined)[];
  suggestions?: Suggestion[];
}

export type Answerer = (read: Interpretation, intent: Intent, means: Means) => Promise<Outcome>;

/** How many insights a reply holds. */
export const PAGE = 8;

export function failed(failure: SoftFailure | undefined): Pick<Outcome, "error" | "lead"> {
  return failure ? { error: failure.error, lead: [failure.message] } : {};
}
