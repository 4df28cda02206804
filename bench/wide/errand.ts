import type { Dataset } from "../../src/survey/dataset.js";
import { type Expression, gaveAny } from "../../src/survey/expression.js";
import { defined, insightsOn } from "../serving/insights.js";
import type { Server } from "../serving/server.js";

/** What one run of every job is about. */
export interface Errand {
  server: Server;
  home: string;
  dataset: string;
  place: string;
  topic: string;
  /** The codes of some questions, of which the first is the topic's, and of one for a banner. */
  questions: string[];
  banner: string;
  /** An audience in words. */
  description: string;
  /** Two audiences that have not been counted before, and the first one's expression. */
  audiences: string[];
  expression: Expression;
  insight: string;
}

/** A different errand for each `run`, from the dataset's own questions. */
export async function errandOn(server: Server, home: string, dataset: Dataset, run: number): Promise<Errand> {
  const asked = dataset.questions.filter(({ role, fieldwork, routedFrom }) => !role && !fieldwork && !routedFrom);
  const short = asked.filter(({ type, answers }) => type === "single" && answers.length <= 5);
  const expressions = [short[2 * run]!, short[2 * run + 1]!].map((question) =>
    gaveAny(question, [question.answers[0]!.code]),
  );
  const questions = asked.slice(Math.floor(asked.length / 2) + 5 * run).slice(0, 5);
  const topic = questions[0]!.label;
  const audiences = await defined(server, expressions);
  const [insight] = await insightsOn(server, [topic]);
  return {
    ...{ server, home, topic, audiences, dataset: dataset.code, expression: expressions[0]!, insight: insight! },
    place: dataset.locations[run % dataset.locations.length]!.name,
    questions: questions.map(({ code }) => code),
    banner: short.at(-1 - run)!.code,
    description: `women aged ${20 + run} to 45`,
  };
}
