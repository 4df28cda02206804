import type { Engine, Survey } from "../../engine/engine.js";
import type { Dataset } from "../../survey/dataset.js";
import { oncePer } from "../../survey/once-per.js";
import type { Question } from "../../survey/question.js";
import type { Scope } from "../../survey/scope.js";
import type { Context } from "./part.js";

/** For each question, how many answered it in each of the dataset's slices. */
const basesOf = oncePer((engine: Engine) =>
  oncePer(async (dataset: Dataset): Promise<Map<Question, Float64Array>> => {
    const { questions } = await engine.tally({ audience: null, slices: dataset.slices }, dataset.questions);
    return new Map(dataset.questions.map((question, i) => [question, questions[i]!.base.count.slice()]));
  }),
);

/** With no waves named, all are in scope: an audience is defined once, and then used on any. */
export async function contextOf({ dataset, engine }: Survey, scope: Scope): Promise<Context> {
  const within = (codes: readonly string[], code: string): boolean => !codes.length || codes.includes(code);
  const inScope = dataset.slices.map(
    ({ wave, location }) => within(scope.waves, wave) && within(scope.locations, location),
  );
  const slices = dataset.slices.filter((_, i) => inScope[i]);
  const respondents = slices.reduce((sum, slice) => sum + slice.respondents, 0) || 1;
  const bases = await basesOf(engine)(dataset);
  const reach = oncePer(
    (question: Question) =>
      bases.get(question)!.reduce((sum, count, i) => (inScope[i] ? sum + count : sum), 0) / respondents,
  );
  return { dataset, engine, slices, reach, known: new Map() };
}
