import { oncePer } from "../../survey/once-per.js";
import { countryNamed } from "../../survey/places.js";
import type { Answer } from "../../survey/question.js";
import { genderNamed } from "../words/genders.js";
import { hasDrifted, isRespelling, labelKey } from "./labels.js";
import { type AnswerPairs, everyAnswer, grouped, labelsOf, pointsOf, type Shape } from "./shape.js";

/** Comparing every leftover label with every other is for lists that a person reads. */
const MOST_COMPARISONS = 40_000;

/** Short labels are left alone, since "No" and "Can" are also ISO codes. */
const countryOf = oncePer(({ label }: Answer) => (label.length > 3 ? countryNamed(label)?.iso : undefined));

type Likeness = (own: Answer, other: Answer) => boolean;

/** Pairs the answers whose labels surely mean the same. A shared code alone never pairs two. */
export function pairByLabel(draft: Shape, known: Shape): AnswerPairs {
  const pairs: AnswerPairs = new Map();
  const free = new Set(everyAnswer(known));
  const unpaired = (): Answer[] => everyAnswer(draft).filter((answer) => !pairs.has(answer));
  const pair = (answer: Answer, candidates: Answer[]): void => {
    const open = [...new Set(candidates)].filter((candidate) => free.has(candidate));
    const sure = open.length > 1 ? open.filter((candidate) => sharesCode(answer, candidate)) : open;
    if (sure.length !== 1) return;
    pairs.set(answer, sure[0]!);
    free.delete(sure[0]!);
  };
  for (const keyOf of [(label: string): string => label, labelKey]) {
    const byKey = grouped(free, (answer) => labelsOf(answer).map(keyOf));
    for (const answer of unpaired()) {
      const candidates = labelsOf(answer).flatMap((label) => byKey.get(keyOf(label)) ?? []);
      pair(answer, candidates);
    }
  }
  const likenesses = [drifted, respelt, sameCountry];
  if (isNumbered(draft) && isNumbered(known)) likenesses.push(samePoint);
  if (draft.role === "gender" && known.role === "gender") likenesses.push(sameGender);
  for (const alike of likenesses) {
    const left = unpaired();
    if (left.length * free.size > MOST_COMPARISONS) break;
    for (const answer of left) {
      const candidates = [...free].filter((other) => alike(answer, other));
      // "Other" is neither "Other (UK)" nor "Other (EU)" when the file has split it in two.
      if (candidates.length === 1 && left.filter((own) => alike(own, candidates[0]!)).length === 1)
        pair(answer, candidates);
    }
  }
  return pairs;
}

const drifted: Likeness = (own, other) => labelsOf(other).some((label) => hasDrifted(own.label, label));
const respelt: Likeness = (own, other) => sharesCode(own, other) && isRespelling(own.label, other.label);
const sameCountry: Likeness = (own, other) => countryOf(own) !== undefined && countryOf(own) === countryOf(other);
const sameGender: Likeness = (own, other) =>
  genderNamed(own.label) !== undefined && genderNamed(own.label) === genderNamed(other.label);
const samePoint: Likeness = (own, other) => own.score !== undefined && own.score === other.score;

export function sharesCode(own: Answer, other: Answer): boolean {
  return own.sourceCodes?.some((code) => other.sourceCodes?.includes(code)) ?? false;
}

/** A scale whose points are numbers, with words at its ends at most. */
function isNumbered(question: Shape): boolean {
  const points = pointsOf(question);
  return (
    points.length > 2 && points.slice(1, -1).filter(({ label }) => /^-?\d+$/.test(label)).length >= points.length / 3
  );
}

/** Why two numbered scales cannot be pooled: a 4 out of 5 is no 4 out of 10, nor is it one counted from the other end. */
export function scaleConflict(draft: Shape, known: Shape, pairs: AnswerPairs, labelled: boolean): string | undefined {
  if (!isNumbered(draft) || !isNumbered(known)) return undefined;
  const [own, other] = [draft, known].map((question) => pointsOf(question).map((point) => point.score!));
  const [low, high, knownLow, knownHigh] = [own![0]!, own!.at(-1)!, other![0]!, other!.at(-1)!];
  // Without labels, an end that nobody chose is simply absent.
  if (labelled ? low !== knownLow || high !== knownHigh : Math.abs(high - knownHigh) > Math.max(1, knownHigh / 5)) {
    return `its scale runs from ${low} to ${high}, not from ${knownLow} to ${knownHigh}`;
  }
  const turned = [...pairs].some(([answer, twin]) => answer.score !== twin.score);
  return turned ? "its scale runs the other way" : undefined;
}
