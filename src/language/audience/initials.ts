import type { Dataset } from "../../survey/dataset.js";
import { oncePer } from "../../survey/once-per.js";
import { vocabularyOf } from "../search/vocabulary.js";
import { isStopWord } from "../words/terms.js";
import { lexicon } from "./wording/lexicon.js";
import { type Token, tokensOf } from "./wording/tokens.js";

const INITIALS = /^\p{Lu}\p{L}{1,3}\p{Lu}$/u;
/** Words with capitals, and the small ones between them. */
const NAME = /\p{Lu}\p{L}+(?:[ -](?:(?:of|and|for|the) )*\p{Lu}\p{L}+)+/gu;

/** A questionnaire's names by their initials, with and without those of the small words. */
const namesOf = oncePer((dataset: Dataset) => {
  const names = new Map<string, string>();
  for (const name of vocabularyOf(dataset).texts.flatMap((text) => text.match(NAME) ?? [])) {
    const words = name.toLowerCase().split(/[ -]/);
    for (const kept of [words, words.filter((word) => !isStopWord(word))])
      names.set(kept.map((word) => word[0]).join(""), words.join(" "));
  }
  return names;
});

/** Initials that neither the questionnaire nor the lexicon has, as the questionnaire's name that they stand for. */
export function spelledOut(token: Token, dataset: Dataset): Token[] {
  if (!INITIALS.test(token.typed ?? "") || token.places || vocabularyOf(dataset).words.has(token.word)) return [token];
  const name = lexicon().equivalents.whole([token]) ? undefined : namesOf(dataset).get(token.word);
  if (!name) return [token];
  return tokensOf(name).map((word, at) => ({ ...word, typed: at ? "" : token.typed, tied: at > 0, capital: true }));
}
