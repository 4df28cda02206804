import { columnOf, tableOf } from "../../src/formats/build-table.js";
import type { Heading } from "../../src/formats/columns/column-builder.js";
import type { Column, LabelledTable, Value } from "../../src/formats/table.js";
import type { Draft, DraftOptions, DraftQuestion } from "../../src/ingest/draft.js";
import { draftTable } from "../../src/ingest/draft-table.js";
import { MultiStatus, ROUTED_PAST } from "../../src/survey/responses.js";

export function draftOf(columns: Column[], options: Partial<DraftOptions & LabelledTable> = {}): Draft {
  const { reserved = new Set<number>(), overrides = new Map(), known = [], ...rest } = options;
  return draftTable(tableOf(columns, rest), { reserved, overrides, known });
}

/** `rows` cells that go round `values`. */
export function cycle(values: readonly Value[], rows = 60): Value[] {
  return Array.from({ length: rows }, (_, row) => values[row % values.length] ?? null);
}

/** A labelled column's heading; a list of labels is coded from 1. */
export function labelled(
  name: string,
  label: string,
  labels: string[] | Record<number, string>,
  missing?: number[],
): Heading {
  const pairs = Array.isArray(labels) ? labels.map((text, at) => [at + 1, text]) : Object.entries(labels);
  return { name, label, valueLabels: new Map(pairs.map(([code, text]) => [Number(code), String(text)])), missing };
}

/** The question that one column becomes. */
export function questionOf(heading: Heading | string, cells: Value[]): DraftQuestion {
  const { questions, leftOut } = draftOf([columnOf(heading, cells)]);
  if (!questions[0]) throw new Error(`left out: ${leftOut[0]?.reason}`);
  return questions[0];
}

export function labelsOf({ answers }: DraftQuestion): string[] {
  return answers.map(({ label }) => label);
}

/** Each row's answer by label, or a list of them for a multi-select; null for none. */
export function rowsOf(question: DraftQuestion): (string | string[] | null)[] {
  const responses = question.responses();
  const all = [...question.answers, ...question.setAside];
  const labels = responses.answers.map((code) => all.find((answer) => answer.code === code)?.label ?? code);
  if ("chosen" in responses) return Array.from(responses.chosen, (choice) => labels[choice - 1] ?? null);
  return Array.from(responses.status, (status, row) => {
    if (status === MultiStatus.noAnswer) return null;
    if (status === MultiStatus.routedPast) return ROUTED_PAST;
    return labels.filter((_, at) => (responses.ticked[at]![row >>> 5]! >>> (row & 31)) & 1).sort();
  });
}
