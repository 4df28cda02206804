import { type Country, countries } from "./countries.js";
import type { Location } from "./dataset.js";
import { lazy } from "./once-per.js";
import { regionsContaining } from "./regions.js";
import { slug } from "./text.js";

/** Countries whose name a state or province also has: Georgia, Luxembourg, México, Niger. */
const PROVINCE_NAMESAKES = new Set(["GE", "LU", "MX", "NE", "GT", "PA"]);
const FEWEST_PROVINCES = 3;
const SHORTENED = new Map(
  Object.entries({
    rep: "Republic",
    dem: "Democratic",
    fed: "Federation",
    st: "Saint",
    is: "Islands",
    isl: "Islands",
    herz: "Herzegovina",
    afr: "African",
    eq: "Equatorial",
    pdr: "People's Democratic Republic",
    rb: "Bolivarian Republic",
  }),
);

function keyOf(name: string): string {
  return slug(name.replaceAll("&", " and ")).replace(/^the_/, "");
}

// Later entries win, so an English name beats another country's name in some other language.
const countriesByName = lazy(
  () =>
    new Map([
      ...countries().flatMap((country) => country.names.map((name) => [keyOf(name), country] as const)),
      ...countries().flatMap((country) => [country.name, country.code].map((name) => [keyOf(name), country] as const)),
    ]),
);

const countriesByAbbreviation = lazy(
  () => new Map(countries().flatMap((country) => country.abbreviations.map((short) => [short, country] as const))),
);

export function countryNamed(name: string): Country | undefined {
  return countriesByName().get(keyOf(name)) ?? countriesByAbbreviation().get(name.trim().toUpperCase());
}

/** "Kyrgyz Rep.", "Congo, Dem. Rep.", "Gambia, The". */
function countryShortened(short: string): Country | undefined {
  const name = short.replace(/\b(\p{L}+)\b\.?/gu, (word, bare: string) => SHORTENED.get(bare.toLowerCase()) ?? word);
  const [, head, title] = /^(.+), (.+)$/.exec(name) ?? [];
  const forms = title ? [" ", " of ", " of the "].map((link) => title + link + head) : [];
  return [short, name, ...forms].map((form) => countriesByName().get(keyOf(form))).find(Boolean);
}

/** As archives label a country: "40. AT-Austria", "Korea, Republic of", "Hong Kong SAR". */
function countryLabelled(label: string): Country | undefined {
  const name = label
    .replace(/^\(?\d+[.)] +/, "")
    .replace(/^[A-Z]{2,3}(?:-[A-Z]{3}(?= [-–]))? ?[-–] ?(?=\p{L}{3})/u, "")
    .replace(/ (?:\(?S\.?A\.?R\.?\)?(?:, China)?|ROC|PRC|\(Republic\))$| and\/or .*|\.{3}$/, "");
  const country = name.length > 3 ? countryShortened(name) : undefined;
  const prefix = /\b([A-Z]{2,3}) ?[-–]/.exec(label)?.[1];
  // "US-Georgia" is no country.
  return prefix && !country?.abbreviations.includes(prefix) ? undefined : country;
}

export function locationOfCountry({ code, name, iso }: Country): Location {
  return { code, name, country: iso };
}

function otherPlace(name: string): Location {
  return { code: `loc_${slug(name)}`, name: name.trim() };
}

/** The location that a name, an ISO code or a country's `s2_` code stands for. Its code depends only on that. */
export function locationNamed(name: string): Location {
  const country = countryNamed(name) ?? countryLabelled(name);
  return country ? locationOfCountry(country) : otherPlace(name);
}

/**
 * For a column's values. "CA" and "DE" are countries only if no other abbreviation, such as "TX", shows that they are not,
 * and neither "Georgia" nor "Granada" is one among places that are not.
 */
export function locationsNamed(names: readonly string[]): Location[] {
  const isShort = (name: string): boolean => /^[a-z]{2,3}$/i.test(name.trim());
  const allCountries = names.filter(isShort).every(countryNamed);
  const locations = names.map((name) =>
    allCountries || !isShort(name) || countriesByName().has(keyOf(name)) ? locationNamed(name) : otherPlace(name),
  );
  const [only, another] = locations.filter(({ country }) => country);
  const given = names[locations.indexOf(only!)]?.trim() ?? "";
  const isNamesake =
    PROVINCE_NAMESAKES.has(only?.country ?? "") || (/^\p{L}{4,}$/u.test(given) && keyOf(given) !== keyOf(only!.name));
  const isProvince = !another && names.length > FEWEST_PROVINCES && isNamesake;
  return locations.map((location, at) => (isProvince && location === only ? otherPlace(names[at]!) : location));
}

/** The continent that a location is listed under; its own name where it is not a country. */
export function regionOf(location: Location): string {
  return (location.country && regionsContaining(location.country).at(-1)) || location.name;
}
