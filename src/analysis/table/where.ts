import type { Dataset } from "../../survey/dataset.js";
import { UserError, unknownName } from "../../survey/errors.js";
import { allOf, type Expression, gaveAny, negated } from "../../survey/expression.js";
import type { Answer } from "../../survey/question.js";
import type { Scope } from "../../survey/scope.js";
import { listed } from "../../survey/text.js";
import { findTargets, goingBy, type Target, targetsOf } from "./columns.js";

const TICKED = ["1", "yes", "true"];
const UNTICKED = ["0", "no", "false"];

/** A column's name and a label may each hold "=", so every split is tried. */
function split(dataset: Dataset, clause: string, scope: Scope): { targets: Target[]; label: string } {
  const signs = [...clause.matchAll(/=/g)].map((match) => match.index);
  if (!signs.length) throw new UserError(`--where takes COLUMN=ANSWER, not ${JSON.stringify(clause)}`);
  const sign = signs.find((at) => findTargets(dataset, clause.slice(0, at), scope).length) ?? signs[0]!;
  return { targets: targetsOf(dataset, clause.slice(0, sign), scope), label: clause.slice(sign + 1) };
}

function markOf({ question, option }: Target, label: string): Expression | undefined {
  if (!option) return undefined;
  const ticked = gaveAny(question, [option.code]);
  const states = [
    { condition: ticked, names: [option.marks?.ticked ?? "", ...TICKED] },
    { condition: negated(ticked), names: [option.marks?.unticked ?? "", ...UNTICKED] },
  ];
  return goingBy(label, states, ({ names }) => names)[0]?.condition;
}

function exactNumber({ question }: Target, label: string): Expression | undefined {
  const value = label.trim() ? Number(label) : Number.NaN;
  if (question.type !== "number" || !Number.isFinite(value)) return undefined;
  return { question: question.code, range: { gte: value, lte: value } };
}

function choiceOf({ question }: Target, label: string): Expression | undefined {
  const { answers, nets } = question;
  const fileCodes = (answer: Answer): string[] => [answer.code, ...(answer.sourceCodes ?? []).map(String)];
  const found = [
    goingBy(label, answers, (answer) => [answer.label, ...answer.sourceLabels]),
    goingBy(label, nets, (net) => [net.label, net.code]),
    answers.filter((answer) => fileCodes(answer).includes(label.trim())),
  ].find((choices) => choices.length);
  if (!found) return undefined;
  if (found.length === 1) return gaveAny(question, [found[0]!.code]);
  const codes = found.map((choice) => choice.code);
  throw new UserError(`"${label}" fits several answers of "${question.code}": give one of ${listed(codes, "or")}`);
}

function conditionOf(targets: readonly Target[], label: string): { target: Target; condition: Expression } {
  const fitting = targets.flatMap((target) => {
    const condition = markOf(target, label) ?? exactNumber(target, label) ?? choiceOf(target, label);
    return condition ? { target, condition } : [];
  });
  if (fitting.length === 1) return fitting[0]!;
  if (fitting.length) {
    const codes = fitting.map(({ target }) => target.question.code);
    throw new UserError(`several questions under that heading have "${label}": name one of ${listed(codes, "or")}`);
  }
  const { question } = targets[0]!;
  if (goingBy(label, question.setAside, (answer) => [answer.label, ...answer.sourceLabels]).length) {
    throw new UserError(`"${label}" is out of the base of "${question.code}": import with --dont-know in to count it`);
  }
  const labels = targets.flatMap((target) => target.question.answers.map((answer) => answer.label));
  throw unknownName(`answer of "${question.code}":`, label, labels);
}

/** The audience of some COLUMN=ANSWER clauses: any of one column's answers, and all of the columns. */
export function audienceWhere(dataset: Dataset, clauses: readonly string[], scope: Scope): Expression | null {
  const byColumn = new Map<unknown, Expression[]>();
  for (const clause of clauses) {
    const { targets, label } = split(dataset, clause, scope);
    const { target, condition } = conditionOf(targets, label);
    const column = target.option ?? target.question;
    byColumn.set(column, [...(byColumn.get(column) ?? []), condition]);
  }
  return allOf(...[...byColumn.values()].map((or) => (or.length > 1 ? { or } : or[0])));
}
