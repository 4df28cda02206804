/** One line of the benchmark's report. */
export interface Finding {
  work: string;
  ours: string;
  /** The peer's figure from the same run, and our ratio to it. */
  peer?: string;
  ratio?: string;
  target?: string;
  /** Whether `target` was reached. */
  met?: boolean;
}

/** A file in this folder exports one, as `run`. */
export type Benchmark = () => AsyncIterable<Finding>;

/** Milliseconds that some work takes. */
export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil((percent / 100) * values.length) - 1)]!;
}

/** The median milliseconds that some work takes, done once for each case in turn. */
export async function medianTime<Case>(
  cases: readonly Case[],
  work: (given: Case, at: number) => unknown,
): Promise<number> {
  const times: number[] = [];
  for (const [at, given] of cases.entries()) times.push(await timed(() => work(given, at)));
  return percentile(times, 50);
}

export function duration(milliseconds: number): string {
  return milliseconds < 1000 ? `${Number(milliseconds.toPrecision(3))} ms` : `${(milliseconds / 1000).toFixed(2)} s`;
}

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / 1e6).toLocaleString("en-US")} MB`;
}

/** A finding for work that should take less than `limit` milliseconds. */
export function under(work: string, milliseconds: number, limit: number, goal?: number): Finding {
  const target = `under ${duration(limit)}${goal ? ` (goal ${duration(goal)})` : ""}`;
  return { work, ours: duration(milliseconds), target, met: milliseconds < limit };
}

/** A finding for work that should be `must` times as quick as a peer's. */
export function against(work: string, ours: number, theirs: number, must: number, goal: number): Finding {
  return {
    work,
    ours: duration(ours),
    peer: duration(theirs),
    ratio: `${(theirs / ours).toFixed(1)}× faster`,
    target: `${must}× (goal ${goal}×)`,
    met: theirs / ours >= must,
  };
}

export function asRow({ work, ours, peer = "", ratio = "", target = "", met }: Finding): string {
  return `| ${[work, ours, peer, ratio, met === false ? `${target}: **missed**` : target].join(" | ")} |`;
}
