import { UserError } from "../../survey/errors.js";
import { counted } from "../../survey/text.js";
import { ColumnBuilder } from "../columns/column-builder.js";
import { checkCount } from "../limits.js";
import type { RowLog } from "./row-log.js";
import { type Header, isFilled, type Remark, type Row, textIn } from "./sheet.js";

const REPEAT: Remark = { noun: "repeated header row", kept: false };
const SHORT: Remark = { noun: "short row", kept: true, reason: "with the last cells taken as blank" };

/** Takes the rows under a header into columns, and sees that each row fits. */
export class Body {
  readonly builders: ColumnBuilder[];
  private readonly namedWidth: number;

  private readonly short: { row: number; cells: number }[] = [];
  private lastRow = 0;
  private writesLastBlank = false;

  constructor(
    private readonly header: Header,
    private readonly headerRows: readonly Row[],
    private readonly log: RowLog,
    /** A workbook does not store blank cells, so its rows may be of any length. */
    private readonly isText: boolean,
  ) {
    checkCount("column", header.headings.length);
    this.builders = header.headings.map(() => new ColumnBuilder());
    this.namedWidth = header.headings.findLastIndex(({ name }) => name) + 1;
  }

  add(batch: readonly Row[]): void {
    const rows = batch.filter((row) => this.admit(row));
    checkCount("row", this.log.kept);
    for (const [position, builder] of this.builders.entries()) {
      for (let row = 0; row < rows.length; row++) builder.add(rows[row]![position] ?? null);
    }
  }

  /** Some programs leave off a row's last blank cells. Otherwise a short row is a broken one. */
  end(): void {
    const [first, second] = this.short;
    if (!first) return;
    const isCut = first.row === this.lastRow;
    const isSplit =
      this.short.length === 2 && second?.row === first.row + 1 && first.cells + second.cells === this.namedWidth + 1;
    if (!isCut && !isSplit && !this.writesLastBlank) return;
    const fix = isCut
      ? "if the file is cut short, export it again, and if the row is a footer, delete it"
      : "look there for a line break in a cell without quotation marks";
    throw this.misfit(first.row, first.cells, fix);
  }

  private admit(row: Row): boolean {
    const { log } = this;
    if (!row.some(isFilled)) {
      log.passEmptyRows(1);
      return false;
    }
    log.reachFilledRow();
    this.checkLength(row);
    const remark = this.repeatsHeader(row) ? REPEAT : this.header.remarkOn?.(row);
    if (remark) log.remark(remark);
    if (remark && !remark.kept) return false;
    log.keep();
    return true;
  }

  private repeatsHeader(row: Row): boolean {
    const same = (header: Row): boolean => header.every((cell, position) => textIn(cell) === textIn(row[position]));
    return this.namedWidth > 1 && this.headerRows.some(same);
  }

  private checkLength(row: Row): void {
    this.lastRow = this.log.current;
    const surplus = row.slice(this.builders.length).find(isFilled);
    if (surplus !== undefined) {
      throw this.misfit(
        this.lastRow,
        row.length,
        `"${textIn(surplus).slice(0, 60)}" has no column; ${this.isText ? "put quotation marks round the cell that holds the separator" : "move it"}, or name its column`,
      );
    }
    if (!this.isText) return;
    if (row.length >= this.namedWidth) this.writesLastBlank ||= !isFilled(row[this.namedWidth - 1]);
    else {
      if (this.short.length < 3) this.short.push({ row: this.lastRow, cells: row.length });
      this.log.remark(SHORT);
    }
  }

  private misfit(row: number, cells: number, fix: string): UserError {
    return new UserError(`row ${row} has ${counted(cells, "cell")} but the header has ${this.namedWidth}: ${fix}`);
  }
}
