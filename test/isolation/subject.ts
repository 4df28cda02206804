/** What a request is about: everything that a caller can name. */
export interface Subject {
  dataset?: string;
  location?: string;
  wave?: string;
  /** A question and one of its answers, as codes, and the question in words. */
  question: string;
  answer: string;
  topic: string;
  /** An audience in words, and as an expression. */
  people: string;
  expression: object;
  audienceId?: string;
  savedId?: string;
  insightId?: string;
  chatId?: string;
}

const listOf = (item?: string): string[] | undefined => (item ? [item] : undefined);

export function scopeOf({ dataset, location, wave }: Subject) {
  return { dataset_codes: listOf(dataset), location_codes: listOf(location), wave_codes: listOf(wave) };
}

export function platformScopeOf({ dataset, location, wave }: Subject) {
  return { dataset, locations: listOf(location), waves: listOf(wave) };
}

export function promptsOf({ topic, people, location, wave }: Subject): string[] {
  const scope = [location, wave].map((part) => (part ? ` in ${part}` : "")).join("");
  return [
    `${topic} of ${people}${scope}`,
    `How many ${people} are there${scope}?`,
    `What share of women are ${people}${scope}?`,
    `Who are ${people}${scope}?`,
    `How has ${topic} of ${people} changed${scope}?`,
    `Compare ${people} with men on ${topic}${scope}`,
    `${topic} of ${people} by gender${scope}`,
  ];
}

/** Makes records about a subject as one caller, and adds their ids to it. */
export async function withIds(subject: Subject, client): Promise<Subject> {
  const { expression, people, topic } = subject;
  const scope = scopeOf(subject);
  const define = async (more: object) => (await client.call("define_audience", { expression, ...scope, ...more })).id;
  const [audienceId, savedId] = [await define({}), await define({ name: `Key ${people}`, save: true })];
  const { results } = await client.call("generate_insights", { prompts: [topic], ...scope });
  const chat = await client.post("/v1/spark-api/generic", { prompt: topic, docked_audiences: [audienceId] });
  return { ...subject, audienceId, savedId, insightId: results[0].insights[0]?.id, chatId: chat.chat_id };
}
