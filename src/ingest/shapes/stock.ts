import { MAN, OTHER_GENDERS, WOMAN } from "../words/genders.js";
import { NO, OTHER, YES } from "../words/non-answers.js";
import { keyOf } from "../words/phrases.js";
import { OPPOSITE_PREFIX } from "../words/scale-words.js";
import { bandOf } from "./asked-bands.js";
import { isStockWord } from "./strength.js";

const LONGEST_STOCK = 60;

/** Wordings that questionnaires list, and that say nothing about whoever gave them. `usual` are the column's own words. */
export function isStock(label: string, usual: ReadonlySet<string> = new Set()): boolean {
  if (label.length > LONGEST_STOCK) return false;
  const key = keyOf(label);
  if (
    /^none(?: of (?:the above|these))?$/.test(key) ||
    [YES, NO, OTHER, MAN, WOMAN, OTHER_GENDERS].some((words) => words.is(key))
  )
    return true;
  const words = key.split(" ");
  const isRange = words.length <= 6 && /\D/.test(label) && bandOf(label) !== undefined;
  const isPoint = (word: string): boolean => /^\d\d?$/.test(word) || isStockWord(word);
  return (
    isRange ||
    (words.some(isPoint) &&
      words.every((word) => isPoint(word) || usual.has(word.replace(OPPOSITE_PREFIX, "")) || usual.has(word)))
  );
}
