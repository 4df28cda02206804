import type { Weighed } from "../questionnaire/label.js";
import type { Option } from "../questionnaire/options.js";
import type { Profile } from "../questionnaire/profile.js";
import type { Term } from "../wording/terms.js";
import type { Claim, Sought } from "./claim.js";
import { SURENESS } from "./claim.js";

/** Where a questionnaire's text has a description's term. */
export interface Link {
  sureness: number;
  terms: Term[];
  /** The text names a member of the group that the term names. */
  member: boolean;
}

/** A description's term, and where a question has it. */
export interface Aligned extends Sought {
  inLabel?: Link;
  inOptions: Map<Option, Link>;
}

export interface Alignment {
  claim: Claim;
  profile: Profile;
  terms: Aligned[];
}

function surenessOf({ term, keys }: Sought, other: Term): number {
  if (term.pole && other.pole) {
    const equivalent = other.keys.some((key) => key.startsWith("=") && keys.has(key));
    return term.pole.quality === other.pole.quality ? SURENESS.exact : equivalent ? SURENESS.equivalent : 0;
  }
  if (term.role === "opining") return 0;
  if (term.role === "filler" && other.role === "filler") return term.word === other.word ? SURENESS.exact : 0;
  let best = 0;
  for (const key of other.keys) {
    // The thesaurus takes "watch" for "see" and "eat" for "food", but each verb keeps its own meaning here.
    if (!(key.startsWith("~") && (term.role !== "content" || other.role !== "content")))
      best = Math.max(best, keys.get(key) ?? 0);
  }
  return best;
}

function linkTo(sought: Sought, terms: readonly Term[], members: boolean): Link | undefined {
  // Most texts have nothing of it, and a list may have hundreds.
  const isSought = (key: string): boolean => sought.keys.has(key);
  if (!terms.some(({ pole, keys, memberOf }) => pole ?? (keys.some(isSought) || memberOf.some(isSought))))
    return undefined;
  const sureness = terms.map((term) => surenessOf(sought, term));
  const best = Math.max(0, ...sureness);
  const kinds = members ? terms.filter((term) => term.memberOf.some((key) => sought.keys.has(key))) : [];
  if (best < SURENESS.member && kinds.length) return { sureness: SURENESS.member, terms: kinds, member: true };
  if (!best) return undefined;
  return { sureness: best, terms: [...terms.filter((_, i) => sureness[i]), ...kinds], member: false };
}

export function align(claim: Claim, profile: Profile): Alignment {
  const label = profile.label.map(({ term }) => term);
  const terms = claim.sought.map((sought): Aligned => {
    const inOptions = new Map<Option, Link>();
    for (const option of profile.options) {
      const link = linkTo(sought, option.terms, true);
      if (link) inOptions.set(option, link);
    }
    return { ...sought, inLabel: linkTo(sought, label, false), inOptions };
  });
  return { claim, profile, terms };
}

export const isMeaningful = ({ term }: Pick<Sought, "term">): boolean =>
  ["content", "pole", "relation"].includes(term.role);

/** The terms of the label, or of one answer, that the description has too. */
export function matchedIn({ terms }: Alignment, option?: Option): Set<Term> {
  return new Set(terms.flatMap((aligned) => (option ? aligned.inOptions.get(option) : aligned.inLabel)?.terms ?? []));
}

const LISTED = 0.25;
const CIRCUMSTANCE = 0.5;
const LONGEST_LISTED = 3;

/**
 * How much of a text's weight the description says and leaves unsaid. The other members of a list ("car, van or
 * motorcycle") count for little, and so do the circumstances that a question ends with.
 */
export function weightsSaid(text: readonly Weighed[], matched: ReadonlySet<Term>): { said: number; unsaid: number } {
  const last = Math.max(
    ...[...matched]
      .filter(({ role }) => role !== "anyone" && role !== "filler")
      .map(({ circumstance }) => circumstance),
  );
  const weighty = text.filter(({ said }) => said);
  const keys = new Set([...matched].map((term) => term.keys[0]));
  let [said, unsaid] = [0, 0];
  const sections = new Set([...matched].map(({ section }) => section));
  for (const { term, weight, said: worth } of weighty) {
    const beside = sections.has(term.section);
    const segment = beside ? weighty.filter((other) => other.weight && other.term.segment === term.segment) : [];
    const listed = beside && segment.length <= LONGEST_LISTED && !segment.some((other) => matched.has(other.term));
    if (matched.has(term)) said += worth;
    else if (!keys.has(term.keys[0]))
      unsaid += weight * (listed ? LISTED : beside && term.circumstance > last ? CIRCUMSTANCE : 1);
  }
  return { said, unsaid };
}

/** From 0 to 1; 1 for a text that has no weight to say. */
export function coverage(text: readonly Weighed[], matched: ReadonlySet<Term>, mostUnsaid = Infinity): number {
  const { said, unsaid } = weightsSaid(text, matched);
  return unsaid ? said / (said + Math.min(unsaid, mostUnsaid)) : 1;
}
