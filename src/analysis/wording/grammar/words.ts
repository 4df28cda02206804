import { wordSet } from "../../../survey/text.js";

/** Common verbs, in their plain form. A phrase that opens with any other word is quoted, not reworded. */
export const VERBS = wordSet(`
  access add apply ask attend avoid bake belong bet book borrow browse build buy call care carry chat check choose clean
  click collect comment commute compare consider consult consume contact cook create cycle deploy discover discuss do
  donate download drink drive eat enjoy exercise expect experience feel find fly follow gamble get give go have hear help
  hold install invest keep know learn leave like listen live look make manage meet need open order own participate pay
  plan play post practice practise pray prefer purchase read receive recognise recognize recommend recycle rely rent ride
  run save search see sell send share shop sleep smoke speak spend stay store stream study subscribe support swim take
  talk teach text travel trust try use vape view visit volunteer vote walk want watch wear work worry write`);

const IRREGULAR_PARTICIPLES = wordSet(`
  been bought built done driven drunk eaten felt flown found given gone got had heard held kept left lost made met paid
  put read ridden run seen sent sold spent spoken taken told won worn written`);

export function isParticiple(word: string): boolean {
  return IRREGULAR_PARTICIPLES.has(word) || /^[a-z]+[^e]ed$/.test(word);
}

export const PREPOSITION =
  "(?:about|across|after|at|before|by|during|for|from|in|into|of|on|over|through|to|towards?|via|with|within|without)";

/** Adverbs that stand before a verb. */
export const ADVERB =
  "(?:actively|also|currently|ever|generally|mainly|most often|mostly|normally|often|personally|primarily|recently|regularly|typically|usually)";

export function firstWord(phrase: string): string {
  return phrase.split(/[\s,]/, 1)[0]!.toLowerCase();
}

/** For the start of a phrase that moves into the middle of a sentence. "TV" and "I" stay as they are. */
export function lowerFirst(phrase: string): string {
  return /^(?:\p{Lu}\p{Ll}*(?![\p{L}\d]))/u.test(phrase) && !/^I\b/.test(phrase)
    ? phrase[0]!.toLowerCase() + phrase.slice(1)
    : phrase;
}
