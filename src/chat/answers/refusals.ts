import type { Means } from "../../analysis/insights/answer-prompt.js";
import { notCovered } from "../../analysis/insights/failures.js";
import { quoted } from "../../analysis/wording/labels.js";
import { wordsOnlyNote } from "../../language/models.js";
import type { TopicMatch } from "../../language/readings.js";
import type { Corrections, Suggestion } from "../contract.js";
import { ownAudience, type Unread } from "../groups.js";
import type { Interpretation } from "../interpret.js";
import { starterQuestions } from "../starters.js";
import { locationsOf } from "../thread.js";
import type { Outcome } from "./outcome.js";

const MOST_SUGGESTIONS = 5;

/** A suggestion spells out the whole reading, so it means the same inside the conversation and outside it. */
export function suggestion(
  prompt: string,
  { thread, setting, groups }: Interpretation,
  label: string,
  change: Corrections,
): Suggestion {
  const reading: Corrections = {
    dataset: setting.survey.dataset.code,
    audiences: groups.map((group) => ("audience" in group ? group.audience.id : group.text)),
    topic: thread.topic,
    locations: locationsOf(thread),
    waves: thread.waves,
    intent: thread.intent,
    breakdown: thread.breakdown ?? null,
  };
  return { label, prompt, reading: { ...reading, ...change } };
}

function refuseScope(prompt: string, read: Interpretation): Outcome {
  const { survey, scope, inaccessibleLocations, lacking } = read.setting;
  const lacksPlace = inaccessibleLocations.length > 0 && !scope.locations.length;
  const { locations, waves } = survey.dataset;
  const suggestions = lacksPlace
    ? locations.map(({ code, name }) => suggestion(prompt, read, name, { locations: [code] }))
    : waves.toReversed().map(({ code, name }) => suggestion(prompt, read, name, { waves: [code] }));
  return { error: "scope_unavailable", lead: [lacking!], suggestions: suggestions.slice(0, MOST_SUGGESTIONS) };
}

async function refuseGroups(
  prompt: string,
  read: Interpretation,
  unread: readonly Unread[],
  { view }: Means,
): Promise<Outcome> {
  const [first] = unread;
  const nearest = first!.nearest.map((candidate) => ownAudience(view, read.setting.survey.dataset, candidate));
  await view.audiences.put(nearest);
  const instead = (id: string): string[] =>
    read.groups.map((group) => (group === first ? id : "audience" in group ? group.audience.id : group.text));
  const lead = unread.map(({ text, refusal }) => `There are no figures for ${quoted(text)}. ${refusal}`);
  const hint = nearest.length
    ? [`The nearest audiences are: ${nearest.map(({ name }) => quoted(name)).join("; ")}.`]
    : [];
  return {
    error: "audience_not_found",
    lead: [...lead, ...hint],
    suggestions: nearest.map(({ id, name }) => suggestion(prompt, read, name, { audiences: instead(id) })),
  };
}

function refuseTopic(
  prompt: string,
  read: Interpretation,
  part: "topic" | "breakdown",
  nearest: readonly TopicMatch[],
): Outcome {
  const { error, message } = notCovered(read.setting.survey.dataset, read.thread[part]!, nearest);
  const suggestions = nearest.map(({ label, code }) => suggestion(prompt, read, label, { [part]: code }));
  return { error, lead: [message], suggestions };
}

async function offerStarters({ setting: { survey } }: Interpretation, means: Means): Promise<Outcome> {
  const starters = await starterQuestions(survey, means);
  const reading = { dataset: survey.dataset.code };
  return {
    error: "no_question",
    lead: [
      "That names no topic and no audience.",
      ...(starters.length ? [`You could ask: ${starters.slice(0, 2).join(" Or: ")}`] : []),
    ],
    suggestions: starters.map((prompt) => ({ label: prompt, prompt, reading })),
  };
}

/** Says what the dataset lacks, with the nearest things that it has. `rival` is another dataset's complete reading. */
export async function refuse(
  prompt: string,
  read: Interpretation,
  means: Means,
  rival?: Interpretation,
): Promise<Outcome> {
  const { setting, groups, topic, breakdown } = read;
  const unread = groups.filter((group) => "refusal" in group);
  let outcome: Outcome;
  if (!read.asks && !setting.lacking) outcome = await offerStarters(read, means);
  else if (setting.lacking) outcome = refuseScope(prompt, read);
  else if (unread.length) outcome = await refuseGroups(prompt, read, unread, means);
  else if (breakdown?.kind === "uncovered") outcome = refuseTopic(prompt, read, "breakdown", breakdown.nearest);
  else outcome = refuseTopic(prompt, read, "topic", topic.kind === "uncovered" ? topic.nearest : []);
  const notes = [setting.lacking ? undefined : await wordsOnlyNote(means.models)];
  if (!rival) return { ...outcome, notes };
  await means.view.audiences.put(rival.setting.audiences.filter(({ type }) => type === "generated"));
  const { name, code } = rival.setting.survey.dataset;
  return {
    ...outcome,
    notes: [...notes, `${name} (${code}) does cover this: ask it there, or in a new chat.`],
    suggestions: [suggestion(prompt, rival, `Ask ${name}`, {}), ...(outcome.suggestions ?? [])],
  };
}
