import type { Dataset } from "../../survey/dataset.js";
import { UserError } from "../../survey/errors.js";
import type { Expression } from "../../survey/expression.js";
import type { Answer, Question } from "../../survey/question.js";
import { checkExpression } from "../../survey/resolve-expression.js";
import { coverageOf } from "../../survey/scope.js";

/** The dataset as if only some locations had ever been imported. */
export function cutToLocations(dataset: Dataset, locations: readonly string[]): Dataset {
  const slices = dataset.slices.filter((slice) => locations.includes(slice.location));
  const visible = new Set(slices.map((slice) => slice.id));
  const asked = dataset.questions.flatMap((question) => cutQuestion(question, visible) ?? []);
  const byCode = new Map(asked.map((question) => [question.code, question]));
  const questions = asked.map((question) => withoutHiddenLinks(question, byCode));
  const gridCodes = new Set(questions.map((question) => question.grid?.code));
  const grids = dataset.grids.filter((grid) => gridCodes.has(grid.code));
  const cut = { ...dataset, ...coverageOf(dataset, slices), slices, questions, grids };
  return { ...cut, audiences: dataset.audiences.filter(({ expression }) => namesOnlyWhatIsIn(cut, expression)) };
}

export function namesOnlyWhatIsIn(dataset: Dataset, expression: Expression): boolean {
  try {
    checkExpression(dataset, expression);
    return true;
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}

function cutQuestion(question: Question, visible: ReadonlySet<number>): Question | undefined {
  const askedIn = question.askedIn.filter((id) => visible.has(id));
  if (!askedIn.length) return undefined;
  const offered = (all: Answer[]): Answer[] =>
    all.flatMap(({ notOfferedIn: everywhere = [], ...answer }) => {
      const notOfferedIn = everywhere.filter((id) => visible.has(id));
      if (askedIn.every((id) => notOfferedIn.includes(id))) return [];
      return notOfferedIn.length ? { ...answer, notOfferedIn } : answer;
    });
  const answers = offered(question.answers);
  const nets = question.nets
    .map((net) => ({ ...net, answers: codesAmong(answers, net.answers) }))
    .filter((net) => net.answers.length);
  const kept = [...answers, ...offered(question.setAside)];
  const hiddenColumns = [...question.answers, ...question.setAside]
    .map((answer) => answer.column)
    .filter((column) => !kept.some((answer) => answer.column === column));
  const columns = question.columns.filter((column) => !hiddenColumns.includes(column));
  return { ...question, askedIn, answers, setAside: kept.slice(answers.length), nets, columns };
}

function withoutHiddenLinks(
  { routedFrom, derivedFrom, ...question }: Question,
  visible: Map<string, Question>,
): Question {
  const filter = routedFrom && visible.get(routedFrom.question);
  return {
    ...question,
    ...(filter && { routedFrom: { question: filter.code, answers: codesAmong(filter.answers, routedFrom.answers) } }),
    ...(derivedFrom && { derivedFrom: derivedFrom.filter((code) => visible.has(code)) }),
  };
}

function codesAmong(answers: readonly Answer[], codes: readonly string[]): string[] {
  return codes.filter((code) => answers.some((answer) => answer.code === code));
}
