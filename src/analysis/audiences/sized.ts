import { slicesHolding } from "../../survey/coverage.js";
import type { Audience } from "../../survey/records.js";
import { slicesInScope } from "../../survey/scope.js";
import { listed } from "../../survey/text.js";
import { type AudienceSize, audienceSize } from "../figures/audience-size.js";
import { inOwnWaves, scopeFor } from "../figures/periods.js";
import type { Setting } from "../setting.js";
import { poolingNote, universeNote, whereAndWhen } from "../wording/caveats.js";

export interface SizedAudience {
  audience: Audience;
  size: AudienceSize;
  /** Where and when it was sized, and how to read the size. With no slices, where it could be. */
  note: string;
}

export async function sized(audience: Audience, setting: Setting, signal?: AbortSignal): Promise<SizedAudience> {
  const { survey, inaccessibleLocations, missingWaves } = setting;
  const { dataset } = survey;
  const scope = scopeFor(dataset, setting.scope, [audience.expression]);
  // Averaged over waves that it cannot be in, its universe would shrink.
  const own = inOwnWaves(dataset, audience.expression, dataset.slices);
  const within = slicesInScope(dataset, scope, own).length ? own : undefined;
  const size = await audienceSize(survey, audience.expression, scope, signal, within);
  if (!size.slices.length) {
    const holding = slicesHolding(dataset, audience.expression);
    const note = holding.length
      ? `The questions behind “${audience.name}” were not asked in the requested waves and locations, only in ${whereAndWhen(dataset, holding)}.`
      : `The questions behind “${audience.name}” were never all asked of the same people.`;
    return { audience, size, note };
  }
  const lacking = [...inaccessibleLocations.map(({ name }) => name), ...missingWaves];
  const notes = [
    `Sized on ${dataset.name}, ${whereAndWhen(dataset, size.slices)}.`,
    lacking.length > 0 && `There is no data for ${listed(lacking, "or")}.`,
    size.sample === undefined ? "It is too small for its size to be shown." : universeNote(dataset),
    poolingNote(dataset, size.slices),
  ];
  return { audience, size, note: notes.filter(Boolean).join(" ") };
}
