import type { Dataset } from "../../../survey/dataset.js";
import { namesPeople } from "../meaning/word-kin.js";
import type { Reading } from "../part.js";
import { subjectOf } from "../questionnaire/label.js";
import { questionnaireOf } from "../questionnaire/profile.js";
import { isPlural, type Token, textOf } from "../wording/tokens.js";
import { essenceOf, names } from "./names.js";

/** A dataset's name is surer than its questions; a question that says who is one beats either. */
const SCORE = { named: 0.9, implied: 0.68 };
const PERVASIVE = 0.3;

function isImplied(nouns: readonly Token[], dataset: Dataset): boolean {
  const cues = names().populations.whole(nouns);
  if (!cues) return false;
  const { profiles } = questionnaireOf(dataset);
  const cued = profiles.filter(({ tokens }) => tokens.some(({ stem }) => cues.includes(stem)));
  return cued.length > 2 && cued.length >= PERVASIVE * profiles.length;
}

/** The "students" of a student survey are everyone in it. */
export function readPopulation(tokens: readonly Token[], dataset: Dataset): Reading[] {
  const essence = essenceOf(tokens);
  const noun = essence.at(-1);
  if (!noun || !isPlural(noun) || !essence.every(({ inHead }) => inHead)) return [];
  const named = essence.every(({ stem }) => subjectOf(dataset).has(stem)) && namesPeople(noun.word);
  if (!named && !isImplied(essence, dataset)) return [];
  const sentence = `“${textOf(essence)}” is taken to mean everyone in this survey.`;
  return [{ expression: null, score: named ? SCORE.named : SCORE.implied, approximation: { brief: "", sentence } }];
}
