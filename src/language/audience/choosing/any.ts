import { type Alignment, isMeaningful } from "../grounding/align.js";
import type { Option } from "../questionnaire/options.js";
import { highOf } from "../wording/amounts.js";
import { textOf } from "../wording/tokens.js";
import type { Choice } from "./choice.js";
import { ownAnswers } from "./stance.js";

const UNNAMED = 0.85;
const BRANDS = /\b(?:brands?|chains?)\b/;
const ASKS_HOW = /\bwhy\b|^how will\b/i;
const KINDS = /\b(?:types?|kinds?|sorts?|different)\b/;

function isNone({ terms, tokens }: Option): boolean {
  return terms[0]?.role === "denial" || /^no(?: \S+){0,2}(?:$| \/)|^i do not (?:use|have|own)/.test(textOf(tokens));
}

/** The label asks about some classes of a thing, and the claim about the thing. */
function asksOnlyOf(classes: RegExp, { claim, profile }: Alignment): boolean {
  return classes.test(textOf(profile.tokens)) && !classes.test(textOf(claim.tokens));
}

/** "Have a religion", or "use no streaming service": any answer of a list but "none". */
export function chooseAny(alignment: Alignment, affirms: boolean): Choice | undefined {
  const { options, question, otherPeople } = alignment.profile;
  // Those who stayed at none of these brands may have stayed at another.
  if (!affirms && question.type === "multi" && asksOnlyOf(BRANDS, alignment)) return undefined;
  // Reasons and ways are ticked by only some of those who are asked for them.
  if (question.type === "multi" && ASKS_HOW.test(question.label)) return undefined;
  // What a partner does says nothing of who has one.
  if (otherPeople.length && !affirms) return undefined;
  const [none, some] = [options.filter(isNone), options.filter((option) => !isNone(option))];
  // A lone box was ticked, or left blank.
  if (options.length === 1 && some.length) return affirms ? { options } : undefined;
  if (question.type === "multi") {
    if (!affirms && none.length) return { options: none, fit: 1 };
    // Beside "A friend", "I have" is the one answer about themselves.
    const own = some.filter(({ tokens }) => /^(?:i(?: have| did)?|me|myself)$/.test(textOf(tokens)));
    return own.length
      ? { options: own, not: !affirms, fit: UNNAMED }
      : { options: some, not: !affirms, lacking: !affirms, fit: UNNAMED };
  }
  return none.length
    ? { options: affirms ? ownAnswers(alignment, some) : none, lacking: !affirms, fit: UNNAMED }
    : undefined;
}

/** Under "Hispanic origin", every answer but "Not Hispanic" is a kind of it. */
export function chooseAllBut(alignment: Alignment): Choice | undefined {
  const { claim, profile } = alignment;
  const [noun, ...more] = alignment.terms.filter(isMeaningful);
  if (!claim.noun || !noun?.inLabel || more.length || profile.shape !== "list") return undefined;
  const [denial, another] = profile.options.filter(
    (option) => option.tokens[0]?.word === "not" && noun.inOptions.get(option)?.terms[0]?.at === 1,
  );
  const kinds = profile.options.filter((option) => option !== denial && !isNone(option));
  const plain = !claim.amount && !claim.habit && !claim.formerly && !claim.strength;
  const former = kinds.some(({ past }) => past);
  return denial && !another && plain && !former ? { options: claim.negated ? [denial] : kinds, named: 1 } : undefined;
}

/** "Three or more streaming services", "all six films". */
export function chooseSeveral(alignment: Alignment, affirms: boolean): Choice | undefined {
  const { amount, tokens } = alignment.claim;
  const { range, unit } = amount!;
  const any = chooseAny(alignment, affirms);
  // Three holidays may be of one type.
  if (!any || asksOnlyOf(KINDS, alignment)) return undefined;
  const least = range.gte ?? (range.gt ?? Number.NaN) + 1;
  const all = least === any.options.length && tokens.some(({ word }) => word === "all");
  const orMore = highOf(range) === Infinity && Number.isInteger(least) && least <= any.options.length;
  return !unit && (all || orMore) ? { ...any, least, fit: 1 } : undefined;
}
