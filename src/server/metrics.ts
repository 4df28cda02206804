import { Gauge, Histogram, Registry } from "prom-client";
import type { Store } from "../store/store.js";

export interface Metrics {
  registry: Registry;
  requests: Histogram<"method" | "route" | "status">;
  toolCalls: Histogram<"tool" | "outcome">;
  underWay: Gauge;
}

const BUCKETS = [0.005, 0.025, 0.1, 0.25, 1, 5, 30];

/** No label holds a caller's name, a dataset's code or anything that a request chooses freely. */
export function createMetrics(store: Store): Metrics {
  const registry = new Registry();
  const registers = [registry];
  const timed = <Label extends string>(name: string, help: string, labelNames: Label[]): Histogram<Label> =>
    new Histogram({ name, help, labelNames, buckets: BUCKETS, registers });
  const sampled = (name: string, help: string, read: () => number): void => {
    const gauge: Gauge = new Gauge({ name, help, registers, collect: () => gauge.set(read()) });
  };
  sampled("overindex_loaded_bytes", "Respondent data in memory.", store.loadedBytes);
  sampled("process_resident_memory_bytes", "Resident memory.", () => process.memoryUsage.rss());
  sampled("nodejs_heap_size_used_bytes", "JavaScript heap in use.", () => process.memoryUsage().heapUsed);
  sampled("process_cpu_seconds_total", "Processor time used, on all threads.", () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1e6;
  });
  sampled("process_start_time_seconds", "When the process started.", () => performance.timeOrigin / 1000);
  return {
    registry,
    requests: timed("overindex_http_request_seconds", "Time to answer a request.", ["method", "route", "status"]),
    toolCalls: timed("overindex_tool_call_seconds", "Time to run an MCP tool.", ["tool", "outcome"]),
    underWay: new Gauge({
      name: "overindex_requests_under_way",
      help: "Requests admitted and not answered.",
      registers,
    }),
  };
}
