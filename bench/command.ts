import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const COMMAND = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
/** The real surveys, which are kept outside the project. */
export const SHARED = fileURLToPath(new URL("../../shared", import.meta.url));

export function environmentFor(home: string): NodeJS.ProcessEnv {
  return { ...process.env, OVERINDEX_HOME: home, OVERINDEX_DATABASE_URL: "" };
}

/** What the built command prints; it throws where the command fails. */
export async function runCommand(home: string, args: readonly string[], cwd?: string): Promise<string> {
  const options = { env: environmentFor(home), cwd, maxBuffer: Number.POSITIVE_INFINITY };
  return (await promisify(execFile)(process.execPath, [COMMAND, ...args], options)).stdout;
}
