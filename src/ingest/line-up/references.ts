import type { Grid, Question, Routing } from "../../survey/question.js";
import { labelKey } from "./labels.js";
import type { LinedUp } from "./merge-question.js";
import { claimCode, grouped, realAnswers, union } from "./shape.js";

/** Turns the draft's codes in routing and recodes into the dataset's. `earlier` holds the questions that other slices asked. */
export function linkQuestions(linedUp: readonly LinedUp[], earlier: ReadonlyMap<LinedUp, Question>): void {
  const byDraftCode = new Map(linedUp.map((entry) => [entry.draft.code, entry]));
  for (const entry of linedUp) {
    const { draft, question } = entry;
    const before = earlier.get(entry);
    const sources = draft.derivedFrom?.flatMap((code) => byDraftCode.get(code)?.question.code ?? []);
    const derivedFrom = union(before?.derivedFrom, sources);
    const filter = draft.routedFrom && byDraftCode.get(draft.routedFrom.question);
    const answers = draft.routedFrom?.answers.map((code) => filter?.answerCodes.get(code));
    const routing =
      filter && answers?.every((code) => code !== undefined) ? { question: filter.question.code, answers } : undefined;
    const routedFrom = before ? commonRouting(before.routedFrom, routing) : routing;
    delete question.derivedFrom;
    delete question.routedFrom;
    Object.assign(question, derivedFrom.length > 0 && { derivedFrom }, routedFrom && { routedFrom });
  }
}

/** Sentences name a question's filter, so it is kept only where it is true of every file. */
function commonRouting(before: Routing | undefined, now: Routing | undefined): Routing | undefined {
  if (!before || before.question !== now?.question) return undefined;
  return { question: before.question, answers: union(before.answers, now.answers) };
}

/** A new item joins the grid of its known siblings if it has their answers; else the new items make a grid of their own. */
export function linkGrids(
  linedUp: readonly LinedUp[],
  fresh: ReadonlySet<LinedUp>,
  draftGrids: readonly Grid[],
  knownGrids: readonly Grid[],
  taken: Set<string>,
): Grid[] {
  const grids = [...knownGrids];
  const itemsBy = grouped(linedUp, ({ draft }) => (draft.grid ? [draft.grid.code] : []));
  for (const grid of draftGrids) {
    const items = itemsBy.get(grid.code) ?? [];
    const sibling = items.find((item) => !fresh.has(item) && item.question.grid)?.question;
    const strays: Question[] = [];
    for (const { question } of items.filter((item) => fresh.has(item))) {
      if (sibling && hasAnswersOf(question, sibling)) question.grid!.code = sibling.grid!.code;
      else strays.push(question);
    }
    if (strays.length < 2) {
      for (const question of strays) delete question.grid;
      continue;
    }
    const code = claimCode(grid.code, taken);
    grids.push({ ...grid, code });
    for (const question of strays) question.grid!.code = code;
  }
  return grids;
}

function hasAnswersOf(question: Question, sibling: Question): boolean {
  return realAnswers(question).every((answer) =>
    sibling.answers.some((other) => other.code === answer.code && labelKey(other.label) === labelKey(answer.label)),
  );
}
