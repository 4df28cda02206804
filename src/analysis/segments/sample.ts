import type { Selection, Survey } from "../../engine/engine.js";
import { type Cases, firstCellsOf } from "../../stats/clusters/cases.js";
import type { Question } from "../../survey/question.js";
import { poolOf } from "../figures/pool.js";
import { type Item, itemsIn, valueReader, variableOf } from "./variables.js";

/** The respondents that segments are fitted to. */
export interface Sample {
  items: Item[];
  /** Those who answered fewer of the items' questions are in no segment. */
  leastAnswered: number;
  cases: Cases;
}

/** Each respondent's weight, and value on each item. */
type Respondent = { weight: number; values: number[] };

async function read(
  survey: Survey,
  selection: Selection,
  questions: readonly Question[],
  items: readonly Item[],
): Promise<Respondent[]> {
  const { slices, factors } = poolOf([...selection.slices]);
  const all: Respondent[] = [];
  // Slice by slice, so that only one is unpacked at a time.
  for (const [position, slice] of slices.entries()) {
    const [unpacked] = await survey.engine.respondents({ ...selection, slices: [slice] }, questions);
    const { weights, members, responses } = unpacked!;
    const readers = items.map((item) => valueReader(item, responses[questions.indexOf(item.question)]!));
    for (let row = members.indexOf(1); row >= 0; row = members.indexOf(1, row + 1)) {
      all.push({ weight: weights[row]! * factors[position]!, values: readers.map((valueAt) => valueAt(row)) });
    }
  }
  return all;
}

/** Reads the answers of those who answered at least half of some questions, which every selected slice asked. */
export async function sampleOf(survey: Survey, selection: Selection, questions: readonly Question[]): Promise<Sample> {
  const items = questions.flatMap(itemsIn);
  const leastAnswered = Math.ceil(questions.length / 2);
  const firstItems = questions.map((question) => items.findIndex((item) => item.question === question));
  const respondents = (await read(survey, selection, questions, items)).filter(
    ({ values }) => firstItems.filter((item) => values[item]! >= 0).length >= leastAnswered,
  );
  const variables = items.map((item, at) => {
    const weights = item.answers.map(() => 0);
    if (!item.option)
      for (const { weight, values } of respondents) if (values[at]! >= 0) weights[values[at]!]! += weight;
    return variableOf(item, weights);
  });
  const firstCells = firstCellsOf(variables);
  const cells = new Uint16Array(respondents.length * items.length);
  for (const [row, { values }] of respondents.entries()) {
    cells.set(
      values.map((value, at) => (value < 0 ? 0 : firstCells[at]! + value)),
      row * items.length,
    );
  }
  const weights = Float64Array.from(respondents, ({ weight }) => weight);
  return { items, leastAnswered, cases: { variables, firstCells, cells, weights } };
}
