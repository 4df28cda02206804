import { type CSSProperties, memo, type ReactNode } from "react";
import type { Bases, Report, ReportRow, ReportTable } from "../../src/analysis/crosstab/report-schema.js";
import { share, whole } from "../ui/format.js";
import type { Measure } from "./view.js";

export interface Showing {
  measure: Measure;
  heat: boolean;
}

type Line =
  | { kind: "title"; table: ReportTable }
  | { kind: "bases"; label: string; bases: Bases }
  | { kind: "figures"; row: ReportRow; bases: Bases };

const MARKS = { "": "", low: "*", very_low: "**" };
/** The share of colour in a cell at twice the total, or half of it. Text stays legible on that. */
const STRONGEST_HEAT = 42;

/** A report as the lines of one long table. A row with a base of its own is followed by it. */
export function linesOf({ tables }: Report): Line[] {
  return tables.flatMap((table): Line[] => [
    { kind: "title", table },
    { kind: "bases", label: "Base", bases: table.bases },
    ...table.rows.flatMap((row): Line[] => [
      { kind: "figures", row, bases: row.bases ?? table.bases },
      ...(row.bases ? [{ kind: "bases", label: "Base of the row above", bases: row.bases } as const] : []),
    ]),
  ]);
}

/** On a log scale, so that half is as strong as double. */
function heatOf(index: number | null | undefined): CSSProperties | undefined {
  if (index == null) return undefined;
  const strength = Math.min(1, Math.abs(Math.log2(index / 100))) * STRONGEST_HEAT;
  return { background: `color-mix(in srgb, var(${index > 100 ? "--accent" : "--under"}) ${strength}%, transparent)` };
}

function textOf(row: ReportRow, measure: Measure, column: number): string {
  const value = (row.mean ?? row[measure])?.[column];
  if (value == null) return "–";
  if (row.mean) return value.toFixed(2);
  return measure.endsWith("percentage") ? share(value) : whole(value);
}

function Title({ table: { label, base, coverage, notes = [], bases } }: { table: ReportTable }): ReactNode {
  return (
    <th colSpan={bases.unweighted.length + 1} scope="rowgroup" className="title">
      <div>
        {label}
        <p className="note">{[`Base: ${base.replace(/\.$/, "")}; ${coverage}.`, ...notes].join(" ")}</p>
      </div>
    </th>
  );
}

export const GridCells = memo(function GridCells({ line, measure, heat }: Showing & { line: Line }): ReactNode {
  if (line.kind === "title") return <Title table={line.table} />;
  const { unweighted, effective, flags } = line.bases;
  const columns = [...unweighted.keys()];
  if (line.kind === "bases") {
    return (
      <>
        <th scope="row" className="stub note">
          {line.label}
        </th>
        {columns.map((at) => (
          <td
            key={at}
            className="number note"
            title={effective[at] ? `Effective base ${whole(effective[at])}` : undefined}
          >
            {unweighted[at] == null ? "–" : whole(unweighted[at]) + MARKS[flags?.[at] ?? ""]}
          </td>
        ))}
      </>
    );
  }
  const { row } = line;
  return (
    <>
      <th scope="row" className={`stub ${row.kind}`}>
        {row.kind === "net" ? `Net: ${row.label}` : row.label}
      </th>
      {columns.map((at) => {
        const tooFew = flags?.[at] === "very_low";
        return (
          <td
            key={at}
            className={`number ${row.kind} ${tooFew ? "muted" : ""}`}
            style={heat && !tooFew ? heatOf(row.index?.[at]) : undefined}
          >
            {row.letters?.[at] && <b className="letters">{row.letters[at]}</b>} {textOf(row, measure, at)}
            {tooFew && MARKS.very_low}
          </td>
        );
      })}
    </>
  );
});
