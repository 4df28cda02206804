import { join } from "node:path";
import { runCommand } from "../command.js";
import { scratchFolder } from "../scratch.js";
import { PROFILE_PROMPT } from "../serving/insights.js";
import type { Errand } from "./errand.js";

type Job = (errand: Errand) => Promise<unknown>;

/** By name, and after a comma any remark that tells two uses apart. */
type Uses<Given> = Record<string, (errand: Errand) => Given>;

const bannered = ({ questions, banner }: Errand): object => ({ rows: questions, columns: [banner, { by: "wave" }] });

const TOOLS: Uses<object> = {
  list_skills: () => ({}),
  get_skills: () => ({ skill_keys: ["gwi-dictionary"] }),
  list_datasets: () => ({}),
  explore_datasets: ({ dataset }) => ({ dataset_codes: [dataset], length: "verbose" }),
  global_filters: ({ place }) => ({ prompt: `in ${place}, latest wave` }),
  explore_taxonomy: ({ topic }) => ({ prompt: topic }),
  search_audiences: ({ description }) => ({ query: description }),
  audience_generation: ({ description }) => ({ audiences: [description] }),
  generate_insights: ({ topic, audiences }) => ({ prompts: [topic], enforced_audiences: audiences.slice(0, 1) }),
  "generate_insights, a profile": ({ audiences }) => ({
    prompts: [PROFILE_PROMPT],
    enforced_audiences: audiences.slice(0, 1),
  }),
  explore_insight: ({ insight }) => ({ insight_id: insight }),
  define_audience: ({ expression }) => ({ expression: { ...expression, not: true } }),
  save_audience: ({ audiences }) => ({ id: audiences[1] }),
  list_audiences: () => ({}),
  crosstab: bannered,
  "compare_audiences, on the whole survey": ({ audiences }) => ({ audiences }),
  trend: ({ topic }) => ({ topic }),
  "trend, of the whole survey": ({ audiences }) => ({ audience: audiences[0] }),
  find_audiences: ({ audiences }) => ({ audience: audiences[0] }),
  "find_audiences, on the whole survey": ({ audiences }) => ({ audience: audiences[0], whole_survey: true }),
  segment: ({ questions }) => ({ questions }),
  chat_gwi: ({ topic, place }) => ({ prompt: `${topic} in ${place}` }),
  explore_insight_gwi: ({ insight }) => ({ insight_id: insight }),
  search: ({ topic }) => ({ query: topic }),
  fetch: ({ insight }) => ({ id: insight }),
  delete_audience: ({ audiences }) => ({ id: audiences[1] }),
};

const GETS: Uses<string> = {
  "/health": () => "/health",
  "/metrics": () => "/metrics",
  "/openapi.json": () => "/openapi.json",
  "/api/starter-questions": ({ dataset }) => `/api/starter-questions?dataset=${dataset}`,
  "/v1/spark-api/generic/insights/{id}": ({ insight }) => `/v1/spark-api/generic/insights/${insight}`,
  "/v2/saved/audiences": () => "/v2/saved/audiences",
  "/api/exports/insights/{id}.xlsx": ({ insight }) => `/api/exports/insights/${insight}.xlsx`,
  "/, the web app's page": () => "/",
  "/api/app/overview": () => "/api/app/overview",
  "/api/app/datasets/{code}/questions": ({ dataset }) => `/api/app/datasets/${dataset}/questions`,
  "/api/app/insights/{id}": ({ insight }) => `/api/app/insights/${insight}`,
};

const POSTS: Uses<object> = {
  "/v1/spark-api/generic": ({ topic, description }) => ({ prompt: `Among ${description}: ${topic}` }),
  "/v2/query/stats": ({ questions, expression }) => ({ question: questions[0], audiences: [{ id: "a", expression }] }),
  "/v2/query/crosstab": ({ expression }) => ({ rows: [{ id: "a", expression }], columns: [{ id: "b", expression }] }),
  "/v2/query/intersection": ({ expression }) => ({
    audiences: { row: { id: "a", expression }, column: { id: "b", expression } },
  }),
  "/v2/query/audience_wave_counts": ({ expression }) => ({ expression }),
  "/api/exports/crosstab.xlsx": bannered,
  "/api/exports/crosstab.csv": bannered,
};

const COMMANDS: Uses<string[]> = {
  "--help": () => [],
  "datasets list": () => [],
  "datasets describe": ({ dataset }) => [dataset],
  ask: ({ topic, description }) => [`Among ${description}: ${topic}`],
  table: ({ questions, dataset }) => [questions[0]!, "--dataset", dataset],
  crosstab: ({ questions, banner }) => [...questions, "--by", banner],
  "crosstab --all, to a workbook": ({ banner }) => ["--by", banner, "--out", join(scratchFolder(), "book.xlsx")],
  trend: ({ topic }) => [topic],
  compare: ({ expression, place }) => [JSON.stringify({ expression }), JSON.stringify({ location: place })],
  "find-audiences": ({ audiences }) => ["--audience", audiences[0]!],
  segment: ({ questions }) => questions.flatMap((code) => ["--question", code]),
  "audiences list": () => [],
  "token list": () => [],
  audit: () => [],
  backup: () => [join(scratchFolder(), "backup")],
};

function jobsOf<Given>(
  kind: string,
  uses: Uses<Given>,
  run: (errand: Errand, name: string, given: Given) => Promise<unknown>,
): [string, Job][] {
  return Object.entries(uses).map(([use, givenFor]) => [
    `${kind} ${use}`,
    (errand) => run(errand, use.split(",")[0]!, givenFor(errand)),
  ]);
}

export const JOBS: [string, Job][] = [
  ...jobsOf("Tool", TOOLS, ({ server }, name, args) => server.call(name, args)),
  ...jobsOf("GET", GETS, ({ server }, _, path) => server.get(path)),
  ...jobsOf("POST", POSTS, ({ server }, path, body) => server.post(path, body)),
  ...jobsOf("overindex", COMMANDS, ({ home }, name, args) => runCommand(home, [...name.split(" "), ...args])),
];
