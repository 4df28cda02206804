import type { ReactNode } from "react";
import { useSavedAudiences } from "../api/queries.js";
import type { Stored } from "../audiences/audience.js";
import { DescribeForm } from "../audiences/describe-form.js";
import { Loaded } from "../ui/states.js";

interface AudiencePickerProps {
  dataset: string;
  onPick(audience: Stored): void;
  /** Where everyone is a choice. */
  onEveryone?(): void;
}

export function AudiencePicker({ dataset, onPick, onEveryone }: AudiencePickerProps): ReactNode {
  const saved = useSavedAudiences(dataset);
  return (
    <>
      <DescribeForm dataset={dataset} verb="Use" onRead={onPick} />
      <Loaded query={saved} doing="Loading saved audiences">
        {(audiences) => (
          <ul className="options">
            {onEveryone && (
              <li>
                <button type="button" className="option" onClick={onEveryone}>
                  Everyone
                </button>
              </li>
            )}
            {audiences.map((audience) => (
              <li key={audience.id}>
                <button type="button" className="option" onClick={() => onPick(audience)}>
                  {audience.name}
                  <span className="note">{audience.description}</span>
                </button>
              </li>
            ))}
            {!audiences.length && <li className="note">Those that you save under Audiences will be listed here.</li>}
          </ul>
        )}
      </Loaded>
    </>
  );
}
