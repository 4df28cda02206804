import { mkdir, mkdtemp, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Store } from "../../../store/store.js";

/** Longer than any import takes; another server may be using the same data folder. */
const ABANDONED_AFTER_MS = 6 * 3_600_000;

function uploadsOf(store: Store): string {
  return join(store.options.home, "uploads");
}

/** A private folder for one upload, since a reader may look for a second file beside the first. */
export async function makeUploadFolder(store: Store): Promise<string> {
  await mkdir(uploadsOf(store), { recursive: true, mode: 0o700 });
  return mkdtemp(join(uploadsOf(store), "upload-"));
}

export function removeUploadFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 3 });
}

/** Removes what a server left behind when it was killed. */
export async function sweepUploads(store: Store): Promise<void> {
  for (const name of await readdir(uploadsOf(store)).catch(() => [])) {
    const folder = join(uploadsOf(store), name);
    const changed = (await stat(folder).catch(() => undefined))?.mtimeMs;
    if (changed !== undefined && Date.now() - changed > ABANDONED_AFTER_MS) await removeUploadFolder(folder);
  }
}
