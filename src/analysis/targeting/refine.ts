import type { Survey } from "../../engine/engine.js";
import { effectiveBase } from "../../stats/kish.js";
import type { Slice } from "../../survey/dataset.js";
import { allOf, type Expression } from "../../survey/expression.js";
import type { Answer } from "../../survey/question.js";
import { coverageOf } from "../../survey/scope.js";
import type { Cell } from "../figures/cell.js";
import { type Counts, countEach } from "../figures/count.js";
import { mergedPlan } from "../figures/merged-plan.js";
import { type Plan, planOf } from "../figures/plan.js";
import { type Pool, pooledTotal, poolOf } from "../figures/pool.js";
import type { Frame } from "../figures/query.js";
import { familyOf } from "../insights/families.js";
import { answerSets, expressionOf, type GroupCondition } from "./conditions.js";
import type { Trait } from "./traits.js";

/** The half of the sample that is searched. None of its numbers is reported. */
export interface SearchSpace {
  survey: Survey;
  /** Its base is those who could have the behaviour. */
  frame: Frame & { within: readonly Slice[] };
  behaviour: Expression;
  traits: readonly Trait[];
  /** Whether a location may be a condition. */
  places: boolean;
}

/** Some people, and those of them who have the behaviour. */
export interface Group {
  conditions: GroupCondition[];
  count: number;
  weight: number;
  doing: number;
}

export interface Refinements {
  whole: Group;
  /** Kish's effective base for each respondent counted. */
  efficiency: number;
  /** The group with one more condition, in every way. */
  narrower: Group[];
}

export function membersOf(conditions: readonly GroupCondition[]): Expression | null {
  return allOf(...conditions.map(expressionOf));
}

function byAnswer(
  { survey, traits }: SearchSpace,
  plan: Plan,
  conditions: GroupCondition[],
  all: Counts,
  doers: Counts,
): Group[] {
  const used = conditions.flatMap((known) => ("question" in known ? familyOf(survey.dataset, known.question) : []));
  return traits.flatMap((trait, position) => {
    const { question } = trait;
    if (used.includes(familyOf(survey.dataset, question))) return [];
    const rows = new Map(plan.questions[position]!.rows.map(({ choice }, row) => [choice, row]));
    const [everyone, doing] = [all.cellsAt(position), doers.cellsAt(position)];
    const sum = (cells: readonly Cell[], answers: readonly Answer[], field: "count" | "weight"): number =>
      answers.reduce((total, answer) => total + (cells[rows.get(answer)!]?.[field] ?? 0), 0);
    // Shrunk towards nothing, so that an answer of a handful of people does not lead.
    const rateOf = (answer: Answer): number =>
      (sum(doing, [answer], "weight") / (sum(everyone, [answer], "weight") || 1)) *
      (1 - 1 / Math.sqrt(1 + sum(everyone, [answer], "count")));
    return answerSets(trait, rateOf).map((answers) => ({
      conditions: [...conditions, { question, answers }],
      count: sum(everyone, answers, "count"),
      weight: sum(everyone, answers, "weight"),
      doing: sum(doing, answers, "weight"),
    }));
  });
}

/** Counts some groups, within `among`, and every way of narrowing each: one pass over the respondents for them all. */
export function refiner(
  space: SearchSpace,
): (groups: readonly GroupCondition[][], among: Expression | null) => Promise<Refinements[]> {
  const { survey, frame, behaviour, traits } = space;
  const tallied = [...frame.within];
  const questions = traits.map(({ question }) => question);
  const bySlice = { ...planOf(survey, frame, [], questions), tallied };
  const plan = space.places || !questions.length ? bySlice : mergedPlan(bySlice);
  // Every slice asked every trait.
  const everywhere = plan.questions[0]?.pool ?? poolOf(tallied);
  const places = (space.places ? coverageOf(survey.dataset, tallied).locations : []).map((location) => {
    const own = tallied.filter((slice) => slice.location === location.code);
    return { location, pool: poolOf(own, tallied) };
  });
  return async (groups, among) => {
    const audiences = groups.flatMap((conditions) => {
      const members = allOf(among, membersOf(conditions));
      return [members, allOf(members, behaviour)];
    });
    const counts = await countEach(survey, plan, frame, audiences);
    return groups.map((conditions, at) => {
      const [all, doers] = [counts[2 * at]!, counts[2 * at + 1]!];
      const groupIn = (pool: Pool, more: GroupCondition[]): Group => {
        const { count, weight } = pooledTotal(pool, all.audience);
        return { conditions: [...conditions, ...more], count, weight, doing: pooledTotal(pool, doers.audience).weight };
      };
      const { count, weight, weightSquared } = pooledTotal(everywhere, all.audience);
      return {
        whole: groupIn(everywhere, []),
        efficiency: effectiveBase(weight, weightSquared) / (count || 1),
        narrower: [
          ...byAnswer(space, plan, conditions, all, doers),
          ...places.map(({ location, pool }) => groupIn(pool, [{ location }])),
        ],
      };
    });
  };
}
