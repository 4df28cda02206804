import { type ReactNode, useMemo } from "react";
import { useSearchParams } from "wouter";
import type { InsightReply } from "../../src/server/web/replies.js";
import { saveExport, saveFile } from "../api/download.js";
import { useTrend } from "../api/queries.js";
import { Chart } from "../chart/chart.js";
import { type Picture, pngOf, svgOf } from "../chart/picture.js";
import { barSpec, type ChartSpec, trendSpec } from "../chart/spec.js";
import { Segmented } from "../ui/controls.js";
import { Downloads } from "../ui/downloads.js";
import { Empty, Loaded, Notes } from "../ui/states.js";
import { AnswerTable, TrendTable } from "./tables.js";

type View = ChartSpec["kind"];

const MOST_BARS = 20;

function viewsOf({ audiences, attributes }: InsightReply): Partial<Record<View, string>> {
  if (attributes.some(({ wave }) => wave)) return { trend: "Trend", share: "Share" };
  return { share: "Share", ...(audiences.length > 0 && { index: "Index" }), trend: "Trend" };
}

function subjectOf({ question, attributes }: InsightReply, view: View): string {
  const answer = attributes.find(({ headline }) => headline)?.answer;
  return view === "trend" && answer ? `${question.label} — ${answer}` : question.label;
}

/** The chart and its table, in the view that the address names. */
export function ChartPanel({ id, insight }: { id: string; insight: InsightReply }): ReactNode {
  const [parameters, setParameters] = useSearchParams();
  const views = viewsOf(insight);
  const offered = Object.keys(views) as View[];
  const view = offered.find((name) => name === parameters.get("view")) ?? offered[0]!;
  const trend = useTrend(id, view === "trend");
  const spec = useMemo((): ChartSpec | undefined => {
    if (view !== "trend") return barSpec(view, insight, MOST_BARS);
    return trend.data?.lines.length ? trendSpec(trend.data.lines) : undefined;
  }, [view, insight, trend.data]);

  const subject = subjectOf(insight, view);
  const own = view === "trend" ? trend.data : undefined;
  const picture: Picture | undefined = spec && {
    spec,
    // An ordinary insight's sentence is about its own waves, and would mislead above all of them.
    ...(view === "trend" && offered[0] !== "trend"
      ? { title: subject, subtitle: "Share by wave" }
      : { title: insight.text, subtitle: subject }),
    source: own?.source ?? insight.source,
    notes: [...insight.notes, ...(own?.notes ?? [])],
  };
  const formats = {
    ...(picture && {
      PNG: async () => saveFile(await pngOf(picture), subject, "png"),
      SVG: async () => saveFile(svgOf(picture), subject, "svg"),
    }),
    Excel: () => saveExport(`insights/${id}`, "xlsx", subject),
  };

  return (
    <>
      <section className="card stack">
        <div className="row apart on-screen">
          <Segmented
            aria-label="Chart"
            options={views}
            value={view}
            onChange={(next) => setParameters({ view: next }, { replace: true })}
          />
          <Downloads formats={formats} />
        </div>
        <h2>{subject}</h2>
        {spec ? (
          <Chart spec={spec} />
        ) : (
          <Loaded query={trend} doing="Counting each wave">
            {() => (
              <Empty title="There is no trend to show">
                <p>A trend needs two waves that asked this question in the same places, each of enough people.</p>
              </Empty>
            )}
          </Loaded>
        )}
        {spec && own && <Notes notes={[`Source: ${own.source}.`, ...own.notes]} />}
      </section>
      <section className="card stack">
        <h2>Table</h2>
        {spec && own ? <TrendTable lines={own.lines} /> : <AnswerTable insight={insight} />}
      </section>
    </>
  );
}
