import { readyMadeAudiences } from "../src/analysis/audiences/ready-made.js";
import { installDemo } from "../src/demo/install-demo.js";
import { loadModels } from "../src/language/load-models.js";
import { OWNER, openStore } from "../src/store/store.js";
import { audienceGeneration } from "../src/tools/audience-generation.js";
import { compareAudiences } from "../src/tools/compare-audiences.js";
import { findAudiences } from "../src/tools/find-audiences.js";
import { segment } from "../src/tools/segment.js";
import type { Tool } from "../src/tools/tool.js";
import { trend } from "../src/tools/trend.js";
import { type Benchmark, medianTime, under } from "./report.js";
import { scratchFolder } from "./scratch.js";

const SEEDS = [1, 2, 3, 4, 5];

/** The median of five calls to each tool on the demo, with its wording embedded and its respondents loaded. */
export const run: Benchmark = async function* () {
  const home = scratchFolder();
  const store = await openStore({ home });
  await installDemo(store);
  const context = { view: store.view(OWNER), models: loadModels({ home }), publicUrl: "" };
  const [dataset] = await context.view.datasets();
  const ids = readyMadeAudiences(dataset!).map(({ id }) => id);
  const places = dataset!.locations.slice(0, 10).map(({ code }) => ({ location: code }));
  const described = await audienceGeneration.run({ audiences: ["people who use TikTok daily"] }, context);
  const audience = described.audiences[0]!.id;
  const cases: [work: string, Tool, given: object, limit?: number][] = [
    ["trend: a topic, within an audience", trend, { topic: "social media", audience }],
    ["trend: what moved most in the whole survey", trend, {}],
    ["compare_audiences: two audiences, whole survey", compareAudiences, { audiences: ids.slice(1, 3) }],
    [`compare_audiences: ${places.length} places, whole survey`, compareAudiences, { audiences: places }],
    ["find_audiences: demographics", findAudiences, { audience }],
    ["find_audiences: whole survey", findAudiences, { audience, whole_survey: true }],
    ["segment: a topic, choosing among two to six", segment, { topic: "social media" }, 2000],
  ];
  for (const [work, tool, given, limit = 200] of cases) {
    const call = (seed: number): Promise<unknown> => tool.run(tool.input.parse({ ...given, seed }), context);
    await call(0);
    yield under(work, await medianTime(SEEDS, call), limit);
  }
  await store.close();
};
