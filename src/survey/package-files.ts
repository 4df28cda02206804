import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

/** A file of this package, wherever the bundle has put the code that asks for it. */
export function packageFile(path: string): URL {
  return new URL(path, pathToFileURL(createRequire(import.meta.url).resolve("overindex/package.json")));
}

/** What a thread or a child process runs. Neither can run TypeScript, so tests too get the built file. */
export function builtEntry(name: string): URL {
  return packageFile(`dist/${name}.js`);
}
