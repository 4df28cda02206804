import { remembering } from "../../../survey/once-per.js";
import { SMALL_NUMBERS } from "../../words/numbers.js";
import { isStopWord, stemOf, wordsOf } from "../../words/terms.js";
import { plainForm } from "../../words/word-forms.js";
import { CURRENCY_CODE } from "./units.js";

/** A word, a number or a sign. */
export interface Token {
  word: string;
  stem: string;
  /** Without its inflection, but not stemmed: "likes" is "liked", and neither is "likely". */
  base: string;
  value?: number;
  /** Where it starts in the text. */
  offset?: number;
  /** As the text has it; empty for the "not" of "don't". */
  typed?: string;
  /** It is part of a place's name: the codes of the dataset's locations there. */
  places?: string[];
  /** A hyphen or a possessive ties it to the token before. */
  tied?: boolean;
  /** It was typed with a capital, and not at the start. */
  capital?: boolean;
  /** "IT" is not "it". */
  acronym?: boolean;
  /** It stands before the description's first clause, where nouns name people. */
  inHead?: boolean;
  /** It describes the child for whom the respondent answers. */
  ofChild?: boolean;
  /** It is the only word there. */
  wholeHead?: boolean;
}

const HEIGHT =
  /(?<feet>[3-7])(?:['’′] ?| ?(?:ft|foot|feet) ?)(?<inches>1[01]|\d)(?!\d)(?:["”″]|''| ?in(?:ches|s)?\b)?/u;
const CLOCK = /(?<hour>1[0-2]|\d)(?:[.:](?<minute>[0-5]\d))? ?(?<half>[ap])\.?m\b|\b(?<midnight>midnight)\b/u;
/** Hours before this belong to the night before. */
const DAWN = 4;
const THOUSANDS = /[1-9]\d{0,2}(?:(?:,\d{3})+|(?:,\d\d)+,\d{3}|(?:\.\d{3})+|(?:[\s'’]\d{3})+)(?!\d)/u;
const SCALE = /(?<scale>k\b|(?<=[$€£][\d.]+)m\b)/u;
const NUMBER = new RegExp(`(?<number>${THOUSANDS.source}|\\d+(?:[.,]\\d+)?)${SCALE.source}?(?<plural>['’]?s\\b)?`, "u");
const WORD = /(?<word>\p{L}[\p{L}\p{M}\p{N}]*(?:['’]\p{L}+)*(?:\+\+|#)?)/u;
const SIGN = /(?<sign>[<>]=?|[-–—≤≥$€£¥₹%+,;:()?/&=])/u;
const PIECE = new RegExp(
  [HEIGHT, CLOCK, NUMBER, CURRENCY_CODE, WORD, SIGN].map(({ source }) => source).join("|"),
  "giu",
);
const GROUPED = new RegExp(`^${THOUSANDS.source}$`, "u");

const PARTICIPLE = /(?<=[aeiouy].*)(?:(?<!e)ed|(?<=agre)ed|(?<=.{2})ing)$/;
const SHORT_ROOT = /^[^aeiou]*[aeiou][^aeiouwxy]$/;
const TIE = /[\p{L}\p{N}]-$|(?<!year|month|week|day)s['’] $/u;
const SIGN_WORDS: Record<string, string> = { "&": "and", "≥": ">=", "≤": "<=", "–": "-", "—": "-" };
const UNPUNCTUATED = /^(do|does|did|is|are|was|were|has|have|had|would|could|should|ca|wo)nt$/i;

/** Most words, which need none of the slower rules. */
const PLAIN_WORD = /^[A-Za-z][a-z]*$(?<!nt|ties)/;

/** "Under-fives". */
const PLURAL_NUMBER = /^(?:two|three|four|five|seven|eight|nine|ten|eleven|twelve|\w+teen)s$/;
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const NUMBER_WORDS = new Map<string, number>([
  ...SMALL_NUMBERS.map((word, value): [string, number] => [word, value]),
  ...TENS.map((word, i): [string, number] => [word, 20 + 10 * i]),
]);
const MULTIPLES = new Map(
  Object.entries({
    dozen: 12,
    hundred: 100,
    thousand: 1e3,
    thous: 1e3,
    grand: 1e3,
    lakh: 1e5,
    lakhs: 1e5,
    crore: 1e7,
    million: 1e6,
    mln: 1e6,
    billion: 1e9,
    bn: 1e9,
  }),
);

/** A short root keeps its "e", and gets it back after an ending, so that "plane" is not "plan" nor "hoping" "hop". */
function baseOf(word: string): string {
  const plain = plainForm(word);
  const singular = plain.replace(/(?<=.{2})ie[sd]?$/, "y").replace(/(?<=.{2}[^su]|^[^aeiou][aeiou][^su])s$/, "");
  const root = singular.replace(PARTICIPLE, "");
  const bare = root.replace(/(?<=.{2})e$/, "");
  if (SHORT_ROOT.test(bare)) return bare === singular ? bare : `${bare}e`;
  const base = bare.replace(/(?<=.([^aeiouls]))\1$/, "");
  return isStopWord(base) ? plain : base;
}

const formsOf = remembering(20_000, (word) =>
  /^\p{L}+$/u.test(word) ? { stem: stemOf(word), base: baseOf(word) } : { stem: word, base: word },
);

export function tokenOf(word: string): Token {
  const { stem, base } = formsOf(word);
  return { word, stem, base };
}

function numberToken(value: number, word = String(value)): Token {
  return { word, stem: String(value), base: String(value), value };
}

function tokensOfNumber(digits: string, scale = "", plural = ""): Token[] {
  const plain = GROUPED.test(digits) ? digits.replace(/\D/g, "") : digits.replace(",", ".");
  const factor = /m/i.test(scale) ? 1e6 : scale ? 1e3 : 1;
  return [numberToken(Number(plain) * factor), ...(plural ? [tokenOf("'s")] : [])];
}

function tokensOfWord(typed: string): Token[] {
  const lower = typed.toLowerCase();
  if (PLAIN_WORD.test(typed) && !NUMBER_WORDS.has(lower) && !PLURAL_NUMBER.test(lower)) return [tokenOf(lower)];
  if (/[+#]$/.test(typed)) return [tokenOf(lower)];
  return wordsOf(typed.replace(UNPUNCTUATED, "$1n't").replace(/(?<=^\p{Lu}{3,})s$/u, "")).flatMap((word) => {
    const decade = NUMBER_WORDS.get(word.replace(/ties$/, "ty"));
    const plural = word.endsWith("ties") ? decade : PLURAL_NUMBER.test(word) && NUMBER_WORDS.get(word.slice(0, -1));
    if (plural) return [numberToken(plural), tokenOf("'s")];
    const value = NUMBER_WORDS.get(word);
    return [value === undefined ? tokenOf(word) : numberToken(value, word)];
  });
}

function tokensOfPiece(groups: Partial<Record<string, string>>): Token[] {
  const { feet, inches, hour = 0, minute = 0, half, midnight, number, scale, plural, word, sign } = groups;
  if (groups.dollar ?? groups.currency ?? groups.joined) return [tokenOf(groups.dollar ? "$" : "¤")];
  const hours = (Number(hour) % 12) + Number(minute) / 60 + (half?.toLowerCase() === "p" ? 12 : 0);
  if (half ?? midnight) return [numberToken(hours < DAWN ? hours + 24 : hours), tokenOf("oclock")];
  if (feet) return [numberToken(12 * Number(feet) + Number(inches)), tokenOf("inches")];
  if (number) return tokensOfNumber(number, scale, plural);
  return word ? tokensOfWord(word) : [tokenOf(SIGN_WORDS[sign!] ?? sign!)];
}

/** Applies a word such as "million" to the number before it, and in "2-5 million" to both. */
function multiply(tokens: Token[], typed: string): void {
  const factor = MULTIPLES.get(typed.toLowerCase())!;
  const [low, link, high] = [tokens.at(-3), tokens.at(-2), tokens.at(-1)!];
  const halved = high.word === "a" && link?.word === "half";
  const value = high.value ?? (halved ? 0.5 : 1);
  if (halved) {
    tokens.splice(-2, 2, { ...link, ...numberToken(value * factor), typed: `${link.typed} a ${typed}` });
    return;
  }
  if (low?.value && low.value < value && /^(?:-|to)$/.test(link!.word))
    tokens[tokens.length - 3] = { ...low, ...numberToken(low.value * factor) };
  tokens[tokens.length - 1] = { ...high, ...numberToken(value * factor), typed: `${high.typed} ${typed}` };
}

/** "Don't" gives "do" and "not", "$100k" gives "$" and 100000, and "50s" gives 50 and "'s". */
export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: typed, groups = {}, index } of text.matchAll(PIECE)) {
    const { word, sign } = groups;
    if (sign && !isSpoken(sign, text, index)) continue;
    const found =
      typed === "lives" && /^(?:their|our|own)$/.test(tokens.at(-1)?.word ?? "")
        ? [tokenOf("life")]
        : tokensOfPiece(groups);
    if (!found[0]) continue;
    for (const token of found) {
      token.offset = index;
      token.typed = token === found[0] ? typed : "";
    }
    if (
      /\p{L}&\p{L}/u.test(text.slice(Math.max(0, index - 2), index + 2)) ||
      TIE.test(text.slice(Math.max(0, index - 8), index))
    )
      found[0].tied = true;
    if (word && (index ? /^\p{Lu}/u : /^\p{Lu}\p{Ll}+\p{Lu}/u).test(word)) found[0].capital = true;
    // The grade is no article.
    if (/^A(?:['’]s\b|$|[+*,]| or B)/.test(text.slice(index, index + 6))) found[0].acronym = true;
    if (
      word &&
      /^\p{Lu}{2,4}$|^\p{Lu}{3,4}s$/u.test(word) &&
      /\p{Ll}/u.test(text) &&
      !/^(?:AND|OR|ANY|THE|ARE|YOU|DO|IN|OF|TO)$/.test(word)
    )
      found[0].acronym = true;
    const previous = tokens.at(-1);
    const units = found[0].value ?? 0;
    if (word && units > 0 && units < 10 && previous && TENS.includes(previous.word)) {
      tokens[tokens.length - 1] = numberToken(previous.value! + units);
    } else if (previous && MULTIPLES.has(typed.toLowerCase()) && (previous.value ?? previous.word === "a")) {
      multiply(tokens, typed);
    } else tokens.push(...found);
  }
  return tokens;
}

/** Without reading the rest, where the text opens with an ordinary word. */
export function firstTokenOf(text: string): Token | undefined {
  const word = text.split(" ", 1)[0]!;
  const plain = PLAIN_WORD.test(word) && word !== "a" && word !== "midnight" && !NUMBER_WORDS.has(word.toLowerCase());
  return plain ? tokenOf(word.toLowerCase()) : tokensOf(text)[0];
}

/** A hyphen is a token between numbers and between spaces; inside a word it only ties. */
function isSpoken(sign: string, text: string, index: number): boolean {
  if (sign !== "-") return true;
  return !/\p{L}/u.test(text.charAt(index + 1)) && !/(?<!\dk?)\p{L}$/iu.test(text.slice(Math.max(0, index - 2), index));
}

export function textOf(tokens: readonly Token[]): string {
  return tokens.map(({ word }) => word).join(" ");
}

/** Equal for "high school" and "high schools". */
export function basesOf(tokens: readonly Token[]): string {
  return tokens.map(({ base }) => base).join(" ");
}

/** Some tokens, much as they were typed. */
export function typedText(tokens: readonly Token[]): string {
  const isHyphenated = ({ tied, typed = "" }: Token, at: number): boolean =>
    tied === true && ![typed, tokens[at - 1]?.typed ?? ""].some((own) => /^[-&]$/.test(own));
  const text = tokens.map((token, at) => (isHyphenated(token, at) ? "-" : " ") + (token.typed ?? token.word)).join("");
  return text
    .replace(/ +/g, " ")
    .replace(/(?<=[$€£(]) | (?=[,)+%])|(?<=\d) (?=- ?\d)|(?<=\d ?-) /g, "")
    .replace(/^[ -]|\s$/g, "");
}

export function isPlural({ word }: Token): boolean {
  return /(?<![su'])s$|^(?:people|men|women|children|folk|staff|alumni|those)$/.test(word) && word.length > 2;
}
