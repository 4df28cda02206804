import type { Answer, Question } from "../../src/survey/question.js";
import { type MultiResponses, MultiStatus, type Responses, ROUTED_PAST } from "../../src/survey/responses.js";

/** An answer's code, a multi-select's codes, a number, `ROUTED_PAST`, or null for no answer. */
export type Cell = string | readonly string[] | number | null | undefined;

export function responsesOf(question: Question, cells: readonly Cell[]): Responses {
  const stored = [...question.answers, ...question.setAside];
  if (question.type === "multi") return multiResponses(stored, cells);
  const answers = [...stored.map((answer) => answer.code), ROUTED_PAST];
  const chosen = Uint16Array.from(cells, (cell) => {
    if (cell == null) return 0;
    return 1 + (cell === ROUTED_PAST ? stored.length : positionOf(stored, cell));
  });
  if (question.type === "single") return { answers, chosen };
  return {
    answers,
    chosen,
    values: Float64Array.from(cells, (cell) => (typeof cell === "number" ? cell : Number.NaN)),
  };
}

/** A cell that is just the code of a "don't know" option has that status. */
function multiResponses(stored: readonly Answer[], cells: readonly Cell[]): MultiResponses {
  const ticked = stored.map(() => new Uint32Array(Math.ceil(cells.length / 32)));
  const status = Uint8Array.from(cells, (cell, row) => {
    if (cell == null) return MultiStatus.noAnswer;
    if (cell === ROUTED_PAST) return MultiStatus.routedPast;
    const options = [cell].flat().map((code) => positionOf(stored, code));
    for (const option of options) ticked[option]![row >>> 5]! |= 1 << (row & 31);
    return options.length === 1 && stored[options[0]!]!.dontKnow ? MultiStatus.dontKnow : MultiStatus.answered;
  });
  return { answers: stored.map((answer) => answer.code), status, ticked };
}

function positionOf(answers: readonly Answer[], cell: Cell): number {
  const position = answers.findIndex(({ code, band }) => {
    if (typeof cell !== "number" || !band) return code === cell;
    const { min = -Infinity, max = Infinity, maxExcluded } = band;
    return cell >= min && (maxExcluded ? cell < max : cell <= max);
  });
  if (position < 0) throw new Error(`${cell} fits none of ${answers.map((answer) => answer.code).join(", ")}`);
  return position;
}
