import type { ReactNode } from "react";
import type { Output } from "../api/tools.js";
import type { DatasetProps } from "../shell/use-dataset.js";
import { whole } from "../ui/format.js";

export function AudienceSize({ dataset, size }: DatasetProps & { size: Output<"define_audience"> }): ReactNode {
  const { sample, universe_size: universe } = size;
  const { kind } = dataset.weighting;
  if (sample === undefined) return <p>Too few respondents for a size to be shown. Loosen a condition.</p>;
  return (
    <div className="sizes">
      <p className="note">
        <span className="figure">{whole(sample)}</span> {sample === 1 ? "respondent" : "respondents"}
      </p>
      {universe !== undefined && kind !== "none" && (
        <p className="note">
          <span className="figure">{whole(universe)}</span> {kind === "projected" ? "people" : "weighted"}
        </p>
      )}
    </div>
  );
}
