import { createEngine } from "../../src/engine/create-engine.js";
import type { PackedSlice, Survey } from "../../src/engine/engine.js";
import { packSlice } from "../../src/engine/pack.js";
import { type Dataset, DEFAULT_SETTINGS, type Slice } from "../../src/survey/dataset.js";
import { locationNamed } from "../../src/survey/places.js";
import type { Answer, Question } from "../../src/survey/question.js";
import { ROUTED_PAST } from "../../src/survey/responses.js";
import { waveNamed } from "../../src/survey/waves.js";
import { type Cell, responsesOf } from "./responses-of.js";

/** A string is both code and label. */
export type AnswerSpec = string | (Partial<Answer> & { code: string });

export interface QuestionSpec extends Partial<Omit<Question, "answers" | "setAside">> {
  code: string;
  /** By default, what the rows hold: a number gets a band for each value. */
  answers?: AnswerSpec[];
  setAside?: AnswerSpec[];
  /** Scores the answers 1, 2, 3 and so on, but for "don't know". */
  scale?: boolean;
}

/** By question code. A slice asked a question if any of its rows has a cell for it, even null. */
export interface Row {
  weight?: number;
  wave?: string;
  location?: string;
  [question: string]: Cell;
}

export interface SurveySpec extends Partial<Omit<Dataset, "questions" | "slices" | "waves" | "locations">> {
  questions: QuestionSpec[];
  rows: readonly Row[];
}

export interface TestSurvey extends Survey {
  /** By slice id, as `store.commit` takes them. */
  packed: Map<number, PackedSlice>;
}

/** A small survey in memory. Waves and locations are in the order in which the rows first name them. */
export function surveyOf({ questions: specs, rows, ...overrides }: SurveySpec): TestSurvey {
  const waves = new Map([...new Set(rows.map(waveName))].map((name) => [name, waveNamed(name)]));
  const locations = new Map([...new Set(rows.map(locationName))].map((name) => [name, locationNamed(name)]));
  const groups = rowsBySlice(rows);
  const slices = groups.map(
    (group, id): Slice => ({
      id,
      wave: waves.get(waveName(group[0]!))!.code,
      location: locations.get(locationName(group[0]!))!.code,
      respondents: group.length,
    }),
  );
  const questions = specs.map((spec) => questionFrom(spec, groups));
  const gridCodes = new Set(questions.flatMap((question) => question.grid?.code ?? []));
  const dataset: Dataset = {
    code: "ds-test",
    version: "1",
    name: "Test survey",
    description: "",
    waves: [...waves.values()],
    locations: [...locations.values()],
    slices,
    questions,
    grids: [...gridCodes].map((code) => ({ code, label: code })),
    weighting: { kind: rows.some((row) => row.weight !== undefined) ? "relative" : "none" },
    settings: DEFAULT_SETTINGS,
    audiences: [],
    synonyms: [],
    ...overrides,
  };
  const packed = new Map(groups.map((group, id) => [id, packRows(group, questions)]));
  return { dataset, packed, engine: createEngine(dataset, async (slice) => packed.get(slice.id)!) };
}

/** So many copies of a row. */
export function times(count: number, row: Row): Row[] {
  return Array.from({ length: count }, () => row);
}

const waveName = (row: Row): string => row.wave ?? "2025";
const locationName = (row: Row): string => row.location ?? "United Kingdom";

/** By slice id. */
export function rowsBySlice(rows: readonly Row[]): Row[][] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const key = `${waveName(row)}\n${locationName(row)}`;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(row);
  }
  return [...groups.values()];
}

function questionFrom({ answers, setAside = [], scale, ...spec }: QuestionSpec, groups: readonly Row[][]): Question {
  const cells = groups.flat().map((row) => row[spec.code]);
  const numbers = [...new Set(cells.filter((cell) => typeof cell === "number"))].sort((a, b) => a - b);
  const aside = setAside.map((answer): Answer => ({ ...answerFrom(answer), dontKnow: true }));
  const seen = [...new Set(cells.flat().filter((cell) => typeof cell === "string"))];
  const listed = answers ?? [
    ...numbers.map((value) => ({ code: String(value), band: { min: value, max: value } })),
    ...seen.filter((code) => code !== ROUTED_PAST && !aside.some((answer) => answer.code === code)),
  ];
  const scored = (answer: Answer, position: number): Answer =>
    scale && !answer.dontKnow ? { score: position + 1, ...answer } : answer;
  return {
    type: cells.some(Array.isArray) ? "multi" : numbers.length ? "number" : "single",
    label: spec.code,
    wording: spec.label ?? spec.code,
    columns: [spec.code],
    answers: listed.map(answerFrom).map(scored),
    setAside: aside,
    dontKnow: aside.length ? "out" : "in",
    base: "answered",
    nets: [],
    askedIn: groups.flatMap((group, id) => (group.some((row) => row[spec.code] !== undefined) ? [id] : [])),
    ...spec,
  };
}

function answerFrom(spec: AnswerSpec): Answer {
  const given = typeof spec === "string" ? { code: spec } : spec;
  const label = given.label ?? given.code;
  return { label, sourceLabels: [label], ...given };
}

function packRows(rows: readonly Row[], questions: readonly Question[]): PackedSlice {
  const asked = questions.filter(({ code }) => rows.some((row) => row[code] !== undefined));
  return packSlice({
    weights: Float64Array.from(rows, (row) => row.weight ?? 1),
    responses: new Map(
      asked.map((question) => [
        question.code,
        responsesOf(
          question,
          rows.map((row) => row[question.code]),
        ),
      ]),
    ),
  });
}
