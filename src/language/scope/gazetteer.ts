import { countries } from "../../survey/countries.js";
import type { Location } from "../../survey/dataset.js";
import { lazy, oncePer } from "../../survey/once-per.js";
import { countriesIn } from "../../survey/regions.js";
import { slug } from "../../survey/text.js";
import { PERSON_FIELD, sensesOf } from "../words/wordnet.js";
import {
  COUNTRY_NICKNAMES,
  OTHER_ADJECTIVES,
  PARTS_OF_COUNTRIES,
  PEOPLES,
  PLAIN_ABBREVIATIONS,
  REGIONS,
  type RegionWords,
} from "./place-words.js";

export interface Place {
  name: string;
  /** ISO codes of the countries that it covers. */
  countries: string[];
  /** A dataset's own location that is not a country. */
  location?: Location;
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

function split(words = ""): string[] {
  return words.split(", ").filter(Boolean);
}

function entriesOf(place: Place, words: Partial<Record<Entry["form"], string[]>>): [string, Entry][] {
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
  return [...cities, ...split(PARTS_OF_COUNTRIES)].flatMap((name) =>
    entriesOf({ name, countries: [], subnational: true }, { name: [name] }),
  );
}

/** Later entries win: a country beats a city of its name, and a large country beats a territory with its adjective. */
export const worldGazetteer = lazy((): Gazetteer => {
  const smallestFirst = countries().toSorted((a, b) => a.area - b.area);
  const ofCountries = smallestFirst.flatMap(({ iso, name, names, abbreviations, demonym }) =>
    entriesOf(
      { name, countries: [iso] },
      {
        name: [...names, ...split(COUNTRY_NICKNAMES[iso])],
        abbreviation: abbreviations.filter((short) => PLAIN_ABBREVIATIONS.includes(short)),
        adjective: [...split(demonym), ...split(OTHER_ADJECTIVES[iso])],
        people: split(PEOPLES[iso]),
      },
    ),
  );
  const ofRegions = REGIONS.flatMap((region) => {
    const names = split(region.names);
    const place = { name: names[0]!, countries: region.members.split(" ").flatMap(countriesIn), region };
    return entriesOf(place, { name: names, adjective: split(region.adjective) });
  });
  return new Map([...partsOfCountries(), ...ofCountries, ...ofRegions]);
});

/** What its people may be called: "Texan", "Londoner". Forms that nobody uses do no harm, but other words would. */
function demonymsOf(name: string): string[] {
  const stems = new Set([name, name.replace(/(?:as|[aeoy])$/, "")]);
  return [...stems]
    .flatMap((stem) => ["n", "an", "ian", "er", "ite"].map((ending) => stem + ending))
    .filter((word) => {
      const senses = sensesOf(word.toLowerCase().replaceAll(" ", "_"), 1).filter(({ part }) => part === "n");
      return senses.every(({ field, proper }) => field === PERSON_FIELD && proper);
    });
}

/** The locations that are not countries, which are known only by the names that the data gives them. */
export const localGazetteer = oncePer(
  (locations: readonly Location[]): Gazetteer =>
    new Map(
      locations
        .filter((location) => !location.country)
        .flatMap((location) => {
          const form = /^[A-Z]{1,3}$/.test(location.name) ? "abbreviation" : "name";
          const words = { [form]: [location.name], adjective: form === "name" ? demonymsOf(location.name) : [] };
          return entriesOf({ name: location.name, countries: [], location }, words);
        }),
    ),
);
