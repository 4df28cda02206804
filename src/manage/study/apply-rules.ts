import { computeDerived, type Derivation, declareDerived } from "../../ingest/amend/derive.js";
import { type Build, snapshot } from "../../ingest/build.js";

import { answerNamed } from "../../ingest/line-up/answer-named.js";
import { claimCode, everyAnswer, union } from "../../ingest/line-up/shape.js";
import { setDontKnow } from "../../ingest/tidy.js";
import { UserError } from "../../survey/errors.js";
import type { Question } from "../../survey/question.js";
import { listed, slug } from "../../survey/text.js";
import type { At } from "./locate.js";
import { questionsNamed, unknownQuestion, withCodes } from "./names.js";
import type { Edit, StudyRules } from "./schema.js";

/** Edits the questions, then adds the derived ones, which may use their nets, then the audiences, which may use those. */
export async function applyRules(build: Build, rules: StudyRules, at: At): Promise<void> {
  const isDerived = (name: string): boolean => rules.derived?.some(({ code }) => code === name) ?? false;
  const editAll = async (derived: boolean): Promise<void> => {
    for (const [name, edit] of Object.entries(rules.questions ?? {})) {
      if (edit && !edit.hidden && isDerived(name) === derived) await editQuestions(build, name, edit, at);
    }
  };
  await editAll(false);
  const derivations: Derivation[] = [];
  for (const [position, derived] of (rules.derived ?? []).entries()) {
    const dataset = snapshot(build);
    const answers: Derivation["answers"] = [];
    for (const [place, { label, when }] of derived.answers.entries()) {
      answers.push({
        label,
        when: await at(["derived", position, "answers", place, "when"], () => withCodes(dataset, when)),
      });
    }
    await at(["derived", position], () => {
      if (derivations.some(({ code }) => code === derived.code))
        throw new UserError(`"${derived.code}" is derived twice`);
      declareDerived(build, { ...derived, answers });
    });
    derivations.push({ ...derived, answers });
  }
  if (derivations.length) await computeDerived(build, derivations);
  await editAll(true);
  if (!rules.audiences) return;
  const dataset = snapshot(build);
  build.dataset.audiences = [];
  for (const [position, audience] of rules.audiences.entries()) {
    const expression = await at(["audiences", position, "expression"], () => withCodes(dataset, audience.expression));
    build.dataset.audiences.push({ ...audience, expression });
  }
}

async function editQuestions({ dataset }: Build, name: string, edit: Edit, at: At): Promise<void> {
  const path = ["questions", name];
  const questions = questionsNamed(dataset, name);
  await at(path, () => {
    if (!questions.length && (edit.label ?? edit.base ?? edit.dont_know ?? edit.answers ?? edit.nets))
      throw unknownQuestion(dataset, name);
    if (questions.length > 1 && edit.label !== undefined) {
      throw new UserError(
        `"${name}" is a column of several questions; relabel each by its code: ${questions.map(({ code }) => code).join(", ")}`,
      );
    }
  });
  for (const question of questions) {
    if (edit.label !== undefined && edit.label !== question.label) {
      Object.assign(question, { label: edit.label, otherLabels: union(question.otherLabels, [question.label]) });
    }
    await at([...path, "missing"], () => checkMissing(question, name, edit.missing ?? []));
    if (edit.base) question.base = edit.base;
    if (edit.dont_know) setDontKnow(question, edit.dont_know);
    for (const [old, label] of Object.entries(edit.answers ?? {})) {
      const answer = await at([...path, "answers", old], () => answerNamed(question, old));
      Object.assign(answer, { label, fileLabel: undefined, sourceLabels: union(answer.sourceLabels, [old]) });
    }
    for (const [label, names] of Object.entries(edit.nets ?? {}))
      await at([...path, "nets", label], () => setNet(question, label, names));
  }
}

/** Missing codes are given by column, so a column that was lined up under a new name would bring them back. */
function checkMissing(question: Question, name: string, missing: readonly (number | string)[]): void {
  const isMissing = (value: number | string): boolean => missing.some((code) => String(code) === String(value));
  const kept = question.answers.find((answer) =>
    [...answer.sourceLabels, ...(answer.sourceCodes ?? [])].some(isMissing),
  );
  const others = question.columns.filter((column) => column.toLowerCase() !== name.toLowerCase());
  if (kept && others.length && question.type !== "multi") {
    throw new UserError(
      `"${kept.label}" is still an answer in ${listed(others, "or")}, which lines up with "${name}"; give \`missing\` for it too, or use its label`,
    );
  }
}

/** A net with the answers or the label of another takes its place. */
function setNet(question: Question, label: string, names: readonly string[]): void {
  const members = names.map((name) => answerNamed(question, name));
  const outside = members.find((answer) => question.setAside.includes(answer));
  if (outside) throw new UserError(`"${outside.label}" is out of the base, so it cannot be in a net`);
  const answers = union(members.map(({ code }) => code));
  const same = question.nets.find(
    (net) => net.label === label || net.answers.toSorted().join() === answers.toSorted().join(),
  );
  const taken = new Set([...everyAnswer(question), ...question.nets].map(({ code }) => code));
  if (same) Object.assign(same, { label, answers });
  else question.nets.push({ code: claimCode(slug(label) || "net", taken), label, answers });
}
