import type { Means } from "../analysis/insights/answer-prompt.js";
import type { Survey } from "../engine/engine.js";
import { BY_LOCATION } from "../language/question/breakdown.js";
import { topicFit } from "../language/topics/find-topics.js";
import {
  doingsOf,
  filledIn,
  type Interpretation,
  type Outline,
  outline,
  reconsidered,
  type Turn,
} from "./interpret.js";

/** What reading the audiences shows. Each is from 0 to 1. */
interface Read {
  groups: number;
  confidence: number;
  doers: number;
}

/** An audience that is read this surely is not worth reading again in another dataset. */
const SURE = 0.75;
/** This many questions on a topic cover it fully. */
const BROAD = 5;

/** A missing place counts most, so that a refusal comes from the data on that place. */
function fitOf({ thread, setting, topic, breakdown }: Outline, read: Read, current?: Survey): number {
  const { waves, locations } = setting.survey.dataset;
  const questions = topic.kind === "topic" ? topic.matches.flatMap((match) => match.questions).length : 0;
  const covered = topic.kind !== "uncovered" || read.doers > 0;
  const canVary =
    (thread.intent !== "trend" || waves.length > 1) && (thread.breakdown !== BY_LOCATION || locations.length > 1);
  const parts: [worth: number, held: boolean | number][] = [
    [5, !setting.lacking],
    [2, covered && read.groups === 1 && breakdown?.kind !== "uncovered"],
    [1, covered],
    [1, topicFit(topic)],
    [1, read.groups],
    [0.5, breakdown ? Math.min(1, 2 * topicFit(breakdown)) : 0],
    [0.5, canVary],
    [0.4, !setting.inaccessibleLocations.length],
    [0.3, read.confidence],
    [0.3, read.doers],
    [0.15, Math.min(1, questions / BROAD)],
    [0.15, setting.survey === current],
  ];
  return parts.reduce((sum, [worth, held]) => sum + worth * Number(held), 0);
}

function readOf({ groups, doers }: Interpretation): Read {
  const confidences = groups.map((group) => ("audience" in group ? group.confidence : 0));
  return {
    groups: Number(groups.every((group) => "audience" in group)),
    confidence: Math.min(1, ...confidences),
    doers: Number(doers !== undefined),
  };
}

/** The reading of the dataset that covers a turn best. Audiences are slow to read, so only those that can still win read them. */
export async function bestReading(
  surveys: readonly Survey[],
  turn: Turn,
  means: Means,
  current?: Survey,
): Promise<Interpretation | undefined> {
  const outlines = await Promise.all(surveys.map((survey) => outline(survey, turn, means)));
  const hopes = outlines.map((outlined) => {
    const atBest = { groups: 1, confidence: 1, doers: Number(doingsOf(outlined.thread).length > 0) };
    return { outlined, ceiling: fitOf(outlined, atBest, current) };
  });
  let best: { read: Interpretation; fit: number } | undefined;
  for (const { outlined, ceiling } of hopes.sort((a, b) => b.ceiling - a.ceiling)) {
    if (best && best.fit >= ceiling) break;
    const read = await filledIn(outlined, turn, means);
    const shown = readOf(read);
    const fit = fitOf(read, shown.confidence >= SURE ? { ...shown, confidence: 1 } : shown, current);
    if (!best || fit > best.fit) best = { read, fit };
  }
  return best && reconsidered(best.read, turn, means);
}
