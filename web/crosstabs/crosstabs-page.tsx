import "./crosstabs.css";
import type { ReactNode } from "react";
import { useLocation, useSearchParams } from "wouter";
import type { Report } from "../../src/analysis/crosstab/report-schema.js";
import { saveExport } from "../api/download.js";
import { useTool } from "../api/tools.js";
import { definitionOf } from "../audiences/audience.js";
import { AudienceChip } from "../pickers/audience-chip.js";
import { ScopeChips } from "../pickers/scope-chips.js";
import type { DatasetProps } from "../shell/use-dataset.js";
import { Check, Segmented } from "../ui/controls.js";
import { Downloads } from "../ui/downloads.js";
import { whole } from "../ui/format.js";
import { Page } from "../ui/page.js";
import { Empty, Loaded, Notes } from "../ui/states.js";
import { AxisEditor } from "./axis-editor.js";
import { Grid } from "./grid.js";
import { MEASURES, readView, requestOf, type View, viewPath } from "./view.js";

/** The most that the tool gives at once. */
const MOST_ROWS = 5000;
const HEAT = "Shading follows the index: green above the total and amber below it, where the base is large enough.";
const FLAGS = "A base marked * is low, and one marked ** is too small to rely on.";

function Overflow({ report }: { report: Report }): ReactNode {
  if (report.next_offset === undefined) return null;
  return (
    <p className="notice">
      These are the first {whole(report.next_offset)} of {whole(report.total_rows)} rows. A download has them all.
    </p>
  );
}

export default function CrosstabsPage({ dataset }: DatasetProps): ReactNode {
  const view = readView(useSearchParams()[0]);
  const [, navigate] = useLocation();
  const change = (changed: Partial<View>): void => navigate(viewPath(dataset.code, { ...view, ...changed }));
  const request = requestOf(dataset.code, view);
  const query = useTool("crosstab", view.rows.length ? { ...request, limit: MOST_ROWS } : undefined);
  const save = (extension: string): Promise<void> =>
    saveExport("crosstab", extension, `${dataset.name} crosstab`, request);
  const downloads = query.isSuccess && <Downloads formats={{ Excel: () => save("xlsx"), CSV: () => save("csv") }} />;

  return (
    <Page className="wide crosstabs" title="Crosstabs" actions={downloads}>
      <dl className="card facts">
        <AxisEditor axis="Rows" dataset={dataset} items={view.rows} onChange={(rows) => change({ rows })} />
        <AxisEditor axis="Columns" dataset={dataset} items={view.columns} onChange={(columns) => change({ columns })} />
        <dt>Among</dt>
        <dd className="row">
          <AudienceChip
            dataset={dataset.code}
            audience={view.base}
            onChange={(base) => change({ base: base && definitionOf(base) })}
          />
          <ScopeChips dataset={dataset} scope={view} counted={query.data?.sources.waves} onChange={change} />
        </dd>
      </dl>
      {view.rows.length ? (
        <>
          <div className="row apart on-screen">
            <Segmented
              aria-label="Measure"
              options={MEASURES}
              value={view.measure}
              onChange={(measure) => change({ measure })}
            />
            <div className="row apart">
              <Check checked={view.heat} onChange={(heat) => change({ heat })}>
                Heat by index
              </Check>
              <Check checked={view.letters} onChange={(letters) => change({ letters })}>
                Significance letters
              </Check>
            </div>
          </div>
          <Loaded query={query} doing="Counting">
            {(report) => (
              <div className={`stack ${query.isPlaceholderData ? "stale" : ""}`} aria-busy={query.isPlaceholderData}>
                <Overflow report={report} />
                <Grid report={report} measure={view.measure} heat={view.heat} />
                <Notes notes={[...report.notes, view.heat ? `${HEAT} ${FLAGS}` : FLAGS]} />
              </div>
            )}
          </Loaded>
        </>
      ) : (
        <Empty title="Add rows to begin">
          <p>
            Rows are what you want to read, such as a question. Columns are who you want to compare, such as age groups.
          </p>
        </Empty>
      )}
    </Page>
  );
}
