import type { Column, LabelledTable } from "../../formats/table.js";
import type { Dataset, Location, Wave } from "../../survey/dataset.js";
import { UserError } from "../../survey/errors.js";
import { locationNamed } from "../../survey/places.js";
import { listed } from "../../survey/text.js";
import { waveNamed } from "../../survey/waves.js";
import { columnNamed, validValues } from "./columns.js";

/** Which wave, or which location, each row is in. */
interface Dimension<Named> {
  column?: number;
  of(row: number): Named | undefined;
}

export type Frame = Pick<Dataset, "code" | "waves" | "locations" | "slices">;

const FIRST_WAVE = "Wave 1";
export const ANYWHERE = "All locations";

/** From a name or a column; undefined where the user gave neither. */
export function dimension<Named extends { code: string }>(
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

export function defaultWave(frame: Frame): Dimension<Wave> {
  if (!frame.slices.length) return always(waveNamed(FIRST_WAVE));
  const held = listed(frame.waves.map((wave) => wave.name));
  throw new UserError(
    `the dataset "${frame.code}" already holds ${held}; say which wave this file adds or replaces, with --wave or --wave-column`,
    "conflict",
  );
}

export function defaultLocation({ code, locations }: Frame): Dimension<Location> {
  if (locations.length < 2) return always(locations[0] ?? locationNamed(ANYWHERE));
  throw new UserError(
    `"${code}" has several locations; say where this file is from, with --location or --location-column`,
  );
}
