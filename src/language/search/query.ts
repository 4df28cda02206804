import { kindsOf } from "../words/kinds.js";
import { foreignKinOf, rootsOf } from "../words/roots.js";
import { isStopWord, phraseWordsOf, stemOf, wordsOf } from "../words/terms.js";
import { type Entry, generalThesaurus, thesaurusWords } from "../words/thesaurus.js";
import { correctTypo } from "../words/typos.js";
import type { Vocabulary } from "./vocabulary.js";

/** One of a query's meaningful words, and where the questionnaire has it. */
export interface QueryWord {
  word: string;
  term: string;
  /** How much it counts: its rarity in the questionnaire. */
  weight: number;
  /** For each text: 1 where it has the word itself, less for a related one, else 0. */
  found: Float32Array;
}

export interface QueryOptions {
  /** Also match what a word covers: "Instagram" for "social media". */
  broaden?: boolean;
  /** How much a word counts, beside its rarity. By default, 1. */
  weigh?(word: string): number;
}

const STRENGTH = { exact: 1, same: 0.9, narrower: 0.75, root: 0.7, kind: 0.7 } as const;
const LONGEST_PHRASE = 4;
const MOST_WORDS = 40;
const MOST_NOUNS = 6;

/** Whether a value of `found` comes from the thesaurus. */
export function isRelated(found: number): boolean {
  return found >= STRENGTH.narrower && found < STRENGTH.exact;
}

/** A text with each mistyped word put right. */
export function mendTypos(text: string, vocabulary: Vocabulary): string {
  return text.replace(/[\p{L}\p{M}]+/gu, (typed) => {
    const [word = ""] = wordsOf(typed);
    if (vocabulary.textsWith(stemOf(word)).length || vocabulary.synonyms([word]).length || thesaurusWords().has(word))
      return typed;
    return correctTypo(word, vocabulary.words) ?? correctTypo(word, thesaurusWords()) ?? typed;
  });
}

export function queryWords(text: string, vocabulary: Vocabulary, { broaden, weigh }: QueryOptions): QueryWord[] {
  const { textsWith, textsSaying } = vocabulary;
  const words = phraseWordsOf(text)
    .slice(0, MOST_WORDS)
    .map((word): QueryWord => {
      const term = stemOf(word);
      return {
        word,
        term,
        weight: isStopWord(word) ? 0 : vocabulary.rarity(term) * (weigh?.(word) ?? 1),
        found: new Float32Array(vocabulary.texts.length),
      };
    });
  const mark = (span: readonly QueryWord[], texts: readonly number[], strength: number): void => {
    for (const text of texts) {
      for (const { found } of span) found[text] = Math.max(found[text]!, strength);
    }
  };

  for (const [start, word] of words.entries()) {
    mark([word], textsWith(word.term), STRENGTH.exact);
    const kin = broaden ? [...rootsOf(word.word), ...foreignKinOf(word.word, vocabulary.words)] : [];
    for (const term of kin) mark([word], textsWith(term), STRENGTH.root);
    const next = words[start + 1];
    if (next) mark([word, next], textsWith(stemOf(word.word + next.word)), STRENGTH.exact);
  }
  const phrases = phrasesIn(words, vocabulary);
  const isUsed = (phrase: string): boolean => textsSaying(phrase).length > 0;
  for (const span of broaden ? nounsIn(words, phrases) : []) {
    const noun = span.map(({ word }) => word).join("_");
    for (const kind of kindsOf(noun, isUsed)) mark(span, textsSaying(kind), STRENGTH.kind);
  }
  for (const { span, own, general } of phrases) {
    // In "home ownership", a phrase in its own right, neither word is an aside.
    if (broaden && span.length > 1)
      for (const word of span) if (word.weight) word.weight = vocabulary.rarity(word.term);
    for (const { to } of own) mark(span, to.flatMap(textsSaying), STRENGTH.exact);
    for (const { to, relation } of general)
      if (broaden || relation === "same") mark(span, to.flatMap(textsSaying), STRENGTH[relation]);
  }
  return words;
}

interface Phrase {
  span: QueryWord[];
  own: readonly Entry[];
  general: readonly Entry[];
}

/** The longest known phrases, so that "power" in "power cuts" is not looked up alone. */
function phrasesIn(words: readonly QueryWord[], vocabulary: Vocabulary): Phrase[] {
  const phrases: Phrase[] = [];
  let reached = 0;
  for (let start = 0; start < words.length; start++) {
    for (let end = Math.min(words.length, start + LONGEST_PHRASE); end > Math.max(start, reached); end--) {
      const span = words.slice(start, end);
      const said = span.map(({ word }) => word);
      const phrase = { span, own: vocabulary.synonyms(said), general: generalThesaurus()(said) };
      if (!phrase.own.length && !phrase.general.length) continue;
      phrases.push(phrase);
      reached = end;
    }
  }
  return phrases;
}

/** What to look up in the dictionary: pairs of words, and the words that are not part of a known phrase. */
function nounsIn(words: readonly QueryWord[], phrases: readonly Phrase[]): QueryWord[][] {
  const bound = new Set(phrases.flatMap(({ span }) => (span.length > 1 ? span : [])));
  const telling = words.filter(({ weight }) => weight > 0).slice(0, MOST_NOUNS);
  const pairs = telling.slice(1).map((word, at) => [telling[at]!, word]);
  return [...pairs, ...telling.filter((word) => !bound.has(word)).map((word) => [word])];
}
