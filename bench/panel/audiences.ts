import type { Survey } from "../../src/engine/engine.js";
import type { Answered, Expression } from "../../src/survey/expression.js";
import { seeded } from "./random.js";

/** How far an audience's size may be from that asked for, as a share of the smaller of it and the rest. */
const TOLERANCE = 0.1;
/** Sizes are judged on the first slices, with about this many respondents. */
const SAMPLE = 10_000;

/** Different audiences of two conditions, each about `share` of the respondents. */
export async function audiencesOf({ dataset, engine }: Survey, share: number, count: number): Promise<Expression[]> {
  const random = seeded(Math.round(share * 1000));
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)]!;
  const questions = dataset.questions.filter((question) => !question.grid && question.type !== "number");
  const condition = (): Answered => {
    const { code, answers } = pick(questions);
    return { question: code, datapoints: [pick(answers).code], ...(share > 0.5 && { not: true }) };
  };
  const slices = dataset.slices.slice(0, Math.ceil(SAMPLE / dataset.slices[0]!.respondents));
  const sampled = slices.reduce((sum, slice) => sum + slice.respondents, 0);
  const found = new Map<string, Expression>();
  while (found.size < count) {
    const parts = [condition(), condition()];
    const audience = pick<Expression>([{ and: parts }, { or: parts }]);
    const sizes = (await engine.tally({ audience, slices }, [])).audience.count;
    const size = sizes.reduce((sum, members) => sum + members) / sampled;
    if (Math.abs(size - share) <= TOLERANCE * Math.min(share, 1 - share)) found.set(JSON.stringify(audience), audience);
  }
  return [...found.values()];
}
