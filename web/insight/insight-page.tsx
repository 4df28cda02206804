import "./insight.css";
import { Fragment, type ReactNode } from "react";
import { Link } from "wouter";
import type { InsightReply } from "../../src/server/web/replies.js";
import { pathWith } from "../api/paths.js";
import { useInsight } from "../api/queries.js";
import { Page } from "../ui/page.js";
import { Loaded } from "../ui/states.js";
import { ChartPanel } from "./chart-panel.js";

const GONE = "Its link may be cut short, it may have expired, or your token may not cover its data.";

function crosstabPath({ dataset, question, audiences, scope }: InsightReply): string {
  const column = audiences.map(({ name, expression }) => ({ name, expression }));
  const place = { location: scope.locations, wave: scope.waves };
  return pathWith("/crosstabs", { dataset: dataset.code, row: question.code, column, ...place });
}

function About({ insight }: { insight: InsightReply }): ReactNode {
  return (
    <section className="card stack">
      <h2>About these figures</h2>
      <dl className="facts">
        <dt>As it was asked</dt>
        <dd>{insight.question.wording || insight.question.label}</dd>
        {insight.audiences.map(({ id, name, description }) => (
          <Fragment key={id}>
            <dt>Audience</dt>
            <dd>
              <strong>{name}.</strong> {description}
            </dd>
          </Fragment>
        ))}
        <dt>Base</dt>
        <dd>{insight.notes.join(" ")}</dd>
        <dt>Source</dt>
        <dd>{insight.source}. The figures are those of the data as it was when the insight was made.</dd>
      </dl>
    </section>
  );
}

export default function InsightPage({ id }: { id: string }): ReactNode {
  const query = useInsight(id);
  if (query.error?.cause === 404) {
    return (
      <Page title="This insight cannot be found" lead={GONE}>
        <Link href="/">Ask the question again</Link>
      </Page>
    );
  }
  const insight = query.data;
  const actions = insight && (
    <Link className="button" href={crosstabPath(insight)}>
      Open as a crosstab
    </Link>
  );
  return (
    <Page className="insight" title={insight?.text ?? "Insight"} lead={insight?.source} actions={actions}>
      <Loaded query={query} doing="Counting">
        {(loaded) => (
          <>
            <ChartPanel id={id} insight={loaded} />
            <About insight={loaded} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
