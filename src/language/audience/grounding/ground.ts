import type { Question } from "../../../survey/question.js";
import { stemOf } from "../../words/terms.js";
import type { Approximation } from "../choosing/choice.js";
import { choose } from "../choosing/choose.js";
import type { Bridge, Context, Reading } from "../part.js";
import { scoreOf } from "../scoring/score.js";
import type { Token } from "../wording/tokens.js";
import type { Alignment } from "./align.js";
import { alignmentsOf } from "./candidates.js";
import { type Claim, claimsOf } from "./claim.js";
import { conditionOf } from "./condition.js";
import { againstStem, onAnyItem } from "./whole-grid.js";

const SELDOM_ASKED = 0.1;
const OUT_OF_SCOPE = 0.18;
const EVERYONE = 0.97;
const LITERAL = 0.85;

const UNASKED_PERIOD: Approximation = {
  brief: "period not asked",
  sentence: "The question does not name the period that the description does.",
};

/** Questions that everyone in scope was asked come first. */
export function preference(question: Question, { reach }: Context): number {
  const share = reach(question);
  return share ? 1 - SELDOM_ASKED * (1 - share) : 1 - OUT_OF_SCOPE;
}

function readingOf(alignment: Alignment, context: Context): Reading[] {
  const { claim, profile } = alignment;
  const { question } = profile;
  const choice = choose(alignment);
  const takesAny = choice && (choice.options.length > 0 || choice.range !== undefined);
  if (!choice || !(takesAny || choice.obstacle)) return [];
  // To take every answer of a question that everyone was asked is to single out nobody.
  const all =
    !choice.range && !choice.obstacle && question.type === "single" && choice.options.length === profile.options.length;
  if (all && profile.options.length > 1 && context.reach(question) > EVERYONE) return [];
  const fit = scoreOf(alignment, choice, context.meanings);
  const untimed = claim.window && !profile.window && !choice.timed;
  return [
    {
      expression: takesAny ? conditionOf(context.dataset, question, choice) : null,
      score: fit * preference(question, context) * (claim.literal ? LITERAL : 1),
      question,
      approximation: choice.approximation ?? (untimed ? UNASKED_PERIOD : undefined),
      obstacle: choice.obstacle,
    },
  ];
}

function readingsOf(alignment: Alignment, context: Context): Reading[] {
  const stem = againstStem(alignment, context.dataset);
  if (!stem) return readingOf(alignment, context);
  return readingOf(stem, context).map((reading) => ({
    ...reading,
    expression: reading.expression && onAnyItem(reading.expression, context.dataset),
  }));
}

function withBridges(claim: Claim, bridges: readonly Bridge[]): Claim {
  const sought = claim.sought.map((one) => {
    const own = bridges.filter(({ word }) => word === one.term.word);
    return {
      ...one,
      keys: new Map([...own.map(({ means, sureness }) => [stemOf(means), sureness] as const), ...one.keys]),
    };
  });
  return { ...claim, sought };
}

/** A word may be read as one that is merely like it, where the other words match and the description says so. */
function readLoosely(claim: Claim, context: Context): Reading[] {
  const content = claim.sought.filter(({ term }) => term.role === "content").map(({ term }) => term.word);
  const loose = context.bridges.filter(({ question, word }) => question && content.includes(word));
  return [...new Set(loose.map(({ question }) => question))].flatMap((question) => {
    const own = loose.filter((bridge) => bridge.question === question);
    if (content.length < (own.every(({ verb }) => verb) ? 2 : 3) * own.length) return [];
    const sentence = own.map(({ word, means }) => `“${word}” is read as “${means}”.`).join(" ");
    return alignmentsOf(withBridges(claim, own), context.dataset)
      .flatMap((alignment) => (alignment.profile.question === question ? readingOf(alignment, context) : []))
      .map((reading) => ({ ...reading, approximation: reading.approximation ?? { brief: "", sentence } }));
  });
}

/** Every way to read some words as one condition on one question. */
export function ground(tokens: readonly Token[], context: Context): Reading[] {
  const everywhere = context.bridges.filter(({ question }) => !question);
  return claimsOf(tokens)
    .map((claim) => withBridges(claim, everywhere))
    .flatMap((claim) => [
      ...alignmentsOf(claim, context.dataset).flatMap((alignment) => readingsOf(alignment, context)),
      ...readLoosely(claim, context),
    ]);
}
