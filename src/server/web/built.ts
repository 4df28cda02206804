import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { UserError } from "../../survey/errors.js";

/** Where Vite puts the app. The path holds from `src` and from `dist` alike. */
export const BUILT_APP = fileURLToPath(new URL("../../../dist/web", import.meta.url));

export function builtFile(name: string): Promise<string> {
  return readFile(join(BUILT_APP, name), "utf8").catch((cause: unknown) => {
    throw new UserError("the web app has not been built; run `npm run build`", "unavailable", { cause });
  });
}
