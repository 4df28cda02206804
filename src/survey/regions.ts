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

/** The English names of the regions around a country, from the smallest to its continent. */
export function regionsContaining(member: string): string[] {
  const [parent] =
    Object.entries(containment()).find(
      ([code, { _contains, _grouping }]) => /^\d+$/.test(code) && !_grouping && _contains.includes(member),
    ) ?? [];
  return parent && parent !== WORLD ? [regionNames().of(parent)!, ...regionsContaining(parent)] : [];
}
