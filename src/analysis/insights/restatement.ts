import type { Dataset } from "../../survey/dataset.js";
import { conditionsOf } from "../../survey/expression.js";
import { findQuestion, questionOf } from "../../survey/lookup.js";
import type { Question } from "../../survey/question.js";
import type { Audience } from "../../survey/records.js";
import { itemConditions, questionsIn } from "../../survey/resolve-expression.js";
import { type Choice, isNet } from "../figures/choice.js";
import type { Figure } from "../figures/figure.js";
import type { Row } from "../figures/row.js";
import type { QuestionTable } from "../figures/tabulate.js";
import { familyOf } from "./families.js";

const NONE_OF_THEM = /^(?:no|none|neither|nothing)(?: |$)/i;

/** What some audiences' definitions already say. */
export interface Definition {
  restatesQuestion(question: Question): boolean;
  /** A multi-select's other options are still news: those who use one app may use another. */
  restatesChoice(question: Question, choice: Choice): boolean;
  /** An option that the data shows to exclude the audience's own, whatever it is called. */
  rulesOut(question: Question, row: Row): boolean;
}

export function definitionOf(dataset: Dataset, audiences: readonly Pick<Audience, "expression">[]): Definition {
  const options = new Map<Question, Set<string>>();
  const families = new Set<string>();
  const addOptions = (question: Question, codes: readonly string[]): void => {
    options.set(question, new Set([...(options.get(question) ?? []), ...codes]));
  };
  const read = new Set(audiences.flatMap(({ expression }) => questionsIn(dataset, expression)));
  // Whoever answered a follow-up passed its filter, so the filters join the set while it is walked.
  for (const question of read) {
    families.add(familyOf(dataset, question));
    const filter = question.routedFrom && findQuestion(dataset, question.routedFrom.question);
    if (!filter) continue;
    read.add(filter);
    addOptions(filter, question.routedFrom!.answers);
  }
  for (const condition of audiences.flatMap(({ expression }) => conditionsOf(expression))) {
    if ("segment" in condition) {
      for (const { question, answers } of condition.scores) addOptions(questionOf(dataset, question), answers);
    }
    if (!("datapoints" in condition)) continue;
    for (const { question, answers } of itemConditions(dataset, condition)) addOptions(question, answers);
  }
  return {
    restatesQuestion: (question) =>
      families.has(familyOf(dataset, question)) && !(question.type === "multi" && read.has(question)),
    rulesOut: (question, { figures }) => options.has(question) && figures.some((figure) => figure?.sample === 0),
    restatesChoice: (question, choice) => {
      const taken = options.get(question);
      if (!taken) return false;
      // "No pets" rules out a cat, and a cat rules out "No pets".
      if (NONE_OF_THEM.test(choice.label)) return true;
      return (isNet(choice) ? choice.answers : [choice.code]).some((code) => taken.has(code));
    },
  };
}

/** Answers that explain this much of who is in the audience are the audience under another name. */
const RECODE_STRENGTH = 0.8;
/** So are answers that hold this percentage of everyone, and next to none of the audience. */
const RULED_OUT_PERCENTAGE = 35;
const RULED_OUT_INDEX = 1;
const LEAST_EXPECTED = 5;

function expectedCount(figure: Figure, percentage: number): number {
  return (figure.effectiveBase * percentage) / 100;
}

/** The audience's part of the question's base, from 0 to 1. */
function partOfBase({ baseUniverse, baseline }: Figure): number {
  return baseUniverse / baseline.baseUniverse;
}

/** Whether the data shows one answer to follow from the audience's definition, or to be the same thing. */
export function followsFromAudience(figure: Figure): boolean {
  const { sample, baseSample, percentage, baseline } = figure;
  if (sample === baseSample) return expectedCount(figure, 100 - baseline.percentage) >= LEAST_EXPECTED;
  const part = partOfBase(figure);
  const spread = (1 - part) * baseline.percentage * (100 - baseline.percentage);
  return spread > 0 && ((percentage - baseline.percentage) ** 2 * part) / spread >= RECODE_STRENGTH;
}

/** Whether the data shows a single-choice question to be a finer or coarser form of an audience's definition. */
export function isRecode({ question, rows }: QuestionTable, audience: number): boolean {
  if (question.type === "multi") return false;
  let ruledOut = 0;
  // Goodman and Kruskal's tau: how much of the variance of membership the answers explain.
  let explained = 0;
  for (const { choice, figures } of rows) {
    const figure = figures[audience];
    if (figure?.index === undefined || isNet(choice) || figure.baseSample === figure.baseline.baseSample) continue;
    const usual = figure.baseline.percentage;
    if (figure.index <= RULED_OUT_INDEX && expectedCount(figure, usual) >= LEAST_EXPECTED) ruledOut += usual;
    const part = partOfBase(figure);
    explained += ((usual / 100) * (figure.index / 100 - 1) ** 2 * part) / (1 - part);
  }
  return ruledOut >= RULED_OUT_PERCENTAGE || explained >= RECODE_STRENGTH;
}
