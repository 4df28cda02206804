import { isDeepStrictEqual } from "node:util";
import type { Entailer, Models } from "../../models.js";
import type { Reading } from "../part.js";
import { mayBeTurned } from "../scoring/match.js";
import { ACCEPTED } from "../scoring/score.js";
import type { Guess } from "./guesses.js";
import { hear, MOST_ODDS, supposing } from "./hearing.js";
import type { Heard, Signs, Weights } from "./signs.js";
import { WEIGHTS } from "./weights.js";

/** A guess is taken from this chance of being right. */
const LIKELY = 0.7;
/** Even a certain guess scores below a plain match of words. */
const SLOPE = 0.25;
/** A guess is no rival to one whose odds are this many times its own. */
const BEHIND = 1.5;
/** Where the words' own reading is this likely though the entailment model knew nothing, it is not asked. */
const PLAIN = 0.9;
/** Once the model has read this many pairs for one doubt, no further guess is heard. */
const MOST_PAIRS = 5;
/** An answer that is left may fit a little, where those that are taken fit so much better. */
const OUTWEIGHED = 2;
const UNCHECKED = "This goes by the words alone, as the entailment model is not running.";

type Hearings = ReadonlyMap<Guess, Heard>;

const chanceFrom = (odds: number): number => 1 / (1 + Math.exp(-odds));

export function chanceOf(signs: Signs, weights: Weights = WEIGHTS): number {
  const odds = Object.entries(signs).reduce(
    (sum, [sign, value]) => sum + value * weights[sign as keyof Signs],
    weights.base,
  );
  return chanceFrom(odds);
}

/** All the signs of a guess, given what has been heard of it and of those `before` it. */
export function signsWith({ signs, reading }: Guess, heard: Heard, before: Hearings = new Map()): Signs {
  const others = [...before]
    .filter(([other]) => other.signs.wordsScore && !isDeepStrictEqual(other.reading.expression, reading.expression))
    .map(([, { takenFits }]) => takenFits);
  return {
    ...signs,
    ...heard,
    otherFits: signs.otherScore * chanceFrom(others.length ? Math.max(...others) : MOST_ODDS),
  };
}

/** What the words alone did not accept must have no witness on the wrong side. */
function chanceIf(guess: Guess, heard: Heard, before?: Hearings): number {
  return !guess.signs.ownScore && heard.contradicted > Math.max(0, heard.takenFits - OUTWEIGHED)
    ? 0
    : chanceOf(signsWith(guess, heard, before));
}

function verdict({ reading, signs }: Guess, chance: number): Reading {
  return { ...reading, score: Math.max(signs.ownScore, ACCEPTED + SLOPE * (chance - LIKELY)) };
}

/** Without the entailment model, only the words' own reading can stand, and it must be likely as it is. */
function unheard(guess: Guess): Reading[] {
  if (!guess.signs.ownScore || chanceIf(guess, supposing(0)) < LIKELY) return [];
  const { brief = "", sentence = "" } = guess.reading.approximation ?? {};
  return [{ ...guess.reading, approximation: { brief, sentence: `${sentence} ${UNCHECKED}`.trim() } }];
}

/**
 * The guesses that are likely right, as readings. The entailment model is slow, so
 * a guess is dropped as soon as the best that it could still say would not be enough.
 */
export async function judged(guesses: readonly Guess[], models: Models): Promise<Reading[]> {
  const ranked = guesses.toSorted((a, b) => chanceIf(b, supposing(0)) - chanceIf(a, supposing(0)));
  const [first] = ranked;
  const plain = first?.signs.ownScore && !first.signs.otherScore;
  if (plain && !mayBeTurned(first.reading.match) && chanceIf(first, supposing(0)) >= PLAIN) return [first.reading];

  const chances = new Map<Guess, number>();
  const bar = (): number =>
    Math.max(LIKELY, ...[...chances.values()].map((chance) => chance / (chance + BEHIND * (1 - chance))));
  const hearings = new Map<Guess, Heard>();
  const pairs = new Set<string>();
  for (const guess of ranked) {
    const worthwhile = (heard: Heard): boolean => chanceIf(guess, heard, hearings) >= bar();
    if (pairs.size >= MOST_PAIRS || !worthwhile(supposing(MOST_ODDS))) break;
    const entailer = await models.entailer();
    if (!entailer) return ranked.flatMap(unheard);
    const counted: Entailer = (pair) => {
      pairs.add(pair.premise + pair.statement);
      return entailer(pair);
    };
    const heard = await hear(guess, counted, worthwhile);
    chances.set(guess, chanceIf(guess, heard, hearings));
    hearings.set(guess, heard);
  }
  return [...chances].flatMap(([guess, chance]) => (chance >= bar() ? verdict(guess, chance) : []));
}
