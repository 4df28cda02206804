import type { Dataset } from "../../../survey/dataset.js";
import { canBeVerb, namesPeople } from "../meaning/word-kin.js";
import { generationsOf, names, opensName } from "../people/names.js";
import { amountsIn } from "../wording/amounts.js";
import { lexicon } from "../wording/lexicon.js";
import { rateIn } from "../wording/rates.js";
import { isPlural, type Token, textOf } from "../wording/tokens.js";
import { isConjunction, opensPredicate, personWords } from "./head.js";
import { lacksVerb } from "./sharing.js";

/** What it costs to read the words on each side of a gap as separate conditions. */
export const CUT_COST = { clause: 0, conjunction: 0.04, phrase: 0.06, compound: 0.14 };

const OPENS_CLAUSE = /^(?:who|whose|but|yet|whereas|although|though|despite|except|excluding|plus|;)$/;
const OPENS_PHRASE =
  /^(?:with|without|in|from|aged|living|based|outside|across|over|under|above|below|between|older|younger|that|\()$/;
/** Where they have what they have, and no condition of its own. */
const AT_HOME = /^in (?:the|their) (?:house|home|household)$/;
/** It is the children who go there. */
const AT_SCHOOL = /^(?:kids?|child|children|sons?|daughters?) in (?:\S+ )?(?:school|college|university|education)/;
const OPENS_AGE = /^(?:aged|over|under|above|below|between|older|younger)$/;

/** Gaps inside a number, a frequency or a name, which no reading cuts. */
export function unbreakable(tokens: readonly Token[], dataset: Dataset): Set<number> {
  const rate = rateIn(tokens);
  const spans = [
    ...amountsIn(tokens),
    ...(rate ? [rate] : []),
    ...generationsOf(dataset).longest(tokens),
    ...lexicon().markers.longest(tokens),
    ...lexicon()
      .equivalents.longest(tokens)
      .filter(({ start, end }) => tokens.slice(start, end).some(isConjunction)),
  ];
  const inside = spans.flatMap(({ start, end }) => Array.from({ length: end - start - 1 }, (_, i) => start + 1 + i));
  // What is or is not counted belongs to the condition before it.
  const counting = (at: number): boolean =>
    /^(?:, (?:not )?(?:counting|including)|including)\b/.test(textOf(tokens.slice(at, at + 3)));
  const runsOn = (at: number): boolean =>
    lexicon()
      .markers.at(tokens, at)
      .some(({ meaning, end }) => meaning.endsWith("wards") && !tokens[end]);
  const isJoined = (at: number): boolean =>
    tokens[at]!.tied || tokens[at - 1]?.word === "the" || opensName(tokens, at - 1) || runsOn(at);
  return new Set([...inside, ...tokens.flatMap((_, at) => (counting(at) ? [at, at + 1] : isJoined(at) ? [at] : []))]);
}

function costInHead(tokens: readonly Token[], at: number, persons: readonly boolean[]): number | undefined {
  const [before, after] = [tokens[at - 1]!, tokens[at]!];
  const { markers, poles, relations } = lexicon();
  const listed = tokens.some(({ word, inHead }) => inHead && (word === "or" || word === "and"));
  if (after.word === "," && !listed) return CUT_COST.clause;
  if (after.word === "and" && !persons[at - 1] && !before.word.endsWith("s")) return CUT_COST.phrase;
  if (isConjunction(before) || isConjunction(after) || markers.whole([before])) return undefined;
  // "Older homes" are old themselves.
  if (after.word === "homes" && names().ages.whole([before])) return undefined;
  // "Owners" and "fans" are of something.
  if ((relations.whole([after]) ?? poles.whole([after])) && !tokens[at + 1]?.inHead && after.base !== "voter")
    return undefined;
  const apart = (token: Token, i: number): boolean =>
    persons[i]! ||
    token.places !== undefined ||
    names().ages.whole([token]) !== undefined ||
    /^(?:olds?|'s)$/.test(token.word);
  // The number of "Radio 4" is part of its name.
  if (!apart(before, at - 1) && amountsIn(tokens).some(({ start, bare }) => bare && start === at)) return undefined;
  // "White British" may be one answer.
  if (after.places && !apart(before, at - 1)) return CUT_COST.compound;
  return apart(before, at - 1) || apart(after, at) ? CUT_COST.clause : CUT_COST.compound;
}

/** Whether the words between the head and a gap have a verb, or are only phrases such as "with children". */
function hasVerb(tokens: readonly Token[], at: number): boolean {
  const start = tokens.findIndex(({ inHead }) => !inHead);
  const opener = tokens[start]!.word;
  const phrase = OPENS_PHRASE.test(opener) || /^(?:of|on|at|\d+)$/.test(opener);
  return !phrase || tokens.slice(start, at).some(({ word }) => /^(?:who|that|whose|which)$/.test(word));
}

/** In "people with a friend who has a boat", the verb shows that the boat is the friend's. */
export function isOfAnother(tokens: readonly Token[], at: number): boolean {
  const [noun, opener, verb] = [at - 1, at, at + 1].map((place) => tokens[place]);
  if (opener?.word !== "who" || !noun || noun.inHead) return false;
  // "Proud of who they are".
  if (/^(?:of|about|on|by|is|it)$/.test(noun.word) && /^(?:they|you)$/.test(verb?.word ?? "")) return true;
  return (
    /^some(?:one|body)$/.test(noun.word) ||
    (!isPlural(noun) && namesPeople(noun.word) && Boolean(verb?.word.endsWith("s")))
  );
}

/** Whether a phrase opens after an age or a place: "aged 40-60 renting", "over 50 on LinkedIn". "Earning" always opens one. */
function followsAgeOrPlace(tokens: readonly Token[], at: number): boolean {
  const [{ word }, previous] = [tokens[at]!, tokens[at - 1]!];
  if (word === "on") return Boolean(previous.value) && /^(?:over|under|aged|-|to)$/.test(tokens[at - 2]?.word ?? "");
  const follows = previous.value !== undefined || previous.word === "+" || previous.places !== undefined;
  if (follows && lexicon().poles.whole([tokens[at]!]) && /^(?:with|about|of)$/.test(tokens[at + 1]?.word ?? ""))
    return true;
  return word.endsWith("ing") && canBeVerb(word) && (follows || word === "earning");
}

/** After a verb, "with" and "in" belong to it ("happy with", "trust in"), unless a place or an age follows. */
function costInClause(tokens: readonly Token[], at: number): number | undefined {
  const { word } = tokens[at]!;
  const verbal = hasVerb(tokens, at);
  if (word === "but" && verbal && lacksVerb(tokens.slice(at + 1), tokens[at - 1])) return undefined;
  if (OPENS_CLAUSE.test(word)) return isOfAnother(tokens, at) ? undefined : CUT_COST.clause;
  if (/^(?:living|based|with|without|of|a)$/.test(tokens[at - 1]!.word) || AT_SCHOOL.test(textOf(tokens.slice(at - 1))))
    return undefined;
  if (word === "and" || word === ",") {
    const described = /^(?:are|is)$/.test(
      tokens.slice(0, at).find(({ word, inHead }) => !inHead && word !== "who")?.word ?? "",
    );
    if (verbal && !described && !opensPredicate(tokens, at + 1)) return undefined;
    return word === "," && tokens.slice(at).some((token) => token.word === "or")
      ? CUT_COST.compound
      : CUT_COST.conjunction;
  }
  if (!verbal && followsAgeOrPlace(tokens, at)) return CUT_COST.phrase;
  if (!OPENS_PHRASE.test(word) || AT_HOME.test(textOf(tokens.slice(at, at + 3)))) return undefined;
  if (word === "in" && /^(?:degrees?|qualifications?)$/.test(tokens[at - 1]!.word) && !tokens[at + 1]?.places)
    return undefined;
  if (!verbal)
    return OPENS_AGE.test(word) && /^(?:aged|of|kids?|child|children|income|salary)$/.test(tokens[at - 1]!.word)
      ? undefined
      : CUT_COST.phrase;
  const next = tokens[tokens[at + 1]?.word === "the" ? at + 2 : at + 1];
  // "Earning over $100k with kids".
  const afterSum = /^with(?:out)?$/.test(word) && tokens[at - 1]!.value !== undefined;
  if (word === "living" || word === "based" || afterSum) return CUT_COST.phrase;
  if (word === "aged")
    return /^(?:kids?|child|children|sons?|daughters?)$/.test(tokens[at - 1]!.word) ? undefined : CUT_COST.phrase;
  if (!/^(?:in|from|across|outside)$/.test(word) || lexicon().poles.whole([tokens[at - 1]!])) return undefined;
  return next?.places ? CUT_COST.phrase : undefined;
}

/** The gaps at which a description may fall into conditions that all hold, each with its cost. */
export function cutsOf(tokens: readonly Token[], dataset: Dataset): Map<number, number> {
  const persons = personWords(tokens, dataset);
  const whole = unbreakable(tokens, dataset);
  const cuts = new Map<number, number>();
  for (let at = 1; at < tokens.length; at++) {
    if (whole.has(at)) continue;
    const endsHead = tokens[at - 1]!.inHead && !tokens[at]!.inHead;
    // "Wives of miners" are not miners.
    const owned = tokens[at]!.word === "of" && (!persons[at - 1] || tokens.slice(at, at + 4).some(isPlural));
    const cost = endsHead
      ? owned
        ? undefined
        : CUT_COST.clause
      : tokens[at]!.inHead
        ? costInHead(tokens, at, persons)
        : costInClause(tokens, at);
    if (cost !== undefined) cuts.set(at, cost);
  }
  return cuts;
}
