import { UserError } from "../../survey/errors.js";
import { Cursor } from "../bytes/cursor.js";
import type { Input } from "../bytes/input.js";
import { damaged } from "../damage.js";
import { checkCount, checkSize, LIMITS } from "../limits.js";

// The layout is that of "System File Format" in the GNU PSPP Developers' Guide. Text stays as bytes here, since
// the record that names its encoding comes last.

/** A variable, or one segment of a string longer than 255 bytes. */
export interface VariableRecord {
  /** Its place in a row, in units of eight bytes. */
  slot: number;
  /** 0 for a number. */
  width: number;
  formatType: number;
  shortName: Buffer;
  label: Buffer;
  missing: Buffer[];
  missingRange?: [number, number];
  valueLabels: [value: Buffer, label: Buffer][];
}

export interface Dictionary {
  littleEndian: boolean;
  compression: number;
  /** What a bytecode exceeds its number by. */
  bias: number;
  rows?: number;
  weightSlot: number;
  slots: number;
  records: VariableRecord[];
  /** The extension records, by subtype. */
  extensions: Map<number, Buffer[]>;
}

const RECORD = { variable: 2, valueLabels: 3, labelledVariables: 4, document: 6, extension: 7, end: 999 };
const CONTINUATION = -1;

export async function readDictionary(input: Input): Promise<Dictionary> {
  const dictionary = await readHeader(input);
  const bySlot = new Map<number, VariableRecord>();
  for (let type = await input.int32(); type !== RECORD.end; type = await input.int32()) {
    if (type === RECORD.variable) {
      const record = await readVariable(input, dictionary.slots++);
      if (record.width !== CONTINUATION) bySlot.set(record.slot, record);
      checkCount("column", bySlot.size);
    } else if (type === RECORD.valueLabels) await readValueLabels(input, bySlot);
    else if (type === RECORD.document) await input.bytes((await input.int32()) * 80);
    else if (type === RECORD.extension) await readExtension(input, dictionary.extensions);
    else throw damaged(`its SPSS dictionary has a record of unknown type ${type}`);
    checkSize("the file's dictionary", input.position, LIMITS.heldBytes, "save it with fewer variables");
  }
  await input.int32();
  if (bySlot.size === 0) throw new UserError("the SPSS file has no variables");
  return { ...dictionary, records: [...bySlot.values()] };
}

async function readHeader(input: Input): Promise<Dictionary> {
  await input.bytes(64);
  const littleEndian = [2, 3].includes(await input.int32());
  input.littleEndian = littleEndian;
  const header = await input.take(108);
  header.int32(); // The length of a row, which some writers get wrong.
  const [compression, weightIndex, rows, bias] = [header.int32(), header.int32(), header.int32(), header.double()];
  return {
    littleEndian,
    compression,
    bias,
    ...(rows > 0 && { rows }),
    weightSlot: weightIndex - 1,
    slots: 0,
    records: [],
    extensions: new Map(),
  };
}

async function readVariable(input: Input, slot: number): Promise<VariableRecord> {
  const fixed = await input.take(28);
  const [width, hasLabel, missingCount, printFormat] = [fixed.int32(), fixed.int32(), fixed.int32(), fixed.int32()];
  if (width < CONTINUATION || width > 255 || Math.abs(missingCount) > 3 || missingCount === -1) {
    throw damaged("its SPSS dictionary has an impossible variable");
  }
  fixed.int32();
  const labelLength = hasLabel ? await input.int32() : 0;
  const label = (await input.bytes(Math.ceil(labelLength / 4) * 4)).subarray(0, labelLength);
  const missing = await input.take(Math.abs(missingCount) * 8);
  return {
    slot,
    width,
    formatType: (printFormat >> 16) & 0xff,
    shortName: fixed.bytes(8),
    label,
    ...(missingCount < 0 && { missingRange: [missing.double(), missing.double()] }),
    missing: Array.from({ length: missing.left / 8 }, () => missing.bytes(8)),
    valueLabels: [],
  };
}

async function readValueLabels(input: Input, bySlot: ReadonlyMap<number, VariableRecord>): Promise<void> {
  const labels: VariableRecord["valueLabels"] = [];
  for (let left = await input.int32(); left > 0; left--) {
    const start = await input.bytes(9);
    const length = start[8]!;
    // The label and its length byte are padded to a multiple of eight.
    labels.push([start.subarray(0, 8), (await input.bytes(length | 7)).subarray(0, length)]);
  }
  if ((await input.int32()) !== RECORD.labelledVariables) throw damaged("it has value labels for no variable");
  const indexes = await input.take((await input.int32()) * 4);
  while (indexes.left) {
    const record = bySlot.get(indexes.int32() - 1);
    if (!record) throw damaged("it has value labels for a variable that it lacks");
    record.valueLabels = record.valueLabels.length ? [...new Set([...record.valueLabels, ...labels])] : labels;
  }
}

async function readExtension(input: Input, extensions: Dictionary["extensions"]): Promise<void> {
  const head = await input.take(12);
  const subtype = head.int32();
  const bodies = extensions.get(subtype) ?? [];
  bodies.push(await input.bytes(head.int32() * head.int32()));
  extensions.set(subtype, bodies);
}

const EXTENSION = {
  machine: 3,
  responseSets: 7,
  display: 11,
  longNames: 13,
  veryLongStrings: 14,
  extendedResponseSets: 19,
  encoding: 20,
  longStringLabels: 21,
  longStringMissing: 22,
};

/** The body of an extension record, which is empty if the file has none. */
export function extension(dictionary: Dictionary, name: keyof typeof EXTENSION): Cursor {
  return new Cursor(Buffer.concat(dictionary.extensions.get(EXTENSION[name]) ?? []), dictionary.littleEndian);
}
