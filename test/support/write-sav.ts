// SPSS files with what the independent writers cannot make: either byte order, response sets, no row count.

export interface SavOptions {
  bigEndian?: boolean;
  compressed?: boolean;
  /** In place of the true number. */
  declaredRows?: number;
  /** Counted from 1. */
  weight?: number;
  /** The label of value 1, for each variable. */
  labelsOfOne?: string[];
  /** Text records, by subtype. */
  extensions?: Record<number, string>;
}

/** Numeric variables named V1, V2 …; null is system-missing. */
export function savOf(rows: (number | null)[][], options: SavOptions = {}): Buffer {
  const { bigEndian, compressed, declaredRows = rows.length, weight = 0, labelsOfOne = [], extensions = {} } = options;
  const ints = (...numbers: number[]) => {
    const bytes = Buffer.from(Int32Array.from(numbers).buffer);
    return bigEndian ? bytes.swap32() : bytes;
  };
  const double = (number: number | null) => {
    const bytes = Buffer.from(Float64Array.of(number ?? -Number.MAX_VALUE).buffer);
    return bigEndian ? bytes.swap64() : bytes;
  };
  const text = (content: string, length: number) => Buffer.from(content.padEnd(length));
  const parts = [text("$FL2", 64), ints(2, -1, compressed ? 1 : 0, weight, declaredRows), double(100), text("", 84)];
  for (const at of rows[0]!.keys()) parts.push(ints(2, 0, 0, 0, 0x050800, 0x050800), text(`V${at + 1}`, 8));
  for (const [at, label] of labelsOfOne.entries()) {
    parts.push(ints(3, 1), double(1), Buffer.of(label.length), text(label, label.length | 7), ints(4, 1, at + 1));
  }
  for (const [subtype, body] of Object.entries(extensions))
    parts.push(ints(7, Number(subtype), 1, Buffer.byteLength(body)), Buffer.from(body));
  parts.push(ints(999, 0));
  const cells = rows.flat();
  if (!compressed) return Buffer.concat([...parts, ...cells.map(double)]);
  const codeOf = (cell: number | null) =>
    cell === null ? 255 : Number.isInteger(cell) && cell > -100 && cell < 152 ? cell + 100 : 253;
  for (let at = 0; at < cells.length; at += 8) {
    const block = cells.slice(at, at + 8);
    parts.push(
      Buffer.concat([Buffer.from(block.map(codeOf))], 8),
      ...block.filter((cell) => codeOf(cell) === 253).map(double),
    );
  }
  return Buffer.concat(parts);
}
