import iconv from "iconv-lite";
import { UserError } from "../../survey/errors.js";
import { tableOf } from "../build-table.js";
import { type DecodeField, fieldDecoder, textField } from "../bytes/fields.js";
import type { OpenFile } from "../bytes/open-file.js";
import { type FieldReader, readRecords } from "../bytes/records.js";
import { ColumnBuilder } from "../columns/column-builder.js";
import { datesSince } from "../columns/dates.js";
import { damaged } from "../damage.js";
import type { LabelledTable } from "../table.js";
import { rowsOf, SYSTEM_MISSING } from "./decompress.js";
import { type Dictionary, extension, readDictionary, type VariableRecord } from "./dictionary.js";
import { responseSetsOf } from "./response-sets.js";
import { variablesOf } from "./variables.js";

const SPSS_DATES = datesSince(Date.UTC(1582, 9, 14), 1000);

export async function readSpss({ input, control }: OpenFile): Promise<LabelledTable> {
  const dictionary = await readDictionary(input);
  const decode = fieldDecoder(control.encoding ?? encodingOf(dictionary));
  const variables = variablesOf(dictionary, decode);
  const multiResponseSets = responseSetsOf(dictionary, variables, decode);
  const fields = variables.map(({ segments }) => ({
    read: readerOf(segments, dictionary.littleEndian, decode),
    builder: new ColumnBuilder(),
  }));
  const [data, rowBytes] = [rowsOf(input, dictionary), dictionary.slots * 8];
  const rows = await readRecords(data, rowBytes, fields, dictionary.rows);
  if ((await data.peek(rowBytes)).length === rowBytes)
    throw damaged(`it holds more rows than the ${rows} that it declares`);
  const columns = variables.map(({ heading }, position) =>
    fields[position]!.builder.finish(heading, heading.declared === "date" ? SPSS_DATES : undefined),
  );
  const weight = columns[variables.findIndex(({ segments }) => segments[0]!.slot === dictionary.weightSlot)]?.name;
  return tableOf(columns, { format: "SPSS", multiResponseSets, ...(weight && { weight }) });
}

/** Code pages that claim ASCII, which old versions wrote whatever the text. */
const UNINFORMATIVE_PAGES = [0, 2, 3, 20127];
const UTF8_PAGE = 65001;

function encodingOf(dictionary: Dictionary): string | undefined {
  const named = extension(dictionary, "encoding").until("\0").toString().trim();
  const machine = extension(dictionary, "machine");
  const page = machine.left === 32 ? Array.from({ length: 8 }, () => machine.int32())[7]! : 0;
  const encoding = [named, page === UTF8_PAGE ? "utf8" : `cp${page}`].find((name) => iconv.encodingExists(name));
  if (!named && UNINFORMATIVE_PAGES.includes(page)) return undefined;
  if (encoding) return encoding;
  throw new UserError(
    `the file's text is in an unknown encoding (${named || page}); name it with --encoding, or save it in Unicode`,
  );
}

function readerOf(segments: readonly VariableRecord[], littleEndian: boolean, decode: DecodeField): FieldReader {
  const { slot, width } = segments[0]!;
  if (width === 0) return numberField(slot * 8, littleEndian);
  if (segments.length === 1) return textField(slot * 8, width, decode);
  const joined = Buffer.alloc(segments.reduce((sum, segment) => sum + segment.width, 0));
  return ({ bytes, rowBytes }, builder) => {
    for (let row = 0; row < bytes.length; row += rowBytes) {
      let length = 0;
      for (const part of segments)
        length += bytes.copy(joined, length, row + part.slot * 8, row + part.slot * 8 + part.width);
      builder.addText(decode(joined));
    }
  };
}

function numberField(offset: number, littleEndian: boolean): FieldReader {
  return ({ bytes: { length }, view, rowBytes }, builder) => {
    for (let at = offset; at < length; at += rowBytes) {
      const number = view.getFloat64(at, littleEndian);
      builder.addNumber(number === SYSTEM_MISSING ? Number.NaN : number);
    }
  };
}
