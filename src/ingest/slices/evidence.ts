import type { Column } from "../../formats/table.js";
import { MultiStatus, type Responses } from "../../survey/responses.js";
import type { Shape } from "../line-up/shape.js";
import { validValues } from "./columns.js";

const USUALLY_ENOUGH = 16;

/** The codes of the answers that anybody gave. */
export function answersGiven(responses: Responses): Set<string> {
  if ("status" in responses) return new Set(responses.answers.filter((_, at) => responses.ticked[at]!.some(Boolean)));
  const seen = new Uint8Array(responses.answers.length + 1);
  const { chosen } = responses;
  for (let row = 0; row < chosen.length; row++) seen[chosen[row]!] = 1;
  return new Set(responses.answers.filter((_, at) => seen[at + 1]));
}

/** A slice in which nobody has a valid value did not ask the question. */
export function wasAsked(responses: Responses, question: Shape): boolean {
  if ("status" in responses) {
    const { status } = responses;
    return (
      status.includes(MultiStatus.answered) || (question.dontKnow === "in" && status.includes(MultiStatus.dontKnow))
    );
  }
  const inBase = new Set(question.answers.map((answer) => answer.code));
  const valid = [false, ...responses.answers.map((code) => inBase.has(code))];
  return responses.chosen.some((chosen) => valid[chosen]);
}

/**
 * For an option with a column of its own: whether some rows were offered it. Where the column marks "not ticked"
 * with a value, rows that are all blank were not shown it.
 */
export function optionShownTo(column: Column): (rows: Uint32Array) => boolean {
  const valid = validValues(column);
  if (valid.filter(Boolean).length < 2) return () => true;
  const anyValid = (rows: Uint32Array): boolean => column.codes(rows).some((code) => valid[code]);
  return (rows) => anyValid(rows.subarray(0, USUALLY_ENOUGH)) || anyValid(rows);
}
