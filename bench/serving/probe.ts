import { setTimeout as sleep } from "node:timers/promises";
import { type Finding, percentile, timed, under } from "../report.js";

const PAUSE_MS = 10;
const LIMIT_MS = 50;

/** How long some light requests take, at the 99th percentile, for as long as a load lasts. */
export async function waitsDuring(
  load: Promise<unknown>,
  during: string,
  requests: Record<string, () => Promise<unknown>>,
): Promise<Finding[]> {
  let loaded = true;
  const probe = async ([name, send]: [string, () => Promise<unknown>]): Promise<Finding> => {
    const times: number[] = [];
    for (; loaded; await sleep(PAUSE_MS)) times.push(await timed(send));
    return under(`${name} ${during}, 99th percentile`, percentile(times, 99), LIMIT_MS);
  };
  const probes = Promise.all(Object.entries(requests).map(probe));
  const ended = load.finally(() => {
    loaded = false;
  });
  return (await Promise.all([probes, ended]))[0];
}
