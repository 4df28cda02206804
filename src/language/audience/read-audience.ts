import type { Survey } from "../../engine/engine.js";
import { slicesHolding } from "../../survey/coverage.js";
import { DEFAULT_SCOPE, type Scope } from "../../survey/scope.js";
import { listed } from "../../survey/text.js";
import type { Models } from "../models.js";
import type { AudienceReading } from "../readings.js";
import { searchIndexOf } from "../search/search-index.js";
import { isStopWord } from "../words/terms.js";
import { contextOf } from "./context.js";
import { isLoneNoun } from "./meaning/presupposed.js";
import { readTwice } from "./meaning/second-reading.js";
import { definitionOf } from "./naming.js";
import { candidatesOf } from "./nearest.js";
import type { Context, Part } from "./part.js";
import { essenceOf, isAnyone } from "./people/names.js";
import { tidied, tokensOfDescription } from "./prepare.js";
import { isWhole, type Parse, readingOf } from "./structure/parse.js";
import { rivalsOf, sampleOf } from "./ties.js";
import { textOf, typedText } from "./wording/tokens.js";

const MOST_TOKENS = 60;
const MOST_CLAUSES = 8;
const LONGEST = 600;
/** Words that pick none of so many people have most likely been matched to the wrong question. */
const LARGE_SAMPLE = 200;

const refusal = (reason: string): AudienceReading => ({ refusal: reason, nearest: [] });
const quoted = ({ tokens }: Part): string =>
  `“${typedText(tokens).replace(/^(?:people )?who /i, "") || textOf(tokens)}”`;

async function refuseUnread(parse: Parse, context: Context, models: Models): Promise<AudienceReading> {
  const unread = parse.parts.filter((part) => !readingOf(part));
  const reasons = unread.map((part) => {
    const obstacle = part.readings[0]?.obstacle;
    if (essenceOf(part.tokens).length <= 4 && part.tokens.some(({ places }) => places?.length === 0))
      return `The survey has no respondents for ${quoted(part)}.`;
    if (obstacle) return `Cannot count ${quoted(part)}: ${obstacle}.`;
    const advice =
      parse.parts.length > 1 && isLoneNoun(part) ? " If everyone surveyed is one, say “people” instead." : "";
    return `Nothing in the survey identifies ${quoted(part)}.${advice}`;
  });
  const [first] = unread;
  const hits = await (await searchIndexOf(context.dataset, models)).search(textOf(essenceOf(first!.tokens)), {
    limit: 5,
    broaden: true,
  });
  return {
    refusal: [...new Set(reasons)].join(" "),
    nearest: candidatesOf(
      context.dataset,
      first!.readings.filter(({ score }) => score > 0.4),
      hits,
    ),
  };
}

async function refuseTie({ parts }: Parse, context: Context): Promise<AudienceReading | undefined> {
  for (const part of parts) {
    const rivals = await rivalsOf(part, context);
    if (!rivals.length) continue;
    const nearest = candidatesOf(context.dataset, [part.readings[0]!, ...rivals], []);
    const questions = listed(nearest.map(({ question }) => `“${question}”`));
    return {
      refusal: `${quoted(part)} fits ${questions} equally, and they pick different people: say which.`,
      nearest,
    };
  }
  return undefined;
}

/** Turns a description into an audience, whole or not at all. `scope` favours the questions that were asked there. */
export async function readAudience(
  typed: string,
  survey: Survey,
  models: Models,
  scope: Scope = DEFAULT_SCOPE,
): Promise<AudienceReading> {
  const { dataset } = survey;
  const text = typed.length > LONGEST ? typed : tidied(typed, dataset);
  const tokens = typed.length > LONGEST ? [] : tokensOfDescription(text, dataset);
  if (typed.length > LONGEST || tokens.length > MOST_TOKENS)
    return refusal(`The description is too long: keep it under ${MOST_TOKENS} words.`);
  if (
    !tokens.some(
      (token) => isAnyone(token) || token.acronym || (/[\p{L}\p{N}]/u.test(token.word) && !isStopWord(token.word)),
    )
  )
    return refusal("The description is empty: say whom it means, such as “women under 35”.");

  if (tokens.filter(({ word }) => /^(?:and|but|who|with)$/.test(word)).length > MOST_CLAUSES)
    return refusal(`The description has more than ${MOST_CLAUSES} clauses: describe it in pieces, and combine them.`);

  const context = await contextOf(survey, scope);
  const parse = await readTwice(tokens, context, models);
  if (!isWhole(parse)) return refuseUnread(parse, context, models);
  const tie = await refuseTie(parse, context);
  if (tie) return tie;

  const expression = parse.expression ?? { locations: dataset.locations.map(({ code }) => code) };
  const holding = slicesHolding(dataset, expression);
  if (!holding.length) return refusal("No wave of the survey asked all the questions that the description needs.");
  const readings = parse.parts.map((part) => readingOf(part)!);
  const approximations = readings.flatMap(({ approximation }) => approximation ?? []);
  const audience = definitionOf(text, expression, approximations, dataset);
  const isLarge = holding.reduce((sum, { respondents }) => sum + respondents, 0) >= LARGE_SAMPLE;
  if (isLarge && readings.some(({ match }) => match) && !(await sampleOf(survey, expression, holding)))
    return refusal(`Nobody in the survey fits the nearest reading. ${audience.description}`);
  return { audience, confidence: Math.min(1, ...readings.map(({ score }) => score)) };
}
