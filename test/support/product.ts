import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import type { StoreOptions } from "../../src/store/parts.js";
import { ADMIN_TOKEN, clientOf } from "./http-client.js";

/** This checkout, or the copy that `.ci/package` installed. */
export const PACKAGE = process.env.OVERINDEX_TEST_PACKAGE ?? fileURLToPath(new URL("../..", import.meta.url));
export const BIN = join(PACKAGE, "dist/cli/main.js");

export interface Ended {
  status: number | null;
  stdout: string;
  stderr: string;
}

export interface ProductOptions {
  env?: Record<string, string>;
  /** Writes past this size fail, as they do on a full disk. */
  largestFileKb?: number;
}

/** The built command on one store. Its processes are killed when the test ends. */
export function productAt({ home, databaseUrl = "" }: StoreOptions, options: ProductOptions = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("OVERINDEX_"));
  const own = {
    OVERINDEX_HOME: home,
    OVERINDEX_DATABASE_URL: databaseUrl,
    OVERINDEX_TOKEN: ADMIN_TOKEN,
    OVERINDEX_MODEL: "none",
  };
  const env = { ...Object.fromEntries(inherited), ...own, ...options.env } as Record<string, string>;
  const capped = options.largestFileKb ? ["bash", "-c", `ulimit -f ${options.largestFileKb}; exec "$@"`, "-"] : [];

  function start(...args: string[]): { child: ChildProcess; ended: Promise<Ended> } {
    const [command, ...rest] = [...capped, process.execPath, BIN, ...args];
    const child = spawn(command!, rest, { env });
    const output = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"] as const) {
      child[stream].setEncoding("utf8").on("data", (text) => {
        output[stream] += text;
      });
    }
    const ended = once(child, "close").then(([status]) => ({ status, ...output }));
    onTestFinished(async () => {
      child.kill("SIGKILL");
      await ended;
    });
    return { child, ended };
  }

  /** What it prints; it throws where the command fails. */
  async function run(...args: string[]): Promise<string> {
    const { status, stdout, stderr } = await start(...args).ended;
    if (status !== 0) throw new Error(stderr);
    return stdout;
  }

  async function serve(...args: string[]) {
    const { child, ended } = start("serve", "--port", "0", ...args);
    const failed = ended.then(({ stderr }) => Promise.reject(new Error(stderr)));
    const [greeting] = await Promise.race([once(child.stdout!, "data"), failed]);
    const url = greeting.match(/http:\S+/)[0];
    const stop = (signal: NodeJS.Signals = "SIGTERM"): Promise<Ended> => {
      child.kill(signal);
      return ended;
    };
    return { url, greeting: greeting as string, stop, ...clientOf(url) };
  }

  return { env, start, run, serve };
}
