import type { LabelledTable } from "../../formats/table.js";
import { computeDerived, type Derivation, declareDerived } from "../../ingest/amend/derive.js";
import { type Build, snapshot } from "../../ingest/build.js";
import type { ColumnOverride } from "../../ingest/draft.js";
import { answerNamed } from "../../ingest/line-up/answer-named.js";
import { claimCode, everyAnswer, union } from "../../ingest/line-up/shape.js";
import { setDontKnow } from "../../ingest/tidy.js";
import { UserError, unknownName } from "../../survey/errors.js";
import type { Question } from "../../survey/question.js";
import { slug } from "../../survey/text.js";
import type { At } from "./locate.js";
import { questionsNamed, unknownQuestion, withCodes } from "./names.js";
import type { StudyRules } from "./schema.js";

type Edit = NonNullable<NonNullable<StudyRules["questions"]>[string]>;

/** Those of the rules that change how a column is read. */
function overrideOf({ hidden, type, role, missing }: Edit): ColumnOverride | undefined {
  return (hidden ?? type ?? role ?? missing) === undefined ? undefined : { hidden, type, role, missing };
}

export function overridesFor(table: LabelledTable, { questions }: StudyRules): Map<string, ColumnOverride> {
  const edits = new Map(Object.entries(questions ?? {}).map(([name, edit]) => [name.toLowerCase(), edit]));
  return new Map(
    table.columns.flatMap(({ name }) => {
      const override = overrideOf(edits.get(name.toLowerCase()) ?? {});
      return override ? [[name, override] as const] : [];
    }),
  );
}

/** A misspelt column would otherwise be served though it was meant to be hidden. */
export async function checkOverrides({ questions }: StudyRules, columns: ReadonlySet<string>, at: At): Promise<void> {
  const known = new Set([...columns].map((name) => name.toLowerCase()));
  for (const [name, edit] of Object.entries(questions ?? {})) {
    if (!overrideOf(edit ?? {}) || known.has(name.toLowerCase())) continue;
    await at(["questions", name], () => Promise.reject(unknownName("column", name, columns)));
  }
}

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
    if (edit.base) question.base = edit.base;
    if (edit.dont_know) setDontKnow(question, edit.dont_know);
    for (const [old, label] of Object.entries(edit.answers ?? {})) {
      const answer = await at([...path, "answers", old], () => answerNamed(question, old));
      Object.assign(answer, { label, sourceLabels: union(answer.sourceLabels, [old]) });
    }
    for (const [label, names] of Object.entries(edit.nets ?? {}))
      await at([...path, "nets", label], () => setNet(question, label, names));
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
