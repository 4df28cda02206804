/** The parts of federal and composite countries that surveys are fielded by. */

export interface Division {
  /** Its country's ISO code. */
  country: string;
  name: string;
  abbreviation?: string;
  /** The larger parts of its country that it lies in, by their usual names. */
  regions: string[];
}

/** By country, then by the names of the regions that hold them. The United States' regions and divisions are its Census Bureau's. */
const BY_REGION: Record<string, Record<string, string>> = {
  US: {
    "New England, Northeast, East Coast":
      "Connecticut CT, Maine ME, Massachusetts MA, New Hampshire NH, Rhode Island RI",
    "New England, Northeast": "Vermont VT",
    "Northeast, East Coast": "New Jersey NJ, New York NY",
    Northeast: "Pennsylvania PA, New England, Middle Atlantic",
    Midwest:
      "Illinois IL, Indiana IN, Iowa IA, Kansas KS, Michigan MI, Minnesota MN, Missouri MO, Nebraska NE, " +
      "North Dakota ND, Ohio OH, South Dakota SD, Wisconsin WI, East North Central, West North Central",
    "South, East Coast":
      "Delaware DE, Florida FL, Georgia GA, Maryland MD, North Carolina NC, South Carolina SC, Virginia VA",
    South:
      "Alabama AL, Arkansas AR, District of Columbia DC, Kentucky KY, Louisiana LA, Mississippi MS, Oklahoma OK, " +
      "Tennessee TN, Texas TX, West Virginia WV, South Atlantic, East South Central, West South Central",
    "West, West Coast": "California CA",
    "West, West Coast, Pacific Northwest": "Oregon OR, Washington WA",
    West: "Alaska AK, Arizona AZ, Colorado CO, Hawaii HI, Idaho ID, Montana MT, Nevada NV, New Mexico NM, Utah UT, Wyoming WY, Mountain, Pacific",
  },
  CA: {
    "Atlantic Canada, Maritimes": "New Brunswick NB, Nova Scotia NS, Prince Edward Island PE",
    "Atlantic Canada": "Newfoundland and Labrador NL",
    "Central Canada": "Ontario ON, Quebec QC",
    "Western Canada, Prairies, Prairie provinces": "Alberta AB, Manitoba MB, Saskatchewan SK",
    "Western Canada": "British Columbia BC",
    "Northern Canada": "Northwest Territories NT, Nunavut NU, Yukon YT",
  },
  AU: {
    "": "Australian Capital Territory ACT, New South Wales NSW, Northern Territory NT, Queensland QLD, South Australia SA, Tasmania TAS, Victoria VIC, Western Australia WA",
  },
  NZ: {
    "North Island":
      "Northland, Auckland, Waikato, Bay of Plenty, Gisborne, Hawke's Bay, Taranaki, Manawatu-Whanganui, Wellington",
    "South Island": "Tasman, Nelson, Marlborough, West Coast, Canterbury, Otago, Southland",
  },
  IN: {
    "North India":
      "Delhi, Haryana, Himachal Pradesh, Jammu and Kashmir, Punjab, Rajasthan, Uttarakhand, Uttar Pradesh UP",
    "Central India": "Chhattisgarh, Madhya Pradesh MP",
    "East India": "Bihar, Jharkhand, Odisha, West Bengal WB",
    "Northeast India": "Arunachal Pradesh, Assam, Manipur, Meghalaya, Mizoram, Nagaland, Sikkim, Tripura",
    "West India": "Goa, Gujarat, Maharashtra",
    "South India": "Andhra Pradesh AP, Karnataka, Kerala, Tamil Nadu TN, Telangana",
  },
  GB: {
    "Great Britain, GB": "England, Scotland, Wales",
    "Great Britain, GB, England": "London, Midlands, East Midlands, West Midlands, East of England",
    "Great Britain, GB, England, north of England, northern England":
      "North of England, North East, North West, Yorkshire and the Humber, Yorkshire, North East and Yorkshire",
    "Great Britain, GB, England, south of England, southern England": "South of England, South East, South West",
    "": "Northern Ireland NI",
  },
};

export const DIVISIONS: Division[] = Object.entries(BY_REGION).flatMap(([country, groups]) =>
  Object.entries(groups).flatMap(([regions, members]) =>
    members.split(", ").map((member) => {
      const [, name, abbreviation] = /^(.+?)(?: ([A-Z]+))?$/.exec(member)!;
      return { country, name: name!, abbreviation, regions: regions.split(", ").filter(Boolean) };
    }),
  ),
);

export const NICKNAMES: Record<string, string> = {
  "Middle Atlantic": "mid-Atlantic",
  "District of Columbia": "Washington DC",
  "New York": "NYC, New York City",
  "Los Angeles": "LA",
  "San Francisco": "SF",
  "Prince Edward Island": "PEI",
  Northeast: "north-east",
  Midwest: "mid-west",
  München: "Munich",
  Köln: "Cologne",
  Wien: "Vienna, Viennese",
  Milano: "Milan",
  Roma: "Rome",
  Napoli: "Naples",
  Lisboa: "Lisbon",
  Praha: "Prague",
  Warszawa: "Warsaw",
  København: "Copenhagen",
  Bayern: "Bavaria",
  Cataluña: "Catalonia",
  Orissa: "Odisha",
  Bengaluru: "Bangalore",
  Mumbai: "Bombay",
  Kolkata: "Calcutta",
  Tasmania: "Tassie",
  Tyrol: "Tirol",
  "San Francisco Bay Area": "Bay Area",
  "Mexico City": "CDMX",
  Kyiv: "Kiev",
  "Kuala Lumpur": "KL",
  Odesa: "Odessa",
  Kharkiv: "Kharkov",
  Johannesburg: "Joburg, Jozi",
  Philadelphia: "Philly",
  "Las Vegas": "Vegas",
  "Ho Chi Minh City": "Saigon",
  Zürich: "Zurich",
  Genève: "Geneva",
  Luzern: "Lucerne",
};

/** Adjectives that no ending makes from the name. */
export const IRREGULAR_ADJECTIVES: Record<string, string> = {
  England: "English",
  Scotland: "Scottish, Scot",
  Wales: "Welsh",
  "Northern Ireland": "Northern Irish",
  Catalonia: "Catalan",
  Friesland: "Frisian",
  Flanders: "Flemish",
  Wallonia: "Walloon",
  Quebec: "Quebecois, Quebecker",
  Michigan: "Michigander",
  Indiana: "Hoosier",
  Glasgow: "Glaswegian",
  Manchester: "Mancunian",
  Liverpool: "Liverpudlian",
  Moscow: "Muscovite",
  Vienna: "Viennese",
  Milan: "Milanese",
  Naples: "Neapolitan",
};
