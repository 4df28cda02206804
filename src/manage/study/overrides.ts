import type { LabelledTable } from "../../formats/table.js";
import { amendSlices } from "../../ingest/amend/amend.js";
import { type Build, isFromFile } from "../../ingest/build.js";
import type { ColumnOverride } from "../../ingest/draft.js";
import { unknownName } from "../../survey/errors.js";
import type { Question } from "../../survey/question.js";
import type { At } from "./locate.js";
import type { Edit, StudyRules } from "./schema.js";
import { followWordings, keysOf, remember, wordingsOf } from "./wordings.js";

/** Those of the rules that change how a column is read. */
function overrideOf({ hidden, type, role, missing }: Edit): ColumnOverride | undefined {
  return (hidden ?? type ?? role ?? missing) === undefined ? undefined : { hidden, type, role, missing };
}

/**
 * A rule also holds for a column that the user has declared the same as the one it names, and for one that has
 * taken over its wording. `rules` is told the wordings that this file gives the columns that it names.
 */
export function overridesFor(
  table: LabelledTable,
  rules: StudyRules,
  sameAs: Record<string, string> = {},
): Map<string, ColumnOverride> {
  const edits = new Map(Object.entries(rules.questions ?? {}).map(([name, edit]) => [name.toLowerCase(), edit]));
  const overriding = [...edits].filter(([, edit]) => overrideOf(edit ?? {})).map(([name]) => name);
  const renamed = overriding.length ? followWordings(table, overriding, rules) : [];
  const followed = new Map(edits);
  for (const [name, earlier] of [...renamed, ...Object.entries(sameAs)]) {
    const key = name.toLowerCase();
    followed.set(key, { ...edits.get(earlier.toLowerCase()), ...followed.get(key) });
  }
  return new Map(
    table.columns.flatMap(({ name }) => {
      const override = overrideOf(followed.get(name.toLowerCase()) ?? {});
      return override ? [[name, override] as const] : [];
    }),
  );
}

/** A misspelt column would otherwise be served though it was meant to be hidden. */
export async function checkOverrides(
  { dataset }: Build,
  { questions }: StudyRules,
  columns: ReadonlySet<string>,
  at: At,
): Promise<void> {
  const known = new Set([...columns].map((name) => name.toLowerCase()));
  for (const [name, edit] of Object.entries(questions ?? {})) {
    if (!overrideOf(edit ?? {}) || known.has(name.toLowerCase())) continue;
    if (edit?.hidden && dataset.questions.some(({ code }) => code === name)) continue;
    await at(["questions", name], () => Promise.reject(unknownName("column", name, columns)));
  }
}

/**
 * Drops the questions that are hidden by their code (a multi-select of many columns, or one item under a shared
 * heading), and those that an earlier or later file asked in the words of a hidden one.
 */
export async function dropHidden(build: Build, rules: StudyRules): Promise<void> {
  const { questions } = build.dataset;
  const names = Object.keys(rules.questions ?? {}).filter((name) => rules.questions?.[name]?.hidden);
  const coded = questions.filter(({ code }) => names.includes(code));
  for (const question of coded) {
    const others = questions.filter(
      (other) => other !== question && other.askedIn.some((id) => question.askedIn.includes(id)),
    );
    const taken = new Set(others.flatMap(({ label }) => keysOf(label)));
    remember(
      rules,
      question.code,
      keysOf(question.label).filter((key) => !taken.has(key)),
    );
  }
  const wordings = new Set(names.flatMap((name) => wordingsOf(rules, name)));
  const isShown = ({ code, columns }: Question): boolean =>
    [code, ...columns].some((name) => rules.questions?.[name]?.hidden === false);
  const hidden = questions.filter(
    (question) =>
      coded.includes(question) ||
      (isFromFile(question) && !isShown(question) && keysOf(question.label).some((key) => wordings.has(key))),
  );
  if (!hidden.length) return;
  for (const question of hidden) question.askedIn = [];
  await amendSlices(build, (_, { responses }) => {
    for (const { code } of hidden) responses.delete(code);
  });
}
