import type { Dataset } from "../../src/survey/dataset.js";
import type { Server } from "./server.js";

/** What one user asks. */
export interface Errand {
  place: string;
  audience: string;
  topic: string;
}

const TOPICS = 200;
const PHRASINGS = ["", "tell me about ", "what about ", "attitudes to "];

/** Random places and audiences, with topics drawn from 200 in the dataset's own words. */
export function errandsFor(dataset: Dataset, random: () => number): () => Errand {
  const labels = dataset.questions.filter(({ role, fieldwork }) => !role && !fieldwork).map(({ label }) => label);
  const topics = PHRASINGS.flatMap((lead) => labels.map((label) => lead + label)).slice(0, TOPICS);
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)]!;
  return () => {
    const youngest = 16 + Math.floor(random() * 30);
    const ages = `${youngest} to ${youngest + 12 + Math.floor(random() * 15)}`;
    const audience = `${pick(["women", "men", "people"])} aged ${ages}`;
    return { place: pick(dataset.locations).name, audience, topic: pick(topics) };
  };
}

/** Filters, audience, insights and then one insight's table. It stops early where a step finds nothing. */
export async function runChain(call: Server["call"], { place, audience, topic }: Errand): Promise<boolean> {
  type Scope = { location_codes: string[]; wave_codes: string[] };
  const { global_filters } = await call<{ global_filters: Scope }>("global_filters", { prompt: `in ${place}` });
  const scope = { location_codes: global_filters.location_codes, wave_codes: global_filters.wave_codes };
  const { audiences } = await call<{ audiences: { id: string }[] }>("audience_generation", {
    audiences: [audience],
    ...scope,
  });
  if (!audiences[0]) return false;
  const asked = { prompts: [topic], enforced_audiences: [audiences[0].id], ...scope };
  const { results } = await call<{ results: { insights?: { id: string }[] }[] }>("generate_insights", asked);
  const insight = results[0]?.insights?.[0];
  if (insight) await call("explore_insight", { insight_id: insight.id });
  return insight !== undefined;
}
