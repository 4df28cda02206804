import { z } from "zod";
import type { Endpoint } from "../../src/server/mcp/endpoint.js";
import { type Context, defineTool } from "../../src/tools/tool.js";
import { V2_PATH } from "./http-client.js";

const input = z.object({ location_codes: z.array(z.string()).optional(), limit: z.int().max(20).default(10) });

/** A lenient and a strict endpoint with one tool, `probe`, which does what the test says. */
export function probing(run: (given: z.output<typeof input>, context: Context) => unknown): Endpoint[] {
  const probe = defineTool({
    name: "probe",
    title: "Probe",
    description: "For tests.",
    input,
    output: z.object({ value: z.number() }),
    readOnly: true,
    idempotent: true,
    run: async (given, context) => ({ value: (await run(given, context)) as number, undeclared: true }),
  });
  return [
    { path: V2_PATH, tools: [probe], lenient: true },
    { path: "/mcp", tools: [probe], lenient: false },
  ];
}

/** Calls that wait until they are released, and the signals that they were given. */
export function held() {
  const signals: AbortSignal[] = [];
  let release!: (value: number) => void;
  const released = new Promise<number>((resolve) => {
    release = resolve;
  });
  const endpoints = probing((_, { signal }) => signals.push(signal!) && released);
  return { endpoints, signals, release };
}
