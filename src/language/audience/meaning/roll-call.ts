import type { Entailer, Models } from "../../models.js";
import { align } from "../grounding/align.js";
import { claimsOf } from "../grounding/claim.js";
import { withForms } from "../grounding/forms.js";
import type { Context, Reading } from "../part.js";
import { isUnsure, type Option } from "../questionnaire/options.js";
import type { Profile } from "../questionnaire/profile.js";
import { hasBarePoints } from "../questionnaire/shape.js";
import { matchOf } from "../scoring/match.js";
import { ACCEPTED } from "../scoring/score.js";
import { isNegation } from "../wording/terms.js";
import { isBarred, objectionsTo } from "./bars.js";
import type { Doubt } from "./doubts.js";
import { guessed, statementIn } from "./guesses.js";
import { oddsOfAnswer } from "./hearing.js";
import type { Scene } from "./scenes.js";
import type { Listed } from "./shortlist.js";

const LEAST_LEAD = 0.08;
/** Two answers are two sides, and those have been heard. */
const ANSWERS = { fewest: 3, most: 8 };
/** The log of the odds by which every answer must be in or out. */
const CLEAR = 1.5;
/** Answers are called from the likest, so where the first few are all out, the rest will be. */
const MOST_OUT = 3;

/** The answers that the model takes. Undefined as soon as it is unsure of one. */
async function takenOf(
  { profile, meaningOf }: Listed,
  statement: string,
  entailer: Entailer,
): Promise<Option[] | undefined> {
  const called = profile.options.filter((option) => !isUnsure(option)).sort((a, b) => meaningOf(b) - meaningOf(a));
  const taken: Option[] = [];
  for (const [at, option] of called.entries()) {
    if (at >= MOST_OUT && !taken.length && profile.shape === "list") return undefined;
    const odds = await oddsOfAnswer(profile, option, statement, entailer);
    if (Math.abs(odds) < CLEAR) return undefined;
    if (odds > 0) taken.push(option);
  }
  // Nothing is true of both "Always" and "Never".
  const isOnBothSides = taken.some(({ never }) => never) && taken.some(({ habit }) => habit === "always");
  // Of a multi-select, several that each fit a little are as often near misses.
  const isScattered = profile.question.type === "multi" && taken.length > 1;
  return taken.length && !isOnBothSides && !isScattered
    ? profile.options.filter((option) => taken.includes(option))
    : undefined;
}

const asksOnlyWhy = ({ question, label }: Profile): boolean =>
  /\bwhy\b|\breason/i.test(question.label) && !label.some(({ term }) => isNegation(term.role));

/** A last resort, where one question stands out and no proposal on it would do: the entailment model reads each of its answers. */
export async function byRollCall(
  doubt: Doubt,
  { shortlist: [first, second] }: Scene,
  context: Context,
  models: Models,
): Promise<Reading[]> {
  const claim = withForms(claimsOf(doubt.tokens)[0]!);
  if (!first || (claim.amount ?? claim.rate) || first.likeness - (second?.likeness ?? 0) < LEAST_LEAD) return [];
  const { profile } = first;
  const { options, shape, question } = profile;
  if (options.length < ANSWERS.fewest || options.length > ANSWERS.most || hasBarePoints(options)) return [];
  // Not to tick a box, or not to give a reason, is no answer that it could read.
  if (claim.negated && (question.type === "multi" || asksOnlyWhy(profile))) return [];
  const entailer = await models.entailer();
  const taken = entailer && (await takenOf(first, statementIn(doubt.tokens), entailer));
  const match = taken && matchOf(align(claim, profile), { options: taken, named: shape === "list" ? 1 : undefined });
  if (!match || isBarred(match, doubt, context.dataset) || objectionsTo(match, context.dataset)) return [];
  return [{ ...guessed(match, context), score: ACCEPTED }];
}
