import type { Dataset } from "../../survey/dataset.js";
import type { ScopeReading } from "../scope/read-scope.js";
import { matchesByName } from "../topics/rank.js";
import { BY_LOCATION, rankedIn } from "./breakdown.js";
import { type Cues, cuesOf, NO_CUES } from "./cues.js";
import { inPlaceOf, otherSideOf, reasonsFor } from "./earlier.js";
import { formOf, type Need } from "./form.js";
import { descriptionsOf } from "./groups/descriptions.js";
import { findGroups } from "./groups/find-groups.js";
import { ARTICLES, covers, type Phrase } from "./groups/phrase.js";
import { type Intent, requestIn } from "./intents.js";
import { isTopic, isWordedSo } from "./labels.js";
import { isOfSurveys, ofSurvey } from "./of-survey.js";
import { withoutPreamble } from "./preamble.js";
import { type About, behaviourOf, SIZE, topicOf, withObjectNamed } from "./topic.js";
import { type Masked, masked, plainAt, type Word, wordsIn } from "./words.js";

/** One sentence in its parts, still as words. What it leaves unsaid is absent or empty. */
export interface Split extends About, Omit<Cues, "rest"> {
  /** Descriptions of audiences, to be set side by side. */
  groups: string[];
  /** Descriptions that narrow every group: "in rural areas". */
  within: string[];
  /** It speaks of people at large, or of those spoken of before. */
  about?: "anyone" | "earlier";
  /** A time that no wave can be matched to: "before the war". */
  era?: string;
  /** The other places where its subject could end, likeliest first, each to be tried as a hint's `cut`. */
  cuts: number[];
}

export interface Hints {
  /** What the conversation was about. */
  earlier?: About;
  /** Of audiences that the caller has. */
  names?: readonly string[];
  /** Where the subject is to end. */
  cut?: number;
}

const ERA =
  /\b(?:before|after|during|since|pre|post)[ -](?:the )?(?:covid(?:-19)?|pandemic|lockdowns?|brexit|\w* ?(?:war|crisis|crash|recession|revolution|election|referendum))\b/i;
const COUNTS_PEOPLE = /^(?:(?:what is |has |is )?(?:the )?(?:number|share|proportion|percentage) of|how many)\b/i;
const ANSWER_NEEDED: Partial<Record<Intent, Need["answer"]>> = {
  preference: "choice",
  rarity: "choice",
  mean: "measure",
};
const ASKS_OPINION = /\b(?:(?:feel|think) (?:about|of)|attitudes?|views|opinions?|support(?:ive)? (?:for|of))\b/i;
/** Alone, these take a side on the earlier topic: "which country is most in favour?" */
const STANCE = /^(?:favou?r(?:able)?|support(?:ive)?|opposed?|positive|negative|keen(?:est)?|(?:dis)?agrees?)$/i;
/** Alone, these speak of the earlier answer, or of how to change it: "is the gap significant?" */
const OF_THE_ANSWER =
  /^(?:(?:gap|change|significan\w+|statistically|meaningful|reliable|swap|replace|excluding|figures?|results?|back|combined|pooled|countries|markets|locations)(?: |$))+$/i;
/** A follow-up of only such words changes something that was not understood, and names no topic. */
const VAGUE =
  /^(?:(?:days?|weeks?|months?|years?|waves?|first|last|next|earlier|later|way|a?round|reverse|opposite|never|often|once|twice|two|three)(?: |$))+$/i;
const SOMEONE: Word = { typed: " people", plain: "people" };

function answerImpliedBy(question: string): Need["answer"] {
  if (ASKS_OPINION.test(question)) return "opinion";
  return /^do .*\b(?:earn|spend|pay|work|sleep|weigh) (?:more|less)\b/i.test(question) ? "measure" : undefined;
}

function aboutOf(phrases: readonly Phrase[], words: readonly Word[]): Split["about"] {
  const bare = phrases.filter(
    ({ noun, end }) =>
      noun !== undefined &&
      !words[noun]!.places &&
      words.slice(noun + 1, end).every(({ places, plain }) => places || plain === "in"),
  );
  const possessive = !phrases.length && words.some(({ plain }) => /^(?:their|theirs|them)$/.test(plain));
  if (possessive || bare.some(({ naming }) => naming === "earlier")) return "earlier";
  const overall = words.some(
    ({ plain }, at) => plain === "overall" || (plain === "general" && plainAt(words, at - 1) === "in"),
  );
  return overall || bare.some(({ naming, noun }) => naming === "anyone" && words[noun!]!.typed.trim() !== "PEOPLE")
    ? "anyone"
    : undefined;
}

/** What is asked, once those whom it is asked of are set aside. */
function subjectMatter(
  words: readonly Word[],
  phrases: readonly Phrase[],
  dataset: Dataset,
): About & { request?: Intent } {
  const isFree = (at: number): boolean =>
    !phrases.some((phrase) => covers(phrase, at) || (at === phrase.start - 1 && ARTICLES.has(plainAt(words, at))));
  const ofAnyone = words.flatMap((word, at) => (isFree(at) ? word : isFree(at - 1) ? SOMEONE : []));
  const { intent, asking } = requestIn(ofAnyone);
  const split = phrases.findLast(({ role }) => role === "subject")?.end ?? words.length;
  const [before, after] = [
    words.filter((_, at) => at < split && isFree(at)),
    words.filter((_, at) => at >= split && isFree(at)),
  ];
  return {
    topic: topicOf(
      [...before, ...after].filter((word) => !asking.includes(word)),
      dataset,
    ),
    behaviour: behaviourOf(before, after),
    request: intent,
  };
}

function intentOf(
  { intent, compares, breakdown, rest }: Cues,
  { behaviour, topic, request }: About & { request?: Intent },
  { periods }: ScopeReading,
): Intent | undefined {
  if (compares && periods.length > 1) return "trend";
  if (intent || request === "mean") return intent ?? request;
  if ((behaviour && topic) || topic === SIZE) return "share";
  // "Which country has the least…" ranks the countries, and "a split by age" is no distribution.
  return breakdown && (request === "distribution" || rest.includes("do PEOPLE")) ? undefined : request;
}

/** One sentence, whose places and names are masked already. `typed` is the prompt before that. */
function splitSentence(
  { text, marks }: Masked,
  typed: string,
  dataset: Dataset,
  scope: ScopeReading,
  { earlier, cut }: Hints = {},
): Split {
  const era = [text.match(ERA)?.[0]].find((words) => words && !isWordedSo(dataset, words.replace(/^\w+[ -]/, "")));
  const { rest, ...cues } = cuesOf(era ? text.replace(era, " ") : text, typed, dataset);
  const words = wordsIn({ text: rest, marks });
  const found = findGroups(words, cues.compares, cut);
  const phrases = found.filter((phrase) => !isTopic(phrase, found, words, dataset, earlier?.topic ?? ""));
  const { groups, within, placed } = descriptionsOf(phrases, words, cues.compares);
  const { request, ...said } = subjectMatter(words, phrases, dataset);
  const isOfEarlier = Boolean(earlier?.topic) && (STANCE.test(said.topic) || OF_THE_ANSWER.test(said.topic));
  const own: About = isOfEarlier ? { topic: "" } : withObjectNamed(said, groups[0], earlier?.behaviour);
  const completed =
    earlier && !groups.length ? (otherSideOf(earlier, rest) ?? reasonsFor(earlier, rest, dataset)) : undefined;
  const isFragment = (cues.continues || /^\S+\?$/.test(rest)) && !cues.whole && own.topic !== "" && !own.behaviour;
  // Those who are asked why they oppose a thing are not those who were said to support it.
  const about = completed?.need?.form === "reason" ? undefined : aboutOf(phrases, words);
  const asksSize =
    (groups.length === 1 || about === "earlier") && /^(?:number)?$/i.test(own.topic) && COUNTS_PEOPLE.test(rest);
  const unclear: About | undefined =
    earlier && !cues.whole && VAGUE.test(own.topic)
      ? { topic: rest.replace(/\W+$/, ""), need: { unclear: true } }
      : undefined;
  const matter =
    completed ??
    unclear ??
    (asksSize ? { topic: SIZE } : earlier && isFragment ? inPlaceOf(earlier, own.topic, dataset) : own);
  const isOfPlace =
    cues.whole && own.topic !== "" && phrases.some(({ role, noun }) => role === "subject" && words[noun!]!.places);
  const places = scope.places.filter(({ excluded, subnational }) => !excluded && !subnational);
  const survey = ofSurvey(text, own.topic);
  return {
    ...cues,
    ...matter,
    refersBack: cues.refersBack || isOfEarlier,
    topic: matter.topic || (/^who (?:are|is)\b(?! most)/i.test(rest) && !cues.compares ? "demographics" : ""),
    need: matter.need ?? {
      answer: ANSWER_NEEDED[request ?? "share"] ?? answerImpliedBy(rest),
      // "How many smoke?" counts people, and asks for no amount.
      form: formOf(matter.behaviour ? text.replace(/\bhow many\b/i, "").trim() : text.trim()),
      ranked: rankedIn(rest),
    },
    intent: intentOf({ ...cues, rest }, { ...matter, request: completed ? "preference" : request }, scope),
    breakdown: cues.breakdown ?? (cues.compares && places.length > 1 && !placed ? BY_LOCATION : undefined),
    groups,
    within,
    about: isOfPlace && !cues.continues ? "anyone" : about,
    era: era && `the time ${era}`,
    // A topic is matched loosely, so words that moved into it could be lost unnoticed.
    cuts: phrases.flatMap(({ end, otherEnds = [] }) => otherEnds.filter((other) => matter.behaviour || other > end)),
    ...(survey && {
      ...survey,
      groups: groups.filter((group) => !isOfSurveys(group)),
      behaviour: undefined,
      wholeSurvey: true,
    }),
  };
}

/** Splits a question into whom and what it is about. `scope` is its places and periods, read already. */
export function splitQuestion(prompt: string, dataset: Dataset, scope: ScopeReading, hints: Hints = {}): Split {
  const { earlier, names = [] } = hints;
  if (!earlier && matchesByName(prompt, dataset).length)
    return { ...NO_CUES, groups: [], within: [], cuts: [], topic: prompt };
  const { text, marks } = masked(prompt, scope, names);
  const { question, background } = withoutPreamble(text);
  const asked = splitSentence({ text: question, marks }, prompt, dataset, scope, hints);
  if (!background) return asked;
  const { topic, groups, within } = splitSentence({ text: background, marks }, "", dataset, scope);
  return {
    ...asked,
    topic: asked.topic || topic,
    groups: asked.groups.length > Number(asked.compares) ? asked.groups : [...groups, ...asked.groups],
    within: [...within, ...asked.within],
    about: groups.length ? undefined : asked.about,
  };
}
