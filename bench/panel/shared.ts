import { loadModels } from "../../src/language/load-models.js";
import { warmUp } from "../../src/language/search/search-index.js";
import { openStore } from "../../src/store/store.js";
import { lazy } from "../../src/survey/once-per.js";
import { scratchFolder } from "../scratch.js";
import { createPanel, type Panel } from "./panel.js";

/** Generated once for all the subjects of a run. */
export const sharedPanel = lazy((): Panel => createPanel());

/** A data folder that holds the shared panel as `ds-panel`, with its wording embedded. */
export const panelHome = lazy(async (): Promise<string> => {
  const home = scratchFolder();
  const { dataset, packed } = sharedPanel();
  const store = await openStore({ home });
  await Promise.all([
    store.commit(dataset, { basedOn: undefined, packed }).finally(() => store.close()),
    warmUp({ dataset }, loadModels({ home })),
  ]);
  return home;
});
