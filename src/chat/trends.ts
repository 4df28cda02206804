import type { Means } from "../analysis/insights/answer-prompt.js";
import type { Setting } from "../analysis/setting.js";
import { sourcesOf } from "../analysis/sources.js";
import { answerTrend } from "../analysis/trends/answer-trend.js";
import type { TrendSubject } from "../analysis/trends/find-trends.js";
import type { TopicReading } from "../language/readings.js";
import { inTurns } from "../language/topics/matches.js";
import { ownAudience } from "./groups.js";
import type { Interpretation } from "./interpret.js";
import { type Outcome, PAGE } from "./outcome.js";
import { exactTopic } from "./subject.js";

/** Each audience's trends, taking turns. */
export async function answerTrends(
  { thread, doers }: Interpretation,
  setting: Setting,
  topic: TopicReading,
  means: Means,
): Promise<Outcome> {
  const { dataset } = setting.survey;
  const bySize = doers && !exactTopic(dataset, doers.expression);
  const subject: TrendSubject | TopicReading = bySize
    ? { kind: "size", members: ownAudience(means.view, dataset, doers) }
    : topic;
  const each = setting.audiences.length ? setting.audiences.map((audience) => [audience]) : [[]];
  const page = {
    limit: Math.max(1, Math.floor(PAGE.usual / each.length)),
    offset: Math.ceil(thread.offset / each.length),
  };
  const name = thread.topic || "what moved most";
  const answers = await Promise.all(
    each.map((audiences) => answerTrend(means, { ...setting, audiences }, name, subject, page)),
  );
  const trends = inTurns(answers.map((answer) => answer.trends));
  const failures = answers.flatMap(({ failure }) => failure ?? []);
  return {
    insights: trends.map(({ insight }) => insight),
    hasMore: answers.some(({ hasMore }) => hasMore),
    sources: sourcesOf(
      dataset,
      trends.flatMap(({ series }) => series.slices),
      setting.audiences,
      [name],
    ),
    error: trends.length ? undefined : failures[0]?.error,
    lead: [...new Set(failures.map(({ message }) => message))],
    notes: answers.flatMap(({ notes }) => notes),
  };
}
