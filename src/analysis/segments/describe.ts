import { demographicsOf } from "../../language/topics/demographics.js";
import { sumOf } from "../../stats/weights.js";
import { allOf, type InSegment } from "../../survey/expression.js";
import type { Audience } from "../../survey/records.js";
import { discoveredAudience } from "../audiences/discovered.js";
import { type AudienceSize, audienceSize } from "../figures/audience-size.js";
import { frameOf } from "../figures/query.js";
import { tabulate } from "../figures/tabulate.js";
import type { Means } from "../insights/answer-prompt.js";
import { findInsights } from "../insights/find-insights.js";
import type { Setting } from "../setting.js";
import type { Basis } from "./basis.js";
import { nameOf } from "./name.js";
import { markSentence, marksOf } from "./profile.js";

export interface Segment {
  audience: Audience;
  size: AudienceSize;
  /** Of all who are in a segment. Undefined where any segment's size is withheld. */
  percentage?: number;
  /** The answers that define it most. */
  profile: string[];
  /** Tested differences from everyone, on questions that had no part in making it. */
  demographics: string[];
}

const SHOWN = { marks: 4, demographics: 2 };

async function demographicsFor(
  { survey }: Setting,
  audience: Audience,
  { slices }: Basis,
  signal?: AbortSignal,
): Promise<string[]> {
  const questions = demographicsOf(survey.dataset);
  const topic = { kind: "topic" as const, matches: [{ code: "", label: "", relevance: 1, questions }] };
  const audiences = [{ ...audience, phrase: "its members" }];
  const request = {
    ...frameOf(survey.dataset, slices),
    prompt: "",
    topic,
    audiences,
    limit: SHOWN.demographics,
    signal,
  };
  const found = await findInsights(survey, request);
  return "error" in found
    ? []
    : found.insights.flatMap(({ text }, at) => (found.findings[at]!.verdict === "clear" ? text : []));
}

/** Names, sizes and profiles segments, on all of the respondents and not only those that they were fitted to. */
export async function describeSegments(
  { view, signal }: Means,
  setting: Setting,
  basis: Basis,
  conditions: readonly InSegment[],
): Promise<Segment[]> {
  const { survey, audiences } = setting;
  const { dataset } = survey;
  const { scope, within } = frameOf(dataset, basis.slices);
  const base = audiences[0]?.expression;
  const expressions = conditions.map((condition) => allOf(base, condition)!);
  const [tables, sizes] = await Promise.all([
    tabulate(survey, basis.questions, { scope, within, base, audiences: conditions, merged: true, signal }),
    Promise.all(expressions.map((expression) => audienceSize(survey, expression, scope, signal, within))),
  ]);
  const total = sumOf(sizes.map(({ universe }) => universe ?? Number.NaN));
  return Promise.all(
    expressions.map(async (expression, at) => {
      const marks = marksOf(dataset, tables, at);
      const title = `segment ${at + 1} of ${conditions.length}`;
      const name = [`Segment ${at + 1}`, nameOf(dataset, tables, marks, at)].filter(Boolean).join(": ");
      const audience = discoveredAudience(view, dataset, expression, {
        name,
        phrase: `${audiences[0]?.phrase ?? "people"} in ${title}`,
      });
      const size = sizes[at]!;
      return {
        audience,
        size,
        percentage: total ? (100 * size.universe!) / total : undefined,
        profile: marks.slice(0, SHOWN.marks).map((mark) => markSentence(dataset, mark)),
        demographics: await demographicsFor(setting, audience, basis, signal),
      };
    }),
  );
}
