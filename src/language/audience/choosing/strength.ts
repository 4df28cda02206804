import type { Aligned, Alignment } from "../grounding/align.js";
import { STRENGTH } from "../questionnaire/lean.js";
import type { Option } from "../questionnaire/options.js";
import { endSize, hasBarePoints, pointsOf } from "../questionnaire/shape.js";
import { isDegree, isHabit, isNegation } from "../wording/terms.js";
import { textOf } from "../wording/tokens.js";

const SHORT_SCALE = 7;

const strengthOf = ({ lean = 0 }: Option): number => Math.abs(lean);

const isOnPositivePole = ({ terms }: Option): boolean => terms.some(({ pole }) => pole?.sign === 1);

/** The strength that the claim asks for, unless the label has the same word: "I really enjoy it". */
function strengthAsked({ claim, terms, profile }: Alignment): number | undefined {
  // On a long scale of numbers, and in "rate it highly", "highly" names the high end as a whole.
  const whole = pointsOf(profile.options).length > SHORT_SCALE || claim.tokens.at(-1)!.word === "highly";
  if (whole && hasBarePoints(profile.options) && terms.some(({ term }) => term.word === "highly")) return undefined;
  // A label that reads out the answers has their degrees too.
  const isWorded = ({ term, inLabel, inOptions }: Aligned): boolean =>
    (isDegree(term.role) || isHabit(term.role)) &&
    inLabel !== undefined &&
    !(inOptions.size && profile.options.every(({ tokens }) => textOf(profile.tokens).includes(textOf(tokens))));
  const isEchoed = ({ term, inLabel, inOptions }: Aligned): boolean =>
    Boolean(term.pole?.strong && !inOptions.size && inLabel?.terms.some(({ pole }) => pole?.strong));
  if (terms.some(isEchoed) && !terms.some(({ term }) => isDegree(term.role))) return undefined;
  return terms.some(isWorded) ? undefined : claim.strength;
}

/** Of the answers on one side, those that are as strong as the claim. */
export function ofStrength(alignment: Alignment, side: readonly Option[]): readonly Option[] {
  const { claim, terms, profile } = alignment;
  const strongest = Math.max(...side.map(strengthOf));
  const utmost = side.filter((option) => strengthOf(option) === strongest);
  const [degreeAt, negationAt] = [isDegree, isNegation].map((test) => terms.findIndex(({ term }) => test(term.role)));
  // "Definitely will not" is stronger than "will not".
  const stressed = degreeAt! < negationAt! && (strengthAsked(alignment) ?? 0) >= STRENGTH.strong;
  // "No trust" is the answer of that name, and not "Little trust" as well.
  const lacked = terms.find(
    ({ term }) => claim.tokens[term.at - 1]?.word === "no" && claim.tokens[term.at - 2]?.word !== "or",
  );
  const nil = side.filter(
    (option) => option.tokens[0]?.word === "no" && lacked?.inOptions.get(option)?.terms[0]?.at === 1,
  );
  if (nil.length && side.every(({ tokens }) => !/^no(?: ,|$)/.test(textOf(tokens)))) return nil;
  // Beside "Slightly afraid", a plain "Not afraid" is all who are not.
  const [denial, ...denials] = side.filter(({ terms: own }) => own.some(({ role }) => isNegation(role)));
  const isPlain = denial?.terms.length === 2 && denial.terms[0]!.word === "not" && denial.terms[1]!.pole;
  if (claim.negated && !claim.strength && isPlain && !denials.length && side.every(isOnPositivePole)) return [denial];
  const none =
    terms.some(({ term }) => term.word === "no") &&
    utmost.every(({ never, answer }) => never && answer.score !== undefined);
  if (claim.negated && (claim.flat || stressed || none)) return utmost;
  const quantifier = terms.find(({ term, inOptions }) => term.role === "quantifier" && inOptions.size === 1);
  const [quantity] =
    quantifier && !claim.negated
      ? profile.options.filter((option) => quantifier.inOptions.has(option) && !hasBarePoints(profile.options))
      : [];
  if (quantity)
    return quantifier!.term.word === "most"
      ? side.filter((option) => strengthOf(option) >= strengthOf(quantity))
      : [quantity];
  const asked = claim.habit === "always" ? STRENGTH.utmost : strengthAsked(alignment);
  if (asked === undefined || claim.negated) return side;
  const degree = terms.find(({ term }) => isDegree(term.role));
  if (asked < 1) {
    if (hasBarePoints(profile.options))
      return asked === STRENGTH.moderate && !claim.opining && profile.qualities.size === 0
        ? middleOf(profile.options)
        : side.filter((option) => strengthOf(option) <= 1);
    // "Somewhat" may be the middle of five.
    const same = profile.options.filter(
      (option) =>
        degree?.inOptions.has(option) &&
        (side.includes(option) ||
          (strengthOf(option) < 1 &&
            option.terms.every(
              ({ role, pole }) => !isNegation(role) && (pole?.sign ?? 1) === Math.sign(side[0]!.lean!),
            ))),
    );
    return same.length ? same : side.filter((option) => strengthOf(option) < STRENGTH.strong);
  }
  // "Excellent" means the answer of that name, and not "very good" as well.
  const word = terms.find(({ term }) => term.pole?.strong)?.term.word;
  const namesake = side.find((option) => option.terms.some((term) => term.word === word && !term.negated));
  const strong = side.filter((option) => strengthOf(option) >= (namesake ? strengthOf(namesake) : asked));
  if (strong.length) return strong;
  return !degree || utmost.length < side.length || strongest >= STRENGTH.strong ? utmost : [];
}

/** The answers that lean neither way. */
export function middleOf(options: readonly Option[]): Option[] {
  const points = pointsOf(options);
  const size = endSize(points.length);
  return hasBarePoints(points) ? points.slice(size, -size) : options.filter(({ lean }) => lean === 0);
}
