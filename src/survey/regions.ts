import { createRequire } from "node:module";
import { lazy } from "./once-per.js";

type Containment = Record<string, { _contains: string[]; _grouping?: string }>;

const WORLD = "001";

/** The United Nations' regions and a few groupings, by their M49 codes. */
const containment = lazy(
  (): Containment =>
    createRequire(import.meta.url)("cldr-core/supplemental/territoryContainment.json").supplemental
      .territoryContainment,
);

const regionNames = lazy(() => new Intl.DisplayNames("en", { type: "region" }));

/** The ISO codes of the countries in a region; a country's code stands for itself. */
export function countriesIn(region: string): string[] {
  return containment()[region]?._contains.flatMap(countriesIn) ?? [region];
}

/** The region that each country or region lies in. Groupings overlap, and so are left out. */
const parents = lazy(() => {
  const regions = Object.entries(containment()).filter(([code, { _grouping }]) => /^\d+$/.test(code) && !_grouping);
  const named = regions.map(([code, { _contains }]) => ({ code, name: regionNames().of(code)!, members: _contains }));
  return new Map(named.flatMap((region) => region.members.map((member) => [member, region])));
});

/** The English names of the regions around a country, from the smallest to its continent. */
export function regionsContaining(member: string): string[] {
  const parent = parents().get(member);
  return parent && parent.code !== WORLD ? [parent.name, ...regionsContaining(parent.code)] : [];
}
