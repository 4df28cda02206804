import type { MultiResponseSet } from "../table.js";
import type { Heading } from "./column-builder.js";

// A multi-select that a file holds in one field becomes a column for each option: 1, 0, or blank if unanswered.

type Question = Pick<MultiResponseSet, "name" | "label">;

export function tickHeading({ name, label }: Question, option: string): Heading {
  return { name, label, item: option };
}

export function tickSet({ name, label }: Question, firstColumn: number, options: number): MultiResponseSet {
  return { name, label, ticked: 1, columns: Array.from({ length: options }, (_, option) => firstColumn + option) };
}
