import type { Location } from "../../survey/dataset.js";
import { slug } from "../../survey/text.js";
import { PLACE_FIELD, type Sense, senseAt, sensesOf } from "../words/wordnet.js";
import { type Entry, worldGazetteer } from "./gazetteer.js";

const MOST_NAMESAKES = 4;

/** The countries, states and provinces that a place is part of, by their names in the gazetteer. */
function holdersOf({ pointers }: Sense): string[] {
  const wholes = pointers.filter(({ symbol }) => symbol === "#p").map(({ part, offset }) => senseAt(part, offset));
  return wholes.flatMap((whole) => {
    const { place } = whole.words.map((word) => worldGazetteer().get(slug(word))).find((entry) => entry) ?? {};
    if (place?.countries.length) return place.region ? [] : [place.name];
    return [...(place ? [place.name] : []), ...holdersOf(whole)];
  });
}

/**
 * "Canada" and "Ontario", in a survey of cities. Of cities with one name, that in the same country as another location
 * is meant. Where one stays unknown, any such list might be short of it, so there are none.
 */
export function widerPlaceEntries(locations: readonly Location[]): [string, Entry][] {
  const namesakes = locations.map(({ name }) =>
    sensesOf(slug(name), MOST_NAMESAKES)
      .filter(({ field, proper }) => field === PLACE_FIELD && proper)
      .map(holdersOf)
      .filter((holders) => holders.length),
  );
  const certain = namesakes.filter(({ length }) => length === 1).flat(2);
  const meant = namesakes.map((some) => some.filter((holders) => holders.some((name) => certain.includes(name))));
  if (locations.length < 2 || meant.some(({ length }) => length !== 1)) return [];
  return [...worldGazetteer()].flatMap(([key, { form, place }]): [string, Entry][] => {
    const within = locations.filter((_, at) => meant[at]![0]!.includes(place.name));
    return within.length ? [[key, { form, place: { name: place.name, countries: [], locations: within } }]] : [];
  });
}
