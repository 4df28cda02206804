import type { Column, LabelledTable } from "../../formats/table.js";
import { fold } from "../../survey/text.js";

const WEIGHT_WORD =
  /weight|wght|wgt|^wt|wt$|^w$|gewicht|^poids$|^pond|^pesos?$|^weging|^vikt$|^vekt$|^vægt$|^paino|^waga$|^vaha$|^вес$|^fexp$|^expansion$|权重|ウェイト|가중치/u;
const MOST_WORDS = 4;

/** The names of the columns that could be a survey weight. Only the user can tell one from kilograms. */
export function weightCandidates(table: LabelledTable): string[] {
  return table.columns
    .filter((column) => (namesAWeight(column.name) || namesAWeight(column.label)) && holdsAmounts(column))
    .map((column) => column.name);
}

function namesAWeight(text: string): boolean {
  const words = fold(text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")).match(/\p{L}+/gu) ?? [];
  // "w1" and "w2_q5" are waves far more often than weights.
  const telling = text.length === 1 ? words : words.filter((word) => word !== "w");
  return words.length <= MOST_WORDS && telling.some((word) => WEIGHT_WORD.test(word));
}

/** Damaged numbers count too, so that a garbled weight is not passed over. */
function holdsAmounts(column: Column): boolean {
  let filled = 0;
  let amounts = 0;
  column.values.forEach((value, position) => {
    if (value === null || column.isMissing(value)) return;
    const count = column.counts[position]!;
    filled += count;
    if (!column.valueLabels.has(value) && (typeof value === "number" || /^[\d.,\s]+$/.test(value))) amounts += count;
  });
  return amounts > filled / 2;
}
