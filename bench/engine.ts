import type { Tally } from "../src/engine/engine.js";
import type { Expression } from "../src/survey/expression.js";
import type { Question } from "../src/survey/question.js";
import { questionsIn } from "../src/survey/resolve-expression.js";
import { counted } from "../src/survey/text.js";
import { loadIntoDuckDb, type Peer, type Query, tallyInDuckDb } from "./engine/duckdb.js";

import { denseLayout, plainLayout } from "./engine/duckdb-layout.js";
import { checkEqual, pooled, type Totals } from "./engine/totals.js";
import { audiencesOf } from "./panel/audiences.js";
import { createPanel, PANEL_RESPONDENTS, type Panel } from "./panel/panel.js";
import { duration, type Finding, medianTime } from "./report.js";

const PROFILES = 5;
const SINGLE_QUESTIONS = 41;

/** Each time is a median, and no audience is timed twice. */
export async function* run(): AsyncIterable<Finding> {
  const panel = createPanel();
  const { dataset, engine, packed } = panel;
  const { questions, slices } = dataset;
  const answers = questions.reduce((sum, question) => sum + question.answers.length, 0);
  const bytes = [...packed.values()].reduce((sum, slice) => sum + slice.length, 0);
  const size = `${counted(PANEL_RESPONDENTS, "respondent")}, ${counted(answers, "answer")}`;
  yield { work: `Packed: ${size}`, ours: `${Math.round(bytes / 1e6)} MB` };
  const floor = await floorOf(panel);
  yield { work: "The floor: reading the packed data once, on one thread", ours: duration(floor) };

  const peer = await loadIntoDuckDb(panel, denseLayout(questions));
  for (const audience of await audiencesOf(panel, 0.3, 3)) await engine.tally({ audience, slices }, questions);
  for (const share of [0.01, 0.2, 0.9]) {
    const cases = (await audiencesOf(panel, share, PROFILES)).map((audience) => ({ audience, questions }));
    const times = await race(panel, peer, cases, [{ strategy: "each" }, { strategy: "once" }]);
    const finding = against(`Profile of a ${share * 100}% audience; DuckDB pools the slices`, times, 10, 20);
    yield { ...finding, ratio: `${finding.ratio}; ${(times.ours / floor).toFixed(1)}× the floor` };
  }
  yield* singleQuestions(panel);
  yield await oneSlice(panel);
}

async function* singleQuestions(panel: Panel): AsyncIterable<Finding> {
  const audiences = await audiencesOf(panel, 0.2, 2 * SINGLE_QUESTIONS);
  const all = panel.dataset.questions;
  const cases = audiences.map((audience, at) => ({ audience, questions: [all[(at * 37) % all.length]!] }));
  const read = cases.flatMap(({ audience, questions }) => [...questionsIn(panel.dataset, audience), ...questions]);
  const peer = await loadIntoDuckDb(panel, plainLayout([...new Set(read)]));
  const bySlice = await race(panel, peer, cases.splice(SINGLE_QUESTIONS), [{ strategy: "each", bySlice: true }]);
  yield against("One question for a 20% audience, by slice", bySlice, 3, 10);
  yield against("The same; DuckDB pools the slices", await race(panel, peer, cases, [{ strategy: "each" }]), 3, 10);
}

async function oneSlice(panel: Panel): Promise<Finding> {
  const { slices, questions } = panel.dataset;
  const audiences = await audiencesOf(panel, 0.21, slices.length + PROFILES);
  const all = await medianTime(audiences.splice(0, PROFILES), (audience) =>
    panel.engine.tally({ audience, slices }, questions),
  );
  const one = await medianTime(audiences, (audience, at) =>
    panel.engine.tally({ audience, slices: [slices[at]!] }, questions),
  );
  return {
    work: `Profile of one slice of ${slices.length}`,
    ours: duration(one),
    ratio: `1/${Math.round(all / one)} of the time for all`,
    target: "1/20 (goal 1/100)",
    met: all / one >= 20,
  };
}

interface Times {
  ours: number;
  theirs: number;
}

/** Times both on each case and checks that they agree. DuckDB is credited with the best of its ways. */
async function race(
  { dataset, engine }: Panel,
  peer: Peer,
  cases: readonly { audience: Expression; questions: readonly Question[] }[],
  ways: readonly Pick<Query, "strategy" | "bySlice">[],
): Promise<Times> {
  const tallies: Tally[] = [];
  const ours = await medianTime(cases, async ({ audience, questions }) => {
    tallies.push(await engine.tally({ audience, slices: dataset.slices }, questions));
  });
  const theirs: number[] = [];
  for (const way of ways) {
    const results: Totals[] = [];
    theirs.push(
      await medianTime(cases, async (query) => results.push(await tallyInDuckDb(peer, { ...query, ...way }))),
    );
    for (const [at, result] of results.entries()) checkEqual(pooled(tallies[at]!, cases[at]!.questions), result);
  }
  return { ours, theirs: Math.min(...theirs) };
}

function against(work: string, { ours, theirs }: Times, must: number, goal: number): Finding {
  return {
    work,
    ours: duration(ours),
    peer: duration(theirs),
    ratio: `${(theirs / ours).toFixed(1)}× faster`,
    target: `${must}× (goal ${goal}×)`,
    met: theirs / ours >= must,
  };
}

/** `indexOf` is the C library's `memchr`, which reads as fast as memory can deliver. It needs a byte to miss. */
function floorOf({ packed }: Panel): Promise<number> {
  const blanks = [...packed.values()].map(({ length }) => Buffer.from(new SharedArrayBuffer(length)).fill(1));
  return medianTime([2, 3, 4, 5, 6], (absent) => blanks.map((blank) => blank.indexOf(absent)));
}
