import { wordSet } from "../../survey/text.js";

/** General knowledge of how people name places. Members are ISO 3166 codes, or M49 codes of regions. */

export interface RegionWords {
  names: string;
  members: string;
  adjective?: string;
  /** Also a body that people hold views on, as in "trust in the EU". */
  institution?: true;
  /** Members that left, with the month from which they no longer count. */
  left?: Record<string, string>;
}

export const REGIONS: RegionWords[] = [
  { names: "Europe", members: "150 CY", adjective: "European" },
  { names: "EU, European Union, EU27, EU28", members: "EU", institution: true, left: { GB: "2020-02" } },
  { names: "Eurozone, euro area, euro zone", members: "EZ", institution: true },
  { names: "Western Europe", members: "155 GB IE", adjective: "Western European" },
  { names: "Northern Europe", members: "154", adjective: "Northern European" },
  { names: "Southern Europe", members: "039 CY", adjective: "Southern European" },
  { names: "Eastern Europe", members: "151", adjective: "Eastern European" },
  { names: "Central Europe", members: "AT CH CZ DE HU LI PL SI SK", adjective: "Central European" },
  { names: "Central and Eastern Europe, CEE", members: "AL BG HR CZ HU PL RO SK SI EE LV LT" },
  { names: "Nordics", members: "DK FI IS NO SE", adjective: "Nordic" },
  { names: "Scandinavia", members: "DK NO SE", adjective: "Scandinavian" },
  { names: "Benelux", members: "BE NL LU" },
  { names: "Low Countries", members: "BE NL LU" },
  { names: "DACH", members: "DE AT CH" },
  { names: "Baltics", members: "EE LV LT", adjective: "Baltic" },
  { names: "Balkans", members: "AL BA BG GR HR ME MK RO RS SI XK", adjective: "Balkan" },
  { names: "Western Balkans", members: "AL BA ME MK RS XK" },
  { names: "Iberia, Iberian Peninsula", members: "ES PT AD", adjective: "Iberian" },
  { names: "British Isles, UKI", members: "GB IE" },
  { names: "Visegrad, V4", members: "CZ HU PL SK" },
  { names: "Caucasus", members: "AM AZ GE" },
  { names: "Africa, Afrique", members: "002", adjective: "African" },
  { names: "North Africa, Northern Africa", members: "015", adjective: "North African" },
  { names: "Maghreb", members: "DZ LY MA MR TN" },
  { names: "sub-Saharan Africa, subsaharan Africa", members: "202", adjective: "sub-Saharan African" },
  { names: "East Africa, Eastern Africa", members: "014", adjective: "East African" },
  { names: "West Africa, Western Africa", members: "011", adjective: "West African" },
  { names: "Central Africa, Middle Africa", members: "017" },
  { names: "Southern Africa", members: "018 AO MW MZ ZM ZW", adjective: "Southern African" },
  { names: "Middle East", members: "AE BH EG IL IQ IR JO KW LB OM PS QA SA SY TR YE", adjective: "Middle Eastern" },
  { names: "MENA, Middle East and North Africa", members: "015 AE BH IL IQ IR JO KW LB OM PS QA SA SY YE" },
  { names: "Gulf, GCC", members: "AE BH KW OM QA SA" },
  { names: "EMEA", members: "150 002 145 IR" },
  { names: "Asia", members: "142", adjective: "Asian" },
  { names: "East Asia, Eastern Asia", members: "030", adjective: "East Asian" },
  { names: "South Asia, Southern Asia", members: "034", adjective: "South Asian" },
  { names: "Southeast Asia, South East Asia, ASEAN", members: "035", adjective: "Southeast Asian" },
  { names: "Central Asia", members: "143", adjective: "Central Asian" },
  { names: "Asia Pacific, APAC", members: "030 034 035 009" },
  { names: "Oceania", members: "009" },
  { names: "Australasia, ANZ", members: "AU NZ" },
  { names: "Americas", members: "019" },
  { names: "North America", members: "US CA MX", adjective: "North American" },
  { names: "Latin America, LATAM", members: "419", adjective: "Latin American" },
  { names: "South America", members: "005", adjective: "South American" },
  { names: "Central America", members: "013", adjective: "Central American" },
  { names: "Caribbean", members: "029" },
  { names: "G7", members: "CA FR DE IT JP GB US", institution: true },
  { names: "BRICS", members: "BR RU IN CN ZA", institution: true },
];

/** Names in a prompt that the list of countries lacks. */
export const COUNTRY_NICKNAMES: Record<string, string> = { US: "America", SA: "Saudi, KSA", NZ: "NZ" };

/** Abbreviations that mean a country even in running text, when written in capitals. */
export const PLAIN_ABBREVIATIONS = ["US", "GB", "DRC", "PRC"];

/** Adjectives beside a country's main one. */
export const OTHER_ADJECTIVES: Record<string, string> = {
  AR: "Argentinian, Argentinean",
  SI: "Slovenian",
  SK: "Slovakian",
  SA: "Saudi",
  KR: "Korean",
  KZ: "Kazakh",
  IS: "Icelandic",
  LU: "Luxembourgish",
  BA: "Bosnian",
  PH: "Philippine",
  UZ: "Uzbek",
};

/** A country's people, where that is not its adjective with an s. */
export const PEOPLES: Record<string, string> = {
  GB: "Brits, Britons",
  SE: "Swedes",
  DK: "Danes",
  FI: "Finns",
  PL: "Poles",
  ES: "Spaniards",
  TR: "Turks",
  HR: "Croats",
  RS: "Serbs",
  AU: "Aussies",
  NZ: "Kiwis",
  FR: "Frenchmen, Frenchwomen",
  IE: "Irishmen, Irishwomen",
  NL: "Dutchmen",
};

/** Parts of countries that people name. The world's large cities come from the names of time zones. */
export const PARTS_OF_COUNTRIES =
  "England, Scotland, Wales, Northern Ireland, Catalonia, Bavaria, Flanders, Quebec, Ontario, California, Texas, " +
  "Florida, New Jersey, New Mexico, New England, Manchester, Barcelona, Milan, Munich, Beijing, Mumbai, Delhi";

/** Names that are also everyday words or first names. */
export const EVERYDAY_NAMES = wordSet(
  "turkey china chad jordan georgia guinea jersey chile panama reunion poles kiwis gulf us japon suede island cuba india world",
);

/** After a nationality, these make it the respondents' ("Irish women"), as "Irish whiskey" is not. */
export const PEOPLE_NOUNS = wordSet(
  "people person men women males females adults youth youths teens kids children boys girls folk folks mums moms dads " +
    "fans public population populations electorate households homes families couples seniors retirees employees " +
    "graduates professionals staff locals nationals citizens gen generation generations audience audiences sample " +
    "market markets countries country nations states region views view attitudes opinion opinions perceptions " +
    "habits behaviour behavior behaviours behaviors preferences support trust data results responses figures " +
    "catholics muslims christians liberals conservatives vegans singles olds",
);

/** Plurals that name people by what they do: voters, investors, cyclists, students, millennials. */
export const AGENT_PLURAL = /(?:ers|ors|ists|ians|ents|ants|ials|ees)$/;

export const NOT_AGENTS = wordSet(
  "speakers learners beers burgers computers trainers manufacturers retailers restaurants governments politicians " +
    "leaders presidents ministers borders newspapers immigrants migrants refugees tourists investments events officials",
);

/** May stand between a nationality and its people. */
export const PEOPLE_MODIFIERS = wordSet(
  "young younger old older elderly rural urban female male millennial working retired married single affluent wealthy " +
    "full part time high low income year under over to aged social media internet online university college first",
);

/** After a country's name, these make it the subject of a question: "US foreign policy". */
export const SUBJECT_NOUNS = wordSet(
  "government president policy foreign influence role dollar food cuisine war sanctions military army aid imports " +
    "membership referendum parliament visa visas holiday holidays trade exit",
);

/** Before a place, these make it the subject of a question: "attitudes towards China". */
export const SUBJECT_LEAD_IN =
  /\b(?:towards?|against|(?<!what |how )about|(?:attitudes?|travel\w*|trips?|flights?|go(?:ing)?|went|been|mov\w+|\w*migrat\w+|exports?|aid|holidays?|attach\w+|close) to|(?:views?|opinions?|stance|war|tariffs|sanctions|depend\w+) on|(?:relations\w*|trade|ties|war|identify) with|(?:\w*migra\w+|refugees|imports?|products|goods|aid|loans|threat) from|(?:born|made|holidays?|vacations?|war) in|visit\w*|leav(?:e|ing)|quit\w*|join\w*|(?:remain|stay)\w* in|trusts?|speak\w*|learn\w*|(?<!\b(?:people|residents|citizens|population|profile|whole|all|rest|both|each|comparison|markets?|outside|instead|inhabitants|women|men|youth|overview|locations?|scope) )of)\s+(?:the\s+)?$/i;
