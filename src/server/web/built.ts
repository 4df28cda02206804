import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { UserError } from "../../survey/errors.js";
import { packageFile } from "../../survey/package-files.js";

export const DIST = fileURLToPath(packageFile("dist"));

/** A file that Vite made. */
export function builtFile(name: string): Promise<string> {
  return readFile(join(DIST, name), "utf8").catch((cause: unknown) => {
    throw new UserError("the web app has not been built; run `npm run build`", "unavailable", { cause });
  });
}
