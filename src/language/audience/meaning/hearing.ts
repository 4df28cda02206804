import type { Dataset } from "../../../survey/dataset.js";
import type { Embedder } from "../../models.js";
import { claimsOf } from "../grounding/claim.js";
import { withForms } from "../grounding/forms.js";
import type { Term } from "../wording/terms.js";
import type { Token } from "../wording/tokens.js";
import { isWorthHearing } from "./bars.js";
import type { Doubt } from "./doubts.js";
import type { Listed } from "./shortlist.js";

/** A shortlisted question, with the model's vector for each term of its label and of its likeliest answers. */
export interface Heard extends Listed {
  /** Empty where it was not worth hearing. */
  vectors: ReadonlyMap<Term, Float32Array>;
  /** How far its likeness is above that of the best other question. */
  lead: number;
}

/** What the model makes of some words of a description, and of the questions that they may be about. */
export interface Hearing {
  /** The words have no vectors where no question was worth hearing. */
  vectors: ReadonlyMap<string, Float32Array | undefined>;
  questions: Heard[];
}

const MOST_HEARD = 2;
/** A question that is this far behind the best is hardly ever taken, so it need not be heard. */
const FAR_BEHIND = 0.06;
/** Of a longer label, only the start and the end are heard, since its subject is at one of them. */
const MOST_LABEL_WORDS = 30;
const MOST_OPTION_WORDS = 10;

async function vectorsOf({ profile, options }: Listed, embedder: Embedder): Promise<Map<Term, Float32Array>> {
  const { tokens, label } = profile;
  const half = MOST_LABEL_WORDS / 2;
  const heard = [
    ...tokens.filter((_, at) => at < half || at >= tokens.length - half),
    ...options.flatMap((option) => option.tokens.slice(0, MOST_OPTION_WORDS)),
  ];
  const vectors = await embedder.embedWords(heard.map(({ word }) => word));
  const placed = (terms: readonly Term[], text: readonly Token[]): [Term, Float32Array][] =>
    terms.flatMap((term) => {
      const vector = vectors[heard.indexOf(text[term.at]!)];
      return vector ? [[term, vector]] : [];
    });
  const labelTerms = label.map(({ term }) => term);
  return new Map([...placed(labelTerms, tokens), ...options.flatMap((option) => placed(option.terms, option.tokens))]);
}

export async function hear(
  doubt: Doubt,
  shortlist: readonly Listed[],
  dataset: Dataset,
  embedder: Embedder,
): Promise<Hearing> {
  const [best = 0, next = 0] = shortlist.map(({ likeness }) => likeness);
  const near = shortlist.filter(
    ({ profile, likeness }, place) =>
      profile.question === doubt.read || (place < MOST_HEARD && likeness > best - FAR_BEHIND),
  );
  const claim = withForms(claimsOf(doubt.tokens)[0]!);
  const worth = near.filter((listed) => isWorthHearing(listed, claim, dataset));
  const words = doubt.tokens.map(({ word }) => word);
  const [vectors, ...theirs] = await Promise.all([
    worth.length ? embedder.embedWords(words) : [],
    ...near.map((listed) => (worth.includes(listed) ? vectorsOf(listed, embedder) : new Map())),
  ]);
  return {
    vectors: new Map(words.map((word, at) => [word, vectors[at]])),
    questions: near.map((listed, place) => ({
      ...listed,
      vectors: theirs[place]!,
      lead: listed.likeness - (place ? best : next),
    })),
  };
}

const wordOf = ({ word }: Term): string => word.split(" ")[0]!;

export function wasHeard(term: Term, { vectors }: Hearing): boolean {
  return vectors.has(wordOf(term));
}

/** A phrase goes by its first word. */
export function vectorOf(term: Term, { vectors }: Hearing): Float32Array | undefined {
  return vectors.get(wordOf(term));
}
