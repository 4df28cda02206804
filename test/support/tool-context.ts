import { WORDS_ONLY } from "../../src/language/models.js";
import { OWNER } from "../../src/store/store.js";
import { emptyPlace, storeAt } from "./stores.js";
import type { TestSurvey } from "./survey-of.js";

/** A real store that holds these surveys until the test ends, and a way to call tools on it as a server would. */
export async function toolsOver(...surveys: TestSurvey[]) {
  const store = await storeAt(await emptyPlace());
  for (const { dataset, packed } of surveys) await store.commit(dataset, { basedOn: undefined, packed });
  const contextFor = (caller = OWNER) => ({
    view: store.view(caller),
    models: WORDS_ONLY,
    publicUrl: "http://localhost",
  });
  const call = async (tool, input, caller = OWNER) =>
    tool.output.parse(await tool.run(tool.input.parse(input), contextFor(caller)));
  return { store, contextFor, call };
}
