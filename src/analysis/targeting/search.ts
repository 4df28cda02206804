import { sumOf } from "../../stats/weights.js";
import { allOf, type Expression, negated } from "../../survey/expression.js";
import { countEach } from "../figures/count.js";
import type { GroupCondition } from "./conditions.js";
import { type Group, membersOf, type Refinements, refiner, type SearchSpace } from "./refine.js";

const MOST_CONDITIONS = 3;
const MOST_TRAITS = 25;
/** How many groups of each size are narrowed further. */
const BEAM = 3;
/** A condition has to raise the rate by this many standard errors, and the group's worth by this factor. */
const EARNS_ITS_PLACE = { errors: 2.5, worth: 1.05 };
/** A group's rate has to be this many times everyone's; for a common behaviour, its odds twice theirs will do. */
const LEAST_LIFT = { rate: 1.1, odds: 2 };
/** The search asks for more than the minimum base, so that the other half is likely to reach it. */
const BASE_MARGIN = 1.3;
/** Two groups are distinct while no more than this part of the smaller one is in both. */
const MOST_OVERLAP = 2 / 3;
const MOST_OVERLAP_CHECKS = 12;

interface Candidate extends Group {
  worth: number;
}

const rateOf = ({ doing, weight }: Group): number => doing / weight;

/** The gain in rate, times the root of the size: halving a group pays only if its gain grows by 41%. */
function worthOf(group: Group, usual: number): number {
  return (rateOf(group) - usual) * Math.sqrt(group.weight);
}

function lifts(rate: number, usual: number): boolean {
  return rate >= LEAST_LIFT.rate * usual || rate * (1 - usual) >= LEAST_LIFT.odds * usual * (1 - rate);
}

function candidatesFrom({ whole, efficiency, narrower }: Refinements, usual: number, leastBase: number): Candidate[] {
  const rate = rateOf(whole);
  const toBeat = whole.conditions.length ? EARNS_ITS_PLACE.worth * worthOf(whole, usual) : 0;
  return narrower.flatMap((group) => {
    if (group.count * efficiency < leastBase || group.count === whole.count) return [];
    const error = Math.sqrt(((rate * (1 - rate)) / efficiency) * (1 / group.count - 1 / whole.count));
    const worth = worthOf(group, usual);
    return worth > toBeat && rateOf(group) - rate >= EARNS_ITS_PLACE.errors * error ? { ...group, worth } : [];
  });
}

function keyOf({ conditions }: Group): string {
  return conditions
    .map((part) => ("question" in part ? part.question.code : part.location.code))
    .sort()
    .join(" ");
}

/** The best for each set of questions, best first, so that the beam is not spent on neighbouring age bands. */
function bestOfEach(candidates: readonly Candidate[]): Candidate[] {
  const best = new Map<string, Candidate>();
  for (const candidate of candidates.toSorted((a, b) => b.worth - a.worth)) {
    if (!best.has(keyOf(candidate))) best.set(keyOf(candidate), candidate);
  }
  return [...best.values()];
}

async function isDistinct(
  { survey, frame }: SearchSpace,
  group: Expression,
  earlier: readonly Expression[],
): Promise<boolean> {
  if (!earlier.length) return true;
  const audiences = [group, ...earlier.flatMap((other) => [other, allOf(group, other)])];
  const counts = await countEach(survey, { tallied: [...frame.within], questions: [] }, frame, audiences);
  const [own, ...sizes] = counts.map(({ audience }) => sumOf(audience.count));
  return earlier.every((_, at) => sizes[2 * at + 1]! <= MOST_OVERLAP * Math.min(own!, sizes[2 * at]!));
}

/** Of many traits, those that tell most on their own: each one is counted again for every group that is narrowed. */
async function shortlisted(space: SearchSpace): Promise<SearchSpace> {
  if (space.traits.length <= MOST_TRAITS) return space;
  const { whole, narrower } = (await refiner({ ...space, places: false })([[]], null))[0]!;
  const best = narrower
    .filter(({ count }) => count >= space.survey.dataset.settings.minimumBase)
    .sort((a, b) => worthOf(b, rateOf(whole)) - worthOf(a, rateOf(whole)))
    .flatMap(({ conditions: [only] }) => ("question" in only! ? only.question : []));
  const kept = [...new Set(best)].slice(0, MOST_TRAITS);
  return { ...space, traits: space.traits.filter(({ question }) => kept.includes(question)) };
}

/**
 * A beam search for each group in turn, among the people whom no earlier group holds. A group that stands out only
 * for those it shares with an earlier one is thus never found.
 */
export async function searchGroups(space: SearchSpace, most: number): Promise<GroupCondition[][]> {
  const refine = refiner(await shortlisted(space));
  const leastBase = BASE_MARGIN * space.survey.dataset.settings.minimumBase;
  const found: GroupCondition[][] = [];
  let usual: number | undefined;

  async function candidatesAmong(rest: Expression | null): Promise<Candidate[]> {
    const all: Candidate[] = [];
    let beam: GroupCondition[][] = [[]];
    for (let size = 1; size <= MOST_CONDITIONS && beam.length; size++) {
      const refined = await refine(beam, rest);
      usual ??= rateOf(refined[0]!.whole);
      const level = bestOfEach(refined.flatMap((group) => candidatesFrom(group, usual!, leastBase)));
      all.push(...level.slice(0, MOST_OVERLAP_CHECKS));
      beam = level.slice(0, BEAM).map(({ conditions }) => conditions);
    }
    return bestOfEach(all).filter((group) => lifts(rateOf(group), usual!));
  }

  async function next(): Promise<GroupCondition[] | undefined> {
    const earlier = found.map((conditions) => membersOf(conditions)!);
    const candidates = await candidatesAmong(allOf(...earlier.map(negated)));
    for (const { conditions } of candidates.slice(0, MOST_OVERLAP_CHECKS)) {
      if (await isDistinct(space, membersOf(conditions)!, earlier)) return conditions;
    }
    return undefined;
  }

  while (found.length < most) {
    const conditions = await next();
    if (!conditions) break;
    found.push(conditions);
  }
  return found;
}
