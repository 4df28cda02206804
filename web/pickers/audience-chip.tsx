import type { ReactNode } from "react";
import type { Stored } from "../audiences/audience.js";
import { AudiencePicker } from "./audience-picker.js";
import { Chip } from "./chip.js";

interface AudienceChipProps {
  dataset: string;
  /** The one in use; none for everyone. */
  audience?: { name: string; description?: string };
  onChange(audience: Stored | undefined): void;
}

export function AudienceChip({ dataset, audience, onChange }: AudienceChipProps): ReactNode {
  return (
    <Chip label="Audience" value={audience?.name ?? "Everyone"} detail={audience?.description}>
      {(close) => {
        const pick = (picked?: Stored): void => {
          close();
          onChange(picked);
        };
        return (
          <>
            {audience?.description && <p className="note">Now: {audience.description}</p>}
            <AudiencePicker dataset={dataset} onPick={pick} onEveryone={audience && (() => pick())} />
          </>
        );
      }}
    </Chip>
  );
}
