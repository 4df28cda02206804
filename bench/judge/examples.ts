import { readFileSync } from "node:fs";
import type { Survey } from "../../src/engine/engine.js";
import { contextOf } from "../../src/language/audience/context.js";
import { type Doubt, keyOf, unreadIn, wordedIn } from "../../src/language/audience/meaning/doubts.js";
import { type Guess, guessesOf } from "../../src/language/audience/meaning/guesses.js";
import { hear } from "../../src/language/audience/meaning/hearing.js";
import { chanceOf, signsWith } from "../../src/language/audience/meaning/judge.js";
import { scenesOf } from "../../src/language/audience/meaning/scenes.js";
import { withVerdicts } from "../../src/language/audience/meaning/second-reading.js";
import type { Heard, Signs } from "../../src/language/audience/meaning/signs.js";
import type { Context } from "../../src/language/audience/part.js";
import { tidied, tokensOfDescription } from "../../src/language/audience/prepare.js";
import { ACCEPTED } from "../../src/language/audience/scoring/score.js";
import { isWhole, readingOf } from "../../src/language/audience/structure/parse.js";
import { DescriptionReader } from "../../src/language/audience/structure/read-description.js";
import type { Models } from "../../src/language/models.js";
import { slicesHolding } from "../../src/survey/coverage.js";
import type { Expression } from "../../src/survey/expression.js";
import { scopeOf } from "../../src/survey/scope.js";
import type { Prompt } from "./labelled.js";

/** A guess at some words of a prompt, and whether the whole prompt comes out right with it. */
export interface Example extends Pick<Guess, "statement" | "taken" | "left"> {
  dataset: string;
  prompt: string;
  /** The words that it reads. Its statement may put them another way. */
  doubt: string;
  question: string;
  /** The prompt should be refused. */
  refusal: boolean;
  /** It ticks options of a multi-select, which says nothing of the others. */
  ticks: boolean;
  right: boolean;
  signs: Signs;
}

interface Weighed {
  doubt: Doubt;
  /** The likeliest first. */
  guesses: (Guess & { signs: Signs })[];
}

export function examplesIn(files: readonly string[]): Example[] {
  const lines = files.flatMap((file) => readFileSync(file, "utf8").split("\n").filter(Boolean));
  return lines.map((line) => JSON.parse(line));
}

async function sampleOf({ dataset, engine, slices: all }: Context, audience: Expression | null): Promise<number> {
  const slices = audience ? slicesHolding(dataset, audience, all) : all;
  if (!slices.length) return Number.NaN;
  return (await engine.tally({ audience, slices }, [])).audience.count.reduce((sum, count) => sum + count, 0);
}

/** Unlike the judge, this hears every guess in full. */
async function weighed(doubt: Doubt, context: Context, models: Models): Promise<Weighed> {
  const entailer = (await models.entailer())!;
  const hearings = new Map<Guess, Heard>();
  for (const guess of guessesOf(doubt, await scenesOf(doubt.tokens, context, models), context))
    hearings.set(guess, await hear(guess, entailer, () => true));
  const guesses = [...hearings].map(([guess, heard]) => ({ ...guess, signs: signsWith(guess, heard, hearings) }));
  return { doubt, guesses: guesses.sort((a, b) => chanceOf(b.signs) - chanceOf(a.signs)) };
}

/** Reads the prompt once with each guess forced on it, and the likeliest at its other doubts. */
export async function examplesOf(prompt: Prompt, survey: Survey, models: Models): Promise<Example[]> {
  const { dataset } = survey;
  const { text, samples = [], locations = [], waves = dataset.waves.map(({ code }) => code) } = prompt;
  const context = await contextOf(survey, scopeOf(dataset, locations, waves));
  const tokens = tokensOfDescription(tidied(text, dataset), dataset);
  const { parts } = new DescriptionReader(context).read(tokens);
  const doubts = [...wordedIn(parts, dataset), ...unreadIn(parts, dataset)];
  const distinct = new Map(doubts.map((doubt) => [keyOf(doubt.tokens), doubt]));
  const all = await Promise.all([...distinct.values()].map((doubt) => weighed(doubt, context, models)));
  const examples: (Example & { alone: boolean })[] = [];
  for (const { doubt, guesses } of all)
    for (const { reading, statement, taken, left, signs } of guesses) {
      const forced = { ...reading, score: 1 };
      const verdicts = all.map((other) => {
        const likeliest = other.guesses.slice(0, 1).map((guess) => ({ ...guess.reading, score: ACCEPTED }));
        return {
          doubt: other.doubt,
          readings: other.doubt === doubt ? [forced] : likeliest.length ? likeliest : undefined,
        };
      });
      const parse = new DescriptionReader(withVerdicts(context, verdicts)).read(tokens);
      const readings = parse.parts.map(readingOf);
      if (!isWhole(parse) || !readings.includes(forced)) continue;
      const right = samples.includes(await sampleOf(context, parse.expression));
      const alone = readings.every(
        (other) => other === forced || !other!.match || (!samples.length && other!.score > ACCEPTED),
      );
      const { profile, choice } = reading.match;
      const [question, ticks] = [profile.question.label, profile.question.type === "multi" && !choice.not];
      examples.push({
        dataset: dataset.code,
        prompt: text,
        statement,
        doubt: keyOf(doubt.tokens),
        question,
        taken,
        left,
        refusal: !samples.length,
        ticks,
        right,
        signs,
        alone,
      });
    }
  // Where no guess is right and the prompt has other conditions, the fault may be theirs.
  return examples
    .filter(({ alone, doubt }) => alone || examples.some((other) => other.right && other.doubt === doubt))
    .map(({ alone: _, ...example }) => example);
}
