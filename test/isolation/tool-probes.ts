import { promptsOf, type Subject, scopeOf } from "./subject.js";

const audiencesOf = ({ audienceId, expression, location }: Subject) => [
  { id: audienceId },
  { expression },
  ...(location ? [{ location }] : []),
];

export function crosstabsOf(subject: Subject): object[] {
  const { question, answer, expression, audienceId } = subject;
  const metrics = ["percentage", "index", "sample", "universe", "datapoint_percentage", "interval"];
  const common = { ...scopeOf(subject), metrics };
  return [
    { ...common, rows: [{ question, datapoints: [answer] }], columns: audiencesOf(subject) },
    { ...common, rows: ["*"], columns: [{ by: "location" }, { by: "wave" }], base_audience: { expression } },
    { ...common, rows: [question], base_audience: audienceId },
  ];
}

/** For each tool, arguments that bring up a subject in every way that the tool has. A new tool needs an entry. */
export const TOOL_PROBES: Record<string, (subject: Subject) => object[]> = {
  list_skills: () => [{}],
  get_skills: () => [{ skill_keys: ["dictionary"] }],
  list_datasets: () => [{}],
  explore_datasets: ({ dataset }) => [{ dataset_codes: [dataset ?? "drinks"], length: "verbose" }],
  global_filters: (s) => [
    { prompt: promptsOf(s)[0], dataset_codes: scopeOf(s).dataset_codes },
    { prompt: "everywhere in Asia and Europe, in the latest wave" },
    { prompt: s.topic, current_filters: { location_names: scopeOf(s).location_codes ?? null, wave_names: null } },
  ],
  explore_taxonomy: (s) => [
    { prompt: s.topic, ...scopeOf(s) },
    { prompt: s.answer, enforced_audiences: [s.audienceId] },
  ],
  search_audiences: (s) => [{ query: s.people, dataset_codes: scopeOf(s).dataset_codes }],
  audience_generation: (s) => [{ audiences: [s.people, `people who chose ${s.answer}`], ...scopeOf(s) }],
  generate_insights: (s) => [
    { prompts: [s.topic], ...scopeOf(s) },
    { prompts: [s.topic, "who are they?"], enforced_audiences: [s.audienceId], ...scopeOf(s) },
  ],
  explore_insight: (s) => [{ insight_id: s.insightId }],
  define_audience: (s) => [{ expression: s.expression, ...scopeOf(s) }],
  save_audience: (s) => [{ id: s.audienceId, name: "A copy" }],
  list_audiences: (s) => [{ dataset_codes: scopeOf(s).dataset_codes }],
  crosstab: crosstabsOf,
  trend: (s) => [
    { topic: s.topic, audience: s.audienceId, ...scopeOf(s) },
    { question: s.question, datapoint: s.answer, audience: { expression: s.expression }, ...scopeOf(s) },
    { size_of: { expression: s.expression }, ...scopeOf(s) },
  ],
  delete_audience: (s) => [{ id: s.savedId }],
};
