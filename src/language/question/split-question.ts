import type { Dataset } from "../../survey/dataset.js";
import { oncePer } from "../../survey/once-per.js";
import { listed } from "../../survey/text.js";
import type { ScopeReading } from "../scope/read-scope.js";
import { isFacet } from "../topics/prompt-words.js";
import { matchesByName } from "../topics/rank.js";
import { termsOf } from "../words/terms.js";
import { BY_LOCATION, breakdownOf } from "./breakdown.js";
import { type Cues, cuesOf, type Intent } from "./cues.js";
import { findGroups, type Phrase } from "./find-groups.js";
import { JOINS } from "./phrase-bounds.js";
import { BE, DO } from "./verbs.js";
import { isMark, isTelling, masked, textOf, type Word, wordsIn } from "./words.js";

/** One sentence in its parts, still as words. What it leaves unsaid is absent. */
export interface Split extends Pick<Cues, "intent" | "compares" | "continues" | "more"> {
  /** Descriptions of audiences, to be set side by side. */
  groups: string[];
  /** Descriptions that narrow every group: "in rural areas". */
  within: string[];
  /** It speaks of people at large, or of those spoken of before. */
  about?: "anyone" | "earlier";
  /** Its groups are a part of the earlier audience: "only the women". */
  narrows: boolean;
  /** It has a verb or a question word, as "women?" has not. */
  whole: boolean;
  /** It speaks of the earlier answer: "is that true of men?" */
  refersBack: boolean;
  /** It asks for a profile, or for what moved most. */
  wholeSurvey: boolean;
  topic: string;
  /** What it asks the share of, as it would follow "people who". */
  behaviour?: string;
  breakdown?: string;
}

export interface Hints {
  /** Tells whether "and doctors?" is another topic, or another audience. */
  earlierTopic?: string;
  /** Of audiences that the caller has. */
  names?: readonly string[];
}

const WHOLE = /^(?:wh|how|tell|describe|profile|compare|show|give|segment)/i;
const THAT = /\b(?:this|that|it|same)\b(?! (?:group|audience|segment))|\bthey\b|^how (?:does|do) \S+ compare\W*$/i;
const WHOLE_SURVEY =
  /\b(?:profile|describe|who are|(?:makes|sets) |stand out|what else|are they like|what (?:has |have )?(?:moved|changed)|biggest (?:changes|movers|shifts))/i;
const PRONOUN = /\b(?:they|their|theirs|them)\b/i;
const NARROWS =
  /\b(?:(?:of|among|amongst) (?:them|those|these)(?! who| with| aged| in\b)|the ones|ones)\b|^(?:just|only|narrow\w*|filter\w*)\b|\bonly\W*$/i;
const AT_LARGE =
  /^(?:(?:the|all|average|typical|general|other|most|whole|these|those|this|that|same|my|our)\b ?)*\S*$/i;
const INSIDE_TOPIC = /^(?:do|does|did|they|them|their|has|what|which)$/;

const labelTerms = oncePer((dataset: Dataset) =>
  dataset.questions.filter(({ fieldwork }) => !fieldwork).map(({ label }) => new Set(termsOf(label))),
);

/** "Benefits for parents" names no audience where one question is worded so. */
function isTopic(phrase: Phrase, words: readonly Word[], dataset: Dataset, earlierTopic: string): boolean {
  const own = termsOf(textOf(words.slice(phrase.start, phrase.end)));
  const others = words.filter((word, at) => (at < phrase.start || at >= phrase.end) && isTelling(word));
  const alone = !others.length;
  if (phrase.naming !== "kind" && (alone || others.every(({ plain }) => isFacet(plain)))) return false;
  const rest = termsOf(alone ? earlierTopic : others.map(({ plain }) => plain).join(" "));
  const needed = phrase.naming === "kind" ? rest.length / 2 : Math.max(2, rest.length);
  return labelTerms(dataset).some(
    (label) => own.every((term) => label.has(term)) && rest.filter((term) => label.has(term)).length >= needed,
  );
}

/** "Urban vs rural voters" is two groups. */
function descriptionsOf({ start, noun, end }: Phrase, words: readonly Word[], compares: boolean): string[] {
  const sides: Word[][] = [[]];
  for (const word of words.slice(start, noun)) {
    if (JOINS.has(word.plain) && compares) sides.push([]);
    else sides.at(-1)!.push(word);
  }
  const shared = sides.at(-1)!.slice(sides[0]!.length);
  return sides.map((side, at) =>
    textOf([...side, ...(at < sides.length - 1 ? shared : []), ...words.slice(noun, end)])
      .replace(/^(?:(?:average|typical|only|just) )+/i, "")
      .replace(/^(?:those|these|them|ones)\b/i, "people"),
  );
}

function groupsOf(phrases: readonly Phrase[], words: readonly Word[], compares: boolean): string[] {
  const named = phrases.flatMap((phrase) => {
    const places = words.slice(phrase.start, phrase.end).flatMap((word) => word.places ?? []);
    return descriptionsOf(phrase, words, compares).flatMap((text) =>
      /^(?:anyone|earlier)$/.test(phrase.naming) && AT_LARGE.test(text) ? [] : { text, places },
    );
  });
  // "People who smoke and those who don't."
  const [first] = named;
  const clause = first?.text.match(/\bwho (.+)/)?.[1];
  for (const group of named)
    if (clause && /\bwho (?:do|are|have)(?: not|n['’]t)$/.test(group.text))
      group.text += ` ${clause.replace(/^(?:are|have) /, /\bwho do/.test(group.text) ? "$&" : "")}`;
  const texts = [...new Set(named.map(({ text }) => text))];
  if (texts.length < 2 || named.some(({ places }) => !places.length)) return texts;
  return named.map(
    ({ text, places }) =>
      `${text} in ${listed(
        places.map(({ name }) => name),
        "or",
      )}`,
  );
}

function topicOf(rest: readonly Word[]): string {
  const [first, last] = [rest.findIndex(isTelling), rest.findLastIndex(isTelling)];
  if (first < 0) return "";
  const kept = rest
    .slice(first, last + 1)
    .filter((word) => !INSIDE_TOPIC.test(word.plain) && !/^'s?$/.test(word.plain));
  return textOf(kept.map((word) => (isMark(word) ? word : { ...word, typed: ` ${word.typed.trim()}` })));
}

/** In "do women smoke?" and "how many men are likely to vote?", what is said of them. */
function behaviourOf(words: readonly Word[], rest: readonly Word[], subject: Phrase | undefined): string | undefined {
  const said = textOf(rest.filter((word) => !/^[?.!]$/.test(word.plain)));
  const likely = said.match(/(?:\b(?:likely|likelier)\b(?: than)?|^) ?\bto (.+)/i)?.[1];
  const opening = words[0]?.plain ?? "";
  const before = textOf(words.slice(0, subject?.start));
  const counts = /\b(?:percent(?:age)?|share|proportion|fraction|how many)\b|%/i.test(before);
  const asksWhether = (DO.has(opening) || BE.has(opening)) && subject !== undefined;
  const after =
    subject && textOf(rest.filter((word) => words.indexOf(word) >= subject.end && !/^[?.!]$/.test(word.plain)));
  const helper = !counts && !/^do/.test(opening) ? `${opening.replace(/^is$/, "are")} ` : "";
  const bare = said.match(/^(?:how many|what (?:percent(?:age)?|share|proportion)) (?!of\b)(.+)/i)?.[1];
  const behaviour = likely ?? (subject ? (counts || asksWhether) && after && helper + after : bare);
  const plain = (behaviour || "")
    .replace(
      /^(?:and|or|who|that) |\b(?:more|less)(?: often)? ?(?=than\W*$|$)|\b(?:than|among|compared (?:to|with)|vs|versus|for)\W*$/gi,
      "",
    )
    .replace(/^are (?:more|less) /, "are ");
  return termsOf(plain).length ? plain.replace(/[\s,]+$/, "") : undefined;
}

/** Splits a question into whom and what it is about. */
export function splitQuestion(
  prompt: string,
  dataset: Dataset,
  scope: ScopeReading,
  { earlierTopic = "", names = [] }: Hints = {},
): Split {
  const plain = {
    groups: [],
    within: [],
    narrows: false,
    compares: false,
    continues: false,
    more: false,
    whole: true,
    refersBack: false,
    wholeSurvey: false,
  };
  if (matchesByName(prompt, dataset).length) return { ...plain, topic: prompt };
  const { text, marks } = masked(prompt, scope, names);
  const timeless = cuesOf(text);
  const { by, rest: unsplit } = /^(?:segments|trend)$/.test(timeless.intent ?? "")
    ? breakdownOf(timeless.rest)
    : breakdownOf(text);
  const cues = /^(?:segments|trend)$/.test(timeless.intent ?? "") ? { ...timeless, rest: unsplit } : cuesOf(unsplit);
  const compares = cues.compares || /\b(?:vs|versus)\b/i.test(prompt);
  const words = wordsIn({ text: cues.rest.trim(), marks });
  const phrases = findGroups(words, compares).filter(
    (phrase) => phrase.role !== "doubtful" || !isTopic(phrase, words, dataset, earlierTopic),
  );
  const dwellings = phrases.filter(({ start, noun }) => noun < start);
  const people = phrases.filter((phrase) => !dwellings.includes(phrase));
  const rest = words.filter((_, at) => !phrases.some(({ start, end }) => at >= start && at < end));
  const groups = groupsOf(people, words, compares);
  const subject = people.findLast(({ role }) => role === "subject");
  const behaviour = behaviourOf(words, rest, subject);
  const earlier =
    people.some(({ naming, noun, end }) => naming === "earlier" && end === noun + 1) ||
    (!people.length && PRONOUN.test(text));
  const anyone =
    people.some(({ naming, noun }) => naming === "anyone" && !words[noun]!.places) ||
    /\b(?:overall|in general)\W*$/i.test(text);
  const wanted = scope.places.filter(({ excluded, subnational }) => !excluded && !subnational);
  const placed = groups.length > 1 && marks.filter(({ places }) => places).length > 1;
  const comparesPeriods = compares && scope.periods.length > 1;
  const intent: Intent | undefined = comparesPeriods
    ? "trend"
    : behaviour && !/^(?:trend|targets|segments)$/.test(cues.intent ?? "")
      ? "share"
      : cues.intent;
  const demographic = /^who (?:are|is)\b/i.test(cues.rest) && !topicOf(rest);
  return {
    intent,
    compares,
    continues: timeless.continues,
    more: cues.more,
    groups,
    within: dwellings.map(({ start, end }) => `people ${textOf(words.slice(start, end))}`),
    about: earlier ? "earlier" : anyone ? "anyone" : undefined,
    narrows: NARROWS.test(cues.rest),
    whole: WHOLE.test(cues.rest),
    refersBack: THAT.test(text),
    wholeSurvey: WHOLE_SURVEY.test(text),
    topic: cues.more ? "" : demographic ? "demographics" : topicOf(rest),
    behaviour,
    breakdown: by ?? (compares && wanted.length > 1 && !placed ? BY_LOCATION : undefined),
  };
}
