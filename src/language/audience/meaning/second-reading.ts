import type { Models } from "../../models.js";
import type { Context, Reading } from "../part.js";
import { ACCEPTED } from "../scoring/score.js";
import { isWhole, type Parse, parseOf } from "../structure/parse.js";
import { DescriptionReader } from "../structure/read-description.js";
import type { Token } from "../wording/tokens.js";
import { crossChecked } from "./cross-check.js";
import { type Doubt, keyOf, unreadIn, wordedIn } from "./doubts.js";
import { guessesOf } from "./guesses.js";
import { judged } from "./judge.js";
import { withoutPresupposed } from "./presupposed.js";
import { byRollCall } from "./roll-call.js";
import { scenesOf } from "./scenes.js";

/** The readings of a doubt that the models allow. Undefined where those of its words alone stand. */
export interface Verdict {
  doubt: Doubt;
  readings?: Reading[];
}

const MOST_DOUBTS = 40;
const TOO_MANY: Reading = {
  expression: null,
  score: 1,
  obstacle: "it has too many parts to check, so describe it in pieces",
};

async function verdictOn(doubt: Doubt, context: Context, models: Models): Promise<Verdict> {
  const scenes = await scenesOf(doubt.tokens, context, models);
  if (!scenes[0]) return { doubt };
  const readings = await judged(guessesOf(doubt, scenes, context), models);
  if (!readings.length) return { doubt, readings: await byRollCall(doubt, scenes[0], context, models) };
  const checked = await Promise.all(readings.map((reading) => crossChecked(reading, context, models)));
  return { doubt, readings: checked.flat() };
}

/** A reading that was not allowed is still offered among the nearest. */
const demoted = (reading: Reading): Reading =>
  reading.match ? { ...reading, score: reading.score * (ACCEPTED - 0.03) } : reading;

/** A context in which the verdicts take the place of the readings that they are on. */
export function withVerdicts(context: Context, verdicts: readonly Verdict[]): Context {
  const review = (tokens: readonly Token[], readings: Reading[]): Reading[] => {
    const key = keyOf(tokens);
    const verdict = verdicts.find(({ doubt }) => keyOf(doubt.tokens) === key);
    if (verdict) return verdict.readings ? [...verdict.readings, ...readings.map(demoted)] : readings;
    const within = (list: readonly Token[]): boolean =>
      tokens.every(({ offset }) => list.some((own) => own.offset === offset));
    return verdicts.some(({ doubt: { list } }) => list && within(list)) ? readings.map(demoted) : readings;
  };
  return { ...context, review };
}

/**
 * Reads a description by its words, and then again with the models' verdicts on its parts, until all have had one.
 * Those with no reading come first, since the others do not matter unless these find one.
 */
export async function readTwice(tokens: readonly Token[], context: Context, models: Models): Promise<Parse> {
  const verdicts: Verdict[] = [];
  for (;;) {
    const parse = new DescriptionReader(withVerdicts(context, verdicts)).read(tokens);
    const doubts = (isWhole(parse) ? wordedIn : unreadIn)(parse.parts, context.dataset);
    const fresh = new Map(doubts.map((doubt) => [keyOf(doubt.tokens), doubt]));
    for (const { doubt } of verdicts) fresh.delete(keyOf(doubt.tokens));
    if ((!fresh.size && isWhole(parse)) || !(await models.embedder())) return parse;
    if (!fresh.size) return withoutPresupposed(parse, tokens, context);
    if (verdicts.length + fresh.size > MOST_DOUBTS) return parseOf(tokens, [TOO_MANY]);
    // Words with no reading will need it, and it starts while their questions are looked for.
    if (!isWhole(parse)) void models.entailer();
    verdicts.push(...(await Promise.all([...fresh.values()].map((doubt) => verdictOn(doubt, context, models)))));
  }
}
