import { answerNamed } from "../../ingest/line-up/answer-named.js";
import type { Dataset } from "../../survey/dataset.js";
import { UserError, unknownName } from "../../survey/errors.js";
import type { Expression } from "../../survey/expression.js";
import type { Question } from "../../survey/question.js";
import { checkExpression } from "../../survey/resolve-expression.js";
import { locationOf, waveOf } from "../../survey/scope.js";
import { listed } from "../../survey/text.js";

type Questions = Pick<Dataset, "questions">;

/** The questions that a name in a study file means: the one with that code, or else those with such a column. */
export function questionsNamed({ questions }: Questions, name: string): Question[] {
  const coded = questions.find(({ code }) => code === name);
  const byColumn = questions.filter(({ columns }) =>
    columns.some((column) => column.toLowerCase() === name.toLowerCase()),
  );
  const own = byColumn.filter(({ inherited }) => !inherited);
  if (coded && !(coded.inherited && own.length)) return [coded];
  return own.length ? own : byColumn;
}

export function unknownQuestion({ questions }: Questions, name: string): UserError {
  const names = questions.flatMap(({ code, columns }) => (columns.length ? columns : [code]));
  return unknownName("question or column", name, names);
}

export function questionNamed(dataset: Questions, name: string): Question {
  const [question, ...others] = questionsNamed(dataset, name);
  if (!question) throw unknownQuestion(dataset, name);
  if (!others.length) return question;
  const codes = [question, ...others].map(({ code }) => code);
  throw new UserError(`"${name}" is a column of several questions; name ${listed(codes, "or")}`);
}

/** A study file may name columns, labels, nets, places and waves; a stored expression has only codes. */
export function withCodes(dataset: Dataset, expression: Expression): Expression {
  const coded = translated(dataset, expression);
  checkExpression(dataset, coded);
  return coded;
}

function translated(dataset: Dataset, node: Expression): Expression {
  if ("and" in node) return { ...node, and: node.and.map((part) => translated(dataset, part)) };
  if ("or" in node) return { ...node, or: node.or.map((part) => translated(dataset, part)) };
  if ("waves" in node) return { ...node, waves: node.waves.map((name) => waveOf(dataset, name).code) };
  if ("locations" in node) return { ...node, locations: node.locations.map((name) => locationOf(dataset, name).code) };
  if ("segment" in node || dataset.grids.some(({ code }) => code === node.question)) return node;
  const question = questionNamed(dataset, node.question);
  if ("range" in node) return { ...node, question: question.code };
  const codeOf = (name: string): string =>
    (question.nets.find(({ code, label }) => code === name || label === name) ?? answerNamed(question, name)).code;
  return { ...node, question: question.code, datapoints: node.datapoints.map(codeOf) };
}
