import type { Models } from "../../models.js";
import { type SearchIndex, searchIndexOf } from "../../search/search-index.js";
import type { Context, Reading } from "../part.js";
import { readPeople } from "../people/read-people.js";
import type { Match } from "../scoring/match.js";
import { ACCEPTED } from "../scoring/score.js";
import { parseOf, readingOf } from "../structure/parse.js";
import { readCondition } from "../structure/read-condition.js";
import type { Token } from "../wording/tokens.js";
import { lacksWitness } from "./bars.js";
import { ableToMeasure } from "./proposals.js";
import { rewordingsOf } from "./rewordings.js";
import { type Listed, shortlistFor } from "./shortlist.js";

export type Worded = Reading & { match: Match };

/** One wording of a doubt, the questions that are most like it, and the readings of its words alone that were accepted. */
export interface Scene {
  tokens: readonly Token[];
  shortlist: readonly Listed[];
  accepted: readonly Worded[];
}

/** A reading by the words alone that is this close to their best is weighed beside it. */
const RIVAL = 0.1;
const MOST_ACCEPTED = 3;
/** Words that match this well need no others. */
const PLAIN_WORDS = 0.9;

async function sceneOf(tokens: readonly Token[], context: Context, index: SearchIndex): Promise<Scene | undefined> {
  const [part] = parseOf(tokens, readPeople(tokens, context) ?? readCondition(tokens, context)).parts;
  const best = readingOf(part!);
  if (best && (!best.match || lacksWitness(best.match))) return undefined;
  const accepted = part!.readings
    .filter((reading): reading is Worded => reading.match !== undefined && !reading.obstacle)
    .filter(({ score }) => best && score >= Math.max(ACCEPTED, best.score - RIVAL))
    .filter(({ question }, at, all) => all.findIndex((other) => other.question === question) === at)
    .slice(0, MOST_ACCEPTED);
  const all = await shortlistFor(
    tokens,
    context.dataset,
    index,
    accepted.map(({ match }) => match.profile.question),
  );
  const shortlist = best ? all : ableToMeasure(tokens, all);
  return { tokens, shortlist, accepted };
}

/** Of some words as typed, and then as the glossary puts them. None where they are read by rule, or in another way that the model cannot weigh. */
export async function scenesOf(tokens: readonly Token[], context: Context, models: Models): Promise<Scene[]> {
  const index = await searchIndexOf(context.dataset, models);
  const typed = await sceneOf(tokens, context, index);
  if (!typed) return [];
  const rewordings = typed.accepted.some(({ score }) => score >= PLAIN_WORDS)
    ? []
    : await rewordingsOf(tokens, typed.shortlist[0], index);
  const others = await Promise.all(rewordings.map((words) => sceneOf(words, context, index)));
  return [typed, ...others.filter((scene) => scene !== undefined)];
}
