import { slug } from "../../src/survey/text.js";
import { send } from "./http.js";

const LONGEST_NAME = 60;
const KEPT_MS = 60_000;

export function saveFile(content: Blob, title: string, extension: string): void {
  const href = URL.createObjectURL(content);
  const download = `${slug(title).replaceAll("_", "-").slice(0, LONGEST_NAME) || "overindex"}.${extension}`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** Saves an export. It is fetched, not linked, so that a refusal shows on the page. */
export async function saveExport(name: string, extension: string, title: string, body?: object): Promise<void> {
  const response = await send(`api/exports/${name}.${extension}`, { body });
  saveFile(await response.blob(), title, extension);
}
