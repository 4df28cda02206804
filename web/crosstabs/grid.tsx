import { useVirtualizer } from "@tanstack/react-virtual";
import { type ReactNode, useMemo, useRef } from "react";
import type { Report } from "../../src/analysis/crosstab/report-schema.js";
import { Scroller } from "../ui/scroller.js";
import { GridCells, linesOf, type Showing } from "./grid-cells.js";

const ROW_HEIGHT = 35;
/** Enough to cover the height of the sticky heading too. */
const OVERSCAN = 14;

/** Neighbouring columns of one group share its heading. */
function groupsOf(columns: Report["columns"]): { label?: string; start: number; span: number }[] {
  const starts = columns.flatMap(({ group }, at) => (at === 0 || group !== columns[at - 1]!.group ? at : []));
  return starts.map((start, at) => ({
    label: columns[start]!.group,
    start,
    span: (starts[at + 1] ?? columns.length) - start,
  }));
}

function Heading({ columns }: Pick<Report, "columns">): ReactNode {
  const groups = groupsOf(columns);
  return (
    <thead>
      <tr aria-rowindex={1}>
        <th rowSpan={2} scope="col" className="stub">
          <span className="unseen">Answer</span>
        </th>
        {groups.map(({ label, start, span }) =>
          label ? (
            <th key={start} colSpan={span} scope="colgroup" className="banner" title={label}>
              <span>{label}</span>
            </th>
          ) : (
            <td key={start} />
          ),
        )}
      </tr>
      <tr aria-rowindex={2}>
        {groups.flatMap(({ start, span }) =>
          columns.slice(start, start + span).map(({ label, letter }) => (
            <th key={`${start} ${letter} ${label}`} scope="col" className="number" title={label}>
              <span>{label}</span> {letter && <b className="letters">{letter}</b>}
            </th>
          )),
        )}
      </tr>
    </thead>
  );
}

function Gap({ height }: { height: number }): ReactNode {
  return height > 0 && <tbody style={{ height }} />;
}

/** Only the rows in sight are in the page, so thousands scroll as smoothly as ten. */
export function Grid({ report, measure, heat }: Showing & { report: Report }): ReactNode {
  const lines = useMemo(() => linesOf(report), [report]);
  const scroller = useRef<HTMLElement>(null);
  const rows = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: OVERSCAN,
    useFlushSync: false,
  });
  const visible = rows.getVirtualItems();
  const { columns } = report;
  return (
    <Scroller ref={scroller} label="Crosstab" className="grid">
      <table
        aria-rowcount={lines.length + 2}
        style={{ width: `calc(var(--stub) + ${columns.length} * var(--column))` }}
      >
        <colgroup>
          <col className="stub" />
          <col span={columns.length} />
        </colgroup>
        <Heading columns={columns} />
        <Gap height={visible[0]?.start ?? 0} />
        <tbody>
          {visible.map(({ index }) => (
            <tr key={index} ref={rows.measureElement} data-index={index} aria-rowindex={index + 3}>
              <GridCells line={lines[index]!} measure={measure} heat={heat} />
            </tr>
          ))}
        </tbody>
        <Gap height={rows.getTotalSize() - (visible.at(-1)?.end ?? 0)} />
      </table>
    </Scroller>
  );
}
