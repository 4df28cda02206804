import { answerTopic, type Means } from "../analysis/insights/answer-prompt.js";
import { tooSmall } from "../analysis/insights/failures.js";
import type { Ranking } from "../analysis/insights/score.js";
import type { Setting } from "../analysis/setting.js";
import { quoted } from "../analysis/wording/labels.js";
import { BY_LOCATION } from "../language/question/breakdown.js";
import type { Intent } from "../language/question/cues.js";
import type { TopicReading } from "../language/readings.js";
import { DEFAULT_SCOPE } from "../survey/scope.js";
import { type Sides, sidesByPlace, sidesByQuestion } from "./breakdown.js";
import { intersection, ownAudience } from "./groups.js";
import type { Interpretation } from "./interpret.js";
import { type Outcome, PAGE } from "./outcome.js";
import { sharesOf } from "./shares.js";
import { exactTopic, topicBehind } from "./subject.js";
import { answerTrends } from "./trends.js";

/** The kind of answer that a turn gets, once what it left unsaid is filled in. */
export function intentOf({ thread, setting, breakdown }: Interpretation): Intent {
  const { intent, topic } = thread;
  if (intent && !/^(?:comparison|profile|differences)$/.test(intent)) return intent;
  if (!topic && breakdown) return "distribution";
  if (setting.audiences.length > 1 || thread.breakdown) return "comparison";
  if (!topic) return "profile";
  return setting.audiences.length ? "differences" : "preference";
}

async function sidesOf(
  { thread, setting, breakdown }: Interpretation,
  signal?: AbortSignal,
): Promise<Sides | undefined> {
  if (thread.breakdown === BY_LOCATION) return { sides: sidesByPlace(setting.survey.dataset, thread.places) };
  if (breakdown?.kind !== "topic" || !thread.topic) return undefined;
  return sidesByQuestion(setting, breakdown.matches[0]!.questions[0]!, signal);
}

/** The setting with each audience split into the sides of the breakdown. */
function splitInto(setting: Setting, { sides }: Sides, { thread }: Interpretation, { view }: Means): Setting {
  const { dataset } = setting.survey;
  const parts = setting.audiences.length
    ? setting.audiences.flatMap((whole) => sides.map((side) => intersection(dataset, whole, side)))
    : sides;
  const besideOthers =
    thread.breakdown === BY_LOCATION && thread.places.length === 1 && setting.scope.locations.length === 1;
  const scope = besideOthers ? { ...setting.scope, locations: DEFAULT_SCOPE.locations } : setting.scope;
  return { ...setting, scope, audiences: parts.map((part) => ownAudience(view, dataset, part)) };
}

function subjectOf({ thread, topic, doers, breakdown, setting }: Interpretation): TopicReading {
  const { dataset } = setting.survey;
  if (doers) return exactTopic(dataset, doers.expression) ?? topicBehind(dataset, doers.expression);
  // "Break them down by age" asks for their ages.
  return !thread.topic && breakdown ? breakdown : topic;
}

function rankingOf(intent: Intent, subject: TopicReading): Ranking {
  if (intent === "distribution" && subject.kind === "topic") {
    const [best] = subject.matches;
    return best!.questions.length > 1 || best!.questions[0]!.type === "multi" ? "share" : "distribution";
  }
  return intent === "preference" ? "share" : "difference";
}

async function answerInsights(read: Interpretation, setting: Setting, means: Means): Promise<Outcome> {
  const { thread, doers } = read;
  const subject = subjectOf(read);
  const ranking = rankingOf(intentOf(read), subject);
  const limit = ranking === "distribution" ? PAGE.distribution : PAGE.usual;
  const inexact = doers && !exactTopic(setting.survey.dataset, doers.expression);
  const [answer, shares] = await Promise.all([
    answerTopic(means, setting, thread.topic || "profile", subject, { ranking, limit, offset: thread.offset }),
    inexact ? sharesOf(setting, doers, thread.behaviour!, means.signal) : [],
  ]);
  const { insights, hasMore, sources, failure, notes } = answer;
  const unmatched = thread.behaviour && !doers && !failure;
  return {
    insights,
    hasMore,
    sources,
    error: shares.length ? undefined : failure?.error,
    lead: shares.length || !failure ? shares : [failure.message],
    notes: [
      unmatched ? `No answer says exactly ${quoted(thread.behaviour!)}, so these are the nearest findings.` : undefined,
      ...notes,
    ],
  };
}

/** Answers a turn whose every part the dataset has. */
export async function answer(read: Interpretation, means: Means): Promise<Outcome> {
  const { dataset } = read.setting.survey;
  const sides = await sidesOf(read, means.signal);
  if (sides && !sides.sides.length) {
    const { error, message } = tooSmall(dataset, read.setting.audiences);
    return { error, lead: [message] };
  }
  const setting = sides ? splitInto(read.setting, sides, read, means) : read.setting;
  const outcome =
    intentOf(read) === "trend"
      ? await answerTrends(read, setting, subjectOf(read), means)
      : await answerInsights(read, setting, means);
  await means.view.audiences.put(setting.audiences.filter(({ type }) => type === "generated"));
  return { ...outcome, notes: [...(outcome.notes ?? []), sides?.note] };
}
