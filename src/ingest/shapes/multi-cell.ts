import { answersAmong, type Entry, totalOf, unusedEntry } from "../columns/entries.js";
import { meaningOf } from "../columns/meaning.js";
import { type Source, wordingOf } from "../columns/source.js";
import { Reason } from "../columns/value-forms.js";
import { spellingKey } from "../labels/tidy.js";
import { TICK_ALL } from "../words/non-answers.js";
import { keyOf } from "../words/phrases.js";
import { bandOf } from "./asked-bands.js";
import { multiOf, partOf, tick } from "./multi.js";
import { dontKnowOptions, inFileOrder, optionsOf } from "./options.js";
import type { Shaped } from "./shaped.js";
import { splitCells } from "./split-cells.js";
import { withoutWriteIns } from "./write-ins.js";

/** People also type lists, and their items repeat, but never as evenly as ticked options do. */
const LEAST_LISTED_SHARE = 0.8;
/** In a single choice, the odd write-in names two of the options. */
const LEAST_SHARE_WITH_SEVERAL = 0.02;

/** One distinct cell, and the options that it names. */
interface List {
  cell: Entry;
  mentions: Entry[];
}

function mentionOf({ column }: Source, piece: string): Entry {
  const value = /^-?\d{1,9}$/.test(piece) ? Number(piece) : piece;
  const label = column.valueLabels.get(value);
  const entry = unusedEntry(value, meaningOf(label ?? piece, label && value));
  return { ...entry, text: label ?? piece, labelled: label !== undefined, declared: column.isMissing(value) };
}

/** Whether something other than the cells' own pattern says that the column is a multi-select. */
function isKnownMulti(source: Source, typed: readonly Entry[]): boolean {
  const { override, known, column, item } = source;
  if (override.type === "multi" || (known?.type === "multi" && !known.answers.some((answer) => answer.column)))
    return true;
  if (column.valueLabels.size > 0) return typed.some(({ text }) => /^\d+(?:[,;] ?\d+)+$/.test(text));
  return typed.length > 1 && !item && TICK_ALL.within(keyOf(wordingOf(source)));
}

/** The cells as lists, and every option that is mentioned or labelled, with its count. */
function listsOf(source: Source, cells: readonly Entry[], surely: boolean): [List[], Entry[]] | undefined {
  const { known, column } = source;
  const knownOptions = known?.type === "multi" ? known.answers.flatMap(({ sourceLabels }) => sourceLabels) : [];
  const split = splitCells(
    cells.map(({ value }) => String(value)),
    new Set(knownOptions.map(spellingKey)),
    surely,
  );
  if (!split) return undefined;
  const byPiece = new Map(
    [...column.valueLabels.keys()].map((code) => [String(code), mentionOf(source, String(code))]),
  );
  const lists = cells.map((cell, at) => {
    const mentions = [...new Set(split[at])].map((piece) => {
      const mention = byPiece.get(piece) ?? mentionOf(source, piece);
      byPiece.set(piece, mention);
      mention.count += cell.count;
      return mention;
    });
    return { cell, mentions };
  });
  return [lists, [...byPiece.values()]];
}

function namesSeveral(lists: readonly List[]): boolean {
  const several = lists.filter(({ mentions }) => mentions.filter(({ count }) => count > 1).length > 1);
  const [some, all] = [several, lists].map((chosen) => totalOf(chosen.map(({ cell }) => cell)));
  // Nobody types a bar, or a semicolon without a space, between two of the options.
  const joined = several.filter(({ cell }) => /\||;\S/.test(cell.text));
  return joined.length > 1 || some! > LEAST_SHARE_WITH_SEVERAL * all!;
}

/** A multi-select held in one cell. Lists that people typed are free text. */
export function multiCellOf(source: Source): Shaped | Reason | undefined {
  if (source.override.type && source.override.type !== "multi") return undefined;
  const cells = source.entries.filter(
    ({ count, meaning, text }) => count > 0 && (meaning === "answer" || meaning === "dontKnow" || /[,;|]/.test(text)),
  );
  const typed = cells.filter((entry) => typeof entry.value === "string" && !entry.labelled);
  const surely = isKnownMulti(source, typed);
  const isBand = ({ text }: Entry): boolean =>
    /[^\d,]/.test(text) && bandOf(text) !== undefined && !/[;|]|, /.test(text);
  const isScore = ({ text }: Entry): boolean => /^[\d.]+ \/ \d+$/.test(text);
  if (!surely && (typed.every(isBand) || typed.every(isScore))) return undefined;
  const [lists, mentions] = listsOf(source, cells, surely) ?? [];
  if (!lists || !mentions || !(surely || namesSeveral(lists))) return undefined;

  const listed = withoutWriteIns(
    source,
    inFileOrder(optionsOf(answersAmong(mentions))),
    new Set(),
    surely ? undefined : LEAST_LISTED_SHARE,
  );
  if (!listed) return Reason.freeText;
  const options = [...listed, ...dontKnowOptions(mentions)];
  const optionOf = new Map(
    options.flatMap(({ entries, gathers = [] }, at) => [...entries, ...gathers].map((entry) => [entry, at])),
  );
  const part = partOf(source);
  for (const { cell, mentions: named } of lists) {
    for (const mention of named) if (optionOf.has(mention)) tick(part, cell.position, optionOf.get(mention)!, mention);
  }
  return { ...multiOf([source], options, [part]), hasWriteIns: listed.some(({ gathers }) => gathers) };
}
