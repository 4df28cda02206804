import type { LabelledTable } from "../../formats/table.js";
import type { Location, Wave } from "../../survey/dataset.js";
import { UserError } from "../../survey/errors.js";
import { locationNamed, locationsNamed } from "../../survey/places.js";

import { waveNamed } from "../../survey/waves.js";
import { rowsNamed } from "./columns.js";
import { ANYWHERE, defaultLocation, defaultWave, dimension, type Frame } from "./dimensions.js";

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
