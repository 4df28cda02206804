import "./profile.css";
import type { ReactNode } from "react";
import { Link, Redirect, useSearchParams } from "wouter";
import type { Scope } from "../../../src/survey/scope.js";
import { objectFrom, pathWith } from "../../api/paths.js";
import { useTool } from "../../api/tools.js";
import { Legend } from "../../chart/legend.js";
import { COLOUR, seriesColour } from "../../chart/palette.js";
import { EVERYONE } from "../../chart/spec.js";
import { ScopeChips } from "../../pickers/scope-chips.js";
import type { DatasetProps } from "../../shell/use-dataset.js";
import { Page } from "../../ui/page.js";
import { Loaded } from "../../ui/states.js";
import { audiencePath, type Defined } from "../audience.js";
import { AudienceSize } from "../audience-size.js";
import { Differences } from "./differences.js";
import { MakeUp } from "./make-up.js";

function Profile({ dataset, audience }: DatasetProps & { audience: Defined }): ReactNode {
  const [parameters, setParameters] = useSearchParams();
  const scope = { locations: parameters.getAll("location"), waves: parameters.getAll("wave") };
  const where = { dataset_codes: [dataset.code], location_codes: scope.locations, wave_codes: scope.waves };
  const defined = useTool("define_audience", { ...audience, ...where });
  const setScope = (change: Partial<Scope>): void => {
    const { locations: location, waves: wave } = { ...scope, ...change };
    setParameters(pathWith("", { dataset: dataset.code, audience, location, wave }));
  };
  const actions = (
    <>
      <ScopeChips dataset={dataset} scope={scope} onChange={setScope} />
      <Link className="button" href={audiencePath("new", dataset.code, audience)}>
        Edit or save
      </Link>
      <button type="button" className="primary" onClick={() => print()}>
        Print
      </button>
    </>
  );
  const keys = [
    { label: "This audience", colour: seriesColour(0) },
    { label: EVERYONE, colour: COLOUR.baseline },
  ];
  return (
    <Page className="profile" title={audience.name} lead={defined.data?.description} actions={actions}>
      <Loaded query={defined} doing="Counting">
        {(size) => (
          <div key={JSON.stringify(where)} className={`stack ${defined.isPlaceholderData ? "stale" : ""}`}>
            <div className="row apart">
              <AudienceSize dataset={dataset} size={size} />
              <Legend keys={keys} />
            </div>
            <div className="halves">
              <MakeUp dataset={dataset} audience={audience} where={where} />
              <Differences id={size.id!} where={where} />
            </div>
            <p className="note">{size.note}</p>
          </div>
        )}
      </Loaded>
    </Page>
  );
}

export default function ProfilePage({ dataset }: DatasetProps): ReactNode {
  const audience = objectFrom<Defined>(useSearchParams()[0].get("audience"));
  if (typeof audience?.name !== "string")
    return <Redirect href={pathWith("/audiences", { dataset: dataset.code })} replace />;
  return <Profile dataset={dataset} audience={audience} />;
}
