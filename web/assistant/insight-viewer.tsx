import type { App } from "@modelcontextprotocol/ext-apps";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useMemo, useState } from "react";
import type { z } from "zod";
import type { exploreInsight } from "../../src/tools/explore-insight.js";
import { Chart } from "../chart/chart.js";
import { barSpec, type ChartSpec, trendSpec } from "../chart/spec.js";
import { fewNames } from "../ui/format.js";
import { Loaded } from "../ui/states.js";
import type { InsightLink } from "./insights-in.js";

type Explored = z.output<(typeof exploreInsight)["output"]>;

const MOST_BARS = 8;

/** The host makes the call with its own token, so the view sees exactly what the assistant may. */
async function explore(host: App, id: string): Promise<Explored> {
  const { isError, content, structuredContent } = await host.callServerTool({
    name: "explore_insight",
    arguments: { insight_id: id },
  });
  if (isError) throw new Error(content.flatMap((part) => (part.type === "text" ? part.text : [])).join(" "));
  return structuredContent as Explored;
}

function specOf({ attributes }: Explored["metadata"]): ChartSpec {
  const waves = attributes.flatMap(({ headline, wave, percentage, interval, base_sample, effective_base }) =>
    headline && wave ? { wave, percentage, interval, base_sample, effective_base } : [],
  );
  if (!waves.length) return barSpec("share", { attributes, ordered: true }, MOST_BARS);
  return trendSpec([{ audience: attributes[0]!.audience, points: waves.toReversed() }]);
}

function Figure({ title, metadata }: Explored): ReactNode {
  const spec = useMemo(() => specOf(metadata), [metadata]);
  const source = [
    metadata.datasets[0]?.title,
    fewNames(
      metadata.location_groups.flatMap(({ details }) => details.locations),
      "places",
    ),
    metadata.timeframe_groups.map(({ group }) => group).join(", "),
  ];
  return (
    <>
      <p className="note">{title}</p>
      <Chart spec={spec} />
      <p className="note">
        {metadata.notes.join(" ")} Source: {source.join("; ")}.
      </p>
    </>
  );
}

export function InsightViewer({ host, insights }: { host: App; insights: InsightLink[] }): ReactNode {
  const [position, setPosition] = useState(0);
  const { id, text, url } = insights[position]!;
  const explored = useQuery({ queryKey: [id], queryFn: () => explore(host, id) });
  const step = (by: number): void => setPosition((position + by + insights.length) % insights.length);
  return (
    <main className="stack">
      <h1>{text}</h1>
      <div className="stack tight">
        <Loaded query={explored} doing="Counting">
          {(insight) => <Figure {...insight} />}
        </Loaded>
      </div>
      <div className="row apart">
        {insights.length > 1 && (
          <div className="row">
            <button type="button" onClick={() => step(-1)}>
              Previous
            </button>
            <span className="note" role="status">
              {position + 1} of {insights.length}
            </span>
            <button type="button" onClick={() => step(1)}>
              Next
            </button>
          </div>
        )}
        {host.getHostCapabilities()?.openLinks && (
          <button type="button" className="quiet" onClick={() => host.openLink({ url })}>
            Open the table and downloads
          </button>
        )}
      </div>
    </main>
  );
}
