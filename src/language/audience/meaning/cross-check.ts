import { isDeepStrictEqual } from "node:util";
import type { Expression } from "../../../survey/expression.js";
import type { Entailer, Models } from "../../models.js";
import type { Choice } from "../choosing/choice.js";
import { conditionOf } from "../grounding/condition.js";
import type { Context, Reading } from "../part.js";
import { isUnsure, type Option } from "../questionnaire/options.js";
import type { Match } from "../scoring/match.js";
import { statementIn } from "./guesses.js";
import { oddsOfAnswer } from "./hearing.js";
import { suspectsOf } from "./suspects.js";

/** The log of the odds from which an answer is surely in, and to which it is surely out. */
const [IN, OUT] = [2.5, -2];
/** What the best answer must reach, for the model to have understood the question. */
const UNDERSTOOD = 2;
const MOST_CALLED = 8;

async function oddsFor(options: readonly Option[], match: Match, entailer: Entailer): Promise<Map<Option, number>> {
  const { claim, profile } = match;
  const statement = statementIn(claim.tokens);
  const heard = options.map(
    async (option): Promise<[Option, number]> => [option, await oddsOfAnswer(profile, option, statement, entailer)],
  );
  return new Map(await Promise.all(heard));
}

/** The answers that the model would have a match take. None, where it shows the match to be wrong but not how to mend it. */
async function mendedAnswers(match: Match, models: Models): Promise<readonly Option[]> {
  const { profile, choice } = match;
  const { taken, kin, alike } = suspectsOf(match);
  const entailer = taken.length + kin.length + alike.length ? await models.entailer() : undefined;
  if (!entailer) return choice.options;
  const odds = await oddsFor([...taken, ...kin, ...alike], match, entailer);
  const isIn = (option: Option): boolean => (odds.get(option) ?? 0) >= IN;
  if (alike.some(isIn)) return [];

  const out = taken.filter((option) => odds.get(option)! <= OUT);
  if (out.length < choice.options.length) {
    const dropped = Math.max(...odds.values()) >= UNDERSTOOD ? out : [];
    return [...choice.options.filter((option) => !dropped.includes(option)), ...kin.filter(isIn)];
  }
  // The model often finds a question unrelated. Only another answer that fits shows that these do not.
  const others = profile.options.filter((option) => !(out.includes(option) || isUnsure(option) || option.unlabelled));
  const rivals = await oddsFor(others.length > MOST_CALLED ? [] : others, match, entailer);
  return Math.max(...rivals.values()) >= IN ? [] : choice.options;
}

/** A reading may have the right question and the wrong answers, so the entailment model reads those that are most in doubt. */
export async function crossChecked(reading: Reading, context: Context, models: Models): Promise<Reading[]> {
  const { match } = reading;
  if (!match) return [reading];
  const { choice, profile } = match;
  const mended = await mendedAnswers(match, models);
  if (mended.length === choice.options.length && mended.every((option) => choice.options.includes(option)))
    return [reading];
  const expressionOf = (own: Choice): Expression => conditionOf(context.dataset, profile.question, own);
  // A reading of a whole grid is more than its answers to one item.
  if (!mended.length || !isDeepStrictEqual(reading.expression, expressionOf(choice))) return [];
  const chosen = { ...choice, options: profile.options.filter((option) => mended.includes(option)) };
  return [{ ...reading, match: { ...match, choice: chosen }, expression: expressionOf(chosen) }];
}
