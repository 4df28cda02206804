// tsx bench/judge/searches.ts WRITTEN.txt... FOLDER... > searches.jsonl
// Prints each survey's wording with its vectors, and conditions with the questions that they should find.

import type { Survey } from "../../src/engine/engine.js";
import { contextOf } from "../../src/language/audience/context.js";
import { isOwnTrait, keyOf } from "../../src/language/audience/meaning/doubts.js";
import { isLoneNoun } from "../../src/language/audience/meaning/presupposed.js";
import { tidied, tokensOfDescription } from "../../src/language/audience/prepare.js";
import { readingOf } from "../../src/language/audience/structure/parse.js";
import { DescriptionReader } from "../../src/language/audience/structure/read-description.js";
import { amountsIn } from "../../src/language/audience/wording/amounts.js";
import { termsIn } from "../../src/language/audience/wording/terms.js";
import { tokensOf } from "../../src/language/audience/wording/tokens.js";
import { vocabularyOf } from "../../src/language/search/vocabulary.js";
import { DEFAULT_SCOPE } from "../../src/survey/scope.js";
import { labelledIn, models, type Prompt } from "./labelled.js";
import { surveysIn, type Written } from "./written-surveys.js";

interface Wording {
  label: string;
  item?: string;
  answers: string[];
}

interface Search {
  text: string;
  /** By their places. None, where it should find nothing. */
  questions: number[];
  /** The answers that it means, where they are known. */
  answers?: string[];
}

const embedder = (await models.embedder())!;

/** Only such answers count in a shortlist. */
function namesSomething(answer: string): boolean {
  const tokens = tokensOf(answer);
  return termsIn(tokens).some(({ role }) => role === "content") && !amountsIn(tokens).length;
}

async function print(code: string, wordings: readonly Wording[], searches: readonly Search[]): Promise<void> {
  const questions = wordings.map(({ label, item = label, answers }) => ({
    label,
    item,
    answers: answers.filter(namesSomething),
  }));
  const texts = [...new Set(questions.flatMap(({ label, item, answers }) => [label, item, ...answers]))];
  const vectors = Buffer.concat(
    (await embedder.embedDataset(code, texts)).map((own) => Buffer.from(own.slice().buffer)),
  );
  console.log(JSON.stringify({ texts, vectors: vectors.toString("base64"), questions, searches }));
}

function writtenSearches({ descriptions, answers }: Written, place: number): Search[] {
  return descriptions.map(({ text, reading = "", nearMiss }) => ({
    text: keyOf(tokensOf(text)),
    questions: nearMiss ? [] : [place],
    answers: nearMiss ? [] : reading.match(/\d+/g)?.map((number) => answers[Number(number) - 1]!),
  }));
}

/** Of several conditions, each may find any of the prompt's questions. In a refusal, it is not known which of them fails. */
async function labelledSearches({ text, samples, columns = [] }: Prompt, survey: Survey): Promise<Search[]> {
  const { dataset } = survey;
  const reader = new DescriptionReader(await contextOf(survey, DEFAULT_SCOPE));
  const { parts } = reader.read(tokensOfDescription(tidied(text, dataset), dataset));
  const sought = parts.filter((part) => !readingOf(part) || readingOf(part)!.match);
  const questions = vocabularyOf(dataset).questions.flatMap(({ question }, place) =>
    !isOwnTrait(question) && question.columns.some((column) => columns.includes(column)) ? place : [],
  );
  if (samples ? !questions.length : parts.filter(({ tokens }) => keyOf(tokens)).length > 1) return [];
  return sought
    .filter((part) => keyOf(part.tokens) && (sought.length === 1 || !isLoneNoun(part)))
    .map(({ tokens }) => ({ text: keyOf(tokens), questions }));
}

const paths = process.argv.slice(2);
const files = paths.filter((path) => path.endsWith(".txt"));
for (const [at, survey] of surveysIn(files).entries())
  await print(`written-${at}`, survey, survey.flatMap(writtenSearches));

for await (const { survey, prompts } of labelledIn(paths.filter((path) => !files.includes(path)))) {
  const { texts, questions } = vocabularyOf(survey.dataset);
  const wordings = questions.map(({ label, item = label, answers }) => ({
    label: texts[label]!,
    item: texts[item],
    answers: answers.map(({ text }) => texts[text]!),
  }));
  const searches = await Promise.all(prompts.map((prompt) => labelledSearches(prompt, survey)));
  await print(survey.dataset.code, wordings, searches.flat());
}
