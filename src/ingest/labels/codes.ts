import { slug } from "../../survey/text.js";

const LONGEST_CODE = 48;

function shortened(code: string, longest: number): string {
  if (code.length <= longest) return code;
  const cut = code.lastIndexOf("_", longest);
  return cut > longest / 2 ? code.slice(0, cut) : [...code].slice(0, longest).join("");
}

/** A question's code, from its column's name and its item, if it shares the name with others. */
export function questionCode(name: string, item = ""): string {
  const [stem, own] = [slug(name) || "question", slug(item)];
  if (!own) return shortened(stem, LONGEST_CODE);
  return `${shortened(stem, LONGEST_CODE / 2)}_${shortened(own, LONGEST_CODE)}`;
}

/** Spells out the signs that a slug would lose, so that "<18", "18+" and "18" stay apart. */
export function answerCode(label: string): string {
  const spelt = label
    .replace(/['’]/g, "")
    .replace(/^[-−](?=\d)/, "minus ")
    .replace(/<=|≤/g, " up to ")
    .replace(/>=|≥/g, " from ")
    .replace(/</g, " under ")
    .replace(/>/g, " over ")
    .replace(/\+/g, " plus ")
    .replace(/(?<=\p{L})#/gu, " sharp ")
    .replace(/(?<=\d),(?=\d{3})/g, "");
  return shortened(slug(spelt), LONGEST_CODE) || "answer";
}

/** Gives each code back as it is the first time, and numbered after that. */
export function uniqueCodes(): (code: string) => string {
  const uses = new Map<string, number>();
  return (code) => {
    let unique = code;
    while (uses.has(unique)) {
      uses.set(code, uses.get(code)! + 1);
      unique = `${code}_${uses.get(code)}`;
    }
    uses.set(unique, 1);
    return unique;
  };
}
