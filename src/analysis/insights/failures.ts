import type { TopicMatch } from "../../language/readings.js";
import { slicesAsking, slicesHolding } from "../../survey/coverage.js";
import type { Dataset } from "../../survey/dataset.js";
import { allOf } from "../../survey/expression.js";
import type { Question } from "../../survey/question.js";
import type { Audience } from "../../survey/records.js";
import { type Scope, slicesInScope } from "../../survey/scope.js";
import { listed } from "../../survey/text.js";
import { notAsked, whereAndWhen } from "../wording/caveats.js";
import { quoted } from "../wording/labels.js";

export const FAILURE_CODES = [
  "scope_unavailable",
  "topic_not_covered",
  "topic_not_in_scope",
  "base_too_small",
  "restates_audience",
] as const;

/** Why a prompt gave no insight. The call itself succeeded. */
export interface SoftFailure {
  error: (typeof FAILURE_CODES)[number];
  message: string;
}

const NEAREST_NAMED = 3;

function whom(audiences: readonly Audience[]): string {
  return listed(audiences.map(({ phrase }) => phrase)) || "people";
}

export function notCovered(dataset: Dataset, prompt: string, nearest: readonly TopicMatch[]): SoftFailure {
  const labels = nearest.slice(0, NEAREST_NAMED).map(({ label }) => quoted(label));
  const hint = labels.length ? ` The nearest topics are ${listed(labels)}.` : "";
  return { error: "topic_not_covered", message: `${quoted(prompt)} is not covered by ${dataset.name}.${hint}` };
}

/** Where no slice in scope has both the question and the audiences: names those that have what is lacking. */
export function notInScope(
  dataset: Dataset,
  question: Question,
  audiences: readonly Audience[],
  scope: Scope,
): SoftFailure {
  const error = "topic_not_in_scope";
  const asking = slicesAsking(question, dataset.slices);
  if (!slicesInScope(dataset, scope, asking).length) return { error, message: notAsked(dataset, question) };
  const holding = slicesHolding(dataset, allOf(...audiences.map(({ expression }) => expression)));
  const held = holding.length ? `only in ${whereAndWhen(dataset, holding)}` : "in no wave and location together";
  const asked = `${quoted(question.label)} was asked in ${whereAndWhen(dataset, asking)}`;
  return { error, message: `${asked}, but the questions that define ${whom(audiences)} were asked ${held}.` };
}

export function tooSmall({ settings }: Dataset, audiences: readonly Audience[]): SoftFailure {
  const message =
    `Too few ${audiences.length > 2 ? "in each group" : whom(audiences)} answered on this topic: an insight needs an effective base of ` +
    `${settings.minimumBase}. A broader audience, or more waves or locations, may have enough.`;
  return { error: "base_too_small", message };
}

export function restates(question: Question, audiences: readonly Audience[]): SoftFailure {
  const message =
    `The answers to ${quoted(question.label)} follow from how ${whom(audiences)} are defined, so they would only ` +
    "restate that. Ask about another topic, or about this one without the audience.";
  return { error: "restates_audience", message };
}
