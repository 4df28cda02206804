import type { Dataset } from "../../../survey/dataset.js";
import type { Question } from "../../../survey/question.js";
import { type Embedder, likeness, type Models } from "../../models.js";
import { type Hit, searchIndexOf } from "../../search/search-index.js";
import { vocabularyOf } from "../../search/vocabulary.js";
import { isStopWord, stemOf, wordsOf } from "../../words/terms.js";
import type { Bridge, Part } from "../part.js";
import { essenceOf } from "../people/names.js";
import { termsIn } from "../wording/terms.js";
import { textOf } from "../wording/tokens.js";
import { isParticular, type Kinship, kinOf, oppositesOf } from "./word-kin.js";

/** How sure each kinship is, and how alike the model must find the two words, since most words have several senses. */
const KINSHIPS: Record<Kinship | "spelling", { sureness: number; alike: number }> = {
  form: { sureness: 0.92, alike: 0.3 },
  spelling: { sureness: 0.9, alike: 0.6 },
  sense: { sureness: 0.86, alike: 0.42 },
  near: { sureness: 0.8, alike: 0.52 },
};
const SHARED_START = 4;
const MOST_KIN = 8;
const MOST_WORDS = 6;

/** A sentence as like as this may say one of its words otherwise. */
const PARAPHRASE = { sentence: 0.5, word: 0.28, sureness: 0.76, hits: 3, words: 12 };

function kinInSurvey(word: string, dataset: Dataset): [string, Kinship | "spelling"][] {
  const { textsWith, words } = vocabularyOf(dataset);
  const kin = [...kinOf(word)].filter(([other]) => !other.includes("_") && textsWith(stemOf(other)).length).reverse();
  const start = word.slice(0, Math.max(SHARED_START, word.length - 5));
  const spelt = word.length > SHARED_START ? [...words].filter((other) => other.startsWith(start)) : [];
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
    .map(([other, kinship]) => ({ word, stem: stemOf(other), sureness: KINSHIPS[kinship].sureness }));
}

/** The texts of a hit that are so like the description that they may be its paraphrase. */
function paraphrasesIn({
  question,
  label,
  item,
  answers,
}: Hit): { question: Question; text: string; meaning: number }[] {
  const texts = [
    { text: question.grid?.item ?? question.label, meaning: Math.max(label.meaning, item?.meaning ?? 0) },
    ...answers.map(({ answer, meaning }) => ({
      text: answer.label,
      meaning: Math.max(meaning, (meaning + label.meaning) * 0.6),
    })),
  ];
  return texts.filter(({ meaning }) => meaning >= PARAPHRASE.sentence).map((text) => ({ question, ...text }));
}

/** Within a paraphrase, a verb or an adjective may stand for another that is merely like it. */
async function bridgesInParaphrases(
  part: Part,
  words: readonly string[],
  dataset: Dataset,
  models: Models,
  embedder: Embedder,
): Promise<Bridge[]> {
  const loose = words.filter((word) => !isParticular(word));
  if (!loose.length) return [];
  const text = textOf(essenceOf(part.tokens));
  const hits = await (await searchIndexOf(dataset, models)).search(text, { limit: PARAPHRASE.hits });
  const said = new Set(part.tokens.map(({ stem }) => stem));
  const bridges: Bridge[] = [];
  for (const { question, text } of hits
    .flatMap(paraphrasesIn)
    .sort((a, b) => b.meaning - a.meaning)
    .slice(0, 2)) {
    const stems = new Set(wordsOf(text).map(stemOf));
    const unsaid = wordsOf(text)
      .filter((other) => !isStopWord(other) && !said.has(stemOf(other)))
      .slice(0, PARAPHRASE.words);
    for (const word of loose.filter((word) => !stems.has(stemOf(word)))) {
      const opposites = new Set([...oppositesOf(word)].map(stemOf));
      if (!unsaid.length || [...stems].some((stem) => opposites.has(stem))) continue;
      const [own, ...others] = await embedder.embed([word, ...unsaid]);
      const alike = others.map((other) => likeness(own!, other));
      const best = Math.max(...alike);
      if (best >= PARAPHRASE.word)
        bridges.push({ word, stem: stemOf(unsaid[alike.indexOf(best)]!), sureness: PARAPHRASE.sureness, question });
    }
  }
  return bridges;
}

/** For the words of some parts that found no good reading: the questionnaire's words that may mean the same. */
export async function bridgesFor(parts: readonly Part[], dataset: Dataset, models: Models): Promise<Bridge[]> {
  const embedder = await models.embedder();
  const bridges: Bridge[] = [];
  for (const part of parts.slice(0, 2)) {
    const terms = termsIn(part.tokens).filter(
      ({ role, at }) => role === "content" && part.tokens[at]!.value === undefined,
    );
    const words = terms.map(({ word }) => word).slice(0, MOST_WORDS);
    const said = new Set(part.tokens.map(({ stem }) => stem));
    for (const word of words)
      bridges.push(...(await bridgesToKin(word, dataset, embedder)).filter(({ stem }) => !said.has(stem)));
    const common = terms
      .filter(({ at }) => !part.tokens[at]!.capital)
      .map(({ word }) => word)
      .slice(0, MOST_WORDS);
    if (embedder && terms.length > 1)
      bridges.push(...(await bridgesInParaphrases(part, common, dataset, models, embedder)));
  }
  return bridges;
}
