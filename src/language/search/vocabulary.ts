import { inTurns } from "../../engine/turns.js";
import type { Dataset } from "../../survey/dataset.js";
import { oncePer, remembering } from "../../survey/once-per.js";
import type { Answer, Question } from "../../survey/question.js";
import { phraseWordsOf, stemOf, wordsOf } from "../words/terms.js";
import { type Thesaurus, thesaurusOf } from "../words/thesaurus.js";
import { withWordsParted } from "./run-together.js";

/** A question, with each of its texts as a position in the vocabulary's `texts`. */
export interface IndexedQuestion {
  question: Question;
  label: number;
  /** Its own wording within its grid. */
  item?: number;
  /** The wording that its grid shares. */
  stem?: number;
  /** Leaves out "don't know", and the display bands of a number. */
  answers: { answer: Answer; text: number }[];
}

/** A questionnaire's distinct texts, and where each word occurs. Fieldwork is left out. */
export interface Vocabulary {
  texts: string[];
  questions: IndexedQuestion[];
  /** Its words as they are spelt. */
  words: ReadonlySet<string>;
  /** The texts that hold a term, in rising order. */
  textsWith(term: string): readonly number[];
  /** The texts that hold all of a phrase's words, in any order. */
  textsSaying(phrase: string): readonly number[];
  /** Near 0 for a term that every question has; 1 for a term that one has, or none. */
  rarity(term: string): number;
  /** The study file's own. */
  synonyms: Thesaurus;
}

const REMEMBERED_PHRASES = 10_000;

const wordingOf = oncePer((dataset: Dataset) => {
  const positions = new Map<string, number>();
  const place = (text: string): number => positions.get(text) ?? positions.set(text, positions.size).size - 1;
  const gridLabels = new Map(dataset.grids.map(({ code, label }) => [code, label]));
  const questions = dataset.questions
    .filter(({ fieldwork }) => !fieldwork)
    .map((question) => indexed(question, gridLabels, place));
  const texts = [...positions.keys()];

  const stems = new Map<string, string>();
  const stemmed = (word: string): string => stems.get(word) ?? stems.set(word, stemOf(word)).get(word)!;
  const terms: string[][] = [];
  const termsIn = (text: string, position: number): string[] =>
    (terms[position] ??= [...new Set(phraseWordsOf(text).map(stemmed))]);
  return { questions, texts, stems, termsIn };
});

/** `vocabularyOf`, with the slow part done a few texts at a time, so that other calls need not wait. */
export async function vocabularyInTurns(dataset: Dataset): Promise<Vocabulary> {
  const { texts, termsIn } = wordingOf(dataset);
  await inTurns(texts, termsIn);
  return vocabularyOf(dataset);
}

export const vocabularyOf = oncePer((dataset: Dataset): Vocabulary => {
  const { questions, texts, stems, termsIn } = wordingOf(dataset);
  const terms = texts.map(termsIn);
  const postings = new Map<string, number[]>();
  for (const [text, own] of terms.entries()) {
    for (const term of own) (postings.get(term) ?? postings.set(term, []).get(term)!).push(text);
  }

  const textsWith = (term: string): readonly number[] => postings.get(term) ?? [];

  function textsSaying(phrase: string): readonly number[] {
    const wanted = phraseWordsOf(phrase).map(stemOf);
    const [fewest = []] = wanted.map(textsWith).sort((a, b) => a.length - b.length);
    const holding = fewest.filter((text) => wanted.every((term) => terms[text]!.includes(term)));
    // Without its small word, "on time" would be any "time".
    const needsSmallWord = wanted.length === 1 && wordsOf(phrase).length > 1;
    return needsSmallWord ? holding.filter((text) => saysInOrder(texts[text]!, phrase)) : holding;
  }

  return {
    texts,
    questions,
    words: new Set(stems.keys()),
    textsWith,
    textsSaying: remembering(REMEMBERED_PHRASES, textsSaying),
    rarity: rarityAmong(questions, terms),
    synonyms: thesaurusOf(dataset.synonyms.map(({ term, means }) => ({ from: [term], to: [means], relation: "same" }))),
  };
});

/** Words may come between only after a question word: "where buy" is in "Where do you buy it?". */
function saysInOrder(text: string, phrase: string): boolean {
  const [said, wanted] = [text, phrase].map((words) => ` ${wordsOf(words).map(stemOf).join(" ")} `) as [string, string];
  const [, asking = "", rest = wanted] = wanted.match(/^( wh(?:at|ich|o|i|ere|en))( .+)/) ?? [];
  const start = said.indexOf(`${asking} `);
  return start >= 0 && said.includes(rest, start);
}

function indexed(
  question: Question,
  gridLabels: ReadonlyMap<string, string>,
  place: (text: string) => number,
): IndexedQuestion {
  const answers = question.type === "number" ? [] : question.answers.filter((answer) => !answer.dontKnow);
  return {
    question,
    label: place(/\s/.test(question.wording) ? question.label : withWordsParted(question.label)),
    item: question.grid && place(question.grid.item),
    stem: question.grid && place(gridLabels.get(question.grid.code) ?? question.label),
    answers: answers.map((answer) => ({ answer, text: place(answer.label) })),
  };
}

/** A grid counts once, or the words of its stem would seem common. */
function rarityAmong(questions: readonly IndexedQuestion[], terms: readonly string[][]): (term: string) => number {
  const holders = new Map<string, Set<string>>();
  const all = new Set<string>();
  for (const { question, label, answers } of questions) {
    const code = question.grid?.code ?? question.code;
    all.add(code);
    for (const text of [label, ...answers.map((answer) => answer.text)]) {
      for (const term of terms[text]!) (holders.get(term) ?? holders.set(term, new Set()).get(term)!).add(code);
    }
  }
  const weight = (count: number): number => Math.log(1 + (all.size + 1) / count);
  return (term) => weight(holders.get(term)?.size ?? 1) / weight(1);
}
