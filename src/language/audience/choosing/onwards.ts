import { type Alignment, isMeaningful } from "../grounding/align.js";
import { STRENGTH } from "../questionnaire/lean.js";
import { textOf } from "../wording/tokens.js";
import type { Choice } from "./choice.js";

const BEYOND = /(?:^| )(?:(?<up>above|(?:better|higher) than)|below|before|after|(?:worse|lower) than|than)$/;

/** Which way a claim runs from the answer that it names, and whether it starts there or just beyond. */
function directionOf(
  { claim, terms, profile }: Alignment,
  { options }: Choice,
): { up: boolean; beyond: boolean } | undefined {
  const onwards = terms.find(({ term }) => term.role === "upwards" || term.role === "downwards");
  if (claim.amount ?? claim.rate) return undefined;
  if (
    /\bat least\b/.test(textOf(claim.tokens)) &&
    ![profile, ...options].some(({ tokens }) => /\bat least\b/.test(textOf(tokens))) &&
    profile.shape !== "frequency"
  )
    return {
      up: (options[0]?.lean ?? 0) > -STRENGTH.slight || !options[0]!.terms.some(({ pole }) => pole?.sign === -1),
      beyond: false,
    };
  if (claim.habit && onwards?.term.role === "upwards") return undefined;
  if (onwards) {
    const worded = onwards.inLabel ?? options.every((option) => onwards.inOptions.has(option));
    return worded ? undefined : { up: onwards.term.role === "upwards", beyond: false };
  }
  const naming = terms.filter(
    (aligned) =>
      (isMeaningful(aligned) || aligned.term.word === "average") &&
      !aligned.inLabel &&
      (aligned.inOptions.size || !isMeaningful(aligned)),
  );
  // The label's own word may stand between, as in "below grade C".
  const isLabels = (at: number): boolean => terms.some(({ term, inLabel }) => term.at === at && inLabel);
  const found = naming
    .map(({ term: { at } }) => textOf(claim.tokens.slice(0, isLabels(at - 1) ? at - 1 : at)).match(BEYOND))
    .find(Boolean);
  const last = found?.[0].split(" ").at(-1);
  const worded = [profile, ...options].some(({ tokens }) => tokens.some(({ word }) => word === last));
  return found && !worded ? { up: found.groups!.up !== undefined, beyond: true } : undefined;
}

/** Those who are "not above average" are all but one side of the scale, its middle included. */
export function chooseNotBeyond({ claim, profile: { shape, options } }: Alignment): Choice | undefined {
  const found = textOf(claim.tokens).match(/\bnot (?:(above)|below) (?:the )?average\b/);
  if (!found || shape !== "stance" || !options.some(({ tokens }) => tokens.some(({ word }) => word === "average")))
    return undefined;
  return { options: options.filter(({ lean = 0 }) => (found[1] ? lean > 0 : lean < 0)), not: true };
}

/** "Good or better" and "below average" run on to the end of a scale. Which way is up in a list, nothing says. */
export function runOn(alignment: Alignment, choice: Choice): Choice | undefined {
  const { shape, options } = alignment.profile;
  const direction = directionOf(alignment, choice);
  if (!direction) return choice;
  const sign = direction.up ? 1 : -1;
  const start = Math.min(...choice.options.map(({ lean = Number.NaN }) => sign * lean));
  if (shape !== "stance" || !Number.isFinite(start)) return undefined;
  return {
    ...choice,
    options: options.filter(
      ({ lean = Number.NaN }) => sign * lean > start || (sign * lean === start && !direction.beyond),
    ),
  };
}
