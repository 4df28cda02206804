import { counted, listed } from "../../survey/text.js";
import type { Remark } from "./sheet.js";

const ROWS_NAMED = 5;
const EMPTY: Remark = { noun: "empty row", kept: false };

/** Keeps account of a sheet's rows, so that none is left out unreported and each can be found again. */
export class RowLog {
  /** The number of the row in hand, as a spreadsheet shows it. */
  current = 0;
  kept = 0;
  private emptyRun = 0;
  /** From each of these kept rows on, a row's number exceeds its position by `gap`. */
  private readonly gaps: { from: number; gap: number }[] = [];
  private readonly remarks = new Map<Remark, { count: number; first: number[] }>();

  passEmptyRows(count: number): void {
    this.current += count;
    this.emptyRun += count;
  }

  /** Empty rows are reported once a filled one follows: those at the end are not part of the table. */
  reachFilledRow(): void {
    this.current++;
    for (; this.emptyRun > 0; this.emptyRun--) this.remark(EMPTY, this.current - this.emptyRun);
  }

  keep(): void {
    const gap = this.current - this.kept;
    if (gap !== this.gaps.at(-1)?.gap) this.gaps.push({ from: this.kept, gap });
    this.kept++;
  }

  remark(remark: Remark, row = this.current): void {
    const entry = this.remarks.get(remark) ?? { count: 0, first: [] };
    if (entry.count++ < ROWS_NAMED) entry.first.push(row);
    this.remarks.set(remark, entry);
  }

  numberOf(position: number): number {
    return position + (this.gaps.findLast(({ from }) => from <= position)?.gap ?? 1);
  }

  notes(): string[] {
    return [...this.remarks].map(([{ noun, kept, reason }, { count, first }]) => {
      const rows = listed([...first.map(String), ...(count > first.length ? [`${count - first.length} more`] : [])]);
      return `${kept ? "Kept" : "Left out"} ${counted(count, noun)}${reason ? ` ${reason}` : ""} (${count === 1 ? "row" : "rows"} ${rows}).`;
    });
  }
}
