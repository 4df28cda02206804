import type { Grid } from "../../survey/question.js";
import type { SingleResponses } from "../../survey/responses.js";
import { questionCode } from "../labels/codes.js";
import { RANKING } from "../words/column-words.js";
import { keyOf } from "../words/phrases.js";
import { type Battery, batteriesAmong, nameStem } from "./batteries.js";
import { anyMention } from "./mentions.js";
import { netsOf } from "./nets.js";
import type { Rows, Shaped } from "./shaped.js";

const MOST_TIED = 0.02;
const FEWEST_ROWS_TO_SEE_A_RANKING = 20;

/** Lists that a file spells out must agree; where it shows only what was chosen, they need only overlap. */
function shareAnswers({ question: first, sources }: Shaped, { question: other }: Shaped): boolean {
  if (first.type !== other.type || other.role) return false;
  if (first.type === "number" || sources[0]!.item) return true;
  const [ours, theirs] = [first, other].map(({ answers }) => answers.filter((answer) => !answer.dontKnow));
  const codes = new Set(ours!.map(({ code }) => code));
  const shared = theirs!.filter(({ code }) => codes.has(code)).length;
  const [fewer, more] = [Math.min(codes.size, theirs!.length), Math.max(codes.size, theirs!.length)];
  return first.labelled ? shared >= 0.7 * more : shared > fewer / 2;
}

/** The items' answers are places, and the wording says so or hardly anyone gives a place twice. */
function isRanking({ members, stem }: Battery<Shaped>, sample: Rows): boolean {
  const arePlaces = members.every(
    ({ question: { answers, type } }) =>
      type === "single" &&
      answers.every(
        ({ label, dontKnow }) =>
          dontKnow ||
          (/^\d+/.test(label) && Number.parseInt(label, 10) >= 1 && Number.parseInt(label, 10) <= members.length),
      ),
  );
  if (!arePlaces) return false;
  if (RANKING.within(keyOf(stem))) return true;
  const items = members.map((member) => member.read(sample) as SingleResponses);
  let [full, tied] = [0, 0];
  const rows = items[0]!.chosen.length;
  for (let row = 0; row < rows && tied <= MOST_TIED * rows; row++) {
    const places = items.flatMap(({ answers, chosen }) => answers[chosen[row]! - 1] ?? []);
    if (places.length < 3) continue;
    full++;
    if (new Set(places).size < places.length) tied++;
  }
  return full >= FEWEST_ROWS_TO_SEE_A_RANKING && tied <= MOST_TIED * full;
}

function markRanking({ question }: Shaped): void {
  question.ranking = true;
  for (const answer of question.answers) if (!answer.dontKnow) answer.score = Number.parseInt(answer.label, 10);
  question.answers.sort((a, b) => (a.score ?? Number.MAX_VALUE) - (b.score ?? Number.MAX_VALUE));
  question.nets = netsOf(question);
}

/** Finds the grids, marks their items, and sums up those of mentions. `unique` keeps their codes apart from the questions'. */
export function markGrids(
  all: readonly Shaped[],
  sample: Rows,
  unique: (code: string) => string,
): { grids: Grid[]; summaries: Shaped[] } {
  const summaries: Shaped[] = [];
  const candidates = all.filter(({ question, sources }) => sources.length === 1 && !question.role);
  const grids = batteriesAmong(candidates, ({ sources }) => sources[0]!, shareAnswers).map((battery) => {
    const { members, stem, items } = battery;
    const names = new Set(members.map(({ sources: [source] }) => nameStem(source!.column.name)));
    const code = unique(questionCode(names.size === 1 ? [...names][0]! : stem));
    members.forEach(({ question }, at) => {
      question.grid = { code, item: items[at]! };
    });
    if (isRanking(battery, sample)) members.forEach(markRanking);
    const summary = anyMention(battery, `${code}_any`);
    if (summary) summaries.push({ ...summary, question: { ...summary.question, code: unique(summary.question.code) } });
    return { code, label: stem };
  });
  return { grids, summaries };
}
