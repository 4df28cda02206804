import type { Part } from "../engine.js";

/** An expression for one layout, as plain data that a worker can be sent. It has no negation, and so no unknowns. */
export type Filter = boolean | AtLeast | NibbleIn | ValueIn | SliceIn | Scored | Drawn;

export interface AtLeast {
  atLeast: number;
  of: Filter[];
}

/** Holds where the nibble's value is the position of a set bit of `values`. */
interface NibbleIn {
  nibble: number;
  values: number;
}

/** Holds where there is a value, from `least` to `most`. */
interface ValueIn {
  column: number;
  least: number;
  most: number;
}

interface SliceIn {
  sliceIds: ReadonlySet<number>;
}

/** Holds for those with enough answers whose highest score is, or is not, that of one segment. */
export interface Scored {
  /** For each nibble and each of its 16 values, the points of each segment, and then 1 where it is an answer. */
  tables: { nibble: number; points: Int32Array }[];
  segments: number;
  leastAnswers: number;
  /** From 0. */
  segment: number;
  inside: boolean;
}

interface Drawn {
  part: Part;
}

export function all(parts: readonly Filter[]): Filter {
  return atLeast(parts.length, parts);
}

export function any(parts: readonly Filter[]): Filter {
  return atLeast(1, parts);
}

/** Simplifies as it builds, so that each nibble is read as seldom as may be. */
export function atLeast(count: number, parts: readonly Filter[]): Filter {
  const needed = count - parts.filter((part) => part === true).length;
  const open = parts.filter((part) => typeof part !== "boolean");
  if (needed <= 0 || needed > open.length) return needed <= 0;
  if (needed > 1 && needed < open.length) return { atLeast: needed, of: open };
  const of = mergeNibbles(open, needed === 1 ? (a, b) => a | b : (a, b) => a & b);
  return of.length === 1 ? of[0]! : { atLeast: needed === 1 ? 1 : of.length, of };
}

function mergeNibbles(parts: readonly Exclude<Filter, boolean>[], merge: (a: number, b: number) => number): Filter[] {
  const byNibble = new Map<number, NibbleIn>();
  for (const part of parts) {
    if (!("nibble" in part)) continue;
    const { nibble, values } = part;
    const earlier = byNibble.get(nibble);
    byNibble.set(nibble, earlier ? { nibble, values: merge(earlier.values, values) } : part);
  }
  return [...byNibble.values(), ...parts.filter((part) => !("nibble" in part))];
}

/** The parts that occur more than once among some filters. */
export function repeatedIn(filters: readonly Filter[]): Set<Filter> {
  const seen = new Set<Filter>();
  const repeated = new Set<Filter>();
  const visit = (filter: Filter): void => {
    if (typeof filter === "boolean") return;
    if (seen.has(filter)) repeated.add(filter);
    else if ("of" in filter) filter.of.forEach(visit);
    seen.add(filter);
  };
  filters.forEach(visit);
  return repeated;
}

/** Adding up a score takes about as long as this many reads by the kernel. */
const READS_PER_SCORE = 4;

/** How many columns a filter reads. */
export function readsOf(filter: Filter): number {
  if (typeof filter === "boolean" || "sliceIds" in filter) return 0;
  if ("tables" in filter) return filter.tables.length * filter.segments * READS_PER_SCORE;
  return "of" in filter ? filter.of.reduce((sum: number, part) => sum + readsOf(part), 0) : 1;
}
