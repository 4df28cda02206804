import { describe, expect, test } from "vitest";
import { locationNamed } from "../../survey/places.js";
import { waveNamed } from "../../survey/waves.js";
import { readScope } from "./read-scope.js";

const frameOf = (locations, waves) => ({ locations: locations.map(locationNamed), waves: waves.map(waveNamed) });
const COUNTRIES = ["UK", "USA", "Greece", "Norway", "Sweden", "Japan", "Turkey", "Brazil", "Ireland"];
const QUARTERS = ["Q3 2024", "Q4 2024", "Q1 2025", "Q2 2025", "Q3 2025"];
const frame = frameOf(COUNTRIES, QUARTERS);
const names = (members) => members.map(({ name }) => name).join(", ");
const TODAY = new Date("2025-11-05");

describe("places that the questionnaire settles", () => {
  const question = (label, ...answers) => ({ label, answers: answers.map((label) => ({ label })) });
  const questions = [question("Opinion of Japan"), question("Your ethnic group", "White", "Korean", "Mexican")];

  test.each([
    ["Greek emigration", "Greece", []],
    ["vaccine confidence in Brazil", "Brazil", []],
    ["Norway's tea drinking", "Norway", []],
    ["how do Greeks and the Irish differ?", "Greece, Ireland", []],
    ["Brazilian WhatsApp users", "Brazil", []],
    ["trust in the Irish police", "Ireland", []],
    ["queues at Greek universities", "Greece", []],
    ["loans among Greek SMEs", "Greece", []],
    ["Greek yoghurt", "", []],
    ["Swedish shoes", "", []],
    ["who reads Japanese comics?", "", []],
    ["confidence in Japan", "", []],
    ["Koreans and Mexican women", "", []],
    ["American Indian adults", "", []],
    ["tea in Mexico", "", ["Mexico"]],
    ["Kiwi students", "", ["New Zealand"]],
    ["Scandinavia, not counting Norway", "Sweden", []],
    ["ad skipping in Norway", "Norway", []],
  ])("%s", (prompt, expected, lacked) => {
    const { locations, lacking } = readScope(prompt, { ...frame, questions });
    expect([names(locations), lacking.locations]).toEqual([expected, lacked]);
  });

  test.each([
    [["USA"], true],
    [["USA", "Georgia"], undefined],
    [["Greece"], undefined],
  ])("Georgia is a state only beside its country: %s", (locations, subnational) => {
    expect(readScope("tea in Georgia", frameOf(locations, [])).places[0].subnational).toBe(subnational);
  });

  test.each([
    ["Upper vs Lower Austria", ["Upper Austria", "Lower Austria", "Tyrol"], "Upper Austria, Lower Austria"],
    ["tea in North and South Dakota", ["North Dakota", "South Dakota", "Iowa"], "North Dakota, South Dakota"],
    [
      "the Northern and Eastern provinces",
      ["Northern Province", "Eastern Province", "Kigali"],
      "Northern Province, Eastern Province",
    ],
    ["Midwestern seniors", ["South", "West", "Midwest"], "Midwest"],
    ["tea in Derry", ["Derry City and Strabane", "Belfast"], "Derry City and Strabane"],
    ["tea in the Far East", ["Far Eastern", "Volga"], "Far Eastern"],
    ["tea in UP", ["Uttar Pradesh", "Bihar"], "Uttar Pradesh"],
    ["is tea going UP", ["Uttar Pradesh", "Bihar"], ""],
    ["tea in the Dakotas", ["North Dakota", "South Dakota", "Iowa"], "North Dakota, South Dakota"],
    ["Cologne vs Bonn", ["Köln", "Bonn", "Ulm"], "Köln, Bonn"],
    ["tea in Koeln", ["Köln", "Bonn", "Ulm"], "Köln"],
    ["tea in Mumbai", ["Bombay", "Pune", "Agra"], "Bombay"],
    ["tea in Manila", ["Metro Manila", "Cebu", "Davao"], "Metro Manila"],
    ["tea in the Canaries", ["Canary Islands", "Galicia", "Madrid"], "Canary Islands"],
    ["tea in Anglesey", ["Isle of Anglesey", "Gwynedd", "Powys"], "Isle of Anglesey"],
    ["tea in Hawkes Bay", ["Hawke's Bay", "Otago", "Waikato"], "Hawke's Bay"],
    ["tea among Southern women", ["South", "West", "Midwest"], "South"],
    ["how often did the Dutch go out?", ["Netherlands", "Austria"], "Netherlands"],
    ["Barking & Dagenham vs Newham", ["Barking and Dagenham", "Newham", "Brent"], "Barking and Dagenham, Newham"],
    ["tea in Manchester", ["Greater Manchester", "Kent/Sussex"], "Greater Manchester"],
    ["tea in Sussex", ["Greater Manchester", "Kent/Sussex"], "Kent/Sussex"],
    ["tea in the South Island", ["Auckland", "Canterbury", "Otago"], "Canterbury, Otago"],
    ["Italy against Greece", ["Italy", "Greece", "Spain"], "Italy, Greece"],
    ["Southern and Western drivers", ["South", "West", "Midwest"], "South, West"],
    ["tea in Reykjavik", ["Reykjavik North", "Reykjavik South", "Northwest"], "Reykjavik North, Reykjavik South"],
    ["tea in Rio", ["Rio de Janeiro", "Recife", "Manaus"], "Rio de Janeiro"],
    ["Do the Swiss back tolls?", ["Switzerland", "Austria"], "Switzerland"],
  ])("%s", (prompt, locations, expected) => {
    expect(names(readScope(prompt, frameOf(locations, [])).locations)).toBe(expected);
  });

  test.each([
    ["did sales drop in Q1 2025?", "Q1 2025"],
    ["did sales drop since Q2 2025?", "Q2 2025, Q3 2025"],
    ["drop 2025", "Q3 2024, Q4 2024"],
  ])("a verb leaves out only its object: %s", (prompt, expected) => {
    expect(names(readScope(prompt, frame).waves)).toBe(expected);
  });

  test("since a month takes in the quarter that starts with it", () => {
    expect(names(readScope("tea since April 2025", frame).waves)).toBe("Q2 2025, Q3 2025");
  });
});

describe("places", () => {
  test.each([
    ["coffee in the United States and Great Britain", "USA, UK"],
    ["Compare US and UK millennials", "USA, UK"],
    ["what do Norwegians and Swedes eat?", "Norway, Sweden"],
    ["Japanese or Brazilian young parents", "Japan, Brazil"],
    ["How do the Japanese feel about work?", "Japan"],
    ["what share of Greeks cycle?", "Greece"],
    ["Brazil's Gen Z", "Brazil"],
    ["Scandinavia apart from Norway", "Sweden"],
    ["Nordic countries", "Norway, Sweden"],
    ["across the EU", "Greece, Sweden, Ireland"],
    ["everywhere but the UK, the USA, Japan, Turkey and Brazil", "Greece, Norway, Sweden, Ireland"],
    ["le sport au Japon et en Norvège", "Japan, Norway"],
    ["holidays of people in the us", "USA"],
    ["sport in Norwy", "Norway"],
    ["Japanese cars in Ireland", "Ireland"],
    ["what about Turkey?", "Turkey"],
    ["Swedish Spotify use", "Sweden"],
    ["Japanese life satisfaction", "Japan"],
    ["Norwegian bike owners", "Norway"],
    ["Brazil's economic outlook", "Brazil"],
    ["streaming in the States", "USA"],
    ["are Swedes happier than Americans?", "Sweden, USA"],
    ["us adults", "USA"],
    ["consumer confidence in Norway", "Norway"],
    ["are Swedish nurses happier than Greek ones?", "Sweden, Greece"],
    ["are Japanese cars in Ireland dearer than Turkish ones?", "Ireland"],
    ["SE and NO", "Sweden, Norway"],
    ["non-EU European countries", "UK, Norway"],
    ["Scandinavia, Norway excluded", "Sweden"],
    ["Scandinavia ex-Norway", "Sweden"],
    ["English-speaking markets", "UK, USA, Ireland"],
    ["support for Ukraine in Sweden", "Sweden"],
    ["is Japan seen as an ally in Brazil?", "Brazil"],
    ["Greek yoghurt buyers", ""],
    ["how many people have turkey?", ""],
    ["japan vs turkey", "Japan, Turkey"],
    ["Brazilian evangelicals", "Brazil"],
    ["Japanese celebrities", ""],
    ["Irish setter owners", ""],
    ["Japanese car buyers", ""],
    ["Irish American voters", ""],
    ["Air Japan flyers", ""],
    ["the border with Turkey", ""],
    ["who eats turkey at Christmas?", ""],
    ["tell us about American Express users", ""],
    ["attitudes towards Japan and Brazil", ""],
    ["trust in the EU", ""],
    ["people born in Turkey", ""],
    ["fans of Michael Jordan", ""],
  ])("%s", (prompt, expected) => {
    const { locations, lacking } = readScope(prompt, frame);
    expect([names(locations), lacking.locations]).toEqual([expected, []]);
  });

  test.each([
    ["Greece and Albania", "Greece", ["Albania"]],
    ["Kenyan women", "", ["Kenya"]],
    ["voters in Northern Ireland", "", ["Northern Ireland"]],
    ["shoppers in London", "", ["London"]],
    ["southern Sweden", "", ["southern Sweden"]],
    ["across Africa", "", ["Africa"]],
  ])("%s is lacking, and nothing stands in for it", (prompt, expected, lacking) => {
    const reading = readScope(prompt, frame);
    expect([names(reading.locations), reading.lacking.locations]).toEqual([expected, lacking]);
  });

  test("the EU holds the UK in a survey from before it left", () => {
    expect(names(readScope("in the EU", frameOf(["UK", "Norway"], ["2015"])).locations)).toBe("UK");
  });

  test("locations that are not countries go by their own names", () => {
    expect(names(readScope("sales in north wales", frameOf(["North Wales", "Kent"], ["2015"])).locations)).toBe(
      "North Wales",
    );
  });
});

test.each([
  ["what do Texans and New Yorkers eat?", "Texas, New York"],
  ["Parisian women", "Paris"],
  ["Texan barbecue", ""],
  ["bathers", ""],
])("a state or a city is known by its people: %s", (prompt, expected) => {
  expect(names(readScope(prompt, frameOf(["Texas", "New York", "Paris", "Bath"], ["2015"])).locations)).toBe(expected);
});

test.each([
  ["voters in CA and TX", "California, Texas"],
  ["the Midwest", "Ohio"],
  ["the South", "Texas, Georgia"],
  ["Americans", "California, Texas, Ohio, Georgia, Oregon"],
  ["tea OR coffee", ""],
])("states are known by their codes, regions and country: %s", (prompt, expected) => {
  const states = frameOf(["California", "Texas", "Ohio", "Georgia", "Oregon"], ["2015"]);
  expect(names(readScope(prompt, states).locations)).toBe(expected);
});

test.each([
  ["crime in the Midlands", "East Midlands, West Midlands"],
  ["crime in the West Midlands", "West Midlands"],
  ["crime in Yorkshire", "Yorkshire and the Humber"],
  ["trips to the coast", ""],
])("places are known by the core of their names: %s", (prompt, expected) => {
  const regions = frameOf(["East Midlands", "West Midlands", "Yorkshire and the Humber", "South Coast"], ["2015"]);
  expect(names(readScope(prompt, regions).locations)).toBe(expected);
});

test("a region takes the census divisions in it", () => {
  const divisions = frameOf(["New England", "Middle Atlantic", "Pacific", "Mountain"], ["2015"]);
  expect(names(readScope("in the Northeast", divisions).locations)).toBe("New England, Middle Atlantic");
  expect(names(readScope("the mid-Atlantic", divisions).locations)).toBe("Middle Atlantic");
});

test("states that the data abbreviates are known by name, and nations by their adjectives", () => {
  expect(names(readScope("Texans", frameOf(["TX", "NY", "FL"], ["2015"])).locations)).toBe("TX");
  expect(names(readScope("Scots and the Welsh", frameOf(["England", "Scotland", "Wales"], ["2015"])).locations)).toBe(
    "Scotland, Wales",
  );
});

test.each([
  ["the third wave", "Wave 3"],
  ["the 2nd and 4th waves", "Wave 2, Wave 4"],
  ["round two", "Wave 2"],
  ["the second wave of the pandemic", ""],
])("a numbered wave is known in words: %s", (prompt, expected) => {
  expect(names(readScope(prompt, frameOf(["UK"], ["Wave 2", "Wave 3", "Wave 4"])).waves)).toBe(expected);
});

test.each([
  ["Do you drink tea?", "2018, 2019"],
  ["Did you drink tea before the pandemic?", ""],
])("“before the pandemic” picks waves unless a question looks back: %s", (label, expected) => {
  const years = { ...frameOf(["UK"], ["2018", "2019", "2020", "2022"]), questions: [{ label, answers: [] }] };
  expect(names(readScope("tea before the pandemic", years).waves)).toBe(expected);
});

test("a season takes its waves of every year", () => {
  const seasons = frameOf(["UK"], ["Spring 2018", "Autumn 2018", "Spring 2019"]);
  expect(names(readScope("spring waves only", seasons).waves)).toBe("Spring 2018, Spring 2019");
});

describe("periods", () => {
  test.each([
    ["in Q1 2025", "Q1 2025"],
    ["2025-Q2", "Q2 2025"],
    ["Q1 to Q3", "Q1 2025, Q2 2025, Q3 2025"],
    ["the two most recent rounds", "Q2 2025, Q3 2025"],
    ["the wave before last", "Q2 2025"],
    ["Q4 '24", "Q4 2024"],
    ["the first quarter of 2025", "Q1 2025"],
    ["Q1 and Q3 2025", "Q1 2025, Q3 2025"],
    ["Q4 2024 to Q2 2025", "Q4 2024, Q1 2025, Q2 2025"],
    ["compare Q4 2024 to Q2 2025", "Q4 2024, Q2 2025"],
    ["early 2025", "Q1 2025"],
    ["since late 2024", "Q4 2024, Q1 2025, Q2 2025, Q3 2025"],
    ["the last quarter of 2024", "Q4 2024"],
    ["2Q25", "Q2 2025"],
    ["no later than 2024", "Q3 2024, Q4 2024"],
    ["the two earliest waves", "Q3 2024, Q4 2024"],
    ["all but the first", "Q4 2024, Q1 2025, Q2 2025, Q3 2025"],
    ["ignoring 2025", "Q3 2024, Q4 2024"],
    ["trips taken in the past 12 months", ""],
    ["people who plan to move in 2025", ""],
    ["H1 2025", "Q1 2025, Q2 2025"],
    ["before 2025", "Q3 2024, Q4 2024"],
    ["from Q2 2025 onwards", "Q2 2025, Q3 2025"],
    ["last year", "Q3 2024, Q4 2024"],
    ["over the last six months", "Q2 2025, Q3 2025"],
    ["the first and latest waves", "Q3 2024, Q3 2025"],
    ["Q3 2025 against the same quarter a year earlier", "Q3 2024, Q3 2025"],
    ["the first two quarters of the survey", "Q3 2024, Q4 2024"],
    ["2025 except Q2 2025", "Q1 2025, Q3 2025"],
    ["all waves but the latest wave", "Q3 2024, Q4 2024, Q1 2025, Q2 2025"],
    ["people who flew in the last six months", ""],
    ["born between 1990 and 2024", ""],
    ["Q3 2025 vs the same quarter of 2024", "Q3 2024, Q3 2025"],
    ["walking 2024 steps", ""],
    ["earning over 2025", ""],
  ])("%s", (prompt, expected) => {
    const { waves, lacking } = readScope(prompt, frame, undefined, TODAY);
    expect([names(waves), lacking.waves]).toEqual([expected, []]);
  });

  test("a period that the data lacks, or has only in longer waves, is lacking", () => {
    expect(readScope("in 2011", frame).lacking.waves).toEqual(["2011"]);
    expect(readScope("in March 2025", frame)).toMatchObject({ waves: [], lacking: { waves: ["March 2025"] } });
  });

  test("a year that only a question names is its topic", () => {
    const asking = { ...frame, questions: [{ label: "Vote in the 2016 election" }, { label: "Trust in parliament" }] };
    expect(readScope("How did people vote in 2016?", asking).periods).toEqual([]);
    expect(readScope("trust in parliament in 2016", asking).lacking.waves).toEqual(["2016"]);
  });

  test("waves without dates go by name and order", () => {
    const undated = frameOf(["UK"], ["Baseline", "Wave 2", "Wave 3", "Wave 4"]);
    expect(names(readScope("waves 2 to 3", undated).waves)).toBe("Wave 2, Wave 3");
    expect(names(readScope("after baseline", undated).waves)).toBe("Wave 2, Wave 3, Wave 4");
  });
});

describe("current filters", () => {
  const current = { locations: frame.locations.slice(0, 2), waves: frame.waves.slice(2, 3) };
  test.each([
    ["append Greece", "UK, USA, Greece", "Q1 2025"],
    ["Greece too", "UK, USA, Greece", "Q1 2025"],
    ["what about Greece?", "Greece", "Q1 2025"],
    ["remove the UK", "USA", "Q1 2025"],
    ["replace the UK with Japan", "USA, Japan", "Q1 2025"],
    ["replace the location with Japan", "Japan", "Q1 2025"],
    ["add Japan, and overwrite the wave with Q2 2025", "UK, USA, Japan", "Q2 2025"],
    ["all markets", "", "Q1 2025"],
  ])("%s", (prompt, locations, waves) => {
    const reading = readScope(prompt, frame, current);
    expect([names(reading.locations), names(reading.waves)]).toEqual([locations, waves]);
  });
});

test("the rest of the prompt is left for the audience and the topic", () => {
  expect(readScope("What do Irish women in the UK and Japan buy since 2025?", frame).rest).toBe("What do women buy?");
});

describe("locations within a country", () => {
  const CITIES = ["Toronto", "Ottawa", "Vancouver", "Birmingham", "Glasgow", "Leeds"];
  const ZONES = ["North Central", "North East", "North West", "South East", "South South", "South West"];
  const REGIONS = ["North East", "North West", "Yorkshire and the Humber", "London", "South West", "Wales"];

  test.each([
    [CITIES, "queues in Ontario", "Toronto, Ottawa", []],
    [CITIES, "queues at our Canadian branches", "Toronto, Ottawa, Vancouver", []],
    [CITIES, "queues in England", "Birmingham, Leeds", []],
    [CITIES, "Canadian whisky", "", []],
    [[...CITIES, "Moose Jaw"], "queues in Canada", "", ["Canada"]],
    [ZONES, "queues in the northern zones", "North Central, North East, North West", []],
    [ZONES, "queues in England", "", ["England"]],
    [REGIONS, "queues in the north of England", "North East, North West, Yorkshire and the Humber", []],
    [REGIONS, "queues in England", "North East, North West, Yorkshire and the Humber, London, South West", []],
    [["London", "Midlands", "North of England", "Wales"], "England only", "London, Midlands, North of England", []],
    [["Panama", "Mexico"], "who owns Panama hats?", "", []],
    [["Panama", "Mexico", "Canada"], "queues in the NAFTA countries", "Mexico, Canada", []],
    [["Cyprus", "Malta"], "queues on the island of Malta", "Malta", []],
    [["Scotland", "England"], "what do Church of England members eat?", "", []],
    [["Cork", "Kerry"], "queues in Silesia", "", ["Silesia"]],
    [["KwaZulu-Natal", "Gauteng"], "queues in KZN", "KwaZulu-Natal", []],
    [["Gaza Strip", "West Bank"], "what do Gazans eat?", "Gaza Strip", []],
    [["Kigali City", "Southern Province"], "queues outside Kigali", "Southern Province", []],
    [["Kansas City", "Chicago"], "queues in Kansas", "", ["Kansas"]],
    [["Latvia", "Spain"], "European identity in Latvia", "Latvia", []],
    [["Japan", "Spain"], "how proud are the Japanese of their food?", "Japan", []],
    [["Małopolskie", "Opolskie"], "queues in Malopolskie", "Małopolskie", []],
    [["Madhesh", "Bagmati"], "queues in Madhesh Province", "Madhesh", []],
    [["Sydney", "Perth"], "what do Sydneysiders eat?", "Sydney", []],
    [["Oahu", "Maui", "Kauai"], "Maui vs O'ahu", "Maui, Oahu", []],
    [["South", "West", "Midwest"], "what do Southerners eat?", "South", []],
  ])("%j: %s", (places, prompt, expected, lacked) => {
    const { locations, lacking } = readScope(prompt, frameOf(places, ["2024"]));
    expect([names(locations), lacking.locations]).toEqual([expected, lacked]);
  });
});

test.each([
  ["all years other than 2024", ["2023", "2024", "2025"], "2023, 2025"],
  ["every quarter except Q3", QUARTERS, "Q4 2024, Q1 2025, Q2 2025"],
  ["July to September 2024", QUARTERS, "Q3 2024"],
  ["October 2024 to June 2025", QUARTERS, "Q4 2024, Q1 2025, Q2 2025"],
  ["August to September 2024", QUARTERS, ""],
  ["January to September 2024", ["2023", "2024"], ""],
  ["queues in Aug 22", ["February 2022", "August 2022", "August 2023"], "August 2022"],
  ["queues in Aug 23", ["February 2022", "August 2022", "August 2023"], "August 2023"],
])("%s takes only the waves that lie wholly within it, of %j", (prompt, waves, expected) => {
  expect(names(readScope(prompt, frameOf(["UK"], waves)).waves)).toBe(expected);
});
