import { UserError } from "../../survey/errors.js";
import { counted } from "../../survey/text.js";

export const CROSSTAB_LIMITS = {
  column: 250,
  cell: 500_000,
  /** Unlike a question's cells, each of these takes a count of its own. */
  "audience cell": 20_000,
  "column test": 3_000_000,
};

/** Called before anything is counted. */
export function checkLimit(what: keyof typeof CROSSTAB_LIMITS, amount: number): void {
  const most = CROSSTAB_LIMITS[what];
  if (amount <= most) return;
  const fix =
    what === "column test" ? "ask for fewer rows or columns, or turn the tests off" : "split it into smaller ones";
  throw new UserError(
    `a crosstab may have ${counted(most, what)} at most, and this has ${amount.toLocaleString("en-US")}: ${fix}`,
    "limit",
  );
}
