import type { Column } from "../../formats/table.js";
import type { Answer, Question } from "../../survey/question.js";
import type { Responses } from "../../survey/responses.js";
import { isFieldwork } from "../columns/fieldwork.js";
import { type Source, wordingOf } from "../columns/source.js";
import type { DraftQuestion } from "../draft.js";
import { questionCode } from "../labels/codes.js";
import { joined } from "../labels/stems.js";

/** Positions of some of a file's rows; all of them if absent. */
export type Rows = Uint32Array | undefined;

/** A question whose shape is settled, before it is linked to others. */
export interface Shaped {
  question: Omit<DraftQuestion, "responses">;
  sources: Source[];
  hasWriteIns?: boolean;
  read(rows?: Rows): Responses;
}

export function codesAt(column: Column, rows: Rows): Uint8Array | Uint16Array | Uint32Array {
  return column.codes(rows);
}

/** All that a question takes from its first column and its answers, whatever its shape. */
export function questionFrom(
  source: Source,
  type: Question["type"],
  answers: Answer[],
  setAside: Answer[],
): Shaped["question"] {
  const { column, label, item, role } = source;
  const wording = wordingOf(source);
  const notAsked = source.entries.filter(({ labelled, meaning }) => labelled && meaning === "notAsked");
  return {
    code: questionCode(column.name, column.label ? undefined : column.item),
    type,
    label: item ? joined(label, item) : label,
    wording: column.item ? `${wording} [${column.item}]` : wording,
    columns: [column.name],
    answers,
    setAside,
    dontKnow: setAside.length && !answers.some((answer) => answer.dontKnow) ? "out" : "in",
    nets: [],
    labelled: source.entries.some((entry) => entry.labelled && entry.meaning === "answer"),
    ...(notAsked.length > 0 && type !== "multi" && { notAskedCodes: notAsked.map(({ value }) => value) }),
    ...(role && { role }),
    ...(isFieldwork(source) && { fieldwork: true }),
  };
}
