import { wordsOnlyNote } from "../../language/models.js";
import type { TopicReading } from "../../language/readings.js";
import type { Insight } from "../../survey/records.js";
import type { Means } from "../insights/answer-prompt.js";
import { prospectsOf } from "../insights/candidates.js";
import { notCovered, type SoftFailure } from "../insights/failures.js";
import { insightsFrom, ranked, scoringFor } from "../insights/find-insights.js";
import type { Finding } from "../insights/finding.js";
import { notesOn } from "../insights/notes.js";
import { type Order, pageOfFindings } from "../insights/shortlist.js";
import { frameOfStudy, study } from "../insights/study.js";
import type { Page } from "../paging.js";
import type { Setting } from "../setting.js";
import { type Sources, sourcesOf } from "../sources.js";
import { alikeRows } from "./alike.js";
import { comparisonFrame } from "./frame.js";

export interface ComparisonOptions extends Page {
  /** Audiences are alike where their gaps are shown to be under this many points. */
  margin: number;
}

export interface Compared {
  insight: Insight;
  finding: Finding;
}

export interface AudienceComparison {
  differences: Compared[];
  similarities: Compared[];
  hasMore: boolean;
  sources: Sources;
  notes: string[];
  failure?: SoftFailure;
}

function clearOnly({ likely, findings }: Order): Order {
  return {
    likely,
    *findings(judge) {
      for (const finding of findings(judge)) if (finding.verdict === "clear") yield finding;
    },
  };
}

function emptyNotes(rows: number, differences: number, similarities: number, margin: number): string[] {
  const tested = `${rows.toLocaleString("en-US")} answers and nets`;
  return [
    differences ? "" : `None of the ${tested} examined shows a clear difference.`,
    similarities ? "" : `None is shown to be alike to within ${margin} points, which takes large samples.`,
    "An answer that is in neither list may be either.",
  ].filter(Boolean);
}

/** Where a setting's audiences clearly differ on a topic, and where they are shown to be alike. Stores the insights. */
export async function compareAudiences(
  { view, models, signal }: Means,
  setting: Setting,
  prompt: string,
  topic: TopicReading,
  options: ComparisonOptions,
): Promise<AudienceComparison> {
  const { survey, audiences, lacking } = setting;
  const { dataset } = survey;
  const modelNotes = topic.kind === "profile" ? [] : [await wordsOnlyNote(models)].filter((note) => note !== undefined);
  const failed = (failure: SoftFailure): AudienceComparison => {
    const sources = sourcesOf(dataset, [], audiences, [prompt]);
    return { differences: [], similarities: [], hasMore: false, sources, notes: modelNotes, failure };
  };
  if (lacking) return failed({ error: "scope_unavailable", message: lacking });
  if (topic.kind === "uncovered") return failed(notCovered(dataset, prompt, topic.nearest));
  const { note, ...frame } = comparisonFrame(setting);
  const request = { ...frame, prompt, topic, audiences, signal };
  const studied = await study(survey, request, (rows) => rows);
  if ("error" in studied) return failed(studied);
  const { kept, cutoff, otherwise } = studied;
  const rows = kept.flat();
  if (!rows.length) return failed(otherwise);

  const inScope = frameOfStudy(dataset, request);
  const scoring = { ...scoringFor(dataset, request, inScope), cutoff };
  const differing = rows.filter(({ comparisons }) => comparisons.some(({ p }) => p <= cutoff));
  const byDifference = ranked(dataset, prospectsOf(differing), scoring);
  const different = await pageOfFindings(clearOnly(byDifference), studied, audiences, options);
  const similar = alikeRows(rows, cutoff, options.margin);
  const byShare = ranked(dataset, prospectsOf(similar), { ...scoring, ranking: "share" });
  const alike = await pageOfFindings(byShare, studied, audiences, options);
  const findings = [...different.items, ...alike.items.map((finding) => ({ ...finding, alikeWithin: options.margin }))];
  const insights = insightsFrom(dataset, { frame: inScope, cutoff }, audiences, findings);
  await view.insights.put(insights);

  const all = findings.map((finding, at) => ({ finding, insight: insights[at]! }));
  const slices = findings.length ? findings.flatMap(({ row }) => row.slices) : inScope;
  return {
    differences: all.slice(0, different.items.length),
    similarities: all.slice(different.items.length),
    hasMore: different.hasMore || alike.hasMore,
    sources: sourcesOf(dataset, slices, audiences, [prompt]),
    notes: [
      ...(options.offset ? [] : emptyNotes(rows.length, different.items.length, alike.items.length, options.margin)),
      ...(note ? [note] : []),
      ...notesOn(setting, topic, findings),
      ...modelNotes,
    ],
  };
}
