import { isMeaningful } from "../grounding/align.js";
import { STRENGTH } from "../questionnaire/lean.js";
import { isUnsure, type Option } from "../questionnaire/options.js";
import { pointsOf } from "../questionnaire/shape.js";
import type { Match } from "../scoring/match.js";
import { isNegation } from "../wording/terms.js";

/** The answers of a match that may be on the wrong side of it. */
export interface Suspects {
  taken: Option[];
  /** Left, though there is a plain reason to take them. */
  kin: Option[];
  /** Left, and like a taken one, perhaps by chance. */
  alike: Option[];
}

const NONE: Suspects = { taken: [], kin: [], alike: [] };
/** More would take too long to hear. */
const [MOST, MOST_TAKEN] = [4, 6];

const takesSide = ({ lean }: Option): boolean => lean !== 0;
const denies = ({ terms }: Option): boolean => terms.some(({ role }) => isNegation(role));

/** The answers that lie further out than those taken, by their places on a scale or by their words. */
function beyond({ profile, choice }: Match): Option[] {
  const points = pointsOf(profile.options);
  const places = choice.options.map((option) => points.indexOf(option));
  const [first, last, middle] = [Math.min(...places), Math.max(...places), (points.length - 1) / 2];
  if (first >= 0) return last < middle ? points.slice(0, first) : first > middle ? points.slice(last + 1) : [];
  const isStronger = ({ lean = 0 }: Option): boolean =>
    choice.options.every(({ lean: own = 0 }) => lean * own > 0 && Math.abs(lean) > Math.abs(own));
  return profile.shape === "stance" ? profile.options.filter(isStronger) : [];
}

/** Those who were "affected" take in those who were so "to a small extent". A quality has no such floor. */
function milder({ claim, profile, choice, terms }: Match): Option[] {
  const plain = !claim.negated && !claim.opining && !terms.some(({ term }) => term.pole) && !profile.qualities.size;
  const points = pointsOf(profile.options);
  const floor = [points[0], points.at(-1)].find(
    (end) => end && (end.never || denies(end)) && !choice.options.includes(end),
  );
  return plain && floor && profile.shape === "stance" ? points.filter((point) => point !== floor) : [];
}

/** The answers that have the claim's words, as those taken do. */
function namesakes({ profile, terms, choice }: Match): Option[] {
  const naming = terms.filter((aligned) => isMeaningful(aligned) && !aligned.inLabel && aligned.inOptions.size);
  const holders = profile.options.filter(
    (option) => naming.length && naming.every(({ inOptions }) => inOptions.has(option)),
  );
  // Of many, only those that also open as a taken one does.
  const openings = choice.options.map(({ tokens }) => tokens[0]!.word);
  return holders.length > MOST ? holders.filter(({ tokens }) => openings.includes(tokens[0]!.word)) : holders;
}

/** "Has one, but not working" may be as good as "Has none". */
function denials({ claim, profile, choice }: Match): Option[] {
  return claim.negated && choice.options.every(denies) ? profile.options.filter(denies) : [];
}

/** "Always wrong" beside "Mostly wrong"; and "Yes, at sea" beside "Yes, on land", where the label has all of the claim. */
function ofOneSide({ profile, choice, terms }: Match): Option[] {
  const isWhole = terms.filter(isMeaningful).every(({ inLabel, inOptions }) => inLabel && inOptions.size !== 1);
  const sideOf = ({ tokens, terms: own }: Option): string | undefined =>
    tokens[0]!.word === "yes" ? (isWhole ? "yes" : undefined) : own.find(({ pole, negated }) => pole && !negated)?.word;
  const sides = choice.options.flatMap((option) => sideOf(option) ?? []);
  return profile.options.filter((option) => sides.includes(sideOf(option)!));
}

/** The answers that share some other word with one that is taken. */
function lookAlikes({ profile, choice }: Match): Option[] {
  const asked = new Set(profile.label.map(({ term }) => term.keys[0]));
  const wordsOf = ({ terms }: Option): string[] =>
    terms.flatMap(({ role, negated, keys: [stem] }) =>
      role === "content" && !asked.has(stem) ? `${negated} ${stem}` : [],
    );
  const shared = new Set(choice.options.flatMap(wordsOf));
  return profile.options.filter((option) => wordsOf(option).some((word) => shared.has(word)));
}

/** The rules are surer than the model of a scale's side, of a bare yes or no, and of "Both". */
function doubtedAmongTaken({ profile, choice, named }: Match): Option[] {
  const points = pointsOf(profile.options);
  const isSide = !named && choice.options.every((option) => points.includes(option));
  const isSure = ({ tokens, unlabelled, amount }: Option): boolean =>
    unlabelled || amount !== undefined || tokens.some(({ word }) => word === "both") || (!named && tokens.length === 1);
  return isSide || (!named && profile.options.length === 2) ? [] : choice.options.filter((option) => !isSure(option));
}

export function suspectsOf(match: Match): Suspects {
  const { claim, profile, choice } = match;
  if ((claim.amount ?? claim.rate) || claim.neutral || choice.not || choice.without || choice.timed) return NONE;
  const mayBelong = (option: Option): boolean =>
    !(choice.options.includes(option) || isUnsure(option) || option.unlabelled) &&
    (["past", "never"] as const).every((kind) => !option[kind] || choice.options.some((own) => own[kind]));
  const graded = Boolean(claim.strength ?? claim.habit) || claim.tokens.some(({ word }) => word === "only");
  const mild = claim.habit ?? (claim.strength ?? 1) < STRENGTH.strong;
  const unordered = !graded && (match.named || profile.shape === "list" || !pointsOf(profile.options).length);
  const related = [
    ...(graded && mild ? [] : beyond(match)),
    ...(unordered ? [...namesakes(match), ...denials(match), ...ofOneSide(match)] : []),
  ];
  const kin = [...new Set([...related.filter(takesSide), ...(graded ? [] : milder(match))])].filter(mayBelong);
  const alike = unordered
    ? lookAlikes(match).filter((option) => mayBelong(option) && takesSide(option) && !kin.includes(option))
    : [];
  const few = (options: Option[], most = MOST): Option[] => (options.length > most ? [] : options);
  return { taken: few(doubtedAmongTaken(match), MOST_TAKEN), kin: few(kin), alike: few(alike) };
}
