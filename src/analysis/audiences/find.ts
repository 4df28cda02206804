import type { View } from "../../store/view.js";
import type { Dataset } from "../../survey/dataset.js";
import { UserError } from "../../survey/errors.js";
import type { Audience } from "../../survey/records.js";
import { readyMadeAudiences } from "./ready-made.js";

/** A stored or ready-made audience. */
export async function audienceById(view: View, id: string): Promise<Audience> {
  const audience =
    (await view.audiences.get(id)) ??
    (await view.datasets()).flatMap(readyMadeAudiences).find((candidate) => candidate.id === id);
  if (!audience) throw new UserError(`audience ${id} not found`, "not_found");
  return audience;
}

/** The codes of the datasets that an audience works on: its own, then those that descend from it. */
export function datasetsFor(audience: Pick<Audience, "dataset">, datasets: readonly Dataset[]): string[] {
  const family = new Set([audience.dataset]);
  for (const code of family) {
    for (const dataset of datasets) if (dataset.parent === code) family.add(dataset.code);
  }
  return [...family];
}
