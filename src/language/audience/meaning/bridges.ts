import type { Dataset } from "../../../survey/dataset.js";
import type { Answer, Question } from "../../../survey/question.js";
import { type Embedder, likeness, type Models } from "../../models.js";
import { type Hit, searchIndexOf } from "../../search/search-index.js";
import { vocabularyOf } from "../../search/vocabulary.js";
import { stemOf, wordsOf } from "../../words/terms.js";
import type { Bridge, Hints, Part } from "../part.js";
import { essenceOf } from "../people/names.js";
import { lexicon } from "../wording/lexicon.js";
import { termsIn } from "../wording/terms.js";
import { textOf, tokensOf } from "../wording/tokens.js";
import { isParticular, isVerb, type Kinship, kinOf, oppositesOf } from "./word-kin.js";

/** How sure each kinship is, and how alike the model must find the two words, since most words have several senses. */
const KINSHIPS: Record<Kinship | "spelling", { sureness: number; alike: number }> = {
  form: { sureness: 0.92, alike: 0.3 },
  spelling: { sureness: 0.9, alike: 0.6 },
  sense: { sureness: 0.86, alike: 0.42 },
  near: { sureness: 0.8, alike: 0.52 },
};
const SHARED_START = 4;
const OPPOSING = /^(?:un|in|im|ir|il|dis|non|anti|mis|de|over|under)/;
/** Not to know whether a thing is so is not to deny it. */
const KNOWING = /^(?:know|sure|unsure|remember|recall)/;
const MOST_KIN = 8;
const MOST_PARTS = 2;
const MOST_WORDS = 6;

/** A sentence as like as this may say one of its words otherwise. */
const PARAPHRASE = { sentence: 0.5, word: 0.28, sureness: 0.8, hits: 3, words: 12 };

function kinInSurvey(word: string, dataset: Dataset): [string, Kinship | "spelling"][] {
  const { textsWith, words } = vocabularyOf(dataset);
  // A questionnaire that has the word would not have said it another way.
  const known = textsWith(stemOf(word)).length > 0;
  const kin = [...kinOf(word)]
    .filter(
      ([other, kinship]) => !other.includes("_") && textsWith(stemOf(other)).length && (kinship === "form" || !known),
    )
    .reverse();
  const start = word.slice(0, Math.max(SHARED_START, word.length - 5));
  const spelt = [...words].filter(
    (other) =>
      (word.length > SHARED_START && other.startsWith(start)) ||
      (word.length >= SHARED_START && other.endsWith(word) && !OPPOSING.test(other)),
  );
  const all = [...kin, ...spelt.map((other): [string, "spelling"] => [other, "spelling"])];
  const stems = all.map(([other]) => stemOf(other));
  return all.filter((_, i) => stems[i] !== stemOf(word) && stems.indexOf(stems[i]!) === i).slice(0, MOST_KIN);
}

/** The dictionary proposes, and the model confirms. Without the model, only words of one root count. */
async function bridgesToKin(word: string, dataset: Dataset, embedder: Embedder | undefined): Promise<Bridge[]> {
  const kin = kinInSurvey(word, dataset);
  const [own, ...others] = (kin.length && (await embedder?.embed([word, ...kin.map(([other]) => other)]))) || [];
  return kin
    .filter(([, kinship], i) => (own ? likeness(own, others[i]!) >= KINSHIPS[kinship].alike : kinship === "form"))
    .map(([other, kinship]) => ({ word, means: other, sureness: KINSHIPS[kinship].sureness }));
}

function meaningsIn({ question, label, item, answers }: Hit): [Question | Answer, number][] {
  return [
    [question, Math.max(label.meaning, item?.meaning ?? 0)],
    ...answers.map(({ answer, meaning }): [Answer, number] => [answer, meaning]),
  ];
}

/** The texts of a hit that are so like the description that they may be its paraphrase. */
function paraphrasesIn(hit: Hit): { question: Question; text: string; meaning: number }[] {
  const { question } = hit;
  return meaningsIn(hit)
    .map(([source, meaning]) => ({
      question,
      text: source === question ? (question.grid?.item ?? question.label) : source.label,
      // An answer is read with its question.
      meaning: source === question ? meaning : Math.max(meaning, (meaning + hit.label.meaning) * 0.6),
    }))
    .filter(({ meaning }) => meaning >= PARAPHRASE.sentence);
}

/** Within a paraphrase, a verb or an adjective may stand for another that is merely like it. The lexicon's own verbs are kept out: "write" is like "read". */
async function bridgesInParaphrases(
  loose: readonly Pick<Bridge, "word" | "verb">[],
  said: ReadonlySet<string>,
  hits: readonly Hit[],
  embedder: Embedder,
): Promise<Bridge[]> {
  const bridges: Bridge[] = [];
  for (const { question, text } of hits
    .flatMap(paraphrasesIn)
    .sort((a, b) => b.meaning - a.meaning)
    .slice(0, 2)) {
    const stems = new Set(wordsOf(text).map(stemOf));
    const tokens = tokensOf(text);
    const reversing = lexicon().reversing.all(tokens);
    const unsaid = termsIn(tokens)
      .filter(
        ({ role, at }) =>
          role === "content" && !said.has(tokens[at]!.stem) && !reversing.some(({ start }) => start === at),
      )
      .map(({ at }) => tokens[at]!.word)
      .slice(0, PARAPHRASE.words);
    for (const { word, verb } of loose.filter(({ word }) => !stems.has(stemOf(word)))) {
      const opposites = new Set([...oppositesOf(word)].map(stemOf));
      if (!unsaid.length || [...stems].some((stem) => opposites.has(stem))) continue;
      const [own, ...others] = await embedder.embed([word, ...unsaid]);
      const alike = others.map((other, i) => (verb && !isVerb(unsaid[i]!) ? 0 : likeness(own!, other)));
      const best = Math.max(...alike);
      if (best >= PARAPHRASE.word)
        bridges.push({
          word,
          means: unsaid[alike.indexOf(best)]!,
          verb,
          sureness: PARAPHRASE.sureness,
          question,
        });
    }
  }
  return bridges;
}

/** What the dictionary and the model can add for some parts that found no clear reading. */
export async function hintsFor(parts: readonly Part[], dataset: Dataset, models: Models): Promise<Hints> {
  const [embedder, index] = await Promise.all([models.embedder(), searchIndexOf(dataset, models)]);
  const bridges: Bridge[] = [];
  const meanings = new Map<Question | Answer, number>();
  for (const { tokens } of parts.slice(0, MOST_PARTS)) {
    const terms = termsIn(tokens)
      .filter(({ role, at }) => role === "content" && tokens[at]!.value === undefined && !tokens[at]!.acronym)
      .slice(0, MOST_WORDS);
    const said = new Set(tokens.map(({ stem }) => stem));
    for (const { word } of terms)
      bridges.push(...(await bridgesToKin(word, dataset, embedder)).filter(({ means }) => !said.has(stemOf(means))));
    if (!embedder) continue;
    const hits = await index.search(textOf(essenceOf(tokens)));
    for (const [text, meaning] of hits.flatMap(meaningsIn))
      meanings.set(text, Math.max(meaning, meanings.get(text) ?? 0));
    const reversing = lexicon().reversing.all(tokens);
    const loose = terms
      .filter(
        ({ at, word, keys }) =>
          !tokens[at]!.capital &&
          !KNOWING.test(word) &&
          !reversing.some(({ start }) => start === at) &&
          !tokens[at + 1]?.tied &&
          !keys.some((key) => key.startsWith("=")) &&
          !isParticular(word),
      )
      .map(({ word, at }) => ({ word, verb: isVerb(word) || tokens[at - 1]?.word === "who" }));
    if (terms.length > 1)
      bridges.push(...(await bridgesInParaphrases(loose, said, hits.slice(0, PARAPHRASE.hits), embedder)));
  }
  return { bridges, meanings };
}
