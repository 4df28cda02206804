import type { Sources } from "../analysis/sources.js";
import type { Insight } from "../survey/records.js";
import type { ChatReply, Reading, Suggestion } from "./contract.js";

/** What a turn found, or why it found nothing. */
export interface Outcome {
  /** Sentences that lead the reply: a refusal, or figures that are no insight. */
  lead?: string[];
  error?: ChatReply["error"];
  insights?: Insight[];
  hasMore?: boolean;
  sources?: Sources;
  notes?: (string | undefined)[];
  suggestions?: Suggestion[];
  /** The questions that the topic came to, where they are not those that its words match. */
  questions?: Reading["questions"];
}

/** How many insights a reply holds. */
export const PAGE = { usual: 8, distribution: 20 };
