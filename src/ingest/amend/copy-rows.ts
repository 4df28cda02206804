import type { Question } from "../../survey/question.js";
import { type Responses, ROUTED_PAST } from "../../survey/responses.js";
import { everyAnswer } from "../line-up/shape.js";

/** Responses in which nobody has answered yet. */
export function blankResponses(question: Question, respondents: number): Responses {
  const answers = everyAnswer(question).map(({ code }) => code);
  if (question.type === "multi") {
    const ticked = answers.map(() => new Uint32Array(Math.ceil(respondents / 32)));
    return { answers, status: new Uint8Array(respondents), ticked };
  }
  const single = { answers: [...answers, ROUTED_PAST], chosen: new Uint16Array(respondents) };
  return question.type === "number" ? { ...single, values: new Float64Array(respondents).fill(Number.NaN) } : single;
}

export function tick(bits: Uint32Array, row: number): void {
  bits[row >>> 5]! |= 1 << (row & 31);
}

/** Copies each pair's first row of `source` to its second row of `target`, matching answers by code. */
export function copyRows(source: Responses, target: Responses, pairs: readonly (readonly [number, number])[]): void {
  const places = source.answers.map((code) => target.answers.indexOf(code));
  if ("status" in source && "status" in target) {
    for (const [from, to] of pairs) target.status[to] = source.status[from]!;
    source.ticked.forEach((bits, answer) => {
      const targetBits = target.ticked[places[answer]!];
      if (targetBits) for (const [from, to] of pairs) if ((bits[from >>> 5]! >>> (from & 31)) & 1) tick(targetBits, to);
    });
  } else if ("chosen" in source && "chosen" in target) {
    for (const [from, to] of pairs) {
      target.chosen[to] = (places[source.chosen[from]! - 1] ?? -1) + 1;
      if (source.values && target.values) target.values[to] = source.values[from]!;
    }
  }
}
