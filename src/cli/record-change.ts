import type { Store } from "../store/store.js";

/** Puts what a command has changed or copied in the audit log. */
export async function recordChange(store: Store, action: string, detail: object): Promise<void> {
  const { OWNER } = await import("../store/store.js");
  await store.audit.record({ caller: OWNER.name, action, detail: JSON.stringify(detail), outcome: "ok" });
}
