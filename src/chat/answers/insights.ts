import { compareAudiences } from "../../analysis/comparison/compare.js";
import { answerTopic } from "../../analysis/insights/answer-prompt.js";
import type { Ranking } from "../../analysis/insights/score.js";
import { quoted } from "../../analysis/wording/labels.js";
import type { Intent } from "../../language/question/intents.js";
import type { TopicReading } from "../../language/readings.js";
import { conditionsOf } from "../../survey/expression.js";
import type { Question } from "../../survey/question.js";
import { meansOf, sharesOf } from "./figures.js";
import { type Answerer, failed, PAGE } from "./outcome.js";
import { exactTopic, nameOf, subjectOf } from "./subject.js";

const LONGEST_DISTRIBUTION = 20;
/** On a longer scale, single points tell nothing that its ends do not. */
const LONGEST_SCALE = 7;
/** A topic's questions must be this nearly as relevant as its best one, where one thing is asked. */
const FOCUS = 0.9;
const ALIKE = { shown: 2, margin: 10 };

function listsWell({ type, nets, answers }: Question): boolean {
  const points = answers.filter(({ dontKnow }) => !dontKnow).length;
  return type === "number" || (type === "single" && points <= (nets.length ? LONGEST_SCALE : LONGEST_DISTRIBUTION));
}

/** A distribution is of one question; where that does not list well, its commonest answers stand in. */
function planOf(intent: Intent, subject: TopicReading): { topic: TopicReading; ranking: Ranking } {
  if (intent !== "distribution" || subject.kind !== "topic")
    return { topic: subject, ranking: intent === "preference" ? "share" : "difference" };
  const best = subject.matches[0]!;
  if (best.questions.length === 1 && listsWell(best.questions[0]!))
    return { topic: { ...subject, matches: [best] }, ranking: "distribution" };
  const matches = subject.matches.filter(({ relevance }) => relevance >= FOCUS * best.relevance);
  return { topic: { ...subject, matches }, ranking: "share" };
}

export const answerInsights: Answerer = async (read, intent, means) => {
  const { thread, doers, setting } = read;
  const { topic, ranking } = planOf(intent, subjectOf(read));
  const { offset, behaviour } = thread;
  const limit = ranking === "distribution" ? LONGEST_DISTRIBUTION : PAGE;
  const isCompound = doers && !exactTopic(setting.survey.dataset, doers.expression);
  const counted = ranking === "distribution" && topic.kind === "topic" ? topic.matches[0]!.questions[0]! : undefined;
  const [{ insights, hasMore, sources, failure, notes }, lead] = await Promise.all([
    answerTopic(means, setting, nameOf(read), topic, { ranking, limit, offset }),
    isCompound ? sharesOf(setting, doers, means.signal) : counted ? meansOf(setting, counted, means.signal) : [],
  ]);
  const unmatched =
    behaviour && !doers ? `No answer says exactly ${quoted(behaviour)}, so these are the nearest findings.` : undefined;
  if (failure) return { sources, notes, ...(isCompound && lead.length ? { lead } : failed(failure)) };
  return { insights, sources, lead, notes: [unmatched, ...notes], nextOffset: hasMore ? offset + limit : undefined };
};

/** Where the groups clearly differ, then where they are alike. With no clear difference, their shares all the same. */
export const answerComparison: Answerer = async (read, intent, means) => {
  const { setting, thread, doers } = read;
  const namesWave = setting.audiences.some(({ expression }) =>
    conditionsOf(expression).some((part) => "waves" in part),
  );
  if (doers || namesWave || setting.audiences.length < 2) return answerInsights(read, intent, means);
  const page = { limit: PAGE - ALIKE.shown, offset: thread.offset, margin: ALIKE.margin };
  const { differences, similarities, sources, notes } = await compareAudiences(
    means,
    setting,
    nameOf(read),
    subjectOf(read),
    page,
  );
  if (!differences.length && !thread.offset) return answerInsights(read, intent, means);
  const insights = [...differences, ...similarities.slice(0, ALIKE.shown)].map(({ insight }) => insight);
  return {
    insights,
    sources,
    notes: notes.filter((note) => !/neither list|shown to be alike/.test(note)),
    nextOffset: differences.length === page.limit ? thread.offset + page.limit : undefined,
  };
};
