import type { Column, LabelledTable } from "../../formats/table.js";
import type { Dataset, Location, Wave } from "../../survey/dataset.js";
import { UserError } from "../../survey/errors.js";
import { locationNamed, locationsNamed } from "../../survey/places.js";
import { listed } from "../../survey/text.js";
import { waveNamed } from "../../survey/waves.js";
import { columnNamed, rowsNamed, validValues } from "./columns.js";

export interface SliceChoice {
  wave?: string;
  waveColumn?: string;
  location?: string;
  locationColumn?: string;
}

/** The rows of a file that make one slice. */
export interface SlicePlan {
  /** That of the slice that it replaces, or a new one. */
  id: number;
  replaces: boolean;
  wave: Wave;
  location: Location;
  rows: Uint32Array;
  weights: Float64Array;
}

/** Which wave, or which location, each row is in. */
interface Dimension<Named> {
  column?: number;
  of(row: number): Named | undefined;
}

type Frame = Pick<Dataset, "code" | "waves" | "locations" | "slices">;

const FIRST_WAVE = "Wave 1";
const ANYWHERE = "All locations";
const NOWHERE = "Unknown location";
const MOST_SLICES = 5000;

/** Shares out the rows with a weight above zero. */
export function planSlices(
  table: LabelledTable,
  weights: Float64Array,
  choice: SliceChoice,
  frame: Frame,
  parent?: Frame,
): { slices: SlicePlan[]; columns: number[]; notes: string[] } {
  const waves =
    dimension(table, "wave", choice.wave, choice.waveColumn, (names) => names.map(waveNamed)) ?? defaultWave(frame);
  const given = dimension(table, "location", choice.location, choice.locationColumn, locationsNamed);
  const locations = given ?? defaultLocation(frame.slices.length || parent?.locations.length !== 1 ? frame : parent);
  const nowhere = locationNamed(NOWHERE);
  const groups = new Map<string, { wave: Wave; location: Location; rows: number[] }>();
  const undated: number[] = [];
  const unplaced: number[] = [];
  for (let row = 0; row < table.rows; row++) {
    if (weights[row] === 0) continue;
    const wave = waves.of(row);
    const location = locations.of(row) ?? nowhere;
    if (location === nowhere) unplaced.push(row);
    if (!wave) {
      undated.push(row);
      continue;
    }
    const key = `${wave.code} ${location.code}`;
    if (!groups.has(key)) groups.set(key, { wave, location, rows: [] });
    groups.get(key)!.rows.push(row);
    if (groups.size > MOST_SLICES) {
      throw new UserError(
        `the wave and location columns make more than ${MOST_SLICES} slices; are they the right ones?`,
      );
    }
  }
  const blanks = (position: number | undefined, rows: number[]): string => {
    const column = table.columns[position!]!;
    return `"${column.name}" is empty in ${rowsNamed(table, column, rows)}`;
  };
  if (undated.length) throw new UserError(`the wave column ${blanks(waves.column, undated)}. Give each row its wave`);

  let lastId = frame.slices.reduce((last, slice) => Math.max(last, slice.id), -1);
  const slices = [...groups.values()].map(({ wave, location, rows }) => {
    const old = frame.slices.find((slice) => slice.wave === wave.code && slice.location === location.code);
    if (old && !given && location.name !== ANYWHERE) {
      throw new UserError(`to replace ${wave.name} in ${location.name}, or to add another place, give --location`);
    }
    const plan = { wave, location, rows: Uint32Array.from(rows), weights: Float64Array.from(rows, (r) => weights[r]!) };
    return { id: old?.id ?? ++lastId, replaces: old !== undefined, ...plan };
  });
  return {
    slices,
    columns: [waves.column, locations.column].filter((column) => column !== undefined),
    notes: unplaced.length ? [`The column ${blanks(locations.column, unplaced)}; they are in "${NOWHERE}".`] : [],
  };
}

function dimension<Named extends { code: string }>(
  table: LabelledTable,
  what: "wave" | "location",
  name: string | undefined,
  columnName: string | undefined,
  named: (names: string[]) => Named[],
): Dimension<Named> | undefined {
  if (name !== undefined && columnName !== undefined)
    throw new UserError(`give --${what} or --${what}-column, not both`);
  if (name !== undefined) {
    if (!isName(name)) throw new UserError(`the ${what}'s name needs a letter or a digit`);
    return always(named([name])[0]!);
  }
  if (columnName === undefined) return undefined;
  const column = columnNamed(table, columnName, what);
  const texts = namesIn(table.columns[column]!, what);
  const found = named(texts.filter(isName)).values();
  const members = texts.map((text) => (isName(text) ? found.next().value : undefined));
  const codes = table.columns[column]!.codes();
  return { column, of: (row) => members[codes[row]!] };
}

/** A bare code makes a poor name, unless it is a year. */
function namesIn(column: Column, what: "wave" | "location"): string[] {
  const valid = validValues(column);
  return column.values.map((value, position) => {
    if (value === null || !valid[position]) return "";
    const text = column.valueLabels.get(value) ?? String(value);
    if (what === "location") return /^\d+$/.test(text) ? `Location ${text}` : text;
    return /^\d{1,3}$/.test(text) ? `Wave ${text}` : text;
  });
}

function isName(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

function always<Named>(member: Named): Dimension<Named> {
  return { of: () => member };
}

function defaultWave(frame: Frame): Dimension<Wave> {
  if (!frame.slices.length) return always(waveNamed(FIRST_WAVE));
  const held = listed(frame.waves.map((wave) => wave.name));
  throw new UserError(
    `the dataset "${frame.code}" already holds ${held}; say which wave this file adds or replaces, with --wave or --wave-column`,
    "conflict",
  );
}

function defaultLocation({ code, locations }: Frame): Dimension<Location> {
  if (locations.length < 2) return always(locations[0] ?? locationNamed(ANYWHERE));
  throw new UserError(
    `"${code}" has several locations; say where this file is from, with --location or --location-column`,
  );
}
