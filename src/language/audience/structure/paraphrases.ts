import type { Dataset } from "../../../survey/dataset.js";
import { worldGazetteer } from "../../scope/gazetteer.js";
import { homeCountryOf } from "../../scope/home-country.js";
import { isStopWord } from "../../words/terms.js";
import { isEnglishWord } from "../../words/typos.js";
import { turnIn } from "../choosing/rivals.js";
import { wholeNumbersIn } from "../grounding/candidates.js";
import { namesPeople, oppositesOf } from "../meaning/word-kin.js";
import { essenceOf, isAnyone, names } from "../people/names.js";
import { amountsIn, ORDINALS } from "../wording/amounts.js";
import { lexicon } from "../wording/lexicon.js";
import { isNegation, termsIn } from "../wording/terms.js";
import { isPlural, type Token, textOf, tokenOf, tokensOf } from "../wording/tokens.js";
import { isConjunction, isPersonNoun } from "./head.js";

/** Some words said another way, and how far down the list of ways it is. */
interface Paraphrase {
  tokens: Token[];
  place: number;
  /** It holds only for a question whose answers are amounts. */
  ofAmounts?: boolean;
  /** It holds only for a scale with two sides: not to tick "clean" is not to say "dirty". */
  ofScales?: boolean;
}

const PREFIXED = /^(?:(?:un(?=.{3,}(?:ed|ing|able|ful|al|ive|y)$)|non(?=.{4}))(.+)|(?:un|i[nmrl]|dis)(.{4,}))$/;

/** "Unvaccinated" is "not vaccinated". */
function withoutPrefixes(tokens: readonly Token[]): Paraphrase[] {
  return tokens.flatMap((token, at) => {
    const [, plain, other] = token.word.match(PREFIXED) ?? [];
    // "Income" is no opposite of "come".
    const rest = plain ?? (other && oppositesOf(token.word).has(other) ? other : undefined);
    if (!rest || lexicon().poles.whole([token]) || lexicon().equivalents.whole([token]) || !isEnglishWord(rest))
      return [];
    return [{ tokens: tokens.toSpliced(at, 1, tokenOf("not"), { ...token, ...tokenOf(rest) }), place: 0 }];
  });
}

/** Those who find the trains dirty deny that they are clean. */
function byOpposites(tokens: readonly Token[]): Paraphrase[] {
  const found = names().opposites.longest(tokens);
  // Before a noun it may be part of a name: "fast food".
  const predicates = found.filter(({ end }) => !tokens[end] || isStopWord(tokens[end].word));
  return predicates.flatMap(({ start, end, meaning }) =>
    meaning.map((opposite) => ({
      tokens: tokens.toSpliced(start, end - start, ...tokensOf(`not ${opposite}`)),
      place: 0,
      ofScales: true,
    })),
  );
}

/** "Debt-free" is "no debt". */
function freeOf(tokens: readonly Token[]): Paraphrase[] {
  const at = tokens.findIndex(({ word, tied }, i) => word === "free" && i > 0 && (tied || i === tokens.length - 1));
  // Another negation says the same again, and the two must not cancel.
  return at < 0 || termsIn(tokens).some(({ role }) => isNegation(role))
    ? []
    : [{ tokens: tokens.toSpliced(at - 1, 2, tokenOf("no"), { ...tokens[at - 1]!, inHead: false }), place: 0 }];
}

/** "Put growth ahead of the environment" needs no question to say "put" or "ahead". */
function byRivals(tokens: readonly Token[]): Paraphrase[] {
  const turn = turnIn(tokens);
  if (!turn) return [];
  const plain = tokens
    .toSpliced(turn.start, turn.end - turn.start, tokenOf("over"))
    .toSpliced(turn.verb, 1, tokenOf("put"));
  return [{ tokens: [tokenOf("think"), ...plain], place: 0 }];
}

/** Those who "gave up smoking" used to smoke. */
function byStopping(tokens: readonly Token[]): Paraphrase[] {
  const at = tokens.findIndex(
    ({ word }, i) =>
      /^(?:quit|stopped|gave|given|cancell?ed)$/.test(word) && !/^(?:to|not|never)$/.test(tokens[i - 1]?.word ?? ""),
  );
  const end = at + (tokens[at + 1]?.word === "up" ? 2 : 1);
  const habit = at >= 0 && (tokens[end]?.word.endsWith("ing") || tokens[at]!.word.startsWith("cancel"));
  return habit ? [{ tokens: tokens.toSpliced(at, end - at, tokenOf("formerly")), place: 0 }] : [];
}

/** A long commute is a high one. */
function bySize(tokens: readonly Token[]): Paraphrase[] {
  return tokens.flatMap((token, at) => {
    const level = /^(?:long|big|large)(?:g?er|r)?$/.test(token.word)
      ? "high"
      : /^(?:short|small)(?:er)?$/.test(token.word)
        ? "low"
        : undefined;
    return level && tokens[at + 1]
      ? [{ tokens: tokens.with(at, { ...token, ...tokenOf(level) }), place: 0, ofAmounts: true }]
      : [];
  });
}

/** The "highly stressed" have high stress, and what is "rated highly" is rated well. */
function byLevel(tokens: readonly Token[]): Paraphrase[] {
  const at = tokens.findIndex(({ word }) => word === "highly");
  const level = tokenOf(at === tokens.length - 1 ? "well" : "high");
  return at < 0 ? [] : [{ tokens: tokens.with(at, { ...tokens[at]!, ...level }), place: 1, ofScales: true }];
}

/** "Fourth year" is "4th year". */
function byOrdinal(tokens: readonly Token[]): Paraphrase[] {
  const at = tokens.findIndex(
    ({ word }, i) => ORDINALS.includes(word) && /^(?:year|grade)/.test(tokens[i + 1]?.word ?? ""),
  );
  const place = ORDINALS.indexOf(tokens[at]?.word ?? "");
  return at < 0
    ? []
    : [{ tokens: tokens.toSpliced(at, 1, ...tokensOf(`${place + 1}${["st", "nd", "rd"][place] ?? "th"}`)), place: 0 }];
}

const LONGEST_CLASS = 3;

/** "A scheduler such as Slurm" may be put as "Slurm". */
function byExample(tokens: readonly Token[]): Paraphrase[] {
  const isLike = ({ word }: Token, i: number): boolean =>
    word === "like" && i > 0 && isPlural(tokens[i - 1]!) && !tokens[i - 1]!.inHead;
  const at = tokens.findIndex(
    (token, i) => isLike(token, i) || (token.word === "such" && tokens[i + 1]?.word === "as"),
  );
  const words = tokens[at]?.word === "like" ? 1 : 2;
  const lengths = Array.from({ length: Math.min(LONGEST_CLASS, Math.max(0, at)) }, (_, i) => i + 1);
  return lengths.map((length, place) => ({ tokens: tokens.toSpliced(at - length, length + words), place }));
}

const MEASURED: Record<string, string> = { time: "how long been", weight: "weigh", length: "tall" };

/** A bare length of time is how long they have been there, "over 6 feet" is a height, and "before 20" is an age. */
function byUnit(tokens: readonly Token[]): Paraphrase[] {
  const [amount] = amountsIn(tokens);
  if (!amount || amount.per) return [];
  const { start, end, unit } = amount;
  const bare = termsIn(tokens).every(
    ({ at, role, word }) =>
      role !== "content" ||
      tokens[at]!.inHead ||
      (at >= start && at < end) ||
      /^(?:company|organi[sz]ation|firm)$/.test(word),
  );
  const age =
    !unit && /\b(?:before|after|at|by) (?:[a-z]+ ){0,3}\d\d?\b/.test(textOf(tokens.slice(Math.max(0, start - 1), end)));
  const subjects = age ? ["age"] : bare && unit ? [MEASURED[unit.measure], unit.measure === "time" && "worked"] : [];
  return subjects.flatMap((subject) =>
    subject ? [{ tokens: tokens.toSpliced(start, 0, ...tokensOf(subject)), place: 0 }] : [],
  );
}

const AT_A_COMPANY = /^(?:work\w* )?(?:(?:at|in|for) )?(?:compan|firm|business|organi|employer)\w* with$/;

/** To be at a company "with over 100 employees" is to be at one of that size. */
function byStaff(tokens: readonly Token[]): Paraphrase[] {
  const [amount] = amountsIn(tokens);
  if (!amount || !/^(?:employees|staff)$/.test(textOf(tokens.slice(amount.end)))) return [];
  if (!AT_A_COMPANY.test(textOf(essenceOf(tokens.slice(0, amount.start))))) return [];
  return [{ tokens: [...tokensOf("company size"), ...tokens.slice(amount.start, amount.end)], place: 0 }];
}

const OF_A_FAMILY = /^(?:(?:people )?(?:live |living )?in (?:a )?)?(?:famil(?:y|ies)|households?|homes?) of$/;

/** A family "of five or more" is a household of that size. */
function byMembers(tokens: readonly Token[]): Paraphrase[] {
  const [amount] = amountsIn(tokens);
  if (!amount || amount.unit || essenceOf(tokens.slice(amount.end)).length) return [];
  if (!OF_A_FAMILY.test(textOf(tokens.slice(0, amount.start)))) return [];
  return [{ tokens: [...tokensOf("household size"), ...tokens.slice(amount.start, amount.end)], place: 0 }];
}

/** "More than one job" is "multiple jobs". */
function byPlurality(tokens: readonly Token[]): Paraphrase[] {
  const [amount] = amountsIn(tokens);
  const plural = amount && !amount.unit && wholeNumbersIn(amount.range) === "2 Infinity";
  return plural
    ? [{ tokens: tokens.toSpliced(amount.start, amount.end - amount.start, tokenOf("multiple")), place: 0 }]
    : [];
}

/** "Work outside finance" is "not work in finance", where "read outside work" denies no reading. */
function byOutside(tokens: readonly Token[]): Paraphrase[] {
  const at = tokens.findIndex(({ word }) => word === "outside");
  const placed =
    at >= 0 &&
    tokens.slice(0, at).every(({ base, inHead }) => inHead || /^(?:who|ar|is|are|live|work|base)$/.test(base));
  return placed ? [{ tokens: [tokenOf("not"), ...tokens.with(at, tokenOf("in"))], place: 0 }] : [];
}

/** "Thai food" is the food of Thailand. */
function byCountry(tokens: readonly Token[]): Paraphrase[] {
  return tokens.flatMap(({ word, inHead, places }, at) => {
    // Before a noun for people, and after "are", it says who they are.
    const next = tokens[at + 1];
    const ofThings = inHead
      ? next?.inHead && !isPersonNoun(next) && !isAnyone(next)
      : next || !/^(?:are|is|as|not)$/.test(tokens[at - 1]?.word ?? "is");
    const { place, form } = (ofThings && !places?.length && worldGazetteer().get(word)) || {};
    const named = place && form !== "abbreviation" ? tokensOf(place.name) : [];
    return named.length && textOf(named) !== word ? [{ tokens: tokens.toSpliced(at, 1, ...named), place: 0 }] : [];
  });
}

/** A survey of one country calls it by its name: "Were you born in Canada?" */
export function withCountryNamed(paraphrase: Paraphrase, dataset: Dataset): Paraphrase[] {
  const at = paraphrase.tokens.findIndex(({ word }) => word === "country");
  const home = at < 0 ? undefined : homeCountryOf(dataset);
  return home
    ? [paraphrase, { ...paraphrase, tokens: paraphrase.tokens.toSpliced(at, 1, ...tokensOf(home.name)) }]
    : [paraphrase];
}

/** Those who "care for a parent" are not the parents. */
function namesOthers(tokens: readonly Token[], start: number, end: number): boolean {
  const owned = /\b(?:their|(?:with|for|to|by|from)(?: an?| the)?)$/.test(textOf(tokens.slice(0, start)));
  return owned && end - start === 1 && namesPeople(tokens[start]!.word);
}

/** Plainer ways to say some words, each with one of the group's names replaced. */
export function paraphrasesOf(tokens: readonly Token[]): Paraphrase[] {
  const renamed = names()
    .paraphrases.longest(tokens)
    .filter(({ start, end }) => !tokens[end]?.tied && !isConjunction(tokens[end]) && !isConjunction(tokens[start - 1]))
    .filter(({ start, end }) => !namesOthers(tokens, start, end))
    .flatMap(({ start, end, meaning }) =>
      meaning.map((plainer, place) => ({ tokens: tokens.toSpliced(start, end - start, ...tokensOf(plainer)), place })),
    );
  return [
    ...renamed,
    ...withoutPrefixes(tokens),
    ...byOpposites(tokens),
    ...freeOf(tokens),
    ...byOrdinal(tokens),
    ...byOutside(tokens),
    ...byCountry(tokens),
    ...bySize(tokens),
    ...byLevel(tokens),
    ...byStopping(tokens),
    ...byRivals(tokens),
    ...byExample(tokens),
    ...byUnit(tokens),
    ...byStaff(tokens),
    ...byMembers(tokens),
    ...byPlurality(tokens),
  ];
}
