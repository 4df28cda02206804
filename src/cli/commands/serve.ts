import type { Command } from "commander";
import { wholeNumber } from "../options.js";
import type { ServeFlags } from "../serve/serve.js";

export function addServeCommand(program: Command): void {
  program
    .command("serve")
    .description("answer questions over MCP and HTTP")
    .option("--port <number>", "the port to listen on; 0 takes a free one", wholeNumber(0, 65_535), 4170)
    .option("--host <address>", "the address to listen on", (host) => host.trim() || "127.0.0.1", "127.0.0.1")
    .option("--stdio", "speak MCP on stdin and stdout instead")
    .option("--demo", "serve the synthetic demo even beside imported datasets")
    .action(async (flags: ServeFlags) => {
      await (await import("../serve/serve.js")).serve(flags);
      // Everything is written by now; a model download or an index being built is not worth waiting for.
      process.exit();
    });
}
