import { damaged } from "../damage.js";

/** Reads the fields of one record in turn, never past its end. */
export class Cursor {
  private at = 0;

  constructor(
    private readonly record: Buffer,
    readonly littleEndian: boolean,
  ) {}

  get left(): number {
    return this.record.length - this.at;
  }

  bytes(length: number): Buffer {
    if (!(length >= 0 && length <= this.left)) throw damaged("a field runs past the end of its record");
    this.at += length;
    return this.record.subarray(this.at - length, this.at);
  }

  /** The next bytes as a record of their own. */
  part(length: number): Cursor {
    return new Cursor(this.bytes(length), this.littleEndian);
  }

  int32(): number {
    return this.littleEndian ? this.bytes(4).readInt32LE() : this.bytes(4).readInt32BE();
  }

  /** Exact up to 2^53, which is past every limit. */
  unsigned(length: number): number {
    const add = (sum: number, byte: number): number => sum * 256 + byte;
    return this.littleEndian ? this.bytes(length).reduceRight(add, 0) : this.bytes(length).reduce(add, 0);
  }

  double(): number {
    return this.littleEndian ? this.bytes(8).readDoubleLE() : this.bytes(8).readDoubleBE();
  }

  /** Bytes that follow their own 32-bit length. */
  counted(): Buffer {
    return this.bytes(this.int32());
  }

  /** The bytes before the next `end` (or all that are left), which is then passed over. */
  until(end: string): Buffer {
    const found = this.record.indexOf(end, this.at);
    const field = this.bytes(found < 0 ? this.left : found - this.at);
    if (found >= 0) this.at += end.length;
    return field;
  }
}
