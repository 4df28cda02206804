import { slicesAsking, slicesHolding } from "../../survey/coverage.js";
import type { Dataset } from "../../survey/dataset.js";
import type { Question } from "../../survey/question.js";
import type { AudienceDefinition } from "../../survey/records.js";
import { codesOf } from "../../survey/resolve-expression.js";
import { coverageOf, type Scope } from "../../survey/scope.js";
import { listed } from "../../survey/text.js";
import type { TopicMatch } from "../readings.js";
import { inTurns, matchesOf } from "./matches.js";
import { COVERED } from "./relevance.js";

export interface QuestionEntry {
  code: string;
  label: string;
  description: string;
  columns: string[];
}

export type Attribute = ReturnType<typeof codesOf> & { text: string };

const MOST_IN_OVERVIEW = 500;
const MOST_LISTED = 12;

/** For a prompt with no topic: the favoured questions, else the questionnaire from its start. */
export function overviewOf(dataset: Dataset, favoured: readonly Question[]): TopicMatch[] {
  const questions = favoured.length ? favoured : dataset.questions.filter((question) => !question.fieldwork);
  const judged = questions.slice(0, MOST_IN_OVERVIEW).map((question) => ({ question, relevance: COVERED, words: 0 }));
  return matchesOf(judged, dataset);
}

/** Only the questions that were asked in a scope, beside those of each audience. A scope without waves takes all. */
export function askedIn(
  matches: readonly TopicMatch[],
  dataset: Dataset,
  { locations, waves }: Scope,
  audiences: readonly AudienceDefinition[],
): TopicMatch[] {
  const within = (codes: readonly string[], code: string): boolean => !codes.length || codes.includes(code);
  const scoped = dataset.slices.filter((slice) => within(locations, slice.location) && within(waves, slice.wave));
  const slices = audiences.reduce((held, { expression }) => slicesHolding(dataset, expression, held), scoped);
  return matches
    .map((match) => ({
      ...match,
      questions: match.questions.filter((question) => slicesAsking(question, slices).length),
    }))
    .filter((match) => match.questions.length);
}

function someOf(labels: readonly string[]): string {
  const more = labels.length > MOST_LISTED ? [`and ${labels.length - MOST_LISTED} more`] : [];
  return [...labels.slice(0, MOST_LISTED), ...more].join("; ");
}

/** Says where and when, unless that is everywhere and always. */
function coverageNote(questions: readonly Question[], dataset: Dataset): string {
  const coverage = coverageOf(
    dataset,
    questions.flatMap((question) => slicesAsking(question, dataset.slices)),
  );
  const partial = (["locations", "waves"] as const).filter((what) => coverage[what].length < dataset[what].length);
  const names = partial.map((what) => listed(coverage[what].map(({ name }) => name)));
  return names.length ? `Asked only in ${names.join(", in ")}.` : "";
}

export function describeMatch({ code, label, questions }: TopicMatch, dataset: Dataset): QuestionEntry {
  const { type, answers } = questions[0]!;
  const kind = { single: "One answer of", multi: "Any answers of", number: "A number, shown as" }[type];
  const sentences = [
    /[.?!…:]$/.test(label) ? label : `${label}.`,
    questions.length > 1 ? `Items: ${someOf(questions.map((question) => question.grid?.item ?? question.label))}.` : "",
    `${kind}: ${someOf(answers.map((answer) => answer.label))}.`,
    coverageNote(questions, dataset),
  ];
  const columns = [...new Set(questions.flatMap((question) => question.columns))];
  return { code, label, description: sentences.filter(Boolean).join(" "), columns };
}

/** The answers that a topic names, else a scale's top end first. */
function choicesOf(question: Question, named: readonly string[] | undefined): Attribute[] {
  const answers = question.answers.filter((answer) => (named ? named.includes(answer.code) : !answer.dontKnow));
  return answers
    .toSorted((a, b) => (a.score === undefined || b.score === undefined || question.ranking ? 0 : b.score - a.score))
    .map(({ code, label }) => ({
      text: `${question.label.replace(/:$/, "")}: ${label}`.replace("?: ", "? "),
      ...codesOf(question, code),
    }));
}

/** Answers spread over the matches, and within a grid over its items. */
export function attributesOf(matches: readonly TopicMatch[], count: number): Attribute[] {
  const lists = matches.map(({ questions, answers }) =>
    inTurns(questions.map((question) => choicesOf(question, answers))),
  );
  return inTurns(lists).slice(0, count);
}
