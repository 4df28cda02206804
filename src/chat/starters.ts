import { readyMadeAudiences } from "../analysis/audiences/ready-made.js";
import type { Means } from "../analysis/insights/answer-prompt.js";
import { headlinesOf } from "../analysis/insights/headlines.js";
import { answersOf } from "../analysis/wording/labels.js";
import { plainPredicate } from "../analysis/wording/predicate.js";
import type { Survey } from "../engine/engine.js";
import { demographicsOf } from "../language/topics/demographics.js";
import type { Records, View } from "../store/view.js";
import type { Dataset } from "../survey/dataset.js";
import { oncePer } from "../survey/once-per.js";
import type { Question } from "../survey/question.js";
import { answer } from "./answers/answer.js";
import { interpret } from "./interpret.js";

const LONGEST = 60;
const TRIES = 2;

/** A way to ask about what people do ("own a dog"), and one about a question's label, in quotes. */
interface Template {
  doing?(predicate: string, whom: string): string;
  label(topic: string, whom: string): string;
  needs?: "waves" | "locations";
}

const TEMPLATES: Template[] = [
  {
    doing: (doing, whom) => `What share of ${whom} ${doing}?`,
    label: (topic, whom) => `What do ${whom} say about ${topic}?`,
  },
  {
    doing: (doing) => `Are women more likely than men to ${doing.replace(/^are\b/, "be")}?`,
    label: (topic) => `Compare men and women on ${topic}`,
  },
  {
    doing: (doing) => `How many people ${doing}, over time?`,
    label: (topic) => `How has ${topic} changed?`,
    needs: "waves",
  },
  { doing: (doing) => `How many people ${doing}, by age?`, label: (topic) => `How does ${topic} differ by age?` },
  {
    doing: (doing) => `How many people ${doing}, by location?`,
    label: (topic) => `How does ${topic} differ by location?`,
    needs: "locations",
  },
  { label: (topic) => `What do people say about ${topic}?` },
];

/** Questions that everyone was asked, as widely as any, with one item of each grid. */
function topicsOf(dataset: Dataset): Question[] {
  const demographics = demographicsOf(dataset);
  const open = dataset.questions.filter(
    (question) => !question.fieldwork && !question.derivedFrom && !demographics.includes(question),
  );
  const firsts = open.filter(({ grid }, at) => !grid || open[at - 1]?.grid?.code !== grid.code);
  const widest = firsts.reduce((most, { askedIn }) => Math.max(most, askedIn.length), 0);
  const wide = firsts.filter(({ askedIn, routedFrom }) => askedIn.length === widest && !routedFrom);
  return wide.length >= TEMPLATES.length ? wide : firsts;
}

function promptsOn(dataset: Dataset, question: Question, { doing, label }: Template, whom: string): string[] {
  const [headline] = [...headlinesOf(question)].find(([, { fitness, negative }]) => fitness === 1 && !negative) ?? [];
  const predicate = headline && plainPredicate(dataset, question, answersOf(question, headline));
  return [
    ...(doing && predicate && predicate.length <= LONGEST && !predicate.includes("“") ? [doing(predicate, whom)] : []),
    ...(question.label.length <= LONGEST ? [label(`“${question.label}”`, whom).replace(/\?”\?$/, "?”")] : []),
  ];
}

function withoutStoring(view: View): View {
  const unwritten = <Kind extends Pick<Records<never>, "put">>(records: Kind): Kind => ({
    ...records,
    put: async () => {},
  });
  return {
    ...view,
    audiences: unwritten(view.audiences),
    insights: unwritten(view.insights),
    results: unwritten(view.results),
  };
}

async function firstAnswered(prompts: readonly string[], survey: Survey, means: Means): Promise<string[]> {
  for (const prompt of prompts) {
    const read = await interpret(survey, { prompt, known: [] }, means);
    const isExact = read.complete && (!read.thread.behaviour || read.doers);
    if (isExact && (await answer(read, means)).insights?.length) return [prompt];
  }
  return [];
}

async function findStarters(survey: Survey, means: Means): Promise<string[]> {
  const { dataset } = survey;
  const topics = topicsOf(dataset);
  const groups = readyMadeAudiences(dataset).map(({ phrase }) => phrase);
  const whom = ["Millennials", "women"].find((phrase) => groups.includes(phrase));
  const tries = TEMPLATES.map((template, position) => {
    const from = Math.floor(((position + 0.5) * topics.length) / TEMPLATES.length);
    const around =
      template.needs && dataset[template.needs].length < 2 ? [] : [...topics.slice(from), ...topics.slice(0, from)];
    return around
      .slice(0, 4 * TRIES)
      .flatMap((question) => promptsOn(dataset, question, template, whom ?? "people"))
      .slice(0, 2 * TRIES);
  });
  const starters: string[] = [];
  for (const prompts of [whom ? [`What makes ${whom} different?`] : [], ...tries])
    starters.push(...(await firstAnswered(prompts, survey, means)));
  return starters;
}

/** By whether they are a reader's, from whom more is withheld. Callers with other limits have another dataset. */
const remembered = oncePer((_: Dataset) => new Map<Survey["forReader"], string[]>());

/** A few questions to begin with, drawn from the dataset. Each has been tried, and nothing is stored. */
export async function starterQuestions(survey: Survey, means: Means): Promise<string[]> {
  const known = remembered(survey.dataset);
  const starters =
    known.get(survey.forReader) ?? (await findStarters(survey, { ...means, view: withoutStoring(means.view) }));
  known.set(survey.forReader, starters);
  return starters;
}
