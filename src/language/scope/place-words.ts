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
  /** Countries of those regions that are no members. */
  except?: string;
}

export const REGIONS: RegionWords[] = [
  { names: "Europe", members: "150 CY", adjective: "European" },
  { names: "EU, European Union, EU27, EU28", members: "EU", institution: true, left: { GB: "2020-02" } },
  { names: "Continental Europe, mainland Europe", members: "150", except: "GB IE IS MT" },
  { names: "EU5", members: "DE FR IT ES GB" },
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
  { names: "Visegrad, Visegrad Four, Visegrad Group, V4", members: "CZ HU PL SK" },
  { names: "Mediterranean countries", members: "ES FR IT MT GR CY HR SI AL ME TR IL LB EG LY TN DZ MA" },
  { names: "Caucasus, South Caucasus", members: "AM AZ GE" },
  { names: "Africa, Afrique", members: "002", adjective: "African" },
  { names: "North Africa, Northern Africa", members: "015", adjective: "North African" },
  { names: "Maghreb", members: "DZ LY MA MR TN" },
  { names: "sub-Saharan Africa, subsaharan Africa", members: "202", adjective: "sub-Saharan African" },
  { names: "East Africa, Eastern Africa", members: "014", adjective: "East African" },
  { names: "West Africa, Western Africa", members: "011", adjective: "West African" },
  { names: "Central Africa, Middle Africa", members: "017" },
  { names: "Southern Africa", members: "018 AO MW MZ ZM ZW", adjective: "Southern African" },
  { names: "Horn of Africa", members: "DJ ER ET SO" },
  { names: "Sahel", members: "BF ML MR NE TD" },
  { names: "Levant", members: "IL JO LB PS SY" },
  {
    names: "Arab world, Arab countries, Arab states",
    members: "AE BH DJ DZ EG IQ JO KM KW LB LY MA MR OM PS QA SA SD SO SY TN YE",
  },
  { names: "Middle East", members: "AE BH EG IL IQ IR JO KW LB OM PS QA SA SY TR YE", adjective: "Middle Eastern" },
  { names: "MENA, Middle East and North Africa", members: "015 AE BH IL IQ IR JO KW LB OM PS QA SA SY YE" },
  { names: "Gulf, GCC", members: "AE BH KW OM QA SA" },
  { names: "EMEA", members: "150 002 145 IR" },
  { names: "Asia", members: "142", adjective: "Asian" },
  { names: "East Asia, Eastern Asia", members: "030", adjective: "East Asian" },
  { names: "South Asia, Southern Asia", members: "034", adjective: "South Asian" },
  { names: "ASEAN", members: "035", institution: true },
  { names: "Southeast Asia, South East Asia", members: "035", adjective: "Southeast Asian" },
  { names: "Central Asia", members: "143", adjective: "Central Asian" },
  { names: "Asia Pacific, APAC", members: "030 034 035 009" },
  { names: "Greater China", members: "CN HK MO TW" },
  { names: "Indian subcontinent", members: "034", except: "AF IR" },
  { names: "Oceania, Pacific islands", members: "009" },
  { names: "Melanesia", members: "054" },
  { names: "Polynesia", members: "061" },
  { names: "Australasia, ANZ", members: "AU NZ" },
  { names: "Americas", members: "019" },
  { names: "North America", members: "US CA MX", adjective: "North American" },
  { names: "Latin America, LATAM", members: "419", adjective: "Latin American" },
  { names: "South America", members: "005", adjective: "South American" },
  { names: "Central America", members: "013", except: "MX", adjective: "Central American" },
  { names: "Northern Triangle", members: "GT HN SV" },
  { names: "Southern Cone", members: "AR CL UY" },
  { names: "Andes, Andean countries, Andean region", members: "BO CO EC PE" },
  { names: "Mercosur", members: "AR BR PY UY", institution: true },
  {
    names: "former Soviet Union, former USSR, former Soviet republics, former Soviet states, post-Soviet states",
    members: "AM AZ BY EE GE KG KZ LT LV MD RU TJ TM UA UZ",
  },
  { names: "NAFTA, USMCA", members: "CA MX US", institution: true },
  { names: "Caribbean", members: "029" },
  { names: "G7", members: "CA FR DE IT JP GB US", institution: true },
  { names: "BRICS", members: "BR RU IN CN ZA", institution: true },
];

/** Names in a prompt that the list of countries lacks. */
export const COUNTRY_NICKNAMES: Record<string, string> = {
  US: "America",
  SA: "Saudi, KSA",
  NZ: "NZ",
  AU: "down under",
  CN: "mainland China",
  HK: "HK",
  BF: "Burkina",
  SB: "Solomons",
  PG: "PNG",
  BA: "Bosnia",
  TT: "Trinidad",
};

/** Abbreviations that mean a country even in running text, when written in capitals. */
export const PLAIN_ABBREVIATIONS = ["US", "GB", "DRC", "PRC"];

/** Adjectives beside a country's main one. */
export const OTHER_ADJECTIVES: Record<string, string> = {
  AU: "Aussie",
  NZ: "Kiwi",
  KH: "Khmer",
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
  AZ: "Azeri",
  NP: "Nepali",
  TJ: "Tajik",
  KG: "Kyrgyz",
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
  FR: "Frenchmen, Frenchwomen",
  IE: "Irishmen, Irishwomen",
  NL: "Dutchmen",
  HK: "Hongkongers",
};

/** Parts of countries that people name. The world's large cities come from the names of time zones. */
export const PARTS_OF_COUNTRIES =
  "Catalonia, Bavaria, Flanders, Wallonia, New England, Manchester, Barcelona, Milan, Munich, Beijing, Mumbai, Delhi";

/** "German-speaking markets": the countries where most people speak it, or the state does. */
export const SPEAKING: Record<string, string> = {
  "English-speaking, Anglosphere": "GB IE US CA AU NZ",
  "German-speaking": "DE AT CH LI",
  "Spanish-speaking": "ES MX GT HN SV NI CR PA CU DO PR CO VE EC PE BO PY CL AR UY GQ",
  "Portuguese-speaking, Lusophone": "PT BR AO MZ CV GW ST TL",
};

/** Names that are also everyday words or first names. */
export const EVERYDAY_NAMES = wordSet(
  "turkey china chad jordan georgia guinea jersey chile panama reunion poles kiwi kiwis gulf us japon suede island cuba india world",
);
