import { termsOf } from "../../words/terms.js";
import { ground } from "../grounding/ground.js";
import type { Context, Reading } from "../part.js";
import { readBornAbroad } from "../people/abroad.js";
import { readChildren } from "../people/children.js";
import { readConvention } from "../people/conventions.js";
import { readEducation } from "../people/education.js";
import { readIncome } from "../people/income.js";
import { isGender } from "../people/names.js";
import { readParents } from "../people/parents.js";
import { readPopulation } from "../people/population.js";
import { readSchoolYear } from "../people/school-year.js";
import { barThings } from "../people/things.js";
import { readTrait } from "../people/traits.js";
import { readUndecided } from "../people/undecided.js";
import { profileOf } from "../questionnaire/profile.js";
import { type Token, textOf, tokenOf } from "../wording/tokens.js";
import { paraphrasesOf, withCountryNamed } from "./paraphrases.js";

const PARAPHRASED = 0.02;
/** A paraphrase is a guess already, so it must fit well. */
const PARAPHRASE_STRICTNESS = 1.2;
const NEXT_PARAPHRASE = 0.04;
const NAMESAKE = 0.75;

/** What most surveys ask, and so is read by rule. */
export function readStandard(tokens: readonly Token[], context: Context): Reading[] {
  return [
    readEducation,
    readBornAbroad,
    readTrait,
    readIncome,
    readParents,
    readChildren,
    readSchoolYear,
    readConvention,
    readUndecided,
  ].flatMap((reader) => reader(tokens, context));
}

function readLiterally(tokens: readonly Token[], context: Context): Reading[] {
  return [...readStandard(tokens, context), ...barThings(tokens, ground(tokens, context))];
}

function isOnScale({ question }: Reading, { dataset }: Context): boolean {
  const profile = question && profileOf(dataset, question);
  return profile?.shape === "stance" && profile.options.length > 2;
}

function readParaphrases(tokens: readonly Token[], context: Context): Reading[] {
  // "Mothers" are not those whose child is female.
  if (tokens.length === 2 && tokens.every(({ inHead }) => inHead) && isGender(tokens[0]!)) return [];
  return paraphrasesOf(tokens)
    .flatMap((paraphrase) => withCountryNamed(paraphrase, context.dataset))
    .flatMap(({ tokens: words, place, ofAmounts, ofScales }) =>
      readLiterally(words, context)
        .filter(({ question }) => !ofAmounts || question?.answers.some(({ band }) => band))
        .filter((reading) => !ofScales || isOnScale(reading, context))
        .map((reading) => ({
          ...reading,
          paraphrase: textOf(words),
          score: reading.score ** PARAPHRASE_STRICTNESS - PARAPHRASED - NEXT_PARAPHRASE * place,
        })),
    );
}

/** Where an answer is "An atheist", atheists need no other definition. */
function hasNamesake([word, ...more]: readonly Token[], readings: readonly Reading[]): boolean {
  const isNamesake = ({ label }: { label: string }): boolean => `${termsOf(label)}` === word?.stem;
  return !more.length && readings.some(({ score, question }) => score > NAMESAKE && question?.answers.some(isNamesake));
}

function readWords(typed: readonly Token[], context: Context): Reading[] {
  const tokens = typed.map((token) =>
    /^(?:except|excluding)$/.test(token.word) ? { ...token, ...tokenOf("not") } : token,
  );
  const literal = readLiterally(tokens, context);
  const readings = [...literal, ...(hasNamesake(tokens, literal) ? [] : readParaphrases(tokens, context))];
  return [...readPopulation(tokens, readings, context), ...readings];
}

/** The same for words that are read alike, wherever they stand in a description. */
export function wordsKey(tokens: readonly Token[]): string {
  return tokens.map(({ word, inHead }) => (inHead ? word.toUpperCase() : word)).join(" ");
}

/** Every way to read some words as one condition. */
export function readCondition(tokens: readonly Token[], context: Context): Reading[] {
  const { known, review } = context;
  const key = wordsKey(tokens);
  if (!known.has(key)) known.set(key, readWords(tokens, context));
  return review?.(tokens, known.get(key)!) ?? known.get(key)!;
}
