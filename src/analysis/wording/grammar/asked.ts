import type { Dataset } from "../../../survey/dataset.js";
import { oncePer } from "../../../survey/once-per.js";
import type { Question } from "../../../survey/question.js";
import { isResidual } from "../labels.js";
import { inSentence } from "./nouns.js";
import { ADVERB, firstWord, lowerFirst, PREPOSITION, VERBS } from "./words.js";

const OPENING = "(?:how|what|which|where|why|do|did|are|were|have|would|will|can|could|is|to what extent)";
/** A short heading before the question proper, unless it sets a condition. */
const HEADING = new RegExp(
  `^(?!(?:if|when|thinking|${PREPOSITION})\\b)(?:[\\p{L}-]+ ){0,2}[\\p{L}-]+: (?=${OPENING} )`,
  "iu",
);
const SOFTENERS = /,? if (?:any|at all|ever),?|,? or not(?=\?|$)|^(?:and|overall|in general|generally speaking),? /gi;
const NOT_A_NOUN = `(?:${PREPOSITION}|${ADVERB}|is|are|when|most|each|every|do|have)`;
const PLACEHOLDER = new RegExp(
  `(?:(?:each|any) of )?(?:these|the following)(?: (?!${NOT_A_NOUN}\\b)[\\p{L}-]+){0,3}(?= ${NOT_A_NOUN}\\b|$)`,
  "iu",
);

/** One sentence with nothing around it; undefined where there is more, since the rest could change its sense. */
function bare(wording: string): string | undefined {
  const sentence = wording
    .replace(HEADING, "")
    .replace(SOFTENERS, "")
    .replace(/[\s?.:]+$/, "");
  return /[?:;[\]…]|\. |\.\./.test(sentence) ? undefined : sentence;
}

const gridsOf = oncePer((dataset: Dataset) => {
  const grids = new Map(dataset.grids.map(({ code, label }) => [code, { stem: label, items: [] as string[] }]));
  for (const { grid } of dataset.questions) if (grid) grids.get(grid.code)?.items.push(grid.item);
  return grids;
});

/**
 * A question as one plain sentence, without its question mark. A grid's item takes the place of "these": "How often do
 * you use TikTok". Undefined where that cannot be done safely.
 */
export function askedAs(dataset: Dataset, question: Question): string | undefined {
  const grid = question.grid && gridsOf(dataset).get(question.grid.code);
  const stem = grid && bare(grid.stem);
  const placeholder = stem?.match(PLACEHOLDER);
  if (!grid || !stem || !placeholder) return bare(question.label);
  const item = bare(question.grid!.item);
  if (!item || isResidual(item)) return undefined;
  const [before, after] = [stem.slice(0, placeholder.index), stem.slice(placeholder.index! + placeholder[0].length)];
  if (!/\byou (?:\w+ )?do $/i.test(before)) return before + inSentence(item, grid.items) + after;
  return VERBS.has(firstWord(item)) ? before.slice(0, -"do ".length) + lowerFirst(item) + after : undefined;
}
