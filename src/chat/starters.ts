import { readyMadeAudiences } from "../analysis/audiences/ready-made.js";
import type { Means } from "../analysis/insights/answer-prompt.js";
import { findInsights } from "../analysis/insights/find-insights.js";
import type { Survey } from "../engine/engine.js";
import type { Dataset } from "../survey/dataset.js";
import { oncePer } from "../survey/once-per.js";
import type { Question } from "../survey/question.js";
import { coverageOf, DEFAULT_SCOPE } from "../survey/scope.js";
import { interpret } from "./interpret.js";

const LONGEST_TOPIC = 50;
const TRIES = 3;

/** Ways to ask, each with what it needs of a question. */
const TEMPLATES: { ask(topic: string, whom: string): string; needs?: "waves" | "locations" }[] = [
  { ask: (topic, whom) => `What do ${whom} say about “${topic}”?` },
  { ask: (topic) => `Compare men and women on “${topic}”` },
  { ask: (topic) => `How has “${topic}” changed over time?`, needs: "waves" },
  { ask: (topic) => `How does “${topic}” differ by age?` },
  { ask: (topic) => `How does “${topic}” differ by location?`, needs: "locations" },
  { ask: (topic) => `What do people say about “${topic}”?` },
];

/** The most widely asked first, with short labels and one item of each grid. */
const topicsOf = oncePer((dataset: Dataset): Question[] => {
  const plain = dataset.questions.filter(
    ({ role, fieldwork, routedFrom, derivedFrom, label, answers }) =>
      !role &&
      !fieldwork &&
      !routedFrom &&
      !derivedFrom &&
      label.length <= LONGEST_TOPIC &&
      /\s/.test(label) &&
      answers.length > 1,
  );
  const firsts = plain.filter(({ grid }, at) => !grid || plain[at - 1]?.grid?.code !== grid.code);
  const widest = Math.max(0, ...firsts.map(({ askedIn }) => askedIn.length));
  const wide = firsts.filter(({ askedIn }) => askedIn.length === widest);
  return wide.length >= TEMPLATES.length ? wide : firsts;
});

async function isAnswered(survey: Survey, prompt: string, means: Means): Promise<boolean> {
  const { complete, topic, setting } = await interpret(survey, { prompt, known: [] }, means);
  if (!complete || topic.kind === "uncovered") return false;
  const found = await findInsights(survey, {
    prompt,
    topic,
    audiences: setting.audiences,
    scope: DEFAULT_SCOPE,
    limit: 1,
  });
  return "insights" in found;
}

/** By whether they are a reader's, from whom more is withheld. Callers with other limits have another dataset. */
const remembered = oncePer((_: Dataset) => new Map<Survey["forReader"], string[]>());

/** A few questions to begin with, drawn from the dataset. Each has been tried, and nothing is stored. */
export async function starterQuestions(survey: Survey, means: Means): Promise<string[]> {
  const known = remembered(survey.dataset);
  const starters = known.get(survey.forReader) ?? (await findStarters(survey, means));
  known.set(survey.forReader, starters);
  return starters;
}

async function findStarters(survey: Survey, means: Means): Promise<string[]> {
  const { dataset } = survey;
  const topics = topicsOf(dataset);
  const groups = readyMadeAudiences(dataset).map(({ phrase }) => phrase);
  const whom =
    groups.find((phrase) => phrase === "Millennials") ?? groups.find((phrase) => phrase === "women") ?? "people";
  const covers = ({ askedIn }: Question, part: "waves" | "locations"): boolean =>
    coverageOf(
      dataset,
      dataset.slices.filter(({ id }) => askedIn.includes(id)),
    )[part].length > 1;
  const tried = TEMPLATES.map(({ ask, needs }, position) => {
    const from = Math.floor(((position + 0.5) * topics.length) / TEMPLATES.length);
    return topics
      .slice(from, from + TRIES)
      .filter((topic) => !needs || covers(topic, needs))
      .map(({ label }) => ask(label, whom));
  });
  const starters: string[] = [];
  for (const prompts of [[`What makes ${whom} different?`].filter(() => whom !== "people"), ...tried]) {
    for (const prompt of prompts) {
      if (!(await isAnswered(survey, prompt, means))) continue;
      starters.push(prompt);
      break;
    }
  }
  return [...new Set(starters)];
}
