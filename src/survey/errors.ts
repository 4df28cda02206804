import { distance } from "fastest-levenshtein";

export type Failure = "invalid" | "not_found" | "forbidden" | "conflict" | "limit" | "damaged" | "unavailable";

/** A failure whose message is written for the caller. Any other error is internal, and reaches only the log. */
export class UserError extends Error {
  readonly failure: Failure;

  constructor(message: string, failure: Failure = "invalid", options?: ErrorOptions) {
    super(message, options);
    this.name = "UserError";
    this.failure = failure;
  }
}

const LONGEST_COMPARED = 200;

/** The valid names that look most like a mistyped one, best first. */
function nearestNames(name: string, valid: Iterable<string>, count = 3): string[] {
  const typed = name.slice(0, LONGEST_COMPARED).toLowerCase();
  const gap = (candidate: string): number => {
    const known = candidate.slice(0, LONGEST_COMPARED).toLowerCase();
    return distance(typed, known) / Math.max(typed.length, known.length) - (known.includes(typed) ? 1 : 0);
  };
  return [...new Set(valid)]
    .map((candidate) => ({ candidate, gap: gap(candidate) }))
    .sort((a, b) => a.gap - b.gap)
    .slice(0, count)
    .map(({ candidate }) => candidate);
}

/** For example: `unknown question "agee"; nearest: "age", "wage"`. */
export function unknownName(what: string, name: string, valid: Iterable<string>): UserError {
  const nearest = nearestNames(name, valid).map((candidate) => JSON.stringify(candidate));
  const hint = nearest.length ? `; nearest: ${nearest.join(", ")}` : "";
  return new UserError(`unknown ${what} ${JSON.stringify(name.slice(0, LONGEST_COMPARED))}${hint}`, "not_found");
}
