import { type ReactNode, useMemo } from "react";
import type { ImportReport } from "../../../src/manage/report.js";
import type { Edit } from "../../../src/manage/study/schema.js";
import type { ImportChoices } from "../../../src/server/web/imports/job.js";
import { useSearch } from "../../pickers/use-search.js";
import { Select } from "../../ui/controls.js";
import { TYPE_NAMES } from "../words.js";

type Edits = NonNullable<ImportChoices["questions"]>;
type Treatment = keyof typeof TREATMENTS;

const TREATMENTS = { ...TYPE_NAMES, hidden: "Left out" };

/** A question, or a column that was left out, under the name that corrections know it by. */
interface Entry {
  name: string;
  label: string;
  detail: string;
  found: Treatment;
  /** Its type is that of one column. A question made of several can only be left out. */
  retypable: boolean;
}

interface ListProps {
  title: string;
  lead: string;
  entries: Entry[];
  edits: Edits;
  onChange(edits: Edits): void;
}

function questionEntries({ questions }: ImportReport): Entry[] {
  const uses = Map.groupBy(
    questions.flatMap(({ columns }) => columns),
    (column) => column,
  );
  return questions.flatMap(({ code, label, type, scale, columns, answers }) => {
    const own = columns.length === 1 && uses.get(columns[0]!)!.length === 1 ? columns[0] : undefined;
    const entry = { name: own ?? code, label, detail: answers.join(" · "), retypable: own !== undefined };
    return columns.length ? { ...entry, found: scale ? "scale" : type } : [];
  });
}

function leftOutEntries({ files }: ImportReport): Entry[] {
  const reasons = new Map(files[0]!.leftOut.map(({ column, reason }) => [column, reason]));
  return [...reasons].map(([name, detail]) => ({ name, label: name, detail, found: "hidden", retypable: true }));
}

function textsOf({ label, name, detail }: Entry): [string, ...string[]] {
  return [label, name, detail];
}

function editFor(entry: Entry, treatment: Treatment): Edit {
  if (treatment === "hidden") return { hidden: true };
  return { hidden: false, ...(entry.retypable && { type: treatment }) };
}

function CorrectionList({ title, lead, entries, edits, onChange }: ListProps): ReactNode {
  const { field, shown, ending } = useSearch(entries, textsOf, `Search: ${title.toLowerCase()}`);
  const row = (entry: Entry): ReactNode => {
    const { name, label, detail, found, retypable } = entry;
    const edit = Object.hasOwn(edits, name) ? edits[name] : undefined;
    const options = retypable ? TREATMENTS : { [found]: TREATMENTS[found], hidden: TREATMENTS.hidden };
    return (
      <li key={name} className="row correction">
        <div className="grows">
          {label}
          <p className="note">{detail}</p>
        </div>
        <Select<Treatment>
          aria-label={`Read “${label}” as`}
          options={options}
          value={edit?.hidden ? "hidden" : (edit?.type ?? found)}
          onChange={(treatment) => onChange({ ...edits, [name]: editFor(entry, treatment) })}
        />
      </li>
    );
  };
  return (
    <details className="card">
      <summary>
        <b>{title}</b> <span className="tag">{entries.length}</span> <span className="muted">{lead}</span>
      </summary>
      <div className="stack opened">
        {field}
        <ul className="divided">{shown.map(row)}</ul>
        {ending}
      </div>
    </details>
  );
}

export function Corrections({
  report,
  edits,
  onChange,
}: Pick<ListProps, "edits" | "onChange"> & { report: ImportReport }): ReactNode {
  const questions = useMemo(() => questionEntries(report), [report]);
  const leftOut = useMemo(() => leftOutEntries(report), [report]);
  const editing = { edits, onChange };
  return (
    <>
      <CorrectionList title="Questions" lead="Correct a type, or leave one out." entries={questions} {...editing} />
      {leftOut.length > 0 && (
        <CorrectionList
          title="Left out"
          lead="Give one a type to bring it in, unless it could identify someone."
          entries={leftOut}
          {...editing}
        />
      )}
      {Object.keys(edits).length > 0 && (
        <button type="button" className="quiet" onClick={() => onChange({})}>
          Undo all corrections to questions
        </button>
      )}
    </>
  );
}
