import { wordSet } from "../../survey/text.js";
import { isStopWord } from "../words/terms.js";
import { sensesOf } from "../words/wordnet.js";
import { isCapitalised, isMark, type Word } from "./words.js";

export const DO = wordSet("do does did don't doesn't didn't would will can could might");
export const BE = wordSet("are is were was aren't isn't have has");

/** Seldom anything but a verb. */
const PLAIN_VERBS = wordSet(`think feel say believe prefer are is were have has had do did don't would will can differ
  compare spend buy get go eat listen agree disagree want know consider choose see find discover earn enjoy oppose tend
  belong identify approve attend expect intend subscribe rely behave consume become perceive make take`);
const USUAL_VERBS =
  wordSet(`use like love hate watch trust distrust work shop vote own support drink smoke exercise live
  read play pay drive travel worry care rate view value stream follow visit plan fear look favour favor need run`);
const PAST = /^(?:.{2,}[^e]ed|paid|went|bought|saw|took|got|felt|said|gave|spent|heard|chose|made|met)$/;
export const ADVERBS =
  wordSet(`also never not often usually mostly still ever always regularly really actually typically
  generally rarely sometimes currently already only most strongly mainly frequently`);
const NEVER_BEFORE_MAIN_VERB = wordSet(`a an the their his her its my to and or nor who that they of in on at for from
  with without by about no any some`);

export function isUsualVerb(word: Word | undefined): boolean {
  return word !== undefined && (PLAIN_VERBS.has(word.plain) || USUAL_VERBS.has(word.plain));
}

export function canBeVerb(word: Word): boolean {
  if (isUsualVerb(word)) return true;
  if (isStopWord(word.plain) || isCapitalised(word)) return false;
  return sensesOf(word.plain, 1).some(
    ({ part, lemma, attested }) => part === "v" && attested > 0 && lemma === word.plain,
  );
}

/** Where a clause such as "who do not often smoke" has had its own verb. */
function afterOwnVerb(words: readonly Word[], opener: number): number {
  let at = opener + 1;
  const plain = (): string => words[at]?.plain ?? "";
  while (ADVERBS.has(plain()) || DO.has(plain()) || BE.has(plain()) || /^(?:been|\w+n't)$/.test(plain())) at++;
  return at + (/^(?:get|got)$/.test(plain()) && PAST.test(words[at + 1]?.plain ?? "") ? 2 : 1);
}

/**
 * Where the verb of a question stands, after a subject that goes on at `from`: in "do people who own a car shop
 * online", at "shop". Its adverbs count as part of it. With `past`, it may be a verb such as "voted".
 */
export function mainVerbAfter(words: readonly Word[], from: number, past: boolean): number | undefined {
  const possible: number[] = [];
  for (let at = from; at < words.length; at++) {
    const word = words[at]!;
    if (/^(?:who|that)$/.test(word.plain)) {
      if (possible.some((earlier) => isUsualVerb(words[earlier]))) break;
      at = afterOwnVerb(words, at) - 1;
      continue;
    }
    let start = at;
    while (start > from && ADVERBS.has(words[start - 1]!.plain)) start--;
    if (!isMark(word) && !NEVER_BEFORE_MAIN_VERB.has(words[start - 1]?.plain ?? "")) possible.push(at);
  }
  const tests = [
    ({ plain }: Word) => PLAIN_VERBS.has(plain),
    isUsualVerb,
    (word: Word) => past && PAST.test(word.plain),
    canBeVerb,
  ];
  for (const test of tests) {
    let verb = possible.find((at) => test(words[at]!));
    if (verb === undefined) continue;
    while (verb > from && ADVERBS.has(words[verb - 1]!.plain)) verb--;
    return verb;
  }
  // Whatever it is, the word before a closing "more" is what they do.
  const degree = words.findLastIndex((word) => !isMark(word));
  return /^(?:more|less)$/.test(words[degree]?.plain ?? "") && possible.includes(degree - 1) ? degree - 1 : undefined;
}
