import type { Dataset } from "../../../survey/dataset.js";
import { oncePer } from "../../../survey/once-per.js";
import { isRankingWord } from "../choosing/rank.js";
import { namesPeople } from "../meaning/word-kin.js";
import { subjectOf } from "../questionnaire/label.js";
import type { Profile } from "../questionnaire/profile.js";
import { questionnaireOf } from "../questionnaire/questionnaire.js";
import { highOf, lowOf, type Range } from "../wording/amounts.js";
import { lexicon } from "../wording/lexicon.js";
import { isPlural } from "../wording/tokens.js";
import { type Alignment, align, isMeaningful } from "./align.js";
import type { Claim, Sought } from "./claim.js";

/** A word is the questionnaire's theme where this share of its questions, and this many, have it. */
const PERVASIVE = { share: 0.08, questions: 12 };

/** Those who stay at a hotel are no "hotel workers". */
const AT_WORK = /^(?:workers?|employees?|staff)$/;
const ASKS_STAY = /\b(?:accommodation|housing|stay\w*|visit\w*|purchase\w*|b(?:uy|ought))\b/i;

const ASKS_STUDY = /\b(?:stud|course|enrol|attend)/i;

type Holders = (sought: Sought) => ReadonlySet<Profile>;

function holdersOf(dataset: Dataset): Holders {
  const { holding } = questionnaireOf(dataset);
  const keysOf = ({ keys, term }: Sought): string[] => [
    ...keys.keys(),
    ...(term.pole ? [`±${term.pole.quality}`] : []),
  ];
  return oncePer((sought: Sought) => new Set(keysOf(sought).flatMap((key) => holding(key))));
}

/** A word may go unfound where it is the subject of the whole survey, or of the question that led to this one, or where it only classifies another. */
function goesWithoutSaying(
  sought: Sought,
  claim: Claim,
  profile: Profile,
  holders: Holders,
  dataset: Dataset,
): boolean {
  const subject = claim.sought.filter(({ term }) => subjectOf(dataset).has(term.keys[0]!));
  // Half of a name is another name.
  const half = subject.some((other) => Math.abs(other.term.at - sought.term.at) === 1 && holders(other).has(profile));
  // In a survey on volunteering, "retired volunteers" are still only some of the retired.
  const token = claim.tokens[sought.term.at]!;
  if (subject.includes(sought)) return !half && !(token.inHead && isPlural(token) && namesPeople(token.word));
  if (profile.shape === "ranking" && isRankingWord(sought.term.word)) return true;

  const { at } = sought.term;
  const classified = claim.sought.find(({ term }) => term.at === at - 1 && term.role === "content");
  if (
    classified &&
    !token.tied &&
    !(AT_WORK.test(sought.term.word) && ASKS_STAY.test(profile.question.label)) &&
    // Those who work full time are no "full-time students".
    !(token.base === "student" && classified.term.word.endsWith("time") && !ASKS_STUDY.test(profile.question.label)) &&
    holders(classified).has(profile) &&
    lexicon().classifiers.whole([token])
  )
    return true;

  // In a survey full of the government, "Handling crime" is about the government too.
  const held = holders(sought);
  const pervasive =
    held.size > Math.max(PERVASIVE.questions, PERVASIVE.share * questionnaireOf(dataset).questions.length);
  if (pervasive && claim.opining && claim.sought.filter(isMeaningful).length > 3) return true;

  const filter = [...held].find(({ question }) => question.code === profile.question.routedFrom?.question);
  return filter?.label.some(({ term }) => sought.keys.has(term.keys[0]!)) ?? false;
}

/** "At least one repo" is any. */
function isAny({ amount, rate }: Claim): boolean {
  return !rate && !amount?.unit && amount?.range.gte === 1 && highOf(amount.range) === Infinity;
}

/** "Under 6" is "0 to 5", and "two or more" is "more than one". */
export function wholeNumbersIn(range: Range): string {
  const [low, high] = [lowOf(range) + Number(range.gt !== undefined), highOf(range) - Number(range.lt !== undefined)];
  return `${Math.max(0, low)} ${high}`;
}

export function asksThreshold({ amount }: Claim, { amounts }: Pick<Profile, "amounts">): boolean {
  return amount !== undefined && amounts.some(({ range }) => wholeNumbersIn(range) === wholeNumbersIn(amount.range));
}

/** A threshold that the question itself sets ("for more than three months") is part of its wording. */
export function asAskedBy(claim: Claim, { shape, amounts }: Profile): Claim {
  const given = asksThreshold(claim, { amounts }) || (shape === "stance" && isAny(claim));
  return given && shape !== "number" && shape !== "bands" ? { ...claim, amount: undefined, rate: undefined } : claim;
}

/** The claim, set against each question that accounts for every word that it needs. */
export function alignmentsOf(claim: Claim, dataset: Dataset): Alignment[] {
  const holders = holdersOf(dataset);
  const needed = claim.sought.filter((sought) => sought.needed);
  const leads = needed.length ? needed : claim.sought.filter(isMeaningful);
  const excused = (sought: Sought, profile: Profile): boolean =>
    goesWithoutSaying(sought, claim, profile, holders, dataset);
  return [...new Set(leads.flatMap((sought) => [...holders(sought)]))]
    .filter((profile) => needed.every((sought) => holders(sought).has(profile) || excused(sought, profile)))
    .map((profile) => align(asAskedBy(claim, profile), profile))
    .filter(({ terms, profile }) =>
      terms.every(
        ({ needed, inLabel, inOptions }, i) =>
          !needed || inLabel || inOptions.size || excused(claim.sought[i]!, profile),
      ),
    );
}
