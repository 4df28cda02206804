import type { Tally } from "../src/engine/engine.js";
import { questionsIn } from "../src/survey/resolve-expression.js";
import { counted } from "../src/survey/text.js";
import { loadIntoDuckDb, type Peer, type Query, type Strategy, tallyInDuckDb } from "./engine/duckdb.js";
import { denseLayout, plainLayout } from "./engine/duckdb-layout.js";
import { checkEqual, checkInsight, pooled, type Totals } from "./engine/totals.js";
import { audiencesOf } from "./panel/audiences.js";
import { bytesOf, PANEL_RESPONDENTS, type Panel } from "./panel/panel.js";
import { panelHome, sharedPanel } from "./panel/shared.js";
import { against, duration, type Finding, medianTime, megabytes } from "./report.js";
import { defined, insightsOn, PROFILE_PROMPT } from "./serving/insights.js";
import { onServer, type Server } from "./serving/server.js";

const PROFILES = 7;
const SHARES = [0.01, 0.2, 0.9];
/** Audiences of other sizes, on which the code is compiled first. */
const WARM_UPS = { shares: [0.015, 0.3, 0.85], each: 5, singleQuestions: 200 };
const SINGLE_QUESTIONS = 41;

/** Each time is a median, and no audience is timed twice. */
export async function* run(): AsyncIterable<Finding> {
  const panel = sharedPanel();
  const answers = panel.dataset.questions.reduce((sum, question) => sum + question.answers.length, 0);
  const size = `${counted(PANEL_RESPONDENTS, "respondent")}, ${counted(answers, "answer")}`;
  yield { work: `Packed: ${size}`, ours: megabytes(bytesOf(panel)) };
  const floor = await floorOf(panel);
  yield { work: "The floor: reading the packed data once, on one thread", ours: duration(floor) };
  yield* onServer(await panelHome(), (server) => profiles(panel, server, floor));
  yield* singleQuestions(panel);
  yield await oneSlice(panel);
}

async function* profiles(panel: Panel, server: Server, floor: number): AsyncIterable<Finding> {
  const { questions } = panel.dataset;
  const peer = await loadIntoDuckDb(panel, denseLayout(questions));
  const warmUps = (await Promise.all(WARM_UPS.shares.map((share) => audiencesOf(panel, share, WARM_UPS.each)))).flat();
  for (const audience of warmUps) await tallyOf(panel, { audience, questions });
  for (const id of await defined(server, warmUps)) await insightsOn(server, [PROFILE_PROMPT], id);
  for (const share of SHARES) {
    const audiences = await audiencesOf(panel, share, PROFILES);
    const found: string[][] = [];
    const served = await medianTime(await defined(server, audiences), async (id) =>
      found.push(await insightsOn(server, [PROFILE_PROMPT], id)),
    );
    const cases = audiences.map((audience) => ({ audience, questions }));
    const { ours, theirs, totals } = await race(panel, peer, cases, ["each", "once"]);
    for (const [at, [first]] of found.entries()) await checkInsight(server, first!, totals[at]!);
    const finding = against(`Profile of a ${share * 100}% audience, through MCP`, served, theirs, 10, 20);
    yield { ...finding, ratio: `${finding.ratio}; ${(served / floor).toFixed(1)}× the floor` };
    yield { work: "Of which counting, at the engine", ours: duration(ours) };
  }
}

async function* singleQuestions(panel: Panel): AsyncIterable<Finding> {
  const audiences = await audiencesOf(panel, 0.2, 2 * SINGLE_QUESTIONS);
  const all = panel.dataset.questions;
  const cases = audiences.map((audience, at) => ({ audience, questions: [all[(at * 37) % all.length]!] }));
  const read = cases.flatMap(({ audience, questions }) => [...questionsIn(panel.dataset, audience), ...questions]);
  const peer = await loadIntoDuckDb(panel, plainLayout([...new Set(read)]));
  // DuckDB's threads are up, and ours may have ended while it loaded.
  await tallyOf(panel, { audience: audiences[0]!, questions: all });
  for (const [at, audience] of (await audiencesOf(panel, 0.25, WARM_UPS.singleQuestions)).entries()) {
    await tallyOf(panel, { audience, questions: [all[(at * 41) % all.length]!], bySlice: at % 2 === 0 });
  }
  const next = (bySlice: boolean): Promise<Race> => {
    const some = cases.splice(0, SINGLE_QUESTIONS).map((each) => ({ ...each, bySlice }));
    return race(panel, peer, some, ["each"]);
  };
  const [bySlice, total] = [await next(true), await next(false)];
  yield against("One question for a 20% audience, by slice, at the engine", bySlice.ours, bySlice.theirs, 3, 10);
  yield against("The same, for the total over all slices", total.ours, total.theirs, 3, 10);
}

type Case = Omit<Query, "strategy">;

function tallyOf({ dataset: { slices }, engine }: Panel, { audience, questions, bySlice }: Case): Promise<Tally> {
  return engine.tally({ audience, slices, columns: bySlice ? undefined : slices.map(() => 0) }, questions);
}

async function oneSlice(panel: Panel): Promise<Finding> {
  const { slices, questions } = panel.dataset;
  const audiences = await audiencesOf(panel, 0.21, slices.length + PROFILES);
  const all = await medianTime(audiences.splice(0, PROFILES), (audience) => tallyOf(panel, { audience, questions }));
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

interface Race {
  ours: number;
  theirs: number;
  /** What both found, for each case. */
  totals: Totals[];
}

/** Times both on each case and checks that they agree. DuckDB is credited with the best of its ways. */
async function race(panel: Panel, peer: Peer, cases: readonly Case[], strategies: readonly Strategy[]): Promise<Race> {
  const tallies: Tally[] = [];
  const ours = await medianTime(cases, async (each) => tallies.push(await tallyOf(panel, each)));
  const totals = tallies.map((tally, at) => pooled(tally, cases[at]!.questions));
  const theirs: number[] = [];
  for (const strategy of strategies) {
    const results: Totals[] = [];
    theirs.push(
      await medianTime(cases, async (query) => results.push(await tallyInDuckDb(peer, { ...query, strategy }))),
    );
    for (const [at, result] of results.entries()) checkEqual(totals[at]!, result);
  }
  return { ours, theirs: Math.min(...theirs), totals };
}

/** `indexOf` is the C library's `memchr`, which reads as fast as memory can deliver. It needs a byte to miss. */
function floorOf({ packed }: Panel): Promise<number> {
  const blanks = [...packed.values()].map(({ length }) => Buffer.from(new SharedArrayBuffer(length)).fill(1));
  return medianTime([2, 3, 4, 5, 6], (absent) => blanks.map((blank) => blank.indexOf(absent)));
}
