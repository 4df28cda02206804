import { answersAmong, type Entry } from "../columns/entries.js";
import { meaningOf } from "../columns/meaning.js";
import { type Source, wordingOf } from "../columns/source.js";
import { Reason } from "../columns/value-forms.js";
import { spellingKey } from "../labels/tidy.js";
import { TICK_ALL } from "../words/non-answers.js";
import { keyOf } from "../words/phrases.js";
import { asBands } from "./asked-bands.js";
import { multiOf, partOf, Says, tick } from "./multi.js";
import { dontKnowOptions, inFileOrder, optionsOf } from "./options.js";
import type { Shaped } from "./shaped.js";
import { splitCells } from "./split-cells.js";
import { withoutWriteIns } from "./write-ins.js";

/** People also type lists, and their items repeat, but never as evenly as ticked options do. */
const LEAST_LISTED_SHARE = 0.8;

function mentionOf({ column }: Source, piece: string): Entry {
  const value = /^-?\d{1,9}$/.test(piece) ? Number(piece) : piece;
  const label = column.valueLabels.get(value);
  const text = label ?? piece;
  const meaning = meaningOf(text, label && value);
  return {
    value,
    text,
    labelled: label !== undefined,
    position: 0,
    count: 0,
    meaning,
    declared: column.isMissing(value),
  };
}

/** A multi-select held in one cell. Lists that people typed are free text. */
export function multiCellOf(source: Source): Shaped | Reason | undefined {
  const { override, known, column } = source;
  if (override.type && override.type !== "multi") return undefined;
  const given = source.entries.filter(
    ({ count, meaning }) => count > 0 && (meaning === "answer" || meaning === "dontKnow"),
  );
  const typed = given.filter((entry) => typeof entry.value === "string" && !entry.labelled);
  const listsCodes = column.valueLabels.size > 0 && typed.some(({ text }) => /^\d+(?:[,;] ?\d+)+$/.test(text));
  const wasMulti = known?.type === "multi" && !known.answers.some((answer) => answer.column);
  const saysSo = typed.length > 0 && !source.item && TICK_ALL.within(keyOf(wordingOf(source)));
  const surely = override.type === "multi" || wasMulti || listsCodes || saysSo;
  if (
    !surely &&
    (!typed.length ||
      (typed.length < 30 && asBands(optionsOf(typed)) && !typed.some(({ text }) => /[;|]|, /.test(text))))
  )
    return undefined;

  const knownOptions = new Set(known?.answers.flatMap((answer) => answer.sourceLabels.map(spellingKey)));
  const cells = splitCells(
    given.map(({ value }) => String(value)),
    wasMulti ? knownOptions : new Set(),
    surely,
  );
  if (!cells) return undefined;

  const mentions = new Map(
    [...column.valueLabels.keys()].map((code) => [String(code), mentionOf(source, String(code))]),
  );
  cells.forEach((cell, at) => {
    for (const piece of new Set(cell)) {
      if (!mentions.has(piece)) mentions.set(piece, mentionOf(source, piece));
      mentions.get(piece)!.count += given[at]!.count;
    }
  });
  const all = [...mentions.values()];
  const listed = withoutWriteIns(source, inFileOrder(optionsOf(answersAmong(all))), new Set(), LEAST_LISTED_SHARE);
  if (!listed) return Reason.freeText;

  const options = [...listed, ...dontKnowOptions(all)];
  const optionOf = new Map(
    options.flatMap(({ entries, gathers = [] }, at) => [...entries, ...gathers].map((entry) => [entry, at])),
  );
  const part = partOf(source);
  cells.forEach((cell, at) => {
    const { position } = given[at]!;
    for (const mention of cell.map((piece) => mentions.get(piece)!)) {
      if (optionOf.has(mention)) tick(part, position, optionOf.get(mention)!, mention);
    }
    part.says[position] ||= Says.noAnswer;
  });
  return { ...multiOf([source], options, [part]), hasWriteIns: listed.some(({ gathers }) => gathers) };
}
