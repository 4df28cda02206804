import { isFacet } from "../topics/prompt-words.js";
import { isGeneration, namingAt } from "./people-nouns.js";
import { canBeVerb, isUsualVerb, mainVerbAfter } from "./verbs.js";
import { isCapitalised, isMark, isTelling, type Word, wordSet } from "./words.js";

/** What must follow a phrase: a verb ("do they…"), a description ("are they…"), or nothing. */
export type Sequel = "verb" | "description" | "nothing";

export const JOINS = wordSet("and or vs versus ,");
const MODIFIERS = wordSet("non not over under very most least less more only average typical single top");
const TAKES_PEOPLE = wordSet(`trust trusts trusting distrust like likes dislike hate hates love loves support supports
  fear fears follow follows contact blame allow accept help helps reach reaching target targeting attract engage
  profile describe prefer prefers`);
const OPENS_CLAUSE = wordSet("who whose that with without aged age ages born who've who're");
const PREPOSITIONS = wordSet(
  "in from on at of over under above below between outside across within near not older younger ( <  >",
);
const COMPARES = wordSet("than vs versus compared compare against differ differs different");
const OPENS_TOPIC = wordSet("about regarding concerning towards toward when");
const OPENS_DESCRIPTION =
  /^(?:more|less|likely|likelier|as|so|also|most|like|happy|happier|satisfied|worried|concerned|interested|aware|become|becoming|getting|ever|been)$/;
const CIRCUMSTANCE =
  /^(?:\d\ds|\w+ties|areas?|cities|city|towns?|villages?|countryside|suburbs|work|employment|education|debt|poverty|relationships?|households?|health|incomes?|benefits)$/;
/** The preposition that leads from such a word to what it is about. */
const GOVERNS: [RegExp, string][] = [
  [/^(?:satisfied|dissatisfied|comfortable|familiar|content|pleased|happy)$/, "with"],
  [/^(?:interested|confident|involved|active|engaged|trust|confidence)$/, "in"],
  [/^(?:aware|afraid|supportive|scared|fond|proud|trusting|tolerant)$/, "of"],
  [/^(?:views?|opinions?|thoughts|stance|keen|spending)$/, "on"],
  [/^(?:likely|attached|close|open|willing|attitudes?|opposed)$/, "to"],
];

function modifies(words: readonly Word[], at: number): boolean {
  const word = words[at]!;
  if (word.places || MODIFIERS.has(word.plain) || /^(?:high|low)/.test(word.plain)) return true;
  if (/^(?:to|-|–)$/.test(word.plain))
    return /^\d/.test(words[at - 1]?.plain ?? "") && /^\d/.test(words[at + 1]!.plain);
  if (/^(?:at|from|of)$/.test(word.plain)) return /^(?:stay|work|out)$/.test(words[at - 1]?.plain ?? "");
  if (word.plain === "&" || (at > 0 && /^\s*\p{Lu}{2,}$/u.test(word.typed) && /\p{Ll}/u.test(words[at + 1]!.typed)))
    return true;
  if (TAKES_PEOPLE.has(word.plain)) return false;
  return isTelling(word) && !(isFacet(word.plain) && /s$|tion$|usage/.test(word.plain));
}

/** Where the words that describe a noun begin, no earlier than `floor`. With `lists`, "urban and rural" is among them. */
export function phraseStart(words: readonly Word[], noun: number, floor: number, lists: boolean): number {
  let start = noun;
  while (start > floor) {
    const joint = words[start - 1]!.plain;
    const joins = start < noun && start - 1 > floor && JOINS.has(joint) && (lists || /^v/.test(joint));
    if (!(joins ? modifies(words, start - 2) : modifies(words, start - 1))) break;
    start--;
  }
  return start;
}

/** The last noun of a compound such as "Gen Z dog owners" or "women voters". */
export function lastNoun(words: readonly Word[], noun: number): number {
  const describes = isGeneration(words, noun) || !/(?:s|men|people|they|them)$/.test(words[noun]!.plain);
  const reach = describes ? 4 : 1;
  for (let at = noun + 1; at <= noun + reach && words[at]; at++) {
    const naming = namingAt(words, at);
    if (naming && naming !== "earlier" && !isUsualVerb(words[at])) return lastNoun(words, at);
    const isVerb =
      at === noun + 1
        ? canBeVerb(words[at]!) && !/^(?:dog|cat|pet|car)$/.test(words[at]!.plain)
        : isUsualVerb(words[at]);
    if (!isTelling(words[at]!) || isVerb) break;
  }
  return noun;
}

function goesOn(words: readonly Word[], at: number, sequel: Sequel): boolean {
  const [word, next] = [words[at]?.plain ?? "", words[at + 1]];
  if (!next) return sequel === "nothing" && /^\d/.test(word);
  if (word === ",") return next.plain === "who" || next.plain === "aged";
  if (OPENS_CLAUSE.has(word) || /^\d/.test(word)) return true;
  const participle = /.{2}(?:ing|[^e]ed)$/.test(word);
  if (sequel !== "description") return PREPOSITIONS.has(word) || participle;
  return (PREPOSITIONS.has(word) && !/^favou?r$/.test(next.plain)) || /^(?:living|earning|working)$/.test(word);
}

/** "In their 30s", "in rural areas", "in Bavaria": who they are, and not what they are asked about. */
function isCircumstance(words: readonly Word[], preposition: number): boolean {
  const following = words.slice(preposition + 1, preposition + 4);
  const [first] = following;
  if (first?.places || (words[preposition]!.plain === "in" && isCapitalised(first))) return true;
  const stop = following.findIndex(({ plain }) => PREPOSITIONS.has(plain));
  return following.slice(0, stop < 0 ? undefined : stop).some(({ plain }) => CIRCUMSTANCE.test(plain));
}

/** Where another group starts: "…and people who do not". */
function opensAnother(words: readonly Word[], at: number): boolean {
  if (!JOINS.has(words[at]!.plain)) return false;
  for (let next = at + 1; next < words.length; next++) {
    const naming = namingAt(words, next);
    if (naming) return naming !== "kind" || /^(?:who|with|without)$/.test(words[next + 1]?.plain ?? "");
    if (!words[next + 1] || isUsualVerb(words[next]) || !modifies(words, next)) return false;
  }
  return false;
}

function topicStart(
  words: readonly Word[],
  from: number,
  to: number,
  before: readonly Word[],
  compares: boolean,
): number | undefined {
  const governed = GOVERNS.flatMap(([pattern, word]) => (before.some(({ plain }) => pattern.test(plain)) ? word : []));
  const hasTopic = before.some(isTelling);
  for (let at = to - 1; at >= from; at--) {
    const [previous, plain, next] = [words[at - 1]!.plain, words[at]!.plain, words[at + 1]?.plain];
    const ownVerb =
      words.slice(Math.max(from, at - 3), at).some((word) => word.plain === "who") && canBeVerb(words[at - 1]!);
    if (plain === "in" && next === "terms") return at;
    if (ownVerb && plain !== "when" && !(compares && plain === "on" && !hasTopic)) continue;
    if (OPENS_TOPIC.has(plain) && !/(?:ed|ing|ous|ate)$/.test(at > from ? previous : "")) return at;
    if (plain === "with" && before.some((word) => word.plain === "happy") && next !== "their" && next !== "life")
      continue;
    const leads = governed.includes(plain) || (compares && !hasTopic && /^(?:on|in|for)$/.test(plain));
    if (leads && !isCircumstance(words, at)) return at;
  }
  return undefined;
}

/** Where all that is said of some people ends. When in doubt it takes more, which is refused, and never less. */
export function phraseEnd(
  words: readonly Word[],
  start: number,
  noun: number,
  sequel: Sequel,
  compares: boolean,
): number {
  const from = noun + 1;
  if (!goesOn(words, from, sequel)) return from;
  const stops = (word: Word, at: number): boolean => {
    const measures =
      word.plain === "than" && /^[\d$€£]|^(?:once|twice|an?|one|two|three)$/.test(words[at + 1]?.plain ?? "");
    if (at <= from || measures) return false;
    return (
      COMPARES.has(word.plain) || opensAnother(words, at) || (isMark(word) && !/^(?:[-–()&%]|'s)$/.test(word.plain))
    );
  };
  const stop = words.findIndex(stops);
  const limit = stop < 0 ? words.length : stop;
  const clause = words.slice(0, limit);
  if (sequel === "verb") return mainVerbAfter(clause, from) ?? limit;
  const described = (word: Word, at: number): boolean =>
    at > from + 1 &&
    OPENS_DESCRIPTION.test(word.plain) &&
    !/^(?:are|not|very|feel)$/.test(words[at - 1]!.plain) &&
    words[at + 1]?.plain !== "than";
  const description = sequel === "description" ? clause.findIndex(described) : -1;
  if (description >= 0) return description;
  const before = words.slice(0, start);
  const topic = topicStart(words, from, limit, before, compares);
  if (topic !== undefined) return topic;
  const lacksDescription =
    sequel === "description" && start <= 1 && limit - from > 2 && !JOINS.has(words[limit]?.plain ?? "");
  return lacksDescription ? limit - 1 : limit;
}
