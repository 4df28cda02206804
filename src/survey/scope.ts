import type { Dataset, Location, Slice, Wave } from "./dataset.js";
import { unknownName } from "./errors.js";
import { locationNamed } from "./places.js";
import { slug } from "./text.js";
import { monthNumber, waveNamed } from "./waves.js";

/** Where and when, as codes. An empty list is the default: every location, and the latest twelve months. */
export interface Scope {
  locations: string[];
  waves: string[];
}

export const DEFAULT_SCOPE: Scope = { locations: [], waves: [] };

export type Frame = Pick<Dataset, "locations" | "waves">;

export function findLocation(frame: Frame, codeOrName: string): Location | undefined {
  const withCode = (code: string): Location | undefined => frame.locations.find((known) => known.code === code);
  const named = (): Location | undefined => frame.locations.find((known) => slug(known.name) === slug(codeOrName));
  return withCode(codeOrName) ?? named() ?? withCode(locationNamed(codeOrName).code);
}

export function findWave(frame: Frame, codeOrName: string): Wave | undefined {
  const withCode = (code: string): Wave | undefined => frame.waves.find((known) => known.code === code);
  return withCode(codeOrName) ?? withCode(waveNamed(codeOrName).code);
}

export function locationOf(frame: Frame, codeOrName: string): Location {
  const location = findLocation(frame, codeOrName);
  if (!location) throw unknownName("location", codeOrName, namesOf(frame.locations));
  return location;
}

export function waveOf(frame: Frame, codeOrName: string): Wave {
  const wave = findWave(frame, codeOrName);
  if (!wave) throw unknownName("wave", codeOrName, namesOf(frame.waves));
  return wave;
}

function namesOf(named: readonly { name: string }[]): string[] {
  return named.map(({ name }) => name);
}

/** Takes codes or names, and throws on one that the dataset lacks. */
export function scopeOf(frame: Frame, locations: readonly string[] = [], waves: readonly string[] = []): Scope {
  return {
    locations: [...new Set(locations.map((name) => locationOf(frame, name).code))],
    waves: [...new Set(waves.map((name) => waveOf(frame, name).code))],
  };
}

/** Of some waves in order, those less than twelve months before the last; that one alone, without dates. */
export function recentWaves(waves: readonly Wave[]): Wave[] {
  const latest = waves.at(-1);
  if (!latest?.date) return waves.slice(-1);
  const earliest = monthNumber(latest.date) - 11;
  return waves.filter((wave) => wave.date !== undefined && monthNumber(wave.date) >= earliest);
}

/** The waves and locations that some slices cover, in the dataset's order. */
export function coverageOf(frame: Frame, slices: readonly Slice[]): Frame {
  const waves = new Set(slices.map((slice) => slice.wave));
  const locations = new Set(slices.map((slice) => slice.location));
  return {
    waves: frame.waves.filter((wave) => waves.has(wave.code)),
    locations: frame.locations.filter((location) => locations.has(location.code)),
  };
}

/** The slices of a scope, out of those that can give a figure. The default waves count back from the latest of these. */
export function slicesInScope(dataset: Dataset, scope: Scope, usable: readonly Slice[] = dataset.slices): Slice[] {
  const placed = usable.filter((slice) => !scope.locations.length || scope.locations.includes(slice.location));
  const waves = scope.waves.length ? scope.waves : recentWaves(coverageOf(dataset, placed).waves).map((w) => w.code);
  return placed.filter((slice) => waves.includes(slice.wave));
}
