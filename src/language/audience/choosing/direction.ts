import type { Alignment } from "../grounding/align.js";
import type { Option } from "../questionnaire/options.js";
import type { Token } from "../wording/tokens.js";
import type { Choice } from "./choice.js";

function signOf(tokens: readonly Token[]): number {
  const said = (words: RegExp): number =>
    Number(tokens.some(({ word }, at) => words.test(word) && tokens[at + 1]?.word !== "than"));
  return said(/^more$/) - said(/^(?:less|fewer)$/);
}

/** "Spend more" or "Spend less", for those who want a rise or a cut. */
export function chooseDirection({ claim, profile, terms }: Alignment): Choice | undefined {
  const { shape, options } = profile;
  const towards = (sign: number): Option[] => options.filter(({ tokens }) => signOf(tokens) === sign);
  if (
    claim.amount ||
    claim.rate ||
    shape === "frequency" ||
    shape === "bands" ||
    !towards(1).length ||
    !towards(-1).length
  )
    return undefined;
  const poles = terms.flatMap(({ term }) => (term.pole ? [term.pole] : []));
  const sign = signOf(claim.tokens) || (poles.find(({ quality }) => quality === "rise")?.sign ?? 0);
  const taken = sign ? towards(sign) : [];
  const said = terms.every(
    ({ needed, inLabel, inOptions, term }) =>
      !needed || inLabel || signOf([claim.tokens[term.at]!]) || taken.every((option) => inOptions.has(option)),
  );
  const plain = poles.every(({ quality, sign }) => quality === "rise" || (quality === "support" && sign > 0));
  if (!taken.length || !said || !plain || claim.strength) return undefined;
  const names = terms.some(({ needed, inLabel, inOptions }) => needed && !inLabel && inOptions.size === options.length);
  return { options: taken, not: claim.negated, named: names ? 1 : undefined };
}
