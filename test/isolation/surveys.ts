import type { Row, SurveySpec } from "../support/survey-of.js";
import type { Subject } from "./subject.js";

const VIEWS = ["price", "taste", "health"];
const AGREEMENT = ["Strongly disagree", "Disagree", "Agree", "Strongly agree"];
const WAVES = ["Q1 2025", "Q2 2025"];

/** So many people in each wave. `keen` in 100 prefer tea, and more among women and in later waves. */
export function people(count: number, keen: number, more: (n: number) => Row, waves = WAVES): Row[] {
  return waves.flatMap((wave, later) =>
    Array.from({ length: count }, (_, n) => ({
      wave,
      location: "France",
      gender: n % 2 ? "Female" : "Male",
      drink: (100 * n) / count < keen + 20 * later + 25 * (n % 2) ? "Tea" : "Coffee",
      job: n % 3 ? "Teacher" : "Farmer",
      cups: 1 + (n % 4),
      ...Object.fromEntries(
        VIEWS.map((code, place) => [code, AGREEMENT[(n % 7 < 3 ? 0 : 2) + ((n >> (place + 1)) & 1)]]),
      ),
      ...more(n),
    })),
  );
}

export const QUESTIONS = [
  { code: "gender", label: "Gender", role: "gender" },
  { code: "drink", label: "Favourite drink", answers: ["Tea", "Coffee"] },
  { code: "job", label: "Occupation" },
  { code: "cups", label: "Cups a day" },
  ...VIEWS.map((code) => ({ code, label: `I care about ${code}`, answers: AGREEMENT, scale: true })),
];

export const IN_FRANCE: SurveySpec = {
  code: "drinks",
  name: "Drinks",
  questions: QUESTIONS,
  rows: people(300, 20, () => ({})),
};

const onsenRegulars = { question: "onsen", datapoints: ["Rotenburo"] };
const inJapan = (n: number): Row => ({
  location: "Japan",
  onsen: n % 5 < 2 ? "Rotenburo" : "Ashiyu",
  ...(n % 5 === 0 && { drink: "Yuzushu" }),
});

/** Japan has other habits, and a wave, a question, an answer and a ready-made audience of its own. */
export const ALSO_IN_JAPAN: SurveySpec = {
  ...IN_FRANCE,
  questions: [
    ...QUESTIONS.with(1, { ...QUESTIONS[1], answers: ["Tea", "Coffee", { code: "Yuzushu", notOfferedIn: [0, 1] }] }),
    { code: "onsen", label: "Onsen preferred" },
  ],
  rows: [...IN_FRANCE.rows, ...people(200, 5, inJapan, [...WAVES, "Q4 2026"])],
  audiences: [{ name: "Onsen regulars", expression: onsenRegulars }],
};

const zorblaxFans = { question: "zorblax", datapoints: ["Quibble"] };

export const RIVAL: SurveySpec = {
  code: "zephyr",
  name: "Zephyr launch",
  description: "Nightjar, before its release",
  folder: ["Nightjar"],
  questions: [...QUESTIONS, { code: "zorblax", label: "Zorblax drink flavour" }],
  rows: people(200, 50, (n) => ({ location: "Brazil", zorblax: n % 5 < 2 ? "Quibble" : "Frobnic" }), [
    "Q2 2025",
    "Q4 2026",
  ]),
  audiences: [{ name: "Zorblax fans", expression: zorblaxFans }],
  synonyms: [{ term: "beverage", means: "Zorblax" }],
};

export const WOMEN: Subject = {
  question: "drink",
  answer: "Tea",
  topic: "favourite drink",
  people: "women",
  expression: { question: "gender", datapoints: ["Female"] },
};

export const OF_JAPAN: Subject = {
  dataset: "drinks",
  location: "Japan",
  wave: "Q4 2026",
  question: "drink",
  answer: "Yuzushu",
  topic: "onsen preferred",
  people: "Onsen regulars",
  expression: onsenRegulars,
};

export const OF_RIVAL: Subject = {
  dataset: "zephyr",
  location: "Brazil",
  wave: "Q4 2026",
  question: "zorblax",
  answer: "Frobnic",
  topic: "Zorblax drink flavour",
  people: "Zorblax fans",
  expression: zorblaxFans,
};
