import type { Choice } from "../choosing/choice.js";
import { type Aligned, type Alignment, isMeaningful, type Link, matchedIn } from "../grounding/align.js";
import { isAside } from "../questionnaire/label.js";
import { isNegation, type Term } from "../wording/terms.js";

/** A claim, a question, and the answers that the one takes from the other. */
export interface Match extends Alignment {
  choice: Choice;
  /** The claim names answers, where it might have affirmed the label. */
  named: boolean;
  /** The label's terms that the claim has too. */
  matched: Set<Term>;
}

export function matchOf(alignment: Alignment, choice: Choice): Match {
  return { ...alignment, choice, named: choice.named !== undefined, matched: matchedIn(alignment) };
}

/** The surest place where the label, or the answers that count, have a term. */
export function linkOf({ inLabel, inOptions }: Aligned, { choice, named }: Match): Link | undefined {
  const inAnswers = named ? choice.options.map((option) => inOptions.get(option)) : inOptions.values();
  return [inLabel, ...inAnswers].filter((link) => link !== undefined).sort((a, b) => b.sureness - a.sureness)[0];
}

/** The claim's words that neither the label nor the answers that count have. */
export function lackedBy(match: Match): Term[] {
  return match.terms.filter((aligned) => isMeaningful(aligned) && !linkOf(aligned, match)).map(({ term }) => term);
}

/** Where a label has a negation, the rules may have taken its wrong side. */
export function mayBeTurned({ named, profile: { label, tokens } }: Match): boolean {
  return !named && label.some(({ term }) => isNegation(term.role) && !isAside(tokens, term));
}

/** The claim reports a judgement or a wish, and not a plain fact. */
export function judges({ claim, terms }: Alignment): boolean {
  return claim.opining || terms.some(({ term }) => term.pole || term.relation === "want");
}
