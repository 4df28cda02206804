import type { Dataset } from "../../../survey/dataset.js";
import type { Question } from "../../../survey/question.js";
import type { Hit, SearchIndex } from "../../search/search-index.js";
import { vocabularyOf } from "../../search/vocabulary.js";
import { MOST_COMPARED } from "../choosing/naming-terms.js";
import { align, isMeaningful } from "../grounding/align.js";
import { type Claim, claimsOf } from "../grounding/claim.js";
import { withForms } from "../grounding/forms.js";
import { essenceOf } from "../people/names.js";
import { subjectOf } from "../questionnaire/label.js";
import type { Option } from "../questionnaire/options.js";
import { type Profile, profileOf } from "../questionnaire/profile.js";
import { type Token, textOf } from "../wording/tokens.js";

/** A question that some words may be about. */
export interface Listed {
  profile: Profile;
  /** Its answers that are most like the words, best first. */
  options: Option[];
  /** How like the words the model finds an answer, or else the label. */
  meaningOf(option?: Option): number;
  /** A blend of that and of the words that it has. */
  likeness: number;
}

/** A word that is no rarer than this in a questionnaire is its theme. */
const THEME_RARITY = 0.5;
const MOST_HITS = 40;
/** Reading a question takes time, and one that is further down than this hardly ever rises to the top. */
const MOST_READ = 16;
/** A long list takes longest, so it must be nearly the best. */
const LONG_LIST_BEHIND = 0.05;
const MOST_OPTIONS = 3;
const WORDS_WEIGHT = 0.35;
/** An answer is read with its question, so the two together count for more than their mean. */
const TOGETHER = 0.6;

function listedOf(claim: Claim, profile: Profile, hit: Hit): Listed {
  const terms = align(claim, profile).terms.filter(isMeaningful);
  const heard = new Map(hit.answers.map(({ answer, meaning }) => [answer, meaning]));
  const own = Math.max(hit.label.meaning, hit.item ? (hit.label.meaning + hit.item.meaning) / 2 : 0);
  const meaningOf = (option?: Option): number => (option ? (heard.get(option.answer) ?? 0) : own);
  const likenessOf = (option?: Option): number => {
    const found = terms.filter(({ inLabel, inOptions }) => inLabel ?? (option && inOptions.has(option)));
    const meaning = option ? Math.max(meaningOf(option), (own + meaningOf(option)) * TOGETHER) : own;
    return meaning + (WORDS_WEIGHT * found.length) / (terms.length || 1);
  };
  // "Happy people" may be asked only "Would you say that you are…?"
  const bare = terms.every(({ term }) => term.pole);
  const isTelling = ({ terms: own }: Option): boolean =>
    own.some(({ role }) => role === "content" || (bare && role === "pole"));
  // An answer may have a number beside its words: "1st - most deprived".
  const isSaid = (option: Option): boolean =>
    terms.some(({ term, inLabel, inOptions }) => term.role === "content" && !inLabel && inOptions.has(option));
  const rated = profile.options
    .filter((option) => isSaid(option) || (isTelling(option) && !option.amount && !option.rate))
    .map((option) => ({ option, likeness: likenessOf(option) }))
    .sort((a, b) => b.likeness - a.likeness);
  const options = rated.slice(0, MOST_OPTIONS).map(({ option }) => option);
  return { profile, options, meaningOf, likeness: Math.max(likenessOf(), rated[0]?.likeness ?? 0) };
}

/** The questions that are most like some words, best first. Those that the words `found` are kept from further down. */
export async function shortlistFor(
  tokens: readonly Token[],
  dataset: Dataset,
  index: SearchIndex,
  found: readonly Question[] = [],
): Promise<Listed[]> {
  const claim = withForms(claimsOf(tokens)[0]!);
  // The survey's own subject would draw every question that names it.
  const essence = essenceOf(tokens);
  const telling = essence.filter(
    ({ stem }) => !subjectOf(dataset).has(stem) || vocabularyOf(dataset).rarity(stem) > THEME_RARITY,
  );
  const text = textOf(telling.length ? telling : essence);
  const hits = await index.search(text, { limit: MOST_HITS, vector: index.embedCondition(text) });
  const mayRise = ({ question, score }: Hit, place: number): boolean =>
    place < MOST_READ && (question.answers.length <= MOST_COMPARED || score > hits[0]!.score - LONG_LIST_BEHIND);
  return hits
    .filter((hit, place) => mayRise(hit, place) || found.includes(hit.question))
    .map((hit) => listedOf(claim, profileOf(dataset, hit.question), hit))
    .sort((a, b) => b.likeness - a.likeness);
}
