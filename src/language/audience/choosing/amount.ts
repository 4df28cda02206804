import type { Alignment } from "../grounding/align.js";
import { asksThreshold } from "../grounding/candidates.js";
import type { Claim } from "../grounding/claim.js";
import { namesPeople } from "../meaning/word-kin.js";
import { bandsOf } from "../questionnaire/bands.js";
import { STRENGTH } from "../questionnaire/lean.js";
import type { Profile } from "../questionnaire/profile.js";
import { endSize, hasBarePoints, pointsOf } from "../questionnaire/shape.js";
import { highOf, holds, lowOf, type Range } from "../wording/amounts.js";
import { isPlural, textOf } from "../wording/tokens.js";
import { unitNamed } from "../wording/units.js";
import { chooseBands, inRankOrder, labelsOf } from "./bands.js";
import type { Choice } from "./choice.js";
import { converted, measureOf, topBandOf } from "./measure.js";
import type { Polarity } from "./polarity.js";
import { asksWhen, countsInPeriod } from "./recency.js";

const COUNTS = /\b(?:how many|number|no of|count|per (?:day|week|month))\b|^(?:times|hours|days|items)\b/;
const FAR_BEYOND = 10;
const ENDS = { top: "High", middle: "Middle", bottom: "Low" };

/** "High income", where the answers are bands: an end of them, as of a scale. */
export function chooseEnd(profile: Profile, end: keyof typeof ENDS): Choice {
  const banded = [...bandsOf(profile.options, measureOf(profile).unit).keys()];
  const ordered = inRankOrder(profile.options) ?? (banded.length > 2 ? banded : pointsOf(profile.options));
  const size =
    end === "middle" ? Math.min(endSize(ordered.length), (ordered.length - 1) >> 1) : endSize(ordered.length);
  const options = { top: ordered.slice(-size), middle: ordered.slice(size, -size), bottom: ordered.slice(0, size) }[
    end
  ];
  const brief = `${end} ${options.length} of ${ordered.length} bands`;
  return { options, approximation: { brief, sentence: `“${ENDS[end]}” is taken to mean ${labelsOf(options)}.` } };
}

function within(profile: Profile, range: Range): Choice | undefined {
  const { shape, options } = profile;
  if (shape === "number") return { options, range };
  if (shape !== "bands" && hasBarePoints(options))
    return { options: pointsOf(options).filter(({ answer }) => holds(range, answer.score!)) };
  // "No", "Yes, one" and "Yes, two or more" are bands too.
  // To "When?", "Never" and "No plans" are not "at once".
  const dated = /^(?:when|how soon)\b/.test(textOf(profile.tokens)) ? options.filter(({ amount }) => amount) : options;
  const bands = bandsOf(dated, measureOf(profile).unit);
  const choice = shape === "bands" || bands.size === options.length ? chooseBands(bands, range) : undefined;
  // A threshold beyond every band is one of something else.
  return choice?.options.length === bands.size && lowOf(range) !== 0 && !choice.obstacle ? undefined : choice;
}

/** A threshold over a number, over bands, or over a scale's points. */
export function chooseRange(profile: Profile, measures: Pick<Claim, "amount" | "rate">): Choice | undefined {
  const { range, approximation } = converted(measures, profile) ?? {};
  const measurable = profile.shape === "number" || profile.shape === "bands";
  const unitless = hasBarePoints(profile.options) && measures.amount?.unit && !measurable;
  // A lone number far beyond every answer is a code or a name.
  const lone = profile.shape === "number" && measures.amount?.bare;
  if (lone && range && lowOf(range) > FAR_BEYOND * (topBandOf(profile.question) + 1)) return undefined;
  const choice = range && !unitless ? within(profile, range) : undefined;
  return choice && { ...choice, approximation: choice.approximation ?? approximation };
}

/** In "children under 5" the number tells which children, and not how many. */
function describesThem({ claim: { tokens, amount } }: Alignment): boolean {
  const before = tokens[amount!.start - 1];
  const counted = amount!.unit?.measure === "times" || tokens.slice(amount!.end).some(isPlural);
  return (
    before !== undefined &&
    !counted &&
    (before.word === "aged" || (isPlural(before) && !before.inHead && !/^(?:has|earns|is|was)$/.test(before.word)))
  );
}

/** So it does in "a child under 5". */
function describesOne({ claim: { tokens, amount } }: Alignment): boolean {
  return (
    !amount!.unit && /^an?$/.test(tokens[amount!.start - 2]?.word ?? "") && namesPeople(tokens[amount!.start - 1]!.word)
  );
}

function chooseThreshold(alignment: Alignment, { affirms, fit }: Polarity): Choice | undefined {
  const { claim, profile } = alignment;
  const { amount, sought } = claim;
  const end = amount?.bare && claim.tokens[amount.start - 1]?.word.match(/^(?:(top|highest)|bottom|lowest)$/);
  if (end) {
    const [points, size] = [pointsOf(profile.options), lowOf(amount.range)];
    return size < points.length
      ? { options: end[1] ? points.slice(-size) : points.slice(0, size), not: !affirms, fit }
      : undefined;
  }
  if (countsInPeriod(alignment)) return undefined;
  // "Under 5s" are people of that age, and no points of a scale.
  if (
    amount &&
    claim.tokens.slice(amount.start, amount.end + 1).some(({ word }) => word === "'s") &&
    hasBarePoints(profile.options) &&
    profile.shape !== "bands"
  )
    return undefined;
  // Version 7 "or older" is a lower number.
  const ages = claim.tokens.some(({ word }) => word === "older" || word === "newer");
  if (ages && /\b(?:version|release|model|(?:what|which) year|year (?:of|built))\b/.test(textOf(profile.tokens)))
    return undefined;
  // "Two jobs" are neither months nor dollars.
  const counted =
    amount &&
    !amount.unit &&
    !claim.tokens.some((token) => isPlural(token) && unitNamed(token.word)) &&
    sought.some(({ term }) => term.at === amount.end && term.role === "content");
  const choice =
    counted && profile.options.some((option) => option.amount?.unit && option.amount.unit.measure !== "times")
      ? undefined
      : chooseRange(profile, claim);
  const unitUnknown = claim.amount?.unit && !measureOf(profile).unit && claim.amount.unit.measure !== "times";
  return choice && { ...choice, not: !affirms, lacking: !affirms, fit: fit * (unitUnknown ? 0.92 : 1) };
}

/** The numbers that a claim takes. With no threshold, "has any" or "has none". */
export function chooseAmount(alignment: Alignment, polarity: Polarity): Choice | undefined {
  const { claim, profile } = alignment;
  const { shape, options, tokens } = profile;
  const { affirms, fit } = polarity;
  const counts = COUNTS.test(textOf(tokens)) || [...bandsOf(options).values()].some((band) => highOf(band) === 0);
  const described =
    counts && claim.amount && !claim.amount.per && (describesThem(alignment) || describesOne(alignment));
  if (described && !asksThreshold(claim, profile)) return undefined;
  if ((claim.amount ?? claim.rate) && !described) return chooseThreshold(alignment, polarity);

  const poles = claim.sought.flatMap(({ term }) => term.pole ?? []);
  if (
    claim.habit === "heavily" ||
    (claim.strength ?? 0) >= STRENGTH.strong ||
    poles.some(({ quality }) => quality === "high")
  ) {
    // When they last drank does not say how much.
    if (asksWhen(alignment)) return undefined;
    if (shape === "number")
      return { options, obstacle: "it is a number, so it needs a threshold, such as “more than 10”" };
    return { ...chooseEnd(profile, affirms === claim.negated ? "bottom" : "top"), not: claim.negated, fit: fit * 0.95 };
  }
  // Any sum may be nothing.
  const isSum = shape === "number" && !/\b(?:highest|grade)\b/.test(textOf(tokens));
  const sum = isSum && !affirms && profile.question.answers.some(({ band }) => band?.min === 0);
  const choice =
    (counts || sum) && !claim.habit && !claim.formerly && !poles.length
      ? within(profile, affirms ? { gt: 0 } : { lte: 0 })
      : undefined;
  return choice && { ...choice, lacking: !affirms, fit: fit * (shape === "bands" ? 0.97 : 0.9) };
}
