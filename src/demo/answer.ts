import type { Chance } from "../stats/chance.js";
import { MARKETS, type Person, TRAITS } from "./people.js";
import type { Option, Pull, QuestionPlan } from "./question-plan.js";

/** How far markets differ from each other in an answer's log-odds, beyond what their people's traits explain. */
const MARKET_SPREAD = 0.22;

type Leaning = (person: Person) => number;

function leaning(start: number, pull: Pull, chance: Chance, marketSpread = MARKET_SPREAD): Leaning {
  const inMarket = MARKETS.map(() => start + marketSpread * chance.normal());
  const pulls = TRAITS.flatMap((trait, position) => (pull[trait] ? [{ position, strength: pull[trait] }] : []));
  return ({ market, traits }) => {
    let sum = inMarket[market]!;
    for (const { position, strength } of pulls) sum += strength * traits[position]!;
    return sum;
  };
}

function logOdds(share: number): number {
  return Math.log(share / (1 - share));
}

/** Draws a number that is above zero for about an option's percentage of people. */
function appetite([, percent, pull = {}]: Option, chance: Chance): Leaning {
  const lean = leaning(logOdds(percent / 100), pull, chance);
  return (person) => lean(person) + logOdds(chance.uniform());
}

export function ticker(option: Option, chance: Chance): (person: Person) => number {
  const draw = appetite(option, chance);
  return (person) => Number(draw(person) > 0);
}

/** Draws a point, from 1. */
export function rater(option: Option, points: number, chance: Chance): (person: Person) => number {
  const draw = appetite(option, chance);
  // In log-odds. Longer scales take finer steps over a wider span, or their end points would fill up.
  const step = 0.65 + 2.8 / (points - 1);
  return (person) => Math.min(points, Math.max(1, Math.ceil(points / 2 + draw(person) / step)));
}

/** Draws an option, from 1. */
export function chooser(options: readonly Option[], chance: Chance): (person: Person) => number {
  const leanings = options.map(([, percent, pull = {}]) => leaning(Math.log(percent), pull, chance));
  return (person) => 1 + chance.pick(leanings.map((lean) => Math.exp(lean(person))));
}

export function counter(plan: QuestionPlan & { type: "number" }, chance: Chance): (person: Person) => number {
  const lean = leaning(Math.log(plan.typical), plan.pull, chance, plan.spread / 5);
  return (person) =>
    Math.min(plan.most, Math.max(1, Math.round(Math.exp(lean(person) + plan.spread * chance.normal()))));
}
