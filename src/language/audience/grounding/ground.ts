import type { Question } from "../../../survey/question.js";
import { stemOf } from "../../words/terms.js";
import type { Bridge, Context, Reading } from "../part.js";
import { type Profile, questionnaireOf, subjectOf } from "../questionnaire/profile.js";
import type { Token } from "../wording/tokens.js";
import { type Alignment, align, isMeaningful } from "./align.js";
import type { Choice } from "./choice.js";
import { choose } from "./choose.js";
import { isRankingWord } from "./choose-rank.js";
import { type Claim, claimsOf, type Sought } from "./claim.js";
import { conditionOf } from "./condition.js";
import { scoreOf } from "./score.js";

const SELDOM_ASKED = 0.1;
const OUT_OF_SCOPE = 0.18;
const PERVASIVE = 0.08;
const LITERAL = 0.85;

function holdersOf({ keys, term }: Sought, { dataset }: Context): Set<Profile> {
  const { holding } = questionnaireOf(dataset);
  return new Set([...keys.keys(), ...(term.pole ? [`±${term.pole.quality}`] : [])].flatMap(holding));
}

/** A word may go unfound where it is the subject of the whole survey, or of the question that led to this one. */
function goesWithoutSaying(
  claim: Claim,
  sought: Sought,
  profile: Profile,
  context: Context,
  holders: ReadonlySet<Profile>,
): boolean {
  const subject = claim.sought.filter(({ term }) => subjectOf(context.dataset).has(term.keys[0]!));
  // Half of a name is another name.
  if (subject.includes(sought))
    return !subject.some(
      (other) => Math.abs(other.term.at - sought.term.at) === 1 && holdersOf(other, context).has(profile),
    );
  // In a survey full of the government, "Handling crime" is about the government too.
  const others = claim.sought.filter((other) => other !== sought && isMeaningful(other));
  if (
    claim.opining &&
    others.length > 2 &&
    holders.size >= PERVASIVE * questionnaireOf(context.dataset).profiles.length &&
    holders.size > 12
  )
    return true;
  if (profile.shape === "ranking" && isRankingWord(sought.term.word)) return true;
  const filter = profile.question.routedFrom?.question;
  return (
    Boolean(filter) &&
    [...holders].some(
      ({ question, label }) => question.code === filter && label.some(({ term }) => sought.keys.has(term.keys[0]!)),
    )
  );
}

/** The questions that have every word that a claim needs. */
function candidatesFor(claim: Claim, context: Context): Profile[] {
  const found = claim.sought
    .filter((sought) => sought.needed || isMeaningful(sought))
    .map((sought) => ({ sought, holders: holdersOf(sought, context) }));
  const needed = found.filter(({ sought }) => sought.needed);
  const any = new Set((needed.length ? needed : found).flatMap(({ holders }) => [...holders]));
  return [...any].filter((profile) =>
    needed.every(
      ({ sought, holders }) => holders.has(profile) || goesWithoutSaying(claim, sought, profile, context, holders),
    ),
  );
}

/** Questions that everyone in scope was asked come first. */
export function preference(question: Question, { reach }: Context): number {
  const share = reach(question);
  return share ? 1 - SELDOM_ASKED * (1 - share) : 1 - OUT_OF_SCOPE;
}

function unaskedPeriod({ claim, profile }: Alignment): Choice["approximation"] {
  if (!claim.window || profile.window) return undefined;
  return { brief: "period not asked", sentence: "The question does not name the period that the description does." };
}

function readingOn(claim: Claim, profile: Profile, context: Context): Reading[] {
  // A threshold that the question itself sets ("for more than three months") is part of its wording.
  const given =
    claim.amount &&
    profile.shape !== "number" &&
    profile.amounts.some(({ range }) => JSON.stringify(range) === JSON.stringify(claim.amount!.range));
  const alignment = align(
    given && profile.shape !== "bands" ? { ...claim, amount: undefined, rate: undefined } : claim,
    profile,
  );
  const lost = alignment.terms.some(
    (aligned, i) =>
      aligned.needed &&
      !aligned.inLabel &&
      !aligned.inOptions.size &&
      !goesWithoutSaying(claim, claim.sought[i]!, profile, context, holdersOf(aligned, context)),
  );
  const choice = lost ? undefined : choose(alignment);
  if (!choice || !(choice.options.length || choice.range || choice.obstacle)) return [];
  const { question } = profile;
  const empty = !choice.options.length && !choice.range;
  return [
    {
      expression: empty ? null : conditionOf(context.dataset, question, choice),
      score:
        scoreOf(alignment, choice, context.meanings.get(question)) *
        preference(question, context) *
        (claim.literal ? LITERAL : 1),
      question,
      approximation: choice.approximation ?? (choice.timed ? undefined : unaskedPeriod(alignment)),
      obstacle: choice.obstacle,
    },
  ];
}

function withBridges(claim: Claim, bridges: readonly Bridge[]): Claim {
  const sought = claim.sought.map((one) => {
    const own = bridges
      .filter(({ word }) => word === one.term.word)
      .map(({ means, sureness }) => [stemOf(means), sureness] as const);
    return { ...one, keys: new Map([...own, ...one.keys]) };
  });
  return { ...claim, sought };
}

function readClaim(plain: Claim, context: Context): Reading[] {
  const claim = withBridges(
    plain,
    context.bridges.filter(({ question }) => !question),
  );
  const found = candidatesFor(claim, context).flatMap((profile) => readingOn(claim, profile, context));
  const words = new Set(claim.sought.filter(isMeaningful).map(({ term }) => term.word));
  const loose = context.bridges.filter(({ question, word }) => question && words.has(word));
  const paraphrased = [...new Set(loose.map(({ question }) => question))].flatMap((question) => {
    const own = loose.filter((bridge) => bridge.question === question);
    const content = claim.sought.filter(({ term }) => term.role === "content").length;
    if (content < (own.every(({ verb }) => verb) ? 2 : 3) * own.length) return [];
    const sentence = own.map(({ word, means }) => `“${word}” is read as “${means}”.`).join(" ");
    const bridged = withBridges(claim, own);
    return candidatesFor(bridged, context)
      .flatMap((profile) => (profile.question === question ? readingOn(bridged, profile, context) : []))
      .map((reading) => ({ ...reading, approximation: reading.approximation ?? { brief: "", sentence } }));
  });
  return [...found, ...paraphrased];
}

/** Every way to read some words as one condition on one question. */
export function ground(tokens: readonly Token[], context: Context): Reading[] {
  return claimsOf(tokens).flatMap((claim) => readClaim(claim, context));
}
