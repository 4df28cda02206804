import type { Codes } from "../../formats/columns/code-list.js";
import type { Column } from "../../formats/table.js";
import { type MultiResponses, MultiStatus } from "../../survey/responses.js";
import type { Entry } from "../columns/entries.js";
import type { Source } from "../columns/source.js";
import { answersOf, type Option, partedByBase } from "./options.js";
import { codesAt, questionFrom, type Rows, type Shaped } from "./shaped.js";

/** What a cell says of its respondent. Across a row's cells, the highest holds. */
export const Says = { nothing: 0, unticked: 1, noAnswer: 2, notAsked: 3, dontKnow: 4, ticked: 5 } as const;

const STATUS_OF = Uint8Array.of(
  MultiStatus.noAnswer,
  MultiStatus.answered,
  MultiStatus.noAnswer,
  MultiStatus.routedPast,
  MultiStatus.dontKnow,
  MultiStatus.answered,
);

/** One column's part in a multi-select, by position in its `values`. */
export interface Part {
  column: Column;
  says: Uint8Array;
  /** Positions among the question's options. */
  ticks: (number[] | undefined)[];
}

/** A part in which no value ticks anything yet. */
export function partOf({ column, entries }: Source): Part {
  const says = new Uint8Array(column.values.length);
  for (const { position, meaning } of entries) if (position && meaning === "notAsked") says[position] = Says.notAsked;
  return { column, says, ticks: new Array(column.values.length) };
}

/** Records that the value at `position` ticks the option at `option`, whose meaning `entry` gives. */
export function tick(part: Part, position: number, option: number, { meaning }: Pick<Entry, "meaning">): void {
  if (!position) return;
  part.says[position] = Math.max(part.says[position]!, meaning === "dontKnow" ? Says.dontKnow : Says.ticked);
  part.ticks[position] = [...(part.ticks[position] ?? []), option];
}

function readParts(parts: readonly Part[], answers: string[], rows: Rows): MultiResponses {
  let said = new Uint8Array(0);
  let ticked: Uint32Array[] = [];
  for (const { column, says, ticks } of parts) {
    const positions = codesAt(column, rows);
    if (!ticked.length) {
      said = new Uint8Array(positions.length);
      ticked = answers.map(() => new Uint32Array((positions.length + 31) >>> 5));
    }
    addSayings(said, positions, says);
    const options = new Set(ticks.flatMap((some) => some ?? []));
    if (options.size === 1) addBoxTicks(ticked[[...options][0]!]!, positions, ticks);
    else addTicks(ticked, positions, ticks);
  }
  for (let row = 0; row < said.length; row++) said[row] = STATUS_OF[said[row]!]!;
  return { answers, status: said, ticked };
}

function addSayings(said: Uint8Array, positions: Codes, says: Uint8Array): void {
  for (let row = 0; row < positions.length; row++) {
    // The larger of the two, without a branch that would often be mispredicted.
    const gain = says[positions[row]!]! - said[row]!;
    said[row]! += gain & ~(gain >> 31);
  }
}

function addTicks(ticked: Uint32Array[], positions: Codes, ticks: Part["ticks"]): void {
  for (let row = 0; row < positions.length; row++) {
    const options = ticks[positions[row]!];
    if (options) for (const option of options) ticked[option]![row >>> 5]! |= 1 << (row & 31);
  }
}

/** The same, several times as fast, for a column that ticks only one option. Most of a wide file's columns do. */
function addBoxTicks(bits: Uint32Array, positions: Codes, ticks: Part["ticks"]): void {
  const isTick = Uint8Array.from(ticks, (options) => (options ? 1 : 0));
  for (let row = 0; row < positions.length; row++) bits[row >>> 5]! |= isTick[positions[row]!]! << (row & 31);
}

export function multiOf(sources: Source[], options: readonly Option[], parts: readonly Part[]): Shaped {
  const all = answersOf(options);
  const question = questionFrom(sources[0]!, "multi", ...partedByBase(options, all));
  question.columns = [...new Set(sources.map(({ column }) => column.name))];
  return {
    question,
    sources,
    read: (rows) =>
      readParts(
        parts,
        all.map(({ code }) => code),
        rows,
      ),
  };
}
