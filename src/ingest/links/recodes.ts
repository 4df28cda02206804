import type { Responses, SingleResponses } from "../../survey/responses.js";
import type { Rows, Shaped } from "../shapes/shaped.js";

const QUESTIONS_APART = 100;
/** Rows that repeat a value of the original and do not give the recode's commonest answer: chance cannot fit so many. */
const LEAST_EVIDENCE = 25;
const LEAST_SHARED = 0.9;

/** A question's responses as small numbers, 0 for none: its exact values, or else its substantive answers. */
interface Levels {
  of: Uint8Array | Uint16Array | Uint32Array;

  distinct: number;
  answered: number;
  commonest: number;
}

function levelsOf({ question }: Shaped, { answers, chosen, values }: SingleResponses): Levels {
  const substantive = new Set(question.answers.filter(({ dontKnow }) => !dontKnow).map(({ code }) => code));
  const kept = [0, ...answers.map((code, at) => (substantive.has(code) ? at + 1 : 0))];
  const numbered = new Map<number, number>();
  const levelOf = (value: number): number => numbered.get(value) ?? numbered.set(value, numbered.size + 1).size;
  const of = values
    ? Uint32Array.from(values, (value) => (Number.isNaN(value) ? 0 : levelOf(value)))
    : chosen.map((choice) => kept[choice]!);
  const counts = new Uint32Array(values ? numbered.size + 1 : kept.length);
  for (let row = 0; row < of.length; row++) counts[of[row]!]!++;
  const answered = of.length - counts[0]!;
  counts[0] = 0;
  const commonest = counts.reduce((best, count, level) => (count > counts[best]! ? level : best), 0);
  return { of, distinct: counts.filter(Boolean).length, answered, commonest };
}

/** Whether each value of `original` always goes with the same value of `recode`. Unrelated pairs fail within a few rows. */
function determines(original: Levels, recode: Levels): boolean {
  if (recode.distinct < 2 || recode.distinct > original.distinct) return false;
  if (Math.min(original.answered, recode.answered) < LEAST_SHARED * Math.max(original.answered, recode.answered))
    return false;
  const goesWith: number[] = [];
  let [unmatched, evidence] = [0, 0];
  for (let row = 0; row < original.of.length; row++) {
    const from = original.of[row]!;
    const to = recode.of[row]!;
    if (to && !from && ++unmatched > (1 - LEAST_SHARED) * recode.answered) return false;
    if (!from || !to) continue;
    if (goesWith[from] === undefined) goesWith[from] = to;
    else if (goesWith[from] !== to) return false;
    else if (to !== recode.commonest) evidence++;
  }
  return evidence >= LEAST_EVIDENCE;
}

function isAboutAge({ question: { role } }: Shaped): boolean {
  return role === "age" || role === "birthYear" || role === "generation";
}

function link({ question }: Shaped, original: Shaped): void {
  question.derivedFrom = [...(question.derivedFrom ?? []), original.question.code];
}

/** Marks each question that is a coarser copy of another. Of two exact copies, the later is the recode. */
export function markRecodes(all: readonly Shaped[], sampled: readonly Responses[], sample: Rows): void {
  const candidates = all.flatMap((shaped, at) => {
    const responses = sampled[at]!;
    return "chosen" in responses && !shaped.question.fieldwork ? [{ shaped, levels: levelsOf(shaped, responses) }] : [];
  });
  const withRoles = candidates.filter(({ shaped }) => shaped.question.role);
  const inFull = (shaped: Shaped): Levels => levelsOf(shaped, shaped.read() as SingleResponses);

  candidates.forEach((recode, at) => {
    const near = candidates.slice(Math.max(0, at - QUESTIONS_APART), at + QUESTIONS_APART);
    const original = [...withRoles, ...near].find(({ shaped, levels }) => {
      const isFiner =
        levels.distinct > recode.levels.distinct || shaped.sources[0]!.position < recode.shaped.sources[0]!.position;
      if (shaped === recode.shaped || !isFiner || !determines(levels, recode.levels)) return false;
      return !sample || determines(inFull(shaped), inFull(recode.shaped));
    });
    if (original) link(recode.shaped, original.shaped);
  });

  // An age and a year of birth say the same, though birthdays keep them from matching row for row.
  const ages = all.filter(isAboutAge).filter(({ question }) => !question.derivedFrom);
  const [first, ...others] = ages.toSorted(
    (a, b) => Number(b.question.type === "number") - Number(a.question.type === "number"),
  );
  for (const other of others) link(other, first!);
}
