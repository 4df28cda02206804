import { stemOf } from "./terms.js";

const PREFIX = /^(?:anti|non|un|cyber|over|under)(?=\p{L}{4})/u;
const SUFFIX = /(?<=\p{L}{3})(?:o?phobi[ac]|dom|hood|ship|less(?:ness)?|ness|ies|ie|ists?|ism|ians?|ers?|ees?)$/u;

/** The stems of the plainer words that a word may be built on: "fan" for "fandom", "smoke" for "nonsmokers". */
export function rootsOf(word: string): string[] {
  const bases = [word, word.replace(PREFIX, "")].flatMap((whole) => {
    const base = whole.replace(SUFFIX, "");
    return base === whole ? [whole] : [whole, base, `${base}e`, base.replace(/(.)\1$/, "$1")];
  });
  return [...new Set(bases.filter((base) => base !== word).map(stemOf))];
}
