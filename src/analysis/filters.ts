import { readScope, type ScopeReading } from "../language/scope/read-scope.js";
import type { Dataset } from "../survey/dataset.js";
import { coverageOf, type Frame, findLocation, findWave, slicesInScope } from "../survey/scope.js";
import { slug } from "../survey/text.js";
import { inOrder } from "../survey/waves.js";

export interface Filters extends Pick<ScopeReading, "locations" | "waves" | "lacking"> {
  /** What to pass on: the waves chosen, or the default ones where there is one dataset to take them from. */
  waveCodes: string[];
}

function unique<Member extends { code: string }>(members: readonly Member[]): Member[] {
  return [...new Map(members.map((member) => [member.code, member])).values()];
}

/** The places and waves of any of these datasets. */
function frameOf(datasets: readonly Dataset[]): Frame {
  if (datasets.length === 1) return datasets[0]!;
  return {
    locations: unique(datasets.flatMap((dataset) => dataset.locations)),
    waves: inOrder(unique(datasets.flatMap((dataset) => dataset.waves))),
  };
}

function waveCodesOf(
  { locations, waves, lacking }: Omit<Filters, "waveCodes">,
  datasets: readonly Dataset[],
): string[] {
  if (waves.length) return waves.map(({ code }) => code);
  // An empty list would be answered for the default waves; a code that no dataset has fails softly.
  if (lacking.waves.length) return lacking.waves.map(slug);
  const [settled, ...others] = datasets;
  if (!settled || others.length) return [];
  const slices = slicesInScope(settled, { locations: locations.map(({ code }) => code), waves: [] });
  return coverageOf(settled, slices).waves.map(({ code }) => code);
}

/** A prompt's places and waves, on top of the names that an earlier call gave. */
export function resolveFilters(
  prompt: string,
  datasets: readonly Dataset[],
  current: { locations: readonly string[]; waves: readonly string[] },
): Filters {
  const frame = frameOf(datasets);
  const { locations, waves, lacking, places, periods } = readScope(prompt, frame, {
    locations: current.locations.flatMap((name) => findLocation(frame, name) ?? []),
    waves: current.waves.flatMap((name) => findWave(frame, name) ?? []),
  });
  if (!places.length) lacking.locations.push(...current.locations.filter((name) => !findLocation(frame, name)));
  if (!periods.length) lacking.waves.push(...current.waves.filter((name) => !findWave(frame, name)));
  return { locations, waves, lacking, waveCodes: waveCodesOf({ locations, waves, lacking }, datasets) };
}
