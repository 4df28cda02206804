import type { Store } from "../store/store.js";
import { UserError } from "../survey/errors.js";

const DEMO = {
  dataset: "ds-core",
  name: "Consumer demo (synthetic)",
  description:
    "A generated consumer tracker for trying overindex. Its respondents are invented, so its figures describe nobody.",
  synthetic: true,
  waveColumn: "wave",
  locationColumn: "country",
} as const;

/** Generates the demo and imports it as any file would be, unless its code is in use. */
export async function installDemo(store: Store): Promise<void> {
  if (await store.current(DEMO.dataset)) return;
  // Loaded here, as every start but the first has no use for them.
  const [{ demoTable }, { importTable }] = await Promise.all([
    import("./demo-table.js"),
    import("../manage/import-file.js"),
  ]);
  try {
    await importTable(store, demoTable(), DEMO);
  } catch (error) {
    const anotherProcessDidIt = error instanceof UserError && error.failure === "conflict";
    if (!anotherProcessDidIt) throw error;
  }
}
