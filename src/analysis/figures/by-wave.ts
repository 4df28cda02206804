import type { Survey } from "../../engine/engine.js";
import { inTurns } from "../../engine/turns.js";
import { slicesAsking } from "../../survey/coverage.js";
import type { Dataset, Location, Slice, Wave } from "../../survey/dataset.js";
import type { Expression } from "../../survey/expression.js";
import type { Question } from "../../survey/question.js";
import type { Audience } from "../../survey/records.js";
import type { Choice } from "./choice.js";
import { membershipRow } from "./membership.js";
import { type Panel, panelOf } from "./panel.js";
import { choicesOf } from "./plan.js";
import { frameOf } from "./query.js";
import type { Row } from "./row.js";
import { type QuestionTable, tabulate } from "./tabulate.js";

/** A row whose columns are waves, not audiences. A wave without a figure is a gap. */
export interface WaveRow extends Row {
  dropped: Location[];
}

export interface WaveTable extends QuestionTable {
  /** Without the answers that no two waves asked in the same location. */
  rows: WaveRow[];
}

export interface WaveRequest {
  /** The columns, oldest first. */
  waves: readonly Wave[];
  /** Those that may be used. They all hold the audience. */
  slices: readonly Slice[];
  audience: Expression | null;
  /** For a `membershipQuestion`, whose audience it is. */
  members?: Audience;
  signal?: AbortSignal;
}

/** Each answer's panel. Answers that were asked alike share one. */
function panelsOf(dataset: Dataset, questions: readonly Question[], usable: readonly Slice[]): Map<Choice, Panel>[] {
  const known = new Map<string, Panel>();
  const panelFor = (slices: Slice[]): Panel => {
    const key = slices.map(({ id }) => id).join();
    if (!known.has(key)) known.set(key, panelOf(dataset, slices));
    return known.get(key)!;
  };
  return questions.map((question) => {
    const asking = slicesAsking(question, usable);
    const usual = panelFor(asking);
    const panels = choicesOf(question).map(({ choice, notOfferedIn }): [Choice, Panel] => [
      choice,
      notOfferedIn.size ? panelFor(asking.filter(({ id }) => !notOfferedIn.has(id))) : usual,
    ]);
    return new Map(panels.filter(([, { slices }]) => slices.some(({ wave }) => wave !== slices[0]!.wave)));
  });
}

/** The rows of some questions on one panel, by wave and then by question. */
async function countPanel(
  survey: Survey,
  questions: readonly Question[],
  panel: Panel,
  { waves, audience, members, signal }: WaveRequest,
): Promise<Row[][][]> {
  const counted: Row[][][] = [];
  for (const wave of waves) {
    const slices = panel.slices.filter((slice) => slice.wave === wave.code);
    const frame = { ...frameOf(survey.dataset, slices), signal };
    if (members) counted.push([[await membershipRow(survey, questions[0]!, members, { ...frame, audience })]]);
    else counted.push((await tabulate(survey, questions, { ...frame, audiences: [audience] })).map(({ rows }) => rows));
  }
  return counted;
}

function waveRow(choice: Choice, { slices, dropped }: Panel, byWave: readonly (Row | undefined)[]): WaveRow {
  const figures = byWave.map((row) => row?.figures[0]);
  return {
    choice,
    slices,
    dropped,
    figures,
    ofWholeAudience: (wave) => byWave[wave]?.ofWholeAudience(0),
    ofEveryone: () => byWave.findLast(Boolean)?.ofEveryone(),
    between: (later, earlier) => figures[earlier] && figures[later]?.difference.since(figures[earlier].difference),
  };
}

/** Every answer and net of some questions, wave by wave, each on the locations that all of its waves share. */
export async function tabulateByWave(
  survey: Survey,
  questions: readonly Question[],
  request: WaveRequest,
): Promise<WaveTable[]> {
  const panels = panelsOf(survey.dataset, questions, request.slices);
  const sharing = new Map<Panel, Question[]>();
  for (const [position, own] of panels.entries()) {
    for (const panel of new Set(own.values())) {
      if (!sharing.has(panel)) sharing.set(panel, []);
      sharing.get(panel)!.push(questions[position]!);
    }
  }
  const counted = new Map<Panel, Row[][][]>();
  for (const [panel, asked] of sharing) counted.set(panel, await countPanel(survey, asked, panel, request));
  const tableOf = (question: Question, position: number): WaveTable => {
    const own = panels[position]!;
    const rows = [...own].map(([choice, panel]) => {
      const at = sharing.get(panel)!.indexOf(question);
      const byWave = counted.get(panel)!.map((wave) => wave[at]!.find((row) => row.choice === choice));
      return waveRow(choice, panel, byWave);
    });
    return { question, slices: [...new Set([...new Set(own.values())].flatMap(({ slices }) => slices))], rows };
  };
  return inTurns(questions, tableOf, request.signal);
}
