import type { Survey } from "../../engine/engine.js";
import type { Dataset } from "../../survey/dataset.js";
import { unknownName } from "../../survey/errors.js";
import type { Parts } from "../parts.js";
import type { VersionKey } from "../versions.js";
import type { Caller, View } from "../view.js";
import { mayUseDataset, type SurveyFor } from "./surveys.js";
import { visibleRecords } from "./visible-records.js";

/** The one place where a caller's limits are enforced. What it may not see is as if it did not exist. */
export function createView(parts: Parts, surveyFor: SurveyFor, caller: Caller, listDemo: boolean): View {
  const { catalogue, versions } = parts;
  const served = async (): Promise<VersionKey[]> =>
    (await catalogue.served()).filter(({ dataset }) => mayUseDataset(caller, dataset));
  const surveyAt = async (key?: VersionKey): Promise<Survey | undefined> =>
    key && surveyFor(await versions.dataset(key), caller);

  async function find(code: string, version?: string): Promise<Survey | undefined> {
    const current = (await served()).find(({ dataset }) => dataset === code);
    const earlier = current && version !== undefined && version !== current.version;
    return surveyAt(earlier ? await catalogue.find(code, version) : current);
  }

  async function datasets(): Promise<Dataset[]> {
    const all = (await Promise.all((await served()).map(surveyAt))).flatMap((survey) => survey?.dataset ?? []);
    const imported = all.filter((dataset) => !dataset.synthetic);
    return listDemo || !imported.length ? all : imported;
  }

  async function open(code: string, version?: string): Promise<Survey> {
    const survey = await find(code, version);
    if (survey) return survey;
    if (version !== undefined && (await find(code))) throw unknownName(`version of "${code}":`, version, []);
    throw unknownName(
      "dataset",
      code,
      (await datasets()).map((dataset) => dataset.code),
    );
  }

  const codes = async (): Promise<string[]> => (await served()).map(({ dataset }) => dataset);
  return { caller, datasets, open, ...visibleRecords(parts.records, caller, { codes, find }) };
}
