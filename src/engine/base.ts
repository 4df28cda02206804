import { oncePer } from "../survey/once-per.js";
import type { Question } from "../survey/question.js";
import { MultiStatus, ROUTED_PAST } from "../survey/responses.js";
import { type Field, type Layout, type Place, placeOfChoice, placeOfOption } from "./packing/layout.js";

/** What a question's metadata makes of its stored responses. This alone decides who is in a base. */
export interface Reading {
  field: Field;
  /** By position in the question's answers; undefined where the slice does not store it. */
  answers: (Place | undefined)[];
  /** The choices that put a respondent in the base. */
  base: Place[];
  /** Those of `base` that are not "don't know", and so can satisfy a negation. */
  definite: Place[];
  /** The one of `base`, if any, that stands for being routed past. */
  routedPast: Place[];
}

const positionsIn = oncePer((field: Field) => new Map(field.answers.map((code, position) => [code, position])));

/** Undefined where the slice did not ask the question. */
export function readingOf(layout: Layout, question: Question): Reading | undefined {
  const field = layout.fields.get(question.code);
  if (!field) return undefined;
  return field.kind === "multi" ? readMulti(layout, field, question) : readSingle(field, question);
}

function positionOf(field: Field, code: string, likely: number): number | undefined {
  return field.answers[likely] === code ? likely : positionsIn(field).get(code);
}

function readSingle(field: Field, question: Question): Reading {
  const placeOf = (code: string, likely: number): Place | undefined => {
    const choice = positionOf(field, code, likely);
    return choice === undefined ? undefined : placeOfChoice(field, choice);
  };
  const answers = question.answers.map(({ code }, position) => placeOf(code, position));
  const routedPast = question.base === "everyone" ? stored([placeOf(ROUTED_PAST, field.choices - 1)]) : [];
  const definite = answers.filter((_, position) => !question.answers[position]!.dontKnow);
  return {
    field,
    answers,
    base: stored(answers).concat(routedPast),
    definite: stored(definite).concat(routedPast),
    routedPast,
  };
}

function readMulti(layout: Layout, field: Field, question: Question): Reading {
  const placeOf = (status: number): Place => placeOfChoice(field, status - 1);
  const answers = question.answers.map(({ code }, position) => {
    const option = positionOf(field, code, position);
    return option === undefined ? undefined : placeOfOption(layout, field, option);
  });
  const routedPast = question.base === "everyone" ? [placeOf(MultiStatus.routedPast)] : [];
  const definite = [placeOf(MultiStatus.answered), ...routedPast];
  const base = question.dontKnow === "in" ? [...definite, placeOf(MultiStatus.dontKnow)] : definite;
  return { field, answers, base, definite, routedPast };
}

function stored(places: readonly (Place | undefined)[]): Place[] {
  return places.filter((place) => place !== undefined);
}
