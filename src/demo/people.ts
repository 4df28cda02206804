import type { Chance } from "../stats/chance.js";

/** Hidden leanings, each centred near zero, from which all of a person's answers follow. */
export const TRAITS = [
  "age",
  "midlife",
  "female",
  "wealth",
  "tech",
  "sociable",
  "green",
  "active",
  "trusting",
  "time",
] as const;
export type Trait = (typeof TRAITS)[number];

export interface Person {
  /** Positions in `MARKETS` and `WAVES`. */
  market: number;
  wave: number;
  age: number;
  female: boolean;
  weight: number;
  /** In the order of `TRAITS`. */
  traits: number[];
}

export const WAVES = ["Q1 2025", "Q2 2025", "Q3 2025", "Q4 2025", "Q1 2026", "Q2 2026"];

/** Each market's respondents a wave, its adults in millions (rounded), and how well off it is. */
export const MARKETS = [
  { name: "USA", sample: 1500, millions: 240, wealth: 0.35 },
  { name: "UK", sample: 1300, millions: 49, wealth: 0.2 },
  { name: "Germany", sample: 700, millions: 61, wealth: 0.25 },
  { name: "France", sample: 650, millions: 48, wealth: 0.1 },
  { name: "Spain", sample: 500, millions: 36, wealth: -0.1 },
  { name: "Italy", sample: 500, millions: 43, wealth: -0.1 },
  { name: "Greece", sample: 500, millions: 8, wealth: -0.35 },
  { name: "Canada", sample: 500, millions: 30, wealth: 0.25 },
  { name: "Brazil", sample: 550, millions: 158, wealth: -0.5 },
  { name: "Mexico", sample: 500, millions: 92, wealth: -0.5 },
  { name: "Japan", sample: 600, millions: 88, wealth: 0.05 },
  { name: "Australia", sample: 500, millions: 20, wealth: 0.3 },
];

const YOUNGEST = 16;
const OLDEST = 74;

function person(market: number, wave: number, chance: Chance): Person {
  // Panels hold too many young people, and the weights put that right.
  const seniority = chance.uniform() ** 1.25;
  const age = YOUNGEST + Math.floor(seniority * (OLDEST - YOUNGEST + 1));
  const older = (age - 43) / 17;
  const midlife = 1 - 2 * Math.min(1, ((age - 42) / 20) ** 2);
  const female = chance.uniform() < 0.52;
  const gender = female ? 1 : -1;
  const wealth = MARKETS[market]!.wealth + 0.2 * midlife + 0.15 * older + 0.9 * chance.normal();
  const traits: Record<Trait, number> = {
    age: older,
    midlife,
    female: gender,
    wealth,
    tech: -0.4 * older - 0.12 * gender + 0.2 * wealth + 0.85 * chance.normal(),
    sociable: -0.25 * older + 0.1 * gender + 0.95 * chance.normal(),
    green: -0.1 * older + 0.15 * gender + 0.1 * wealth + 0.95 * chance.normal(),
    active: -0.2 * older + 0.25 * wealth + 0.9 * chance.normal(),
    trusting: 0.2 * older + 0.25 * wealth + 0.9 * chance.normal(),
    time: (2 * wave) / (WAVES.length - 1) - 1,
  };
  const weight = (0.6 + 0.8 * seniority) * Math.exp(0.22 * chance.normal());
  return { market, wave, age, female, weight, traits: TRAITS.map((trait) => traits[trait]) };
}

/** Every respondent, with weights that project each wave in each market to its adults. */
export function drawPeople(chance: Chance): Person[] {
  return WAVES.flatMap((_, wave) =>
    MARKETS.flatMap(({ sample, millions }, market) => {
      const drawn = Array.from({ length: sample }, () => person(market, wave, chance));
      const scale = (millions * 1e6) / drawn.reduce((sum, { weight }) => sum + weight, 0);
      return drawn.map((one) => ({ ...one, weight: one.weight * scale }));
    }),
  );
}
