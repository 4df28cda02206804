import { installDemo } from "../../src/demo/install-demo.js";
import { loadModels } from "../../src/language/load-models.js";
import { warmUp } from "../../src/language/search/search-index.js";
import { openStore } from "../../src/store/store.js";
import type { Dataset } from "../../src/survey/dataset.js";
import { lazy } from "../../src/survey/once-per.js";
import { scratchFolder } from "../scratch.js";

/** A data folder that holds the demo as `ds-core`, with its wording embedded. One serves all the subjects of a run. */
export const demoHome = lazy(async (): Promise<string> => {
  const home = scratchFolder();
  const store = await openStore({ home });
  await installDemo(store).finally(() => store.close());
  await warmUp({ dataset: await datasetIn(home, "ds-core") }, loadModels({ home }));
  return home;
});

export async function datasetIn(home: string, code: string): Promise<Dataset> {
  const store = await openStore({ home });
  return (await store.current(code).finally(() => store.close()))!;
}
