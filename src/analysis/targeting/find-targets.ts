import type { TopicReading } from "../../language/readings.js";
import { demographicsOf } from "../../language/topics/demographics.js";
import { sumOf } from "../../stats/weights.js";
import { slicesHolding, slicesReached } from "../../survey/coverage.js";
import type { Dataset } from "../../survey/dataset.js";
import type { Question } from "../../survey/question.js";
import type { Audience } from "../../survey/records.js";
import { questionsIn } from "../../survey/resolve-expression.js";
import { slicesInScope } from "../../survey/scope.js";
import { counted } from "../../survey/text.js";
import { discoveredAudience } from "../audiences/discovered.js";
import { sized } from "../audiences/sized.js";
import { audienceSize } from "../figures/audience-size.js";
import { baseOf } from "../figures/expression-figure.js";
import { reaches } from "../figures/minimum-base.js";
import { partOf } from "../figures/part.js";
import { frameOf } from "../figures/query.js";
import type { Means } from "../insights/answer-prompt.js";
import { notCovered, type SoftFailure, tooSmall } from "../insights/failures.js";
import { lackingNote } from "../insights/notes.js";
import { subjectsOf } from "../insights/subjects.js";
import type { Setting } from "../setting.js";
import { type Sources, sourcesOf } from "../sources.js";
import { approximationNotes } from "../wording/caveats.js";
import { groupPhrase } from "../wording/group.js";
import { confirmed, type Target } from "./confirm.js";
import { membersOf } from "./refine.js";
import { searchGroups } from "./search.js";
import { traitsFor } from "./traits.js";

export interface TargetOptions {
  /** What groups may be defined on; by default, demographics and location. */
  topic?: { prompt: string; reading: TopicReading };
  limit: number;
  seed: number;
}

export interface Targets {
  targets: Target[];
  sources: Sources;
  notes: string[];
  failure?: SoftFailure;
}

/** The search takes about this many respondents at most; for a rare behaviour, enough to hold so many who have it. */
const SEARCHED = { respondents: 50_000, doers: 2000 };

function candidatesOf(dataset: Dataset, reading?: TopicReading): Question[] {
  if (reading?.kind === "topic" || (reading?.kind === "profile" && !reading.favoured.length)) {
    return subjectsOf(dataset, reading).map(({ question }) => question);
  }
  const traits = reading?.kind === "profile" ? reading.favoured : demographicsOf(dataset);
  // Campaigns are bought by age, so a year of birth is only a stand-in for it.
  return traits.some(({ role }) => role === "age") ? traits.filter(({ role }) => role !== "birthYear") : traits;
}

function verdictNote(found: number, held: number, traits: number): string {
  if (!found) return `No simple group stands out on the ${counted(traits, "question")} searched.`;
  if (!held) return "Nothing holds up: what stood out in one half of the sample did not do so clearly in the other.";
  const failed = found > held ? ` ${counted(found - held, "other")} did not hold up.` : "";
  return `The groups were found on one half of the sample, and these figures come only from the other half, so other tools will differ a little.${failed} Groups may overlap, so their reaches do not add up.`;
}

/** The few simple groups in which the setting's first audience is most concentrated. It stores them as audiences. */
export async function findTargets({ view, signal }: Means, setting: Setting, options: TargetOptions): Promise<Targets> {
  const { survey, scope, lacking } = setting;
  const { dataset } = survey;
  const { topic, limit, seed } = options;
  const behaviour = setting.audiences[0]!;
  const { expression } = behaviour;
  const within = slicesInScope(dataset, scope, slicesReached(dataset, expression, slicesHolding(dataset, expression)));
  const sources = sourcesOf(dataset, lacking ? [] : within, [behaviour], [topic?.prompt ?? "demographics"]);
  const failed = (failure: SoftFailure): Targets => ({ targets: [], sources, notes: [], failure });
  if (lacking) return failed({ error: "scope_unavailable", message: lacking });
  if (topic?.reading.kind === "uncovered") return failed(notCovered(dataset, topic.prompt, topic.reading.nearest));
  if (!within.length)
    return failed({ error: "topic_not_in_scope", message: (await sized(behaviour, setting, signal)).note });
  const frame = { ...frameOf(dataset, within), within, signal };
  const { sample = 0, effectiveBase = 0 } = await audienceSize(survey, expression, frame.scope, signal, within);
  if (!reaches(effectiveBase, dataset.settings.minimumBase)) return failed(tooSmall(dataset, [behaviour]));

  const respondents = sumOf(within.map((slice) => slice.respondents));
  const to = Math.min(0.5, Math.max(SEARCHED.respondents / respondents, SEARCHED.doers / sample));
  // Nothing that is counted in the search is shown, so nothing need be withheld from it.
  const seen = partOf({ ...survey, forReader: false }, { seed, from: 0, to });
  const based = { ...frame, base: baseOf(dataset, expression) };
  const traits = await traitsFor(seen, behaviour, candidatesOf(dataset, topic?.reading), based);
  const places = topic?.reading.kind !== "topic";
  const found = await searchGroups({ survey: seen, frame: based, behaviour: expression, traits, places }, limit);
  const groups = found.map((conditions): Audience => {
    const phrase = groupPhrase(dataset, conditions);
    return discoveredAudience(view, dataset, membersOf(conditions)!, {
      name: phrase.replace(/^./, (first) => first.toUpperCase()),
      phrase,
    });
  });

  const targets = await confirmed(partOf(survey, { seed, from: 0.5, to: 1 }), behaviour, groups, frame);
  await view.audiences.put(targets.map(({ audience }) => audience));
  const defining = [behaviour, ...targets.map(({ audience }) => audience)].flatMap((audience) =>
    questionsIn(dataset, audience.expression),
  );
  const notes = [
    verdictNote(found.length, targets.length, traits.length),
    lackingNote(setting),
    ...approximationNotes(defining),
  ];
  return { targets, sources, notes: notes.filter((note) => note !== undefined) };
}
