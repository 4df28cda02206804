import { StringDecoder } from "node:string_decoder";
import { type Handler, Parser } from "htmlparser2";
import { type Entry, fromBufferPromise, type ZipFile } from "yauzl";
import { UserError } from "../../survey/errors.js";
import { blamingFile, damaged } from "../damage.js";
import { checkUnpacked } from "../limits.js";

export interface XmlListener {
  open?(tag: string, attributes: Record<string, string>): void;
  text?(text: string): void;
  close?(tag: string): void;
}

const DEEPEST = 100;

/** The XML parts of a zipped document. They are unpacked as they are read, and never held. */
export class Archive {
  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: ReadonlyMap<string, Entry>,
  ) {}

  static open(bytes: Buffer): Promise<Archive> {
    return blamingFile("an Excel workbook", async () => {
      const zip = await fromBufferPromise(bytes);
      const entries = new Map<string, Entry>();
      for await (const entry of zip.eachEntry()) entries.set(entry.fileName.toLowerCase(), entry);
      // yauzl stops a part that runs past its stated size, so the stated sizes can be trusted.
      checkUnpacked(
        [...entries.values()].reduce((sum, entry) => sum + entry.uncompressedSize, 0),
        bytes.length,
      );
      if (!entries.has("xl/workbook.xml")) {
        throw new UserError(
          "the file is a zip archive but not an .xlsx workbook; unzip it, or save it as .xlsx or CSV",
        );
      }
      return new Archive(zip, entries);
    });
  }

  /** Unpacked bytes, and 0 for a part that is absent. */
  sizeOf(part: string): number {
    return this.entries.get(part.toLowerCase())?.uncompressedSize ?? 0;
  }

  /** Feeds a part to the listener, pausing after each piece to yield the fraction done. */
  async *stream(part: string, listener: XmlListener): AsyncGenerator<number> {
    const entry = this.entries.get(part.toLowerCase());
    if (!entry) return;
    const stream = await blamingFile("an Excel workbook", () => this.zip.openReadStreamPromise(entry));
    const chunks = stream[Symbol.asyncIterator]();
    const [parser, decoder] = [new Parser(handlerFor(listener), { xmlMode: true }), new StringDecoder()];
    for (let done = 0; ; ) {
      const next = await blamingFile("an Excel workbook", () => chunks.next());
      if (next.done) break;
      parser.write(decoder.write(next.value));
      done += next.value.length;
      yield done / entry.uncompressedSize;
    }
  }

  async read(part: string, listener: XmlListener): Promise<void> {
    for await (const _ of this.stream(part, listener));
  }
}

/** Some writers give their tags a namespace prefix. */
function handlerFor({ open, text, close }: XmlListener): Partial<Handler> {
  const local = (tag: string): string => tag.slice(tag.indexOf(":") + 1);
  let depth = 0;
  return {
    onopentag(tag, attributes) {
      if (++depth > DEEPEST) throw damaged(`its XML is nested more than ${DEEPEST} deep`);
      open?.(local(tag), attributes);
    },
    ontext: text,
    onclosetag(tag) {
      depth--;
      close?.(local(tag));
    },
  };
}
