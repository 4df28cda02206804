export type Codes = Uint8Array | Uint16Array | Uint32Array;

/** A growing list of small whole numbers, each in as few bits (1, 2, 4 … 32) as the largest needs. */
export class CodeList {
  length = 0;
  private words = new Int32Array(8);
  private bits = 1;

  /** The code must be within what `allow` was told. */
  push(code: number): void {
    const bit = this.length++ * this.bits;
    if (bit >>> 5 === this.words.length) this.grow();
    this.words[bit >>> 5]! |= code << (bit & 31);
  }

  /** Makes room for codes up to `largest`. */
  allow(largest: number): void {
    while (largest >= 2 ** this.bits) {
      const { words, bits, length } = this;
      this.words = new Int32Array(words.length * 2);
      this.bits = bits * 2;
      this.length = 0;
      for (let bit = 0; bit < length * bits; bit += bits)
        this.push((words[bit >>> 5]! >>> (bit & 31)) & (2 ** bits - 1));
    }
  }

  /** Some rows' codes, or all, each replaced by `translation[code]`, none of which reaches `limit`. */
  unpack(translation: Uint32Array, limit: number, rows?: Uint32Array): Codes {
    const { words, bits } = this;
    const length = rows ? rows.length : this.length;
    const codes = new (limit <= 2 ** 8 ? Uint8Array : limit <= 2 ** 16 ? Uint16Array : Uint32Array)(length);
    const mask = (-1 >>> (32 - bits)) | 0;
    for (let at = 0; at < length; at++) {
      const bit = Math.imul(rows ? rows[at]! : at, bits);
      codes[at] = translation[(words[bit >>> 5]! >>> (bit & 31)) & mask]!;
    }
    return codes;
  }

  private grow(): void {
    const larger = new Int32Array(Math.ceil(this.words.length * 1.5));
    larger.set(this.words);
    this.words = larger;
  }
}
