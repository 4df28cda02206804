import { resolve } from "node:path";
import envPaths from "env-paths";
import type { StoreOptions } from "../store/parts.js";
import type { Store } from "../store/store.js";
import { UserError } from "../survey/errors.js";

/** A variable's value; an empty one counts as unset. */
export function setting(name: string): string | undefined {
  return process.env[name]?.trim() || undefined;
}

export function numberSetting(name: string): number | undefined {
  const text = setting(name);
  if (text === undefined) return undefined;
  if (!/^[1-9]\d*$/.test(text)) throw new UserError(`${name} must be a whole number above zero, not "${text}"`);
  return Number(text);
}

/** Where a command's links start; without the variable, they are paths. */
export function publicUrl(): string {
  return setting("OVERINDEX_PUBLIC_URL")?.replace(/\/+$/, "") ?? "";
}

export function storeOptions(): StoreOptions {
  const megabytes = numberSetting("OVERINDEX_MEMORY_MB");
  return {
    home: resolve(setting("OVERINDEX_HOME") ?? envPaths("overindex", { suffix: "" }).data),
    databaseUrl: setting("OVERINDEX_DATABASE_URL"),
    memoryBudget: megabytes && megabytes * 2 ** 20,
  };
}

/** Opens the store that the environment names, and closes it afterwards. */
export async function withStore<Result>(
  use: (store: Store) => Promise<Result>,
  options: Partial<StoreOptions> = {},
): Promise<Result> {
  const { openStore } = await import("../store/store.js");
  const store = await openStore({ ...storeOptions(), ...options });
  try {
    return await use(store);
  } finally {
    await store.close();
  }
}
