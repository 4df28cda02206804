import type { LabelledTable } from "../../formats/table.js";
import type { Weighting } from "../../survey/dataset.js";
import { UserError } from "../../survey/errors.js";
import { listed } from "../../survey/text.js";
import { columnNamed, rowsNamed } from "../slices/columns.js";
import { weightCandidates } from "./candidates.js";

export interface WeightChoice {
  weight?: string;
  unweighted?: boolean;
}

export interface FileWeights {
  /** For each row; zero takes it out of the dataset. */
  values: Float64Array;
  /** Its position; none when every row counts once. */
  column?: number;
}

/** The weights that the user named or the file declares. It never guesses. */
export function readWeights(table: LabelledTable, choice: WeightChoice, existing?: Weighting): FileWeights {
  if (choice.weight !== undefined && choice.unweighted) throw new UserError("give --weight or --unweighted, not both");
  const name = choice.unweighted ? undefined : (choice.weight ?? table.weight);
  if (name !== undefined) {
    const column = columnNamed(table, name, "weight");
    return { values: valuesOf(table, column), column };
  }
  if (!choice.unweighted) refuseToGuess(table, existing);
  return { values: new Float64Array(table.rows).fill(1) };
}

function refuseToGuess(table: LabelledTable, existing?: Weighting): void {
  const fix = "Name the survey weight with --weight COLUMN, or give --unweighted";
  const candidates = weightCandidates(table).map((name) => JSON.stringify(name));
  if (candidates.length) {
    const looks = candidates.length === 1 ? "looks like a weight" : "look like weights";
    throw new UserError(`${listed(candidates)} ${looks}, and the file declares none. ${fix}`);
  }
  if (existing && existing.kind !== "none") {
    throw new UserError(`the dataset is weighted (${existing.source}), and this file declares no weight. ${fix}`);
  }
}

function valuesOf(table: LabelledTable, position: number): Float64Array {
  const column = table.columns[position]!;
  const usable = column.values.map((value) =>
    typeof value === "number" && Number.isFinite(value) && (value === 0 || !column.isMissing(value))
      ? value
      : Number.NaN,
  );
  const weights = Float64Array.from(column.codes(), (code) => usable[code]!);
  const refuse = (fault: string, isAtFault: (weight: number) => boolean): void => {
    if (!weights.some(isAtFault)) return;
    const rows = [...weights.keys()].filter((row) => isAtFault(weights[row]!));
    throw new UserError(
      `the weight "${column.name}" is ${fault} in ${rowsNamed(table, column, rows)}. ` +
        "Correct them in the file; a weight of 0 leaves a row out",
    );
  };
  refuse("not a readable number", Number.isNaN);
  refuse("negative", (weight) => weight < 0);
  if (!weights.some((weight) => weight > 0)) throw new UserError(`the weight "${column.name}" is zero in every row`);
  return weights;
}
