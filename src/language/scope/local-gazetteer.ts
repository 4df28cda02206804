import type { Location } from "../../survey/dataset.js";
import { lazy, oncePer } from "../../survey/once-per.js";
import type { Frame } from "../../survey/scope.js";
import { slug } from "../../survey/text.js";
import { PERSON_FIELD, sensesOf } from "../words/wordnet.js";
import { DIVISIONS, type Division, IRREGULAR_ADJECTIVES, NICKNAMES } from "./divisions.js";
import { commaSeparated, type Entry, entriesOf, type Gazetteer, worldGazetteer } from "./gazetteer.js";
import { widerPlaceEntries } from "./wider-places.js";

/** What its people may be called: "Texan", "Londoner". Forms that nobody uses do no harm, but other words would. */
function demonymsOf(name: string): string[] {
  const stems = new Set([name, name.replace(/(?:as|[aeoy])$/, "")]);
  const regular = [...stems]
    .flatMap((stem) =>
      ["n", "an", "ian", "nian", "er", "sider", "erner", "ite", "i", "ese"].map((ending) => stem + ending),
    )
    .filter((word) => {
      const senses = sensesOf(word.toLowerCase().replaceAll(" ", "_"), 1).filter(({ part }) => part === "n");
      return senses.every(({ field, proper }) => field === PERSON_FIELD && proper);
    });
  const compass = /^(?:North|South|East|West|(?:Mid|North|South)(?:east|west))$/.test(name) ? `${name}ern` : [];
  return [regular, compass, commaSeparated(IRREGULAR_ADJECTIVES[name])].flat();
}

const slugged = lazy(() => DIVISIONS.map((division) => [slug(division.name), division] as const));

/** The locations as states or provinces, where most of them are those of one country. */
function divisionsAmong(locations: readonly Location[]): Map<Location, Division> {
  const found = locations.flatMap((location) => {
    const key = slug(location.name);
    return slugged().flatMap(([own, division]) =>
      own === key || division.abbreviation === location.name ? [[location, division] as const] : [],
    );
  });
  const countries = new Set(found.map(([, { country }]) => country));
  const byCountry = [...countries].map((iso) => found.filter(([, { country }]) => country === iso));
  // Many countries have a "North East".
  const isTelling = ([, { name }]: (typeof found)[number]): boolean => !/^(?:North|South) (?:East|West)$/.test(name);
  return new Map(byCountry.find((own) => own.length > Math.max(1, locations.length / 2) && own.some(isTelling)));
}

/** Letters that have no accent to take off. */
const UNSTRUCK: Record<string, string> = { ł: "l", ø: "o", đ: "d", ı: "i" };

const NAMES_OF_ONE_PLACE = Object.entries(NICKNAMES).map(([usual, others]) => [usual, ...commaSeparated(others)]);

/**
 * The data may have the nickname, and the prompt the name. An umlaut may be typed as an "e", an "and" as "&", and
 * "Metro" or an apostrophe left out. "Kent/Sussex" goes by either name.
 */
function otherNamesOf(name: string): string[] {
  const typed = name.normalize("NFD").replaceAll("\u0308", "e").replace(/['’]/, "");
  const parts = name.includes("/") ? name.split("/").map((part) => part.trim()) : [];
  return [
    typed,
    name.replace(/^(?:Metro|Greater|City of) /, ""),
    name.replace(" and ", " "),
    name.replace(/(?<= (?:East|West|North|South))ern$/, ""),
    name.replace(/(?<=ern (?:Province|Region|State))$/, "s"),
    name.replace(/[łøđı]/gi, (letter) => UNSTRUCK[letter.toLowerCase()]!),
    ...["Province", "Region", "County", "State"].map((kind) => `${name} ${kind}`),
    ...parts,
    ...(NAMES_OF_ONE_PLACE.find((names) => names.includes(name)) ?? []),
  ];
}

function ownEntries(location: Location, division: Division | undefined): [string, Entry][] {
  const usual = division?.name ?? location.name;
  const [initials] = usual.replace(/\P{Lu}/gu, "").match(/^[A-Z]{3}$/) ?? [];
  const short = division?.abbreviation ?? initials ?? [];
  const spellings = [location.name, usual, short, otherNamesOf(usual)].flat();
  const isShort = (spelling: string): boolean => /^[A-Z]{1,3}$/.test(spelling);
  const name = spellings.filter((spelling) => !isShort(spelling));
  const words = { name, abbreviation: spellings.filter(isShort), adjective: [...new Set(name)].flatMap(demonymsOf) };
  return entriesOf({ name: location.name, countries: [], locations: [location] }, words);
}

/** "The Midwest", and the country itself, in a survey of its states. */
function widerEntries(divisions: ReadonlyMap<Location, Division>, all: readonly Location[]): [string, Entry][] {
  const [first] = divisions.values();
  if (!first) return [];
  const regions = new Set(DIVISIONS.flatMap(({ country, regions }) => (country === first.country ? regions : [])));
  const ofRegions = [...regions].flatMap((name) => {
    const locations = all.filter((location) => divisions.get(location)?.regions.includes(name));
    const words = { name: [name, ...commaSeparated(NICKNAMES[name])], adjective: demonymsOf(name) };
    return entriesOf({ name, countries: [], locations }, words);
  });
  const ofCountry = [...worldGazetteer()]
    .filter(([, { place }]) => !place.region && place.countries[0] === first.country)
    .map(([key, entry]): [string, Entry] => [key, { ...entry, place: { ...entry.place, locations: [...all] } }]);
  return [...(divisions.size === all.length ? ofCountry : []), ...ofRegions];
}

/** Neither an everyday word, as in "South Coast", nor another place, as in "West Virginia". */
function isFreeName(name: string): boolean {
  const key = slug(name);
  // The world's "Kigali" is the data's "Kigali City", but Kansas is no city.
  const isCity = worldGazetteer().get(key)?.place.subnational && !slugged().some(([own]) => own === key);
  return (
    (isCity || !worldGazetteer().has(key)) && sensesOf(key, 1).every(({ proper, attested }) => proper || !attested)
  );
}

/** "The Midlands" for East and West Midlands, and "Yorkshire" for "Yorkshire and the Humber". */
function shortenedEntries(locations: readonly Location[]): [string, Entry][] {
  const shortened = ({ name }: Location): string =>
    name.replace(
      /^(?:(?:north|south|east|west)(?:ern)?|greater|inner|outer|isle of) |(?: city)? (?:and|&|de|del|am|upon) .*| (?:region|province|state|county|country|city|strip|oblast|district|islands|north|south|east|west)$/gi,
      "",
    );
  const names = new Set(locations.map(shortened).filter((name) => /^\p{Lu}.{2}/u.test(name) && isFreeName(name)));
  return [...names].flatMap((name) => {
    const within = locations.filter((location) => shortened(location) === name);
    return entriesOf(
      { name, countries: [], locations: within },
      { name: [name, `${name}s`, name.replace(/y$/, "ies")], adjective: demonymsOf(name) },
    );
  });
}

/** "The northern zones", where those are "North Central", "North East" and "North West". */
function compassEntries(locations: readonly Location[]): [string, Entry][] {
  return ["north", "south"].flatMap((point) => {
    const zone = new RegExp(`^${point}[ -]?(?:east|west|central|${point})(?:ern)?(?:$| and )`, "i");
    const within = locations.filter(({ name }) => zone.test(name));
    const names = [point, ...["zones", "regions"].map((noun) => `${point}ern ${noun}`)];
    return within.length > 1
      ? entriesOf({ name: `the ${point}`, countries: [], locations: within }, { name: names })
      : [];
  });
}

/** In a survey of the United States, and not of Georgia, "Georgia" is the state. */
function namesakeEntries(locations: readonly Location[]): [string, Entry][] {
  const has = (iso: string): boolean => locations.some(({ country }) => country === iso);
  return slugged().flatMap(([key, { name, country }]): [string, Entry][] => {
    const [namesake] = has(country) ? (worldGazetteer().get(key)?.place.countries ?? []) : [];
    return namesake && namesake !== country && !has(namesake)
      ? [[key, { form: "name", place: { name, countries: [], subnational: true } }]]
      : [];
  });
}

/** The locations that are not countries, by the names that the data gives them and those that people know them by. */
const localGazetteer = oncePer((locations: readonly Location[]): Gazetteer => {
  const divisions = divisionsAmong(locations);
  const local = locations.filter((location) => !location.country || divisions.has(location));
  const own = local.flatMap((location) => ownEntries(location, divisions.get(location)));
  return new Map([
    ...namesakeEntries(locations),
    ...(divisions.size || local.length < locations.length ? [] : widerPlaceEntries(local)),
    ...compassEntries(local),
    ...shortenedEntries(local),
    ...widerEntries(divisions, locations),
    ...own,
  ]);
});

/** What some words, as a slug, name in a survey of these locations. */
export function entryFor(key: string, { locations }: Pick<Frame, "locations">): Entry | undefined {
  return localGazetteer(locations).get(key) ?? worldGazetteer().get(key);
}
