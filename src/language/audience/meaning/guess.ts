import { likeness } from "../../models.js";
import { type Aligned, type Alignment, align, isMeaningful, matchedIn } from "../grounding/align.js";
import { asAskedBy } from "../grounding/candidates.js";
import type { Claim, Sought } from "../grounding/claim.js";
import type { Option } from "../questionnaire/options.js";
import type { Term } from "../wording/terms.js";
import { type Heard, type Hearing, vectorOf } from "./hearing.js";
import type { Listed } from "./shortlist.js";
import { linesWith } from "./word-lists.js";
import { areSynonyms } from "./word-ties.js";

/** A word of a claim that a question does not have. */
export interface Loose {
  term: Term;
  /** The question's term that it is read as. With none, it is taken to add nothing to the question. */
  means?: Term;
  /** `listed` is by the lists of similar phrases. */
  tie?: "listed" | "synonym";
}

/** A claim, set against a question that may have only some of its words. */
export interface Guess {
  alignment: Alignment;
  heard: Heard;
  /** The answer that it is taken to name. */
  option?: Option;
  loose: Loose[];
}

const GUESSED_SURENESS = 0.9;

/** A pole that the question has no use for may be meant as a plain word: "bothered" for "a problem". */
function isLoose({ term, needed, inLabel, inOptions }: Aligned, { profile }: Alignment, option?: Option): boolean {
  if (inLabel ?? (option ? inOptions.has(option) : inOptions.size)) return false;
  return needed || (term.pole !== undefined && !profile.qualities.size);
}

function tieTo(other: Term, { profile, options }: Listed, term: Term, claim: Claim): Loose["tie"] {
  const { tokens } = options.find(({ terms }) => terms.includes(other)) ?? profile;
  const lines = linesWith(claim.tokens, term.at);
  const listed = linesWith(tokens, other.at).some((line) => lines.includes(line));
  return listed ? "listed" : areSynonyms(term.word, other.word) ? "synonym" : undefined;
}

/** The words of a claim that a question has nowhere, each with whether anything ties it to a word there. */
export function missingFrom(listed: Listed, claim: Claim): { term: Term; tied: boolean }[] {
  const { profile, options } = listed;
  const strict = align(asAskedBy(claim, profile), profile);
  const theirs = [...profile.label.map(({ term }) => term), ...options.flatMap(({ terms }) => terms)];
  return strict.terms
    .filter((aligned) => isLoose(aligned, strict))
    .map(({ term }) => ({
      term,
      tied: theirs.some((other) => tieTo(other, listed, term, claim)),
    }));
}

/** Likeness only chooses among the words that are tied to it: the model finds "died" very like "living". */
function looseOf(term: Term, unsaid: readonly Term[], claim: Claim, heard: Heard, hearing: Hearing): Loose {
  const tied = unsaid.map((means) => ({ term, means, tie: tieTo(means, heard, term, claim) })).filter(({ tie }) => tie);
  const alike = (other: Term): number => likeness(vectorOf(term, hearing)!, heard.vectors.get(other)!);
  return tied.sort((a, b) => alike(b.means) - alike(a.means))[0] ?? { term };
}

function reworded({ term, means }: Loose): Sought {
  return {
    term: { ...term, role: means ? "content" : "filler", pole: undefined },
    keys: new Map(means ? [[means.keys[0]!, GUESSED_SURENESS]] : []),
    needed: means !== undefined,
  };
}

function guessOf(strict: Alignment, heard: Heard, hearing: Hearing, option?: Option): Guess {
  const { claim, profile, terms } = strict;
  const said = new Set([...matchedIn(strict), ...(option ? matchedIn(strict, option) : [])].map(({ keys }) => keys[0]));
  const unsaid = [...profile.label.map(({ term }) => term), ...(option?.terms ?? [])].filter(
    (term) => heard.vectors.has(term) && (isMeaningful({ term }) || term.role === "filler") && !said.has(term.keys[0]),
  );
  const loose = terms
    .filter((aligned) => isLoose(aligned, strict, option))
    .map(({ term }) => looseOf(term, unsaid, claim, heard, hearing));
  const sought = claim.sought.map((one) => loose.filter(({ term }) => term === one.term).map(reworded)[0] ?? one);
  return { alignment: loose.length ? align({ ...claim, sought }, profile) : strict, heard, option, loose };
}

/** The ways to take a claim as a paraphrase of a heard question's label, or of one of its answers. */
export function guessesOf(claim: Claim, hearing: Hearing): Guess[] {
  return hearing.questions.flatMap((heard) => {
    const strict = align(asAskedBy(claim, heard.profile), heard.profile);
    const guesses = [undefined, ...heard.options].map((option) => guessOf(strict, heard, hearing, option));
    return guesses.filter(({ loose }) => !loose.length || heard.vectors.size > 0);
  });
}
