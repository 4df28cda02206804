import type { Dataset } from "../../survey/dataset.js";
import { oncePer } from "../../survey/once-per.js";
import { type Place, worldGazetteer } from "./gazetteer.js";

const CAPITALISED = /\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)?/gu;
/** A survey's name says as much as this many of its questions. */
const NAME_WEIGHT = 2;
const LEAST_LEAD = 2;

function countriesIn(text: string): Place[] {
  const names = (text.match(CAPITALISED) ?? []).flatMap((words) => [words.replace(" ", "_"), ...words.split(" ")]);
  const places = names.flatMap((name) => worldGazetteer().get(name.toLowerCase())?.place ?? []);
  return [...new Set(places)].filter(({ countries, region }) => countries.length === 1 && !region);
}

/** The one country in which a survey was run: its only location, or else the one that its wording names far more than any other. */
export const homeCountryOf = oncePer(({ name, locations, questions }: Dataset): Place | undefined => {
  const located = locations.flatMap((location) => (location.country ? countriesIn(location.name) : []));
  if (located.length) return locations.length === 1 ? located[0] : undefined;
  const named = [...Array<string>(NAME_WEIGHT).fill(name), ...questions.map(({ label }) => label)].flatMap(countriesIn);
  const [first, second] = [...new Set(named)]
    .map((place) => ({ place, count: named.filter((other) => other === place).length }))
    .sort((a, b) => b.count - a.count);
  return first && first.count >= LEAST_LEAD * (second?.count ?? 1) ? first.place : undefined;
});
