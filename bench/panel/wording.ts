/** In a stem, # stands for the topic. */
export const TOPICS = [
  ...["banking", "beauty products", "books", "cars", "cinema", "clothing", "coffee", "cycling", "dating apps"],
  ...["fast food", "fitness", "football", "furniture", "gardening", "groceries", "holidays", "home energy"],
  ...["insurance", "mobile phones", "music streaming", "news", "pet care", "podcasts", "skiing", "social media"],
  ...["soft drinks", "television", "toys", "video games", "wine"],
];

/** With how many options each has. */
export const MULTI_STEMS: [string, number][] = [
  ["Brands of # that you have heard of", 28],
  ["Brands of # used in the last month", 20],
  ["Brands of # that you would recommend", 16],
  ["Brands of # whose advertising you have seen", 14],
  ["Brands of # that you follow online", 10],
  ["Brands of # that you have stopped using", 7],
];

/** With how many items each has, and its scale. */
export const GRID_STEMS: [string, number, string[]][] = [
  ["Trust in providers of #", 9, ["No trust", "Little trust", "Some trust", "Much trust", "Complete trust"]],
  ["How often you choose, for #", 5, ["Never", "Yearly", "Quarterly", "Monthly", "Weekly", "Daily"]],
];

/** With how many brands each offers. */
export const SINGLE_STEMS: [string, number][] = [
  ["Favourite brand of #", 15],
  ["Best value for money in #", 4],
];

export const NUMBER_STEMS = ["Monthly spending on #"];

const OPENINGS = [
  "Al",
  "Bor",
  "Cal",
  "Dun",
  "El",
  "Fen",
  "Gal",
  "Hol",
  "Ist",
  "Jor",
  "Kel",
  "Lum",
  "Mar",
  "Nor",
  "Ol",
  "Pel",
];
const ENDINGS = ["ara", "beck", "cor", "dia", "ex", "fino", "gen", "ia", "ko", "lix", "mont", "no", "ora", "tis", "va"];

/** Invented names, all different. */
export const BRANDS = ENDINGS.flatMap((ending) => OPENINGS.map((opening) => opening + ending));
