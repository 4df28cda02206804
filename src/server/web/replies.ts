import type { z } from "zod";
import type { InsightTable } from "../../analysis/insights/insight-table.js";
import { type Named, named } from "../../analysis/sources.js";
import { droppedNote } from "../../analysis/trends/answer-trend.js";
import type { Line } from "../../analysis/trends/insight-trend.js";
import { namesOf, universeNote } from "../../analysis/wording/caveats.js";
import { type DatasetSummary, summaryOf } from "../../manage/datasets.js";
import type { Dataset, Slice } from "../../survey/dataset.js";
import { isScale, type Question } from "../../survey/question.js";
import type { Audience } from "../../survey/records.js";
import { coverageOf } from "../../survey/scope.js";
import { type Attribute, attributeOf } from "../../tools/explore-insight.js";
import { pointReply, type pointSchema } from "../../tools/trend-reply.js";

export interface DatasetReply extends Omit<DatasetSummary, "waves" | "locations"> {
  description: string;
  waves: Named[];
  locations: Named[];
}

/** What the app needs before it can show anything. */
export interface Overview {
  name: string;
  administers: boolean;
  publicUrl: string;
  uploadBytes: number;
  datasets: DatasetReply[];
}

export interface QuestionReply extends Pick<Question, "code" | "label" | "wording" | "columns" | "role" | "fieldwork"> {
  type: Question["type"] | "scale";
  /** Its answers, then its nets. */
  answers: { code: string; label: string; net?: true }[];
  grid?: string;
  /** The names of the waves that asked it. */
  waves: string[];
}

export interface InsightReply {
  text: string;
  question: Pick<Question, "code" | "label" | "wording">;
  dataset: Named;
  audiences: Audience[];
  scope: { locations: string[]; waves: string[] };
  /** Not rounded. */
  attributes: Attribute[];
  /** Its answers have an order of their own, which a chart must keep. */
  ordered: boolean;
  source: string;
  notes: string[];
  /** Apart from the other notes, since only the table has universes. */
  universeNote?: string;
}

export interface TrendReply {
  lines: { audience?: string; points: z.infer<typeof pointSchema>[] }[];
  source: string;
  notes: string[];
}

function sourceOf(dataset: Dataset, slices: readonly Slice[]): string {
  const { locations, waves } = coverageOf(dataset, slices);
  return [dataset.name, namesOf(locations), namesOf(waves)].join("; ");
}

export function trendReply(dataset: Dataset, lines: readonly Line[]): TrendReply {
  const slices = lines.flatMap(({ points }) => points.flatMap((point) => ("gap" in point ? [] : point.figure.slices)));
  return {
    lines: lines.map(({ audience, points }) => ({ audience: audience?.name, points: points.map(pointReply) })),
    source: sourceOf(dataset, slices),
    notes: [droppedNote(dataset, lines)].filter((note) => note !== undefined),
  };
}

export function datasetReply(dataset: Dataset): DatasetReply {
  const { description, waves, locations } = dataset;
  return { ...summaryOf(dataset), description, waves: waves.map(named), locations: locations.map(named) };
}

export function questionnaireReply(dataset: Dataset): QuestionReply[] {
  const waveOf = new Map(dataset.slices.map(({ id, wave }) => [id, wave]));
  const fieldworkLast = dataset.questions.toSorted((a, b) => Number(a.fieldwork ?? 0) - Number(b.fieldwork ?? 0));
  return fieldworkLast.map((question) => {
    const { code, label, wording, columns, role, fieldwork, type, grid } = question;
    const asked = new Set(question.askedIn.map((id) => waveOf.get(id)));
    return {
      ...{ code, label, wording, columns, role, fieldwork, grid: grid?.code },
      type: type === "single" && isScale(question) ? "scale" : type,
      answers: [
        ...question.answers.map(({ code, label }) => ({ code, label })),
        ...question.nets.map(({ code, label }) => ({ code, label, net: true as const })),
      ],
      waves: dataset.waves.filter((wave) => asked.has(wave.code)).map(({ name }) => name),
    };
  });
}

export function insightReply(table: InsightTable): InsightReply {
  const { insight, dataset, question, slices, cells, notes } = table;
  const { locations, waves } = coverageOf(dataset, slices);
  return {
    text: insight.text,
    question: { code: question.code, label: question.label, wording: question.wording },
    dataset: named(dataset),
    audiences: insight.audiences,
    scope: { locations: locations.map(({ code }) => code), waves: waves.map(({ code }) => code) },
    attributes: cells.map((cell) => attributeOf(table, cell, (value) => value)),
    ordered: isScale(question) || question.role !== undefined || question.answers.some(({ band }) => band),
    source: sourceOf(dataset, slices),
    notes: notes.filter((note) => note !== universeNote(dataset)),
    universeNote: universeNote(dataset),
  };
}
