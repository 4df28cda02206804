import { isEnglishWord } from "../../../language/words/typos.js";
import { oncePer } from "../../../survey/once-per.js";
import type { Question } from "../../../survey/question.js";
import { isResidual, quoted } from "../labels.js";
import type { Said } from "./rule.js";
import { firstWord, lowerFirst } from "./words.js";

const LABELS_LOOKED_UP = 8;
const COMMON_PART = 0.8;
const UNCOUNTED =
  /\b(land|property|gold|silver|furniture|equipment|jewell?e?ry|art|livestock|cattle|\w*currency|estate|\w*ware|\w+ing)$/;
const labelsOf = oncePer((question: Question) => question.answers.map(({ label }) => label));

/** A list with "Apple Music", "YouTube" or "Hulu" in it holds names; one of dictionary words, common nouns. */
const holdsCommonNouns = oncePer((labels: readonly string[]): boolean => {
  const own = labels.filter((label) => !isResidual(label));
  if (own.some((label) => /\p{Ll}\p{Lu}|[ -]\(?\p{Lu}\p{Ll}/u.test(label))) return false;
  const words = own.flatMap((label) => label.match(/^\p{Lu}\p{Ll}+/u)?.[0] ?? []);
  const sampled = words.slice(0, LABELS_LOOKED_UP);
  return sampled.filter((word) => isEnglishWord(word.toLowerCase())).length >= COMMON_PART * sampled.length;
});

function opensWithWord(label: string): boolean {
  return isEnglishWord(firstWord(label).replace(/-.*/, ""));
}

/** A label as it stands in the middle of a sentence, going by the labels beside it. */
export function inSentence(label: string, siblings: readonly string[]): string {
  const common = holdsCommonNouns(siblings) && opensWithWord(label);
  return common || /^(The|An?|My|Your) \p{Ll}/u.test(label) ? lowerFirst(label) : label;
}

function withArticle(noun: string): string {
  return `${/^(?!u[bnrst][aeio]|eu|one)[aeiou]|^(hour|hon)/.test(noun) ? "an" : "a"} ${noun}`;
}

/**
 * A label as the object of a verb or preposition. A name or a plural reads as it is. A singular common noun may need
 * an article, so where the word before it does not settle that, it is quoted.
 */
export function asObject({ question, asked }: Said, label: string, after: string): string {
  if (/\bbrands?\b/i.test(asked)) return label;
  const placed = inSentence(label, labelsOf(question));
  if (/^(the|an?) |[^su]s$/i.test(placed) || !holdsCommonNouns(labelsOf(question))) return placed;
  if (!opensWithWord(label)) return /^\p{Lu}\p{Ll}/u.test(label) ? quoted(label) : label;
  if (/^(own|drive)$/.test(after)) return UNCOUNTED.test(placed) ? placed : withArticle(placed);
  // "What kind of area do you live in?" is answered by an adjective.
  return /^(in|to|about|through|by)$/.test(after) && !/\b(kind|type|sort) of|\blive\b/.test(asked)
    ? placed
    : quoted(label);
}
