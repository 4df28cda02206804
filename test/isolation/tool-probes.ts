import { promptsOf, type Subject, scopeOf } from "./subject.js";

const MEN = { question: "gender", datapoints: ["Male"] };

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
    { ...common, rows: audiencesOf(subject).slice(0, 2), columns: [question] },
    { ...common, rows: [question], base_audience: audienceId },
  ];
}

export function chatsOf(subject: Subject): object[] {
  const { dataset, topic, question, people, audienceId, chatId } = subject;
  const { location_codes: locations, wave_codes: waves } = scopeOf(subject);
  return [
    ...promptsOf(subject).map((prompt) => ({ prompt, dataset })),
    { prompt: topic, docked_audiences: [audienceId] },
    { prompt: "And their occupation?", chat_id: chatId },
    {
      prompt: topic,
      reading: { dataset, audiences: [people], topic: question, locations, waves, breakdown: "location" },
    },
  ];
}

/** For each tool, arguments that bring up a subject in every way that the tool has. A new tool needs an entry. */
export const TOOL_PROBES: Record<string, (subject: Subject) => object[]> = {
  list_skills: () => [{}],
  get_skills: () => [{ skill_keys: ["gwi-dictionary"] }],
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
  compare_audiences: (s) => [
    { audiences: [s.audienceId, { expression: MEN }], topic: s.topic, ...scopeOf(s) },
    { audiences: [{ expression: s.expression }, { location: s.location ?? "France" }], ...scopeOf(s) },
  ],
  find_audiences: (s) => [
    { behaviour: s.people, ...scopeOf(s) },
    { audience: s.audienceId, topic: s.topic, ...scopeOf(s) },
  ],
  segment: (s) => [
    { questions: [s.question, "price", "taste", "health"], audience: s.audienceId, k: 2, ...scopeOf(s) },
    { topic: s.topic, audience: { expression: s.expression }, k: 2, ...scopeOf(s) },
  ],
  chat_gwi: (s) => chatsOf(s).slice(-3),
  explore_insight_gwi: (s) => [{ insight_id: s.insightId }],
  search: (s) => [{ query: promptsOf(s)[0] }],
  fetch: (s) => [{ id: s.insightId }],
  delete_audience: (s) => [{ id: s.savedId }],
};
