import { isDeepStrictEqual } from "node:util";
import { listed } from "../../../survey/text.js";
import { type Claim, claimsOf } from "../grounding/claim.js";
import { withForms } from "../grounding/forms.js";
import { readingOf } from "../grounding/ground.js";
import type { Context } from "../part.js";
import { lackedBy, type Match } from "../scoring/match.js";
import { type Token, textOf, typedText } from "../wording/tokens.js";
import { dropsCondition, isBarred, objectionsTo } from "./bars.js";
import type { Doubt } from "./doubts.js";
import { proposalsOf } from "./proposals.js";
import type { Scene, Worded } from "./scenes.js";
import { statementOf } from "./sentences.js";
import type { Listed } from "./shortlist.js";
import { type Known, signsOf } from "./signs.js";
import { type Witnesses, witnessesOf } from "./witnesses.js";

/** A way to read a doubt, with all that is known of it before the entailment model is asked. */
export interface Guess extends Witnesses {
  statement: string;
  reading: Worded;
  signs: Known;
}

const MOST_QUESTIONS = 4;
/** A question that is this unlike the words, or this far behind the best, is hardly ever the one. */
const LEAST_LIKENESS = 0.35;
const FAR_BEHIND = 0.25;

const spoken = (tokens: readonly Token[]): string => typedText(tokens) || textOf(tokens);

export const statementIn = (tokens: readonly Token[]): string =>
  statementOf(
    spoken(tokens),
    tokens.every(({ inHead }) => inHead),
  );

function explained(reading: Worded, sentence: string): Worded {
  const { brief, sentence: other = "" } = reading.approximation ?? {};
  return { ...reading, approximation: { brief: brief || "nearest wording", sentence: `${sentence} ${other}`.trim() } };
}

/** The description says that it is a guess, and which of its words the question does not have. */
export function guessed(match: Match, context: Context): Worded {
  const words = lackedBy(match).map(({ word }) => `“${word}”`);
  const sentence = `The question was matched by meaning${words.length ? `: it does not say ${listed(words, "or")}` : ""}.`;
  return explained({ ...readingOf(match, context), match }, sentence);
}

function reworded(reading: Worded, ...wordings: (readonly Token[])[]): Worded {
  const [typed, meant] = wordings.map((tokens) => spoken(tokens).replace(/^(?:people )?who /i, ""));
  return explained(reading, `“${typed}” is read as “${meant}”.`);
}

/** The questions that some words are most like, and those that they found alone. Where they found a filter question, its follow-ups would have only some of the people. */
function candidatesIn({ shortlist, accepted }: Scene): Listed[] {
  const least = Math.max(LEAST_LIKENESS, (shortlist[0]?.likeness ?? 0) - FAR_BEHIND);
  const isAccepted = (code: string | undefined): boolean => accepted.some(({ question }) => question!.code === code);
  return shortlist.filter(
    ({ profile: { question }, likeness }, place) =>
      isAccepted(question.code) ||
      (place < MOST_QUESTIONS && likeness >= least && !isAccepted(question.routedFrom?.question)),
  );
}

function readingsOn(candidate: Listed, claims: readonly Claim[], scene: Scene, doubt: Doubt, context: Context) {
  const own = scene.accepted.filter(({ match }) => match.profile === candidate.profile);
  const all = [
    ...own.map((reading) => ({ reading, by: "words" as const, objections: 0 })),
    ...proposalsOf(claims, candidate).flatMap(({ match, by }) => {
      if (isBarred(match, doubt, context.dataset)) return [];
      // Only the likest question is worth hearing against an objection.
      const objections = objectionsTo(match, context.dataset);
      return objections > Number(candidate === scene.shortlist[0])
        ? []
        : { reading: guessed(match, context), by, objections };
    }),
  ];
  return all.filter(
    ({ reading }, at) =>
      all.findIndex((other) => isDeepStrictEqual(other.reading.expression, reading.expression)) === at,
  );
}

/** The ways to read a doubt, in each of its wordings. */
export function guessesOf(doubt: Doubt, scenes: readonly Scene[], context: Context): Guess[] {
  return scenes.flatMap((scene) => {
    const { tokens } = scene;
    const claims = claimsOf(tokens).map(withForms);
    const statement = statementIn(tokens);
    return candidatesIn(scene).flatMap((candidate) =>
      readingsOn(candidate, claims, scene, doubt, context)
        .filter(({ reading }) => scene === scenes[0] || !dropsCondition(reading.match, doubt))
        .map(({ reading, by, objections }) => ({
          statement,
          reading: scene === scenes[0] ? reading : reworded(reading, doubt.tokens, tokens),
          signs: signsOf({ reading, by, objections, candidate, scene }, scenes),
          ...witnessesOf(reading.match, candidate),
        })),
    );
  });
}
