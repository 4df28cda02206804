import type { Question } from "../../survey/question.js";
import { netsOf } from "../shapes/nets.js";
import { pointsOf, realAnswers, type Shape } from "./shape.js";

/** By answer code. */
type Scores = Map<string, number>;

/** Scores a merged question anew where the file has points that the dataset lacked. */
export function settleScale(
  question: Question,
  known: Question,
  draft: Shape,
  answerCodes: ReadonlyMap<string, string>,
): void {
  const before: Scores = new Map(pointsOf(known).map((point) => [point.code, point.score!]));
  const now: Scores = new Map(pointsOf(draft).map((point) => [answerCodes.get(point.code)!, point.score!]));
  if (covers(before, now.keys())) return;
  const needed = before.size ? before.keys() : realAnswers(known).map((answer) => answer.code);
  const scores = covers(now, needed) ? turnedLike(before, now) : interleaved(before, now);
  for (const answer of question.answers) {
    if (scores.has(answer.code)) answer.score = scores.get(answer.code);
    else delete answer.score;
  }
  const last = Number.MAX_SAFE_INTEGER;
  question.answers.sort((a, b) => (a.score ?? last) - (b.score ?? last));
  question.nets = netsOf(question);
}

function covers(scores: Scores, codes: Iterable<string>): boolean {
  return [...codes].every((code) => scores.has(code));
}

/** The high end stays the high end, since saved audiences name its net. */
function turnedLike(before: Scores, now: Scores): Scores {
  const codes = [...before.keys()];
  if (codes.length < 2 || now.get(codes[0]!)! < now.get(codes.at(-1)!)!) return now;
  const mirror = Math.min(...now.values()) + Math.max(...now.values());
  return new Map([...now].map(([code, score]) => [code, mirror - score]));
}

/** Where each side lacks some of the other's points, they make one scale only if they agree on every place. */
function interleaved(before: Scores, now: Scores): Scores {
  const both = new Map([...before, ...now]);
  const agree = [...now].every(([code, score]) => (before.get(code) ?? score) === score);
  return before.size && agree && new Set(both.values()).size === both.size ? both : new Map();
}
