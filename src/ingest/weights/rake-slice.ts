import { type Margin, rake, type Trim } from "../../stats/rake.js";
import { efficiencyOf, sumOf } from "../../stats/weights.js";
import { UserError } from "../../survey/errors.js";
import type { Answer, Question } from "../../survey/question.js";
import type { SliceData } from "../../survey/responses.js";
import { realAnswers } from "../line-up/shape.js";
import { answersGiven } from "../slices/evidence.js";

/** The shares, or counts, that a question's answers have in the population. */
export interface Target {
  question: Question;
  shares: Map<Answer, number>;
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Replaces a slice's weights with ones that meet the targets, and says how they came out. */
export function rakeSlice(data: SliceData, name: string, targets: readonly Target[], trim?: Trim): string {
  const margins = targets.map((target) => marginOf(data, name, target));
  const result = rake(data.weights, margins, trim);
  if ("gap" in result) {
    const { margin, group, target, reached } = result.gap;
    const { question, shares } = targets[margin]!;
    throw new UserError(
      `raking ${name} does not converge: "${[...shares.keys()][group]!.label}" in "${question.label}" stays at ${percent(reached)} for a target of ${percent(target)}. ` +
        (trim
          ? "Widen `trim`, or merge small groups"
          : "The targets conflict in this sample; merge groups, or drop a question"),
    );
  }
  data.weights = result.weights;
  const mean = sumOf(data.weights) / data.weights.length;
  const [least, most] = [Math.min, Math.max].map((pick) =>
    (data.weights.reduce((a, b) => pick(a, b)) / mean).toFixed(2),
  );
  return `Raked ${name}: weights from ${least} to ${most} times the mean, ${percent(efficiencyOf(data.weights))} efficient.`;
}

function marginOf(data: SliceData, name: string, { question, shares }: Target): Margin {
  const responses = data.responses.get(question.code);
  if (!responses) throw new UserError(`${name} did not ask "${question.label}", so it cannot be raked to it`);
  if ("status" in responses)
    throw new UserError(`"${question.label}" is a multi-select; rake to a single choice derived from it`);
  const given = answersGiven(responses);
  const empty = [...shares.keys()].find(({ code }) => !given.has(code));
  if (empty)
    throw new UserError(
      `nobody in ${name} answered "${empty.label}" to "${question.label}"; merge it with another group`,
    );
  const untargeted = realAnswers(question).find((answer) => given.has(answer.code) && !shares.has(answer));
  if (untargeted)
    throw new UserError(`"${untargeted.label}" in "${question.label}" has respondents in ${name}, and no target`);
  const codes = [...shares.keys()].map(({ code }) => code);
  const groupOf = [0, ...responses.answers.map((code) => codes.indexOf(code) + 1)];
  return { groups: Uint16Array.from(responses.chosen, (chosen) => groupOf[chosen]!), shares: [...shares.values()] };
}
