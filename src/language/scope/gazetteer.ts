import { countries } from "../../survey/countries.js";
import type { Location } from "../../survey/dataset.js";
import { lazy } from "../../survey/once-per.js";
import { countriesIn } from "../../survey/regions.js";
import { slug } from "../../survey/text.js";
import { DIVISIONS, IRREGULAR_ADJECTIVES } from "./divisions.js";
import {
  COUNTRY_NICKNAMES,
  OTHER_ADJECTIVES,
  PARTS_OF_COUNTRIES,
  PEOPLES,
  PLAIN_ABBREVIATIONS,
  REGIONS,
  type RegionWords,
  SPEAKING,
} from "./place-words.js";

export interface Place {
  name: string;
  /** ISO codes of the countries that it covers. */
  countries: string[];
  /** The dataset's own locations that it stands for, where these are not countries. */
  locations?: Location[];
  region?: RegionWords;
  /** A city or a province: never a country's stand-in, but perhaps an answer to a question. */
  subnational?: true;
}

export interface Entry {
  place: Place;
  form: "name" | "abbreviation" | "adjective" | "people";
}

/** Entries by the slug of their words. */
export type Gazetteer = ReadonlyMap<string, Entry>;

export function commaSeparated(words = ""): string[] {
  return words.split(", ").filter(Boolean);
}

export function entriesOf(place: Place, words: Partial<Record<Entry["form"], string[]>>): [string, Entry][] {
  const plurals = (words.adjective ?? [])
    .filter((word) => !/(?:ese|ish|ss|nch|tch)$/.test(word))
    .map((word) => `${word}s`);
  const forms = { ...words, people: [...plurals, ...(words.people ?? [])] };
  return (["people", "adjective", "abbreviation", "name"] as const).flatMap((form) =>
    (forms[form] ?? []).map((word): [string, Entry] => [slug(word).replace(/^the_/, ""), { place, form }]),
  );
}

function partsOfCountries(): [string, Entry][] {
  const cities = Intl.supportedValuesOf("timeZone")
    .filter((zone) => /^(?:Africa|America|Asia|Australia|Europe)\/[^/]+$/.test(zone))
    .map((zone) => zone.split("/")[1]!.replaceAll("_", " "));
  const states = DIVISIONS.flatMap(({ name, abbreviation }) =>
    abbreviation || IRREGULAR_ADJECTIVES[name] ? name : [],
  );
  return [...cities, ...states, ...commaSeparated(PARTS_OF_COUNTRIES)].flatMap((name) =>
    entriesOf(
      { name, countries: [], subnational: true },
      { name: [name], adjective: commaSeparated(IRREGULAR_ADJECTIVES[name]) },
    ),
  );
}

function languageAreas(): RegionWords[] {
  return Object.entries(SPEAKING).map(([adjectives, members]) => {
    const names = commaSeparated(adjectives).flatMap((word) =>
      ["countries", "markets", "world"].map((noun) => `${word} ${noun}`),
    );
    return { names: names.join(", "), members };
  });
}

/** Later entries win: a country beats a city of its name, and a large country beats a territory with its adjective. */
export const worldGazetteer = lazy((): Gazetteer => {
  const smallestFirst = countries().toSorted((a, b) => a.area - b.area);
  const ofCountries = smallestFirst.flatMap(({ iso, name, names, abbreviations, demonym }) =>
    entriesOf(
      { name, countries: [iso] },
      {
        name: [...names, ...commaSeparated(COUNTRY_NICKNAMES[iso])],
        abbreviation: abbreviations.filter((short) => PLAIN_ABBREVIATIONS.includes(short)),
        adjective: [...commaSeparated(demonym), ...commaSeparated(OTHER_ADJECTIVES[iso])],
        people: commaSeparated(PEOPLES[iso]),
      },
    ),
  );
  const ofRegions = [...REGIONS, ...languageAreas()].flatMap((region) => {
    const names = commaSeparated(region.names);
    const members = region.members.split(" ").flatMap(countriesIn);
    const place = { name: names[0]!, countries: members.filter((iso) => !region.except?.includes(iso)), region };
    return entriesOf(place, { name: names, adjective: commaSeparated(region.adjective) });
  });
  return new Map([...partsOfCountries(), ...ofCountries, ...ofRegions]);
});
