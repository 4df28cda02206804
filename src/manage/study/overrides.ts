import type { LabelledTable } from "../../formats/table.js";
import { amendSlices } from "../../ingest/amend/amend.js";
import type { Build } from "../../ingest/build.js";
import type { ColumnOverride } from "../../ingest/draft.js";
import { unknownName } from "../../survey/errors.js";
import type { At } from "./locate.js";
import type { Edit, StudyRules } from "./schema.js";

/** Those of the rules that change how a column is read. */
function overrideOf({ hidden, type, role, missing }: Edit): ColumnOverride | undefined {
  return (hidden ?? type ?? role ?? missing) === undefined ? undefined : { hidden, type, role, missing };
}

/** A column that the user has declared the same as an earlier one is read as that one is. */
export function overridesFor(
  table: LabelledTable,
  { questions }: StudyRules,
  sameAs: Record<string, string> = {},
): Map<string, ColumnOverride> {
  const edits = new Map(Object.entries(questions ?? {}).map(([name, edit]) => [name.toLowerCase(), edit]));
  for (const [name, earlier] of Object.entries(sameAs)) {
    edits.set(name.toLowerCase(), { ...edits.get(earlier.toLowerCase()), ...edits.get(name.toLowerCase()) });
  }
  return new Map(
    table.columns.flatMap(({ name }) => {
      const override = overrideOf(edits.get(name.toLowerCase()) ?? {});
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

/** Drops the questions that are hidden by their code: a multi-select of many columns, or one item under a shared heading. */
export async function hideByCode(build: Build, { questions }: StudyRules): Promise<void> {
  const hidden = build.dataset.questions.filter(({ code }) => questions?.[code]?.hidden);
  if (!hidden.length) return;
  for (const question of hidden) question.askedIn = [];
  await amendSlices(build, (_, { responses }) => {
    for (const { code } of hidden) responses.delete(code);
  });
}
