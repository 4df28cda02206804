import type { Split } from "../language/question/split-question.js";
import type { ScopeReading } from "../language/scope/read-scope.js";
import type { Memory } from "./thread.js";

// How a sentence stands to the turn before it.

/** A `follow-up` leans on the earlier turn, a `new` question does not, and an `open` one does where it can. */
type Bearing = "follow-up" | "open" | "new";

/** One sentence as it was read, and what came before it. For a new question, that is `NO_THREAD`. */
export interface Step {
  split: Split;
  scope: ScopeReading;
  earlier: Memory;
}

/** Where the chat is `placed` somewhere and a question names no other place, its "people" are those who live there. */
export function bearingOf(split: Split, placed = false): Bearing {
  const { continues, more, about, narrows, topic, groups, whole, refersBack } = split;
  if (continues || more || narrows || about === "earlier") return "follow-up";
  if (!topic) return groups.length > 0 && whole && !refersBack ? "new" : "follow-up";
  return groups.length || (about === "anyone" && !placed) ? "new" : "open";
}

export function asksAnew({ split, earlier }: Step): boolean {
  return (
    split.topic !== "" ||
    split.wholeSurvey ||
    (split.intent === "targets" && earlier.groups.length > 0 && !split.refersBack)
  );
}
