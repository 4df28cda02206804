import type { Survey } from "../../engine/engine.js";
import { slicesHolding } from "../../survey/coverage.js";
import type { Slice } from "../../survey/dataset.js";
import type { Expression } from "../../survey/expression.js";
import type { Context, Part, Reading } from "./part.js";

const TIED = 0.02;
/** Two readings are as good as one where this share of the people that either picks are picked by both. */
const SAME_PEOPLE = 0.6;
const MOST_RIVALS = 3;

export async function sampleOf({ engine }: Survey, audience: Expression, slices: readonly Slice[]): Promise<number> {
  const { audience: sums } = await engine.tally({ audience, slices }, []);
  return sums.count.reduce((sum, own) => sum + own, 0);
}

async function pickSamePeople(context: Context, one: Expression, other: Expression): Promise<boolean> {
  const { dataset, slices } = context;
  const shared = slicesHolding(dataset, { and: [one, other] }, slices);
  // A question that was renamed between waves is no rival to itself.
  if (!shared.length) return true;
  const count = (audience: Expression): Promise<number> => sampleOf(context, audience, shared);
  const [both, either] = await Promise.all([count({ and: [one, other] }), count({ or: [one, other] })]);
  return both >= SAME_PEOPLE * either;
}

/** The readings of other questions that are as good as a part's best, and pick other people. */
export async function rivalsOf({ readings: [best, ...others] }: Part, context: Context): Promise<Reading[]> {
  if (!best?.expression) return [];
  const close = others.filter(
    ({ score, question, expression, obstacle, paraphrase }) =>
      expression &&
      paraphrase === best.paraphrase &&
      !obstacle &&
      question !== best.question &&
      score > best.score - TIED,
  );
  const rivals: Reading[] = [];
  for (const rival of close.slice(0, MOST_RIVALS)) {
    if (!(await pickSamePeople(context, best.expression, rival.expression!))) rivals.push(rival);
  }
  return rivals;
}
