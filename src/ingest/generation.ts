import type { Deferred } from "../engine/pack.js";
import type { Generation } from "../survey/dataset.js";
import type { Answer, Question } from "../survey/question.js";
import type { Responses, SingleResponses } from "../survey/responses.js";
import { slug } from "../survey/text.js";
import { type Build, recordAsked } from "./build.js";
import { placeOfBand } from "./generation-of-band.js";
import { claimCode, union } from "./line-up/shape.js";
import { answersGiven } from "./slices/evidence.js";

const OTHER: Answer = { code: "other", label: "Born in another year", sourceLabels: [] };
const UNCLEAR: Answer = {
  code: "unclear",
  label: "In an age band that spans generations",
  sourceLabels: [],
  dontKnow: true,
};
const FROM_BANDS = "Generations are approximate: each age band counts in the generation that holds most of its years";

/** Adds each respondent's generation to a slice's responses: by birth year, else by the wave's year minus their age. */
export function addGeneration(build: Build, slice: number, responses: Map<string, Responses | Deferred>): void {
  const { waves, slices, questions, settings } = build.dataset;
  const wave = slices.find(({ id }) => id === slice)!.wave;
  const date = waves.find(({ code }) => code === wave)!.date;
  const source = sourceOf(questions, responses, date !== undefined);
  if (!source) return;
  const given = responses.get(source.code) as SingleResponses;
  const { answers, chosen, offered } = generationsOf(source, given, settings.generations, Number(date?.slice(0, 4)));
  if (offered.every((code) => code === UNCLEAR.code)) return;
  const question = generationQuestion(build);
  const present = answersGiven({ answers, chosen });
  for (const extra of [OTHER, UNCLEAR]) {
    if (!present.has(extra.code) || question.answers.some(({ code }) => code === extra.code)) continue;
    // In earlier slices with exact ages, that nobody was born in another year is a true zero.
    const wasOffered = !question.askedIn.length || (extra === OTHER && !question.approximation);
    question.answers.push({ ...extra, ...(!wasOffered && { notOfferedIn: [...question.askedIn] }) });
  }
  if (!given.values) question.approximation = FROM_BANDS;
  const aboutAge = questions.filter(({ role }) => role === "age" || role === "birthYear").map(({ code }) => code);
  question.derivedFrom = union(question.derivedFrom, [source.code, ...aboutAge]);
  responses.set(question.code, { answers, chosen });
  recordAsked(question, slice, (code) => offered.includes(code));
}

/** `offered` are the answers that the source can tell: with bands, only those that a band stands for. */
function generationsOf(
  source: Question,
  given: SingleResponses,
  generations: readonly Generation[],
  year: number,
): SingleResponses & { offered: string[] } {
  const answers = [...generations.map(({ name }) => slug(name)), OTHER.code, UNCLEAR.code];
  const placeOf = (value: number): number => {
    const birthYear = source.role === "age" ? year - Math.floor(value) : Math.floor(value);
    return generations.findIndex((generation) => holds(generation, birthYear)) + 1 || generations.length + 1;
  };
  if (given.values) {
    const chosen = Uint8Array.from(given.values, (value) => (Number.isNaN(value) ? 0 : placeOf(value)));
    return { answers, chosen, offered: answers.slice(0, -1) };
  }
  const places = given.answers.map((code) => {
    const band = source.answers.find((answer) => answer.code === code)?.band;
    return band ? (placeOfBand(band, source.role === "age", placeOf) ?? answers.length) : 0;
  });
  const chosen = Uint8Array.from(given.chosen, (answer) => places[answer - 1] ?? 0);
  return { answers, chosen, offered: places.flatMap((place) => answers[place - 1] ?? []) };
}

function sourceOf(
  questions: readonly Question[],
  responses: Map<string, Responses | Deferred>,
  dated: boolean,
): Question | undefined {
  const usable = questions.filter(
    ({ code, role, type, answers }) =>
      (role === "birthYear" || (role === "age" && dated)) &&
      type !== "multi" &&
      responses.has(code) &&
      answers.some(({ band }) => band),
  );
  const rank = ({ type, role }: Question): number => (type === "number" ? 0 : 2) + (role === "birthYear" ? 0 : 1);
  return usable.sort((a, b) => rank(a) - rank(b))[0];
}

function holds({ from, to = Number.POSITIVE_INFINITY }: Generation, birthYear: number): boolean {
  return birthYear >= from && birthYear <= to;
}

export function isDerivedGeneration(question: Question): boolean {
  return question.role === "generation" && !question.columns.length;
}

function generationQuestion({ dataset }: Build): Question {
  const existing = dataset.questions.find((question) => isDerivedGeneration(question) && !question.inherited);
  if (existing) return existing;
  const taken = new Set([...dataset.questions, ...dataset.grids].map(({ code }) => code));
  const question: Question = {
    code: claimCode("generation", taken),
    type: "single",
    label: "Generation",
    wording: "Generation",
    columns: [],
    answers: dataset.settings.generations.map(({ name }) => ({ code: slug(name), label: name, sourceLabels: [] })),
    setAside: [],
    dontKnow: "in",
    base: "answered",
    nets: [],
    askedIn: [],
    role: "generation",
  };
  dataset.questions.push(question);
  return question;
}
