import { cutShort, damaged } from "../damage.js";
import { checkSize, LIMITS } from "../limits.js";
import { Cursor } from "./cursor.js";

/** A stream of bytes, read once from the front. It holds only what has arrived, whatever a length field claims. */
export class Input {
  /** The byte order of the cursors that `take` returns. */
  littleEndian = true;
  /** How many bytes have been taken. */
  position = 0;
  private held: Buffer = Buffer.alloc(0);

  constructor(private readonly source: AsyncIterator<Buffer>) {}

  /** The next bytes, left in place. Fewer only at the end. */
  async peek(length: number): Promise<Buffer> {
    const parts = [this.held];
    for (let arrived = this.held.length; arrived < length; ) {
      const next = await this.source.next();
      if (next.done) break;
      parts.push(next.value);
      arrived += next.value.length;
    }
    if (parts.length > 1) this.held = Buffer.concat(parts);
    return this.held.subarray(0, length);
  }

  /** The next bytes. Fewer only at the end. */
  async upTo(length: number): Promise<Buffer> {
    const bytes = await this.peek(length);
    this.held = this.held.subarray(bytes.length);
    this.position += bytes.length;
    return bytes;
  }

  async bytes(length: number): Promise<Buffer> {
    if (!(length >= 0 && length <= LIMITS.recordBytes)) throw damaged(`a record claims a length of ${length} bytes`);
    const bytes = await this.upTo(length);
    if (bytes.length < length) throw cutShort(`inside a record, after ${this.position.toLocaleString("en-US")} bytes`);
    return bytes;
  }

  async take(length: number): Promise<Cursor> {
    return new Cursor(await this.bytes(length), this.littleEndian);
  }

  async int32(): Promise<number> {
    return (await this.take(4)).int32();
  }

  /** All that is left, in pieces of `length` bytes but for the last. */
  async *pieces(length: number): AsyncGenerator<Buffer> {
    for (let piece = await this.upTo(length); piece.length; piece = await this.upTo(length)) yield piece;
  }

  /** All that is left, for what cannot be read as a stream. */
  async whole(what: string, fix: string): Promise<Buffer> {
    const bytes = await this.upTo(LIMITS.heldBytes + 1);
    checkSize(what, bytes.length, LIMITS.heldBytes, fix);
    return bytes;
  }
}
