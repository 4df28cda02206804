import type { Column, Value } from "../table.js";
import { CodeList } from "./code-list.js";
import { isProse, TEXT_ALLOWANCE, TEXT_NOT_KEPT } from "./free-text.js";
import { plainReading } from "./numbers.js";
import { tidied } from "./tidy.js";

/** What a file says of a column, apart from its cells. */
export interface Heading extends Pick<Column, "name">, Partial<Pick<Column, "label" | "item" | "declared">> {
  valueLabels?: Iterable<readonly [number | string, string]>;
  missing?: readonly (number | string)[];
  /** Both ends are missing too. */
  missingRange?: readonly [low: number, high: number];
}

/** Turns a format's own spelling of a value (a date as a count of days, a decimal comma) into the usual one. */
export type Rewrite = (cell: number | string) => Value;

/** Whole numbers below this, and blanks, are looked up in an array: they are most of a survey's cells. */
const SMALL = 100;

/** Takes a column cell by cell, and holds each distinct cell once. Cells are read as values only at the end. */
export class ColumnBuilder {
  private cells: Value[] = [];
  private counts: number[] = [];
  private codeOf = new Map<Value, number>();
  private readonly smallCodes = new Int32Array(SMALL + 1).fill(-1);
  private list = new CodeList();
  private textHeld = 0;
  private textAllowed = TEXT_ALLOWANCE;
  private keepsText = true;

  add(cell: Value): void {
    if (cell === null) this.addSmall(SMALL);
    else if (typeof cell === "string") this.addText(cell);
    else this.addNumber(cell);
  }

  addNumber(cell: number): void {
    if (cell >>> 0 === cell && cell < SMALL) this.addSmall(cell | 0);
    else if (Number.isFinite(cell)) this.addOther(cell);
    else this.addSmall(SMALL);
  }

  addText(cell: string): void {
    const small = cell.length <= 2 ? smallOf(cell) : -1;
    if (small >= 0) this.addSmall(small);
    else if (this.keepsText) this.addOther(cell);
    else if (cell.trim()) this.addOther(TEXT_NOT_KEPT);
    else this.addSmall(SMALL);
  }

  /** The distinct texts so far, trimmed. */
  texts(): string[] {
    return this.cells.flatMap((cell) => (typeof cell === "string" && cell.trim()) || []);
  }

  finish(heading: Heading, rewrite: Rewrite = (cell) => cell): Column {
    const tidy = (cell: Value): Value => {
      const trimmed = typeof cell === "string" ? tidied(cell) : cell;
      return trimmed === null ? null : rewrite(trimmed);
    };
    const labels = [...(heading.valueLabels ?? [])];
    const cells = this.cells.map(tidy);
    const plain = plainReading([...cells, ...labels.map(([value]) => tidy(value))]);
    const read = (value: number | string): number | string => plain(tidy(value)) ?? "";
    const declared = this.keepsText || heading.declared === "bookkeeping" ? heading.declared : "freeText";
    return {
      name: heading.name.normalize(),
      label: heading.label?.trim().normalize() ?? "",
      ...(heading.item ? { item: heading.item.normalize() } : {}),
      ...(declared ? { declared } : {}),
      valueLabels: new Map(labels.map(([value, label]) => [read(value), label.trim().normalize()])),
      isMissing: missingTest(new Set(heading.missing?.map(read)), heading.missingRange),
      ...merged(cells.map(plain), this.counts, this.list),
    };
  }

  private addSmall(small: number): void {
    let code = this.smallCodes[small]!;
    if (code < 0) code = this.smallCodes[small] = this.enter(small === SMALL ? null : small);
    this.counts[code]!++;
    this.list.push(code);
  }

  private addOther(cell: number | string): void {
    let code = this.codeOf.get(cell);
    if (code === undefined) {
      // A string cut from a larger one would keep all of that alive.
      const own = typeof cell === "string" ? Buffer.from(cell).toString() : cell;
      code = this.enter(own);
      this.codeOf.set(own, code);
      if (typeof own === "string") this.textHeld += own.length;
    }
    this.counts[code]!++;
    this.list.push(code);
    if (this.textHeld > this.textAllowed) this.reviewText();
  }

  private enter(cell: Value): number {
    this.list.allow(this.cells.length);
    this.counts.push(0);
    return this.cells.push(cell) - 1;
  }

  private reviewText(): void {
    this.textAllowed *= 4;
    if (!isProse(this.cells, this.counts)) return;
    const { cells, list } = this;
    [this.cells, this.counts, this.codeOf, this.list] = [[], [], new Map(), new CodeList()];
    [this.keepsText, this.textHeld] = [false, 0];
    this.smallCodes.fill(-1);
    for (const code of list.unpack(Uint32Array.from(cells.keys()), cells.length)) this.add(cells[code]!);
  }
}

/** The place in `smallCodes` of "", "0" … "99", or -1. */
function smallOf(text: string): number {
  if (text.length === 0) return SMALL;
  const first = text.charCodeAt(0) - 48;
  if (first < 0 || first > 9) return -1;
  if (text.length === 1) return first;
  const second = text.charCodeAt(1) - 48;
  return first === 0 || second < 0 || second > 9 ? -1 : first * 10 + second;
}

function missingTest(listed: ReadonlySet<Value>, [low, high]: Heading["missingRange"] = [1, 0]): Column["isMissing"] {
  return (value) => listed.has(value) || (typeof value === "number" && value >= low && value <= high);
}

/** Cells that read as one value ("4", "4.0" and " 4") become one. */
function merged(
  read: readonly Value[],
  cellCounts: readonly number[],
  list: CodeList,
): Pick<Column, "values" | "counts" | "codes"> {
  const values: Value[] = [...new Set([null, ...read])];
  const positions = new Map(values.map((value, position) => [value, position]));
  const translation = Uint32Array.from(read, (value) => positions.get(value)!);
  const counts = values.map(() => 0);
  for (const [code, position] of translation.entries()) counts[position]! += cellCounts[code]!;
  return { values, counts, codes: list.unpack.bind(list, translation, values.length) };
}
