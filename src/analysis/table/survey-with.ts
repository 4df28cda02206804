import type { Survey } from "../../engine/engine.js";
import type { View } from "../../store/view.js";
import { UserError } from "../../survey/errors.js";
import { listed } from "../../survey/text.js";
import { surveysNamed } from "../setting.js";
import { findTargets } from "./columns.js";

/** The dataset named, else the only one there is, else the only one that has the column. It never guesses. */
export async function surveyWith(view: View, column: string, code?: string): Promise<Survey> {
  const surveys = await surveysNamed(view, code === undefined ? [] : [code]);
  if (surveys.length === 1) return surveys[0]!;
  const having = surveys.filter(({ dataset }) => findTargets(dataset, column, { locations: [], waves: [] }).length);
  if (having.length === 1) return having[0]!;
  const codes = (having.length ? having : surveys).map(({ dataset }) => dataset.code);
  throw new UserError(
    having.length
      ? `${listed(codes)} each have "${column}"; choose one with --dataset`
      : `no dataset has "${column}"; name ${listed(codes, "or")} with --dataset to see its nearest columns`,
  );
}
