import { headlinesOf } from "../../analysis/insights/headlines.js";
import type { Ranking } from "../../analysis/insights/score.js";
import { answersOf, isNegative, yesAndNo } from "../../analysis/wording/labels.js";
import { offersChoice } from "../../language/question/form.js";
import { type Intent, isPointed } from "../../language/question/intents.js";
import { keyWordsOf, wordsLacking } from "../../language/question/labels.js";
import { isList } from "../../language/question/topic.js";
import type { TopicMatch, TopicReading } from "../../language/readings.js";
import { isScale, type Question } from "../../survey/question.js";
import type { Thread } from "../thread.js";

// A topic matches many questions, but whoever asks has one in mind. It must lead, whatever the others' figures are.

/** Questions with the same answers are ranked together where they fit this nearly as well as the best. */
const BATTERY = 0.85;
/** At these parts of their relevance, other questions follow all that the best one has to say, or lead only where they set an audience apart. */
const BEHIND = { always: 0.1, unlessClear: 0.6 };
const LONGEST_DISTRIBUTION = 20;
/** On a longer scale, single points tell nothing that its ends do not. */
const LONGEST_SCALE = 7;
const FAVOURING = /\b(?:support|approval|agreement|trust|confidence|satisfaction|belief|interest|awareness)\b/i;
const DISFAVOURING = /\b(?:opposition|dis(?:approval|agreement|trust|satisfaction|like)|mistrust|unhappiness)\b/i;

const labelsOf = ({ questions: [question] }: TopicMatch): string => question!.answers.map(({ label }) => label).join();

/** A grid whose shared wording has none of a topic's words was matched for its first item, and not as a whole. */
function itemFirst(match: TopicMatch, topic: string): TopicMatch[] {
  const [item, ...others] = match.questions;
  if (!others.length || match.relevance === 1 || wordsLacking(match.label, topic).length < keyWordsOf(topic).length)
    return [match];
  return [
    { ...match, label: item!.label, questions: [item!] },
    { ...match, questions: others },
  ];
}

/** The best match, with the like questions that a ranking is to set beside it. */
function focusOf(matches: readonly TopicMatch[], { intent, topic }: Thread): TopicMatch[] {
  const best = matches[0]!;
  const ranks = intent === "preference" || intent === "rarity";
  const takesAll = isList(topic) && !isPointed(intent);
  const least = offersChoice(best) ? BATTERY * best.relevance : 0;
  const isFellow = (match: TopicMatch): boolean =>
    ranks && match.relevance >= least && labelsOf(match) === labelsOf(best);
  return matches.filter((match) => match === best || takesAll || isFellow(match));
}

/** The answers and nets that can head a sentence, on the "yes" side of a question or on its "no" side. */
function sideOf(question: Question, isAgainst: boolean): string[] {
  const no = yesAndNo(question)?.no;
  return [...headlinesOf(question)].flatMap(([choice, { fitness, negative }]) => {
    const denies = negative || answersOf(question, choice).every(({ label }) => isNegative(label));
    return (fitness === 1 || choice === no) && denies === isAgainst ? choice.code : [];
  });
}

/** "Opposition to…" speaks of one side of a question. So does a trend or a share, which is of the thing and not its absence. */
function sideMeant(question: Question, { topic, intent }: Thread): string[] | undefined {
  const isAgainst = DISFAVOURING.test(topic) || (isNegative(topic) && !isNegative(question.label));
  const takesSide = isAgainst || FAVOURING.test(topic) || intent === "trend" || intent === "share";
  const [meant, other] = [sideOf(question, isAgainst), sideOf(question, !isAgainst)];
  return question.type === "single" && takesSide && meant.length && other.length ? meant : undefined;
}

/** Things are ranked on one answer, the upper end of a scale; and a ranking of one answer is a ranking of all. */
function forRanking(match: TopicMatch, isBattery: boolean): TopicMatch {
  const question = match.questions[0]!;
  const isAlone = !isBattery && match.questions.length === 1;
  if (isAlone || question.type === "multi")
    return match.answers?.length === 1 && isAlone ? { ...match, answers: undefined } : match;
  const upper = sideOf(question, false).at(isScale(question) ? -1 : 0);
  return { ...match, answers: match.answers?.slice(0, 1) ?? (upper ? [upper] : undefined) };
}

/** The questions that a turn is about. Only an open topic goes on to those that fit less well. */
export function focused(subject: TopicReading, thread: Thread): TopicReading {
  if (subject.kind !== "topic") return subject;
  const { intent, beyond, behaviour } = thread;
  const [best, ...rest] = subject.matches;
  const all = [
    ...(thread.need?.answer === "choice" || isPointed(intent) || isList(thread.topic)
      ? [best!]
      : itemFirst(best!, thread.topic)),
    ...rest,
  ];
  const focus = focusOf(all, thread);
  const others = all.filter((match) => !focus.includes(match));
  if (beyond && others.length) return { ...subject, matches: others };
  const ranks = (intent === "preference" || intent === "rarity") && !behaviour;
  const leading = focus.map((match) => {
    if (ranks) return forRanking(match, focus.length > 1);
    const hasSide = !isPointed(intent) || (intent === "share" && yesAndNo(match.questions[0]!) !== undefined);
    return !hasSide ? match : { ...match, answers: match.answers ?? sideMeant(match.questions[0]!, thread) };
  });
  const isOpen = thread.groups.length > 0 && !thread.breakdown && intent !== "trend";
  const following = (isPointed(intent) ? [] : others).map((match) => {
    const isClose = isOpen && match.relevance >= BATTERY * focus[0]!.relevance;
    return { ...match, relevance: match.relevance * (isClose ? BEHIND.unlessClear : BEHIND.always) };
  });
  return { ...subject, matches: [...leading, ...following] };
}

function listsWell({ type, nets, answers }: Question): boolean {
  const points = answers.filter(({ dontKnow }) => !dontKnow).length;
  return type === "number" || (type === "single" && points <= (nets.length ? LONGEST_SCALE : LONGEST_DISTRIBUTION));
}

/** Where no one answer is the one asked for, all are listed; where they do not list well, the commonest stand in. */
export function rankingOf(intent: Intent, subject: TopicReading, isExact: boolean): Ranking {
  if (intent === "rarity") return "rarity";
  if (intent === "preference") return "share";
  if (!isPointed(intent) || isExact || subject.kind !== "topic") return "difference";
  const { questions, answers } = subject.matches[0]!;
  if (intent === "share" && answers) return "difference";
  if (questions.length === 1 && listsWell(questions[0]!)) return "distribution";
  return intent === "share" ? "difference" : "share";
}
