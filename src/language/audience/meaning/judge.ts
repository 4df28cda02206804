import type { Approximation } from "../choosing/choice.js";
import type { Claim } from "../grounding/claim.js";
import { chosen, readingOf } from "../grounding/ground.js";
import type { Context, Reading } from "../part.js";
import { matchOf } from "../scoring/match.js";
import { ACCEPTED } from "../scoring/score.js";
import { isBarred } from "./bars.js";
import { evidenceOf } from "./evidence.js";
import { guessesOf, type Loose } from "./guess.js";
import type { Hearing } from "./hearing.js";
import type { Evidence, Judge, Weights } from "./signs.js";
import { JUDGE } from "./weights.js";

/** A reading that is yet to be judged. */
export interface Case {
  claim: Claim;
  reading: Reading;
  evidence: Evidence;
}

/** A guess is taken from this chance of being right. */
const LIKELY = 0.6;
/** Even a certain guess scores below a plain match of words. */
const SLOPE = 0.25;

export function chanceFrom<Signs extends object>(signs: Signs, weights: Weights<Signs>): number {
  const odds = Object.entries(signs).reduce(
    (sum, [sign, value]) => sum + value * weights[sign as keyof Signs],
    weights.base,
  );
  return 1 / (1 + Math.exp(-odds));
}

/** A reading is right where its question is the one meant, and no loose word changes what it says. */
export function chanceOf({ reading, words }: Evidence, judge: Judge = JUDGE): number {
  return words.reduce((chance, word) => chance * chanceFrom(word, judge.word), chanceFrom(reading, judge.reading));
}

function stated(loose: readonly Loose[], other?: Approximation): Approximation {
  const sentences = loose.map(({ term, means }) =>
    means ? `“${term.word}” is read as “${means.word}”.` : `“${term.word}” is taken to be implied by the question.`,
  );
  return { brief: other?.brief || "nearest wording", sentence: [...sentences, other?.sentence ?? ""].join(" ").trim() };
}

/** The readings of a claim on the questions that the model has heard, less those that a rule bars. */
export function casesOf(claim: Claim, hearing: Hearing, context: Context): Case[] {
  return guessesOf(claim, hearing).flatMap((guess) => {
    const { alignment, option, loose } = guess;
    const choice = chosen(alignment, context);
    if (!choice || (option && !(choice.named && choice.options.includes(option)))) return [];
    const match = matchOf(alignment, choice);
    const reading = readingOf(match, context);
    if (!reading.score || isBarred(guess, match, context.dataset)) return [];
    if (loose.length) reading.approximation = stated(loose, reading.approximation);
    return [{ claim, reading, evidence: evidenceOf(guess, match, hearing, context.dataset) }];
  });
}

export function verdictOn({ reading, evidence }: Case): Reading {
  return { ...reading, score: ACCEPTED + SLOPE * (chanceOf(evidence) - LIKELY) };
}
