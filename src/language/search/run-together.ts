import { isStopWord } from "../words/terms.js";
import { thesaurusWords } from "../words/thesaurus.js";
import { isEnglishWord } from "../words/typos.js";

const SHORTEST_PART = 3;

const isCommon = (word: string): boolean => thesaurusWords().has(word) || isStopWord(word);

function parted(written: string): string {
  const word = written.toLowerCase();
  if (isCommon(word) || isEnglishWord(word)) return written;
  for (let at = word.length - SHORTEST_PART; at >= SHORTEST_PART; at--) {
    const parts = [word.slice(0, at), word.slice(at)];
    if (parts.some(isCommon) && parts.every(isEnglishWord)) return `${written.slice(0, at)} ${written.slice(at)}`;
  }
  return written;
}

/** Parts the words that a column's name ran together: "Householdincome". */
export function withWordsParted(label: string): string {
  return label.replace(/\b[a-z]{8,30}\b/gi, parted);
}
