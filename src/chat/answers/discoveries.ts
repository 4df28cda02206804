import { findSegments } from "../../analysis/segments/find-segments.js";
import { findTargets } from "../../analysis/targeting/find-targets.js";
import { quoted } from "../../analysis/wording/labels.js";
import { percent } from "../../analysis/wording/numbers.js";
import type { Audience } from "../../survey/records.js";
import type { Suggestion } from "../contract.js";
import { intersection, ownAudience } from "../groups.js";
import type { Interpretation } from "../interpret.js";
import { locationsOf } from "../thread.js";
import { answerInsights } from "./insights.js";
import { type Answerer, failed, type Outcome } from "./outcome.js";
import { nameOf } from "./subject.js";

// Groups that the data suggests. Their figures are told in the message, and each can then be asked about.

const SEED = 1;
const TARGETS = 3;

function profileOf({ id, name, dataset }: Audience, { thread }: Interpretation): Suggestion {
  const reading = {
    dataset,
    audiences: [id],
    topic: "",
    locations: locationsOf(thread),
    waves: thread.waves,
    breakdown: null,
  };
  return { label: name, prompt: "What makes them different?", reading: { ...reading, intent: "profile" } };
}

function oneAtATime(read: Interpretation, prompt: string): Outcome {
  const { topic, intent } = read.thread;
  const suggestions = read.setting.audiences.map((audience) => {
    const { label, reading } = profileOf(audience, read);
    return { label, prompt, reading: { ...reading, topic, intent } };
  });
  return { error: "too_many_groups", lead: ["That takes one audience at a time: say which."], suggestions };
}

export const answerTargets: Answerer = async (read, _, means) => {
  const { setting, doers, thread } = read;
  const { dataset } = setting.survey;
  const [group, ...others] = setting.audiences;
  if (others.length)
    return oneAtATime(read, thread.behaviour ? `Who is most likely to ${thread.behaviour}?` : "Who should I target?");
  const wanted = thread.topic ? doers && (group ? intersection(dataset, group, doers) : doers) : group;
  if (!wanted) {
    const unread = thread.topic ? `Nothing in the survey identifies the people meant by ${quoted(thread.topic)}. ` : "";
    return { error: "audience_not_found", lead: [`${unread}Say what they do, as in “who is most likely to…”.`] };
  }
  const audiences = [ownAudience(means.view, dataset, wanted)];
  const { targets, sources, notes, failure } = await findTargets(
    means,
    { ...setting, audiences },
    { limit: TARGETS, seed: SEED },
  );
  if (doers && !failure && !targets.length) {
    const overall = await answerInsights(read, "share", means);
    return { ...overall, lead: [...notes.slice(0, 1), ...(overall.lead ?? [])] };
  }
  const suggestions = targets.map(({ audience }) => profileOf(audience, read));
  return { lead: targets.map(({ text }) => text), sources, notes, suggestions, ...failed(failure) };
};

export const answerSegments: Answerer = async (read, _, means) => {
  const { setting, topic, thread } = read;
  if (setting.audiences.length > 1) return oneAtATime(read, "Segment them");
  if (!thread.topic)
    return {
      error: "topic_not_covered",
      lead: ["Say what to segment them on, as in “segment them by their interests”."],
    };
  const { segments, sources, notes, failure } = await findSegments(means, setting, nameOf(read), topic, { seed: SEED });
  const lead = segments.map(({ audience, percentage, profile, demographics }) =>
    [
      `Segment ${quoted(audience.name)}${percentage === undefined ? "" : ` (${percent(percentage)})`}:`,
      ...profile,
      ...demographics,
    ].join(" "),
  );
  return {
    lead,
    sources,
    notes,
    suggestions: segments.map(({ audience }) => profileOf(audience, read)),
    ...failed(failure),
  };
};
