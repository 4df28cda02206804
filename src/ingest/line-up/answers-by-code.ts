import { type Answer, isScale, type Question } from "../../survey/question.js";
import { fold } from "../../survey/text.js";
import { byDegree, pointKey } from "../shapes/strength.js";
import { pairByLabel } from "./answers-by-label.js";

import { type AnswerPairs, everyAnswer, grouped, pointsOf, realAnswers, type Shape } from "./shape.js";
import type { Expectation } from "./translations.js";

/** Questionnaires number their common answers from 0 or 1, and give each country a block far above for its own. */
const FIRST_OWN_CODE = 50;
/** 95, 997, 9995: "other" and the like, which any question may have. */
const CATCH_ALL = /^9+\d$/;
const LEAST_SHARED = 2 / 3;
const LOCAL_SUBJECTS = [
  /\b(regi(on|ao|one)e?s?|provin[cz]\w*|district|distrito|county|state|governorate|prefecture|municipality|constituency)\b/,
  /\b(part(y|ies|i|is|ei|ido|ito)|candidat\w*)\b/,
  /\b(ethni\w+|etnia|tribe|tribu)\b/,
  /\b(language|langue|idioma|lingua|sprache)s?\b/,
];
const LONGEST_NAME = 5;

function codesOf(answer: Answer): string[] {
  return answer.column === undefined ? (answer.sourceCodes ?? []).map(String) : [answer.column.toLowerCase()];
}

/** Pairs the answers that share a code, unless that code has stood for two; the rest go by label. */
export function pairByCode(draft: Shape, known: Shape): AnswerPairs {
  const byCode = grouped(everyAnswer(known), codesOf);
  const pairs: AnswerPairs = new Map();
  const taken = new Set<Answer>();
  const pair = (answer: Answer, twin: Answer): void => {
    if (pairs.has(answer) || taken.has(twin)) return;
    pairs.set(answer, twin);
    taken.add(twin);
  };
  for (const answer of everyAnswer(draft)) {
    const [twin, rival] = new Set(codesOf(answer).flatMap((code) => byCode.get(code) ?? []));
    if (twin && !rival && (twin.dontKnow || !answer.dontKnow)) pair(answer, twin);
  }
  for (const [answer, twin] of pairByLabel(draft, known)) pair(answer, twin);
  return pairs;
}

/** Whether labels that the two share have other codes, so that only the labels can pair the answers. */
export function haveCodesMoved(draft: Shape, known: Shape, byCode: AnswerPairs): boolean {
  const moved = realPairs(pairByLabel(draft, known)).filter(([answer, twin]) => byCode.get(answer) !== twin);
  // One word in common may be a false friend between languages.
  return moved.length > 1;
}

/** For regions, parties, peoples and languages: lists of names, which each country may number from 1. */
export function localSubjectOf(question: Shape): RegExp | undefined {
  const about = fold(`${question.label} ${question.columns.join(" ")}`).replaceAll("_", " ");
  const answers = realAnswers(question);
  const names = answers.filter(({ label }) => label.split(" ").length <= LONGEST_NAME);
  const isList = !isScale(question) && answers.length > 2 && names.length > answers.length / 2;
  return isList ? LOCAL_SUBJECTS.find((subject) => subject.test(about)) : undefined;
}

function realPairs(pairs: AnswerPairs): [Answer, Answer][] {
  return [...pairs].filter(([answer, twin]) => !answer.dontKnow && !twin.dontKnow);
}

export function isConfirmed(pairs: AnswerPairs, expected: Expectation): boolean {
  const real = realPairs(pairs);
  return real.filter(([answer, twin]) => expected(answer, twin)).length > real.length / 2;
}

function isCommon(answer: Answer): boolean {
  return codesOf(answer).some((code) => Number(code) < FIRST_OWN_CODE);
}

/** Each side has codes of its own above the common ones, so the questionnaire keeps its countries apart. */
export function hasOwnBlocks(draft: Shape, known: Shape): boolean {
  const hasOwn = (one: Shape, other: Shape): boolean => {
    const theirs = new Set(everyAnswer(other).flatMap(codesOf));
    return realAnswers(one).some(
      (answer) => !isCommon(answer) && codesOf(answer).some((code) => !theirs.has(code) && !CATCH_ALL.test(code)),
    );
  };
  return hasOwn(draft, known) && hasOwn(known, draft);
}

/** Why the codes suggest another question under the same name. In doubt, they must be exactly the same. */
export function codeConflict(
  draft: Shape,
  known: Question,
  pairs: AnswerPairs,
  expected: Expectation,
  inDoubt: boolean,
): string | undefined {
  const real = realPairs(pairs);
  const odd = real.filter(([answer, twin]) => expected(answer, twin) === false);
  if (odd.length && odd.length === real.length) return `"${odd[0]![0].label}" would become "${odd[0]![1].label}"`;
  if (hasOwnBlocks(draft, known)) return undefined;
  const [points, knownPoints] = [pointsOf(draft).length, pointsOf(known).length];
  if (points && knownPoints && points !== knownPoints) return `its scale has ${points} points, not ${knownPoints}`;
  const common = Math.max(...[draft, known].map((question) => realAnswers(question).filter(isCommon).length));
  const shared = real.filter(([answer]) => isCommon(answer)).length;
  return shared < common * (inDoubt ? 1 : LEAST_SHARED) ? `only ${shared} of ${common} codes are in both` : undefined;
}

/** 1 where a scale's words go from against to in favour as its codes rise, -1 for the reverse, and 0 where they do not say. */
function directionOf(question: Shape): number {
  const degrees = byDegree(pointsOf(question).map(({ label }) => pointKey(label)));
  const [first = 0, last = 0] = [degrees[0], degrees.at(-1)];
  return first * last < 0 ? Math.sign(last) : 0;
}

export function runsTheOtherWay(draft: Shape, known: Shape): boolean {
  return directionOf(draft) * directionOf(known) < 0;
}
