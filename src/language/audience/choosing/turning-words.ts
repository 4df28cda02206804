import type { Alignment } from "../grounding/align.js";
import { STRENGTH } from "../questionnaire/lean.js";
import { textOf } from "../wording/tokens.js";
import type { Choice } from "./choice.js";

/** Words that mostly say nothing, where they turn a claim round: "least satisfied", "went off meat", "once owned". */
const TURNING =
  /(?<!\bat (?:the )?(?:very )?)\b(least)\b|\b(?:are|is|keeps?|kept|gone|went|stays?|h[eo]lds?) (off)\b|\b(once) (?:had|\w+ed)\b|\bare (done) with\b/;
const OPPOSING = /\b(?:vot|campaign|sid|protest)\w* (against)\b|\b(?:keep|kick|throw) .+ (out)$/;
/** Those whose health "could be better" or "was better a year ago" do not say that it is. */
const OTHERWISE =
  /\bcould be (?:\w+ )?(?:better|worse)\b|\b(?:were|was) (?:better|worse|higher|lower) (?!than).*\bago$/;
/** Nor do those who are "out of milk", "between jobs" or "would-be owners" say yes to "Do you…?" */
const LACKING =
  /\b(?:are|is|ran|run) (out) of\b|(?:^|\b(?:are|is|in|people|those) )(between) [a-z]+s$|^(would) be [a-z ]+s$|\b(exposed) to\b/;
const ENOUGH = /\b(enough)\b/;
const FEW = /\b(?:with|have|very) (few)\b/;

const asks = ({ profile }: Alignment, said: string): boolean =>
  [profile, ...profile.options].some(({ tokens }) => tokens.some(({ word }) => word === said));

/** The word that a pattern finds in a claim, where the question lacks it. */
function unasked(alignment: Alignment, pattern: RegExp): string | undefined {
  const word = textOf(alignment.claim.tokens).match(pattern)?.slice(1).find(Boolean);
  return word && !asks(alignment, word) ? word : undefined;
}

function undoes(alignment: Alignment): boolean {
  const { claim, profile } = alignment;
  const ofNow = /^do you(?: \w+){1,4}(?: \?)?$/.test(textOf(profile.tokens));
  const supposed = OTHERWISE.test(textOf(claim.tokens)) && !asks(alignment, "could");
  return supposed || (ofNow && unasked(alignment, LACKING) !== undefined);
}

/** Answers that are surely not meant: a party for those who "voted against" it, and any numbers for "few" or "not even two". */
export function contradicts(alignment: Alignment, { named, options, not }: Choice): boolean {
  const { claim, profile } = alignment;
  if (not && /\bnot even\b/.test(textOf(claim.tokens)))
    return claim.tokens.some(({ value, word }) => value !== undefined || word === "once" || word === "twice");
  if ((profile.shape === "bands" || profile.shape === "number") && !claim.amount && unasked(alignment, FEW))
    return true;
  if (undoes(alignment) || (claim.negated && profile.shape === "frequency" && unasked(alignment, ENOUGH))) return true;
  const affirms = named !== undefined || options.every(({ lean = 1 }) => lean > 0);
  return affirms && !claim.negated && unasked(alignment, OPPOSING) !== undefined;
}

/** Whether answers were taken for a claim without heed to a word that turns it round. */
export function missesTurn(alignment: Alignment, choice: Choice): boolean {
  const { claim, profile, terms } = alignment;
  if (contradicts(alignment, choice)) return true;
  if (choice.named !== undefined || choice.not || claim.negated || claim.amount) return false;
  const turning = unasked(alignment, TURNING);
  if (turning) return turning !== "once" || profile.tense === "now";
  // "Hardly satisfied" may be "Slightly satisfied", but never plainly "Satisfied".
  const scant = terms.some(({ term }) => /^(?:hardly|barely)$/.test(term.word) && !asks(alignment, term.word));
  return scant && profile.shape === "stance" && choice.options.every(({ lean = 0 }) => lean > STRENGTH.slight);
}
