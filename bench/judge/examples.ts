import type { Survey } from "../../src/engine/engine.js";
import { contextOf } from "../../src/language/audience/context.js";
import { claimsOf } from "../../src/language/audience/grounding/claim.js";
import { withForms } from "../../src/language/audience/grounding/forms.js";
import { hear } from "../../src/language/audience/meaning/hearing.js";
import { type Case, casesOf } from "../../src/language/audience/meaning/judge.js";
import { hearingsOf, withHearings } from "../../src/language/audience/meaning/second-reading.js";
import { isOwnTrait, shortlistFor } from "../../src/language/audience/meaning/shortlist.js";
import type { Evidence } from "../../src/language/audience/meaning/signs.js";
import type { Context, Part, Reading } from "../../src/language/audience/part.js";
import { tidied, tokensOfDescription } from "../../src/language/audience/prepare.js";
import { ACCEPTED } from "../../src/language/audience/scoring/score.js";
import { isWhole, type Parse, readingOf } from "../../src/language/audience/structure/parse.js";
import { DescriptionReader } from "../../src/language/audience/structure/read-description.js";
import { type Token, textOf } from "../../src/language/audience/wording/tokens.js";
import type { Models } from "../../src/language/models.js";
import { searchIndexOf } from "../../src/language/search/search-index.js";
import { slicesHolding } from "../../src/survey/coverage.js";
import type { Expression } from "../../src/survey/expression.js";
import { scopeOf } from "../../src/survey/scope.js";

/** A description, with the sample of each defensible reading; none, where it should be refused. */
export interface Prompt {
  text: string;
  samples?: number[];
  waves?: string[];
  locations?: string[];
}

/** A guess at some words of a prompt, and whether the whole prompt comes out right with it. */
export interface Example {
  dataset: string;
  /** Tells the prompt, and the guess's answers, from others. */
  prompt: string;
  guess: string;
  right: boolean;
  /** It was made by hiding the right question. */
  hidden: boolean;
  evidence: Evidence;
}

type Labelled = Pick<Example, "right" | "hidden"> & { found: Case };

const FORCED = 0.74;
const SAME_PEOPLE = 0.6;

const keyOf = ({ claim, reading }: Case): string => textOf(claim.tokens) + JSON.stringify(reading.expression);
const isUsable = ({ reading }: Case): boolean => Boolean(reading.expression && !reading.obstacle);

async function sampleOf({ dataset, engine, slices: all }: Context, audience: Expression | null): Promise<number> {
  const slices = audience ? slicesHolding(dataset, audience, all) : all;
  if (!slices.length) return Number.NaN;
  return (await engine.tally({ audience, slices }, [])).audience.count.reduce((sum, count) => sum + count, 0);
}

/** Reads the description once with each guess forced on it. Its other parts keep what the words alone accept. */
async function* forcing(
  tokens: Token[],
  first: Parse,
  context: Context,
  models: Models,
): AsyncGenerator<[Case, Parse]> {
  const hearings = await hearingsOf(first.parts, context, models);
  const read = (decide: (readings: Reading[], cases: readonly Case[]) => Reading[]): Parse =>
    new DescriptionReader(withHearings(context, hearings, decide)).read(tokens);
  const all = new Map<string, Case>();
  read((_, cases) => {
    for (const found of cases.filter(isUsable)) all.set(keyOf(found) + JSON.stringify(found.evidence), found);
    return cases.map(({ reading }) => ({ ...reading, score: ACCEPTED }));
  });
  for (const found of all.values()) {
    const forced = { ...found.reading, score: FORCED };
    const parse = read((readings, cases) =>
      cases.some((other) => keyOf(other) === keyOf(found)) ? [forced] : readings,
    );
    if (isWhole(parse) && parse.parts.some((part) => readingOf(part)!.expression === forced.expression))
      yield [found, parse];
  }
}

/** With its own question hidden, a part that was read right is a near miss, unless another picks the same people. */
async function* nearMisses(part: Part, context: Context, models: Models): AsyncGenerator<Labelled> {
  const { question, expression, paraphrase } = readingOf(part)!;
  if (!question || !expression || paraphrase || isOwnTrait(question)) return;
  const shortlist = await shortlistFor(part.tokens, context.dataset, await searchIndexOf(context.dataset, models));
  const others = shortlist.filter(({ profile }) => profile.question !== question);
  const hearing = await hear(part, others, context.dataset, (await models.embedder())!);
  for (const found of claimsOf(part.tokens).flatMap((claim) => casesOf(withForms(claim), hearing, context))) {
    if (!isUsable(found) || !found.evidence.words.length) continue;
    const pair = [expression, found.reading.expression!];
    const [both, either] = [await sampleOf(context, { and: pair }), await sampleOf(context, { or: pair })];
    if (both < SAME_PEOPLE * either) yield { found, right: false, hidden: true };
  }
}

export async function examplesOf(prompt: Prompt, survey: Survey, models: Models): Promise<Example[]> {
  const { dataset } = survey;
  const { text, samples = [], locations = [], waves = dataset.waves.map(({ code }) => code) } = prompt;
  const context = await contextOf(survey, scopeOf(dataset, locations, waves));
  const isRight = async ({ expression }: Parse): Promise<boolean> =>
    samples.includes(await sampleOf(context, expression));
  const tokens = tokensOfDescription(tidied(text, dataset), dataset);
  const first = new DescriptionReader(context).read(tokens);
  const labelled: Labelled[] = [];
  for await (const [found, parse] of forcing(tokens, first, context, models))
    labelled.push({ found, right: await isRight(parse), hidden: false });
  for (const part of isWhole(first) && (await isRight(first)) ? first.parts : [])
    for await (const miss of nearMisses(part, context, models)) labelled.push(miss);
  return labelled.map(({ found, ...labels }) => ({
    dataset: dataset.code,
    prompt: text,
    guess: keyOf(found),
    ...labels,
    evidence: found.evidence,
  }));
}
