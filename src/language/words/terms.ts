import { stem } from "porter2";
import { lazy, remembering } from "../../survey/once-per.js";
import { fold } from "../../survey/text.js";
import { plainForm } from "./word-forms.js";

const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:['’]\p{L}+)*/gu;
const UNSPACED =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}\p{Script=Lao}\p{Script=Khmer}\p{Script=Myanmar}]/u;
const segmenter = lazy(() => new Intl.Segmenter("und", { granularity: "word" }));
const NOT_PLAIN = /[^ -~]|'/;

const SHORTENED = new Map(Object.entries({ ca: "can", wo: "will", sha: "shall" }));

const STOP_WORDS = new Set(
  `a about above after again all also am among an and another any anyone anything are as at be because been before being
  below between both but by can cannot could did do does doing done during each either else etc ever every for from had
  has have having he her here hers herself him himself his how i if in into is it its itself just may me might mine much
  must my myself neither no nor not of off on once one ones only onto or other others our ours ourselves out over per
  please shall she should so some someone something such than that the their theirs them themselves then there these they
  this those through to too toward towards under until up upon very via was we were what when where whether which while
  who whom whose why will with within without would yes yet you your yours yourself yourselves
  au aux avec ce ces dans de des du elle en est et il la le les ou par pour que quel quelle qui sur une votre vous
  auf bei das dem den der ein eine einer fur ihr ihre im ist mit oder sie sind und von wie zu zum zur
  al como cual del el las los para por su sus una usted da dos em na nas uma voce che della di een het`.split(/\s+/),
);

/** Stop words that change the sense of a phrase: "work out" is not "work". */
const PARTICLES = new Set(["up", "out", "off", "without", "how", "no"]);

/** A text's words, in lower case and without accents. "Women's" is "women", and "don't" is "do", "not". */
export function wordsOf(text: string): string[] {
  if (!NOT_PLAIN.test(text)) return text.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return (fold(text).match(WORD) ?? []).flatMap((word) => {
    if (UNSPACED.test(word)) return [...segmenter().segment(word)].map(({ segment }) => segment);
    const [, helper] = word.match(/^(.+)n['’]t$/) ?? [];
    if (helper) return [SHORTENED.get(helper) ?? helper, "not"];
    return word.replace(/['’](?:s|re|ve|ll|d|m)$/, "").split(/['’]/);
  });
}

/** Articles, pronouns, helper verbs and the like. They are English, with the commonest of its neighbours. Negations are among them, so read those first. */
export function isStopWord(word: string): boolean {
  return STOP_WORDS.has(word);
}

/** What the forms and spellings of a word share: "favourites" and "favorite", "bought" and "buying". */
export const stemOf = remembering(20_000, (word): string => stem(plainForm(word)));

/** The stems of the words that carry a text's meaning, in order. */
export function termsOf(text: string): string[] {
  return wordsOf(text)
    .filter((word) => !isStopWord(word))
    .map(stemOf);
}

/** The words that carry a text's meaning, with the small ones that can be part of a phrase. */
export function phraseWordsOf(text: string): string[] {
  return wordsOf(text).filter((word) => !isStopWord(word) || PARTICLES.has(word));
}
