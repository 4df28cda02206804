import { matchNibbles, matchValues } from "../kernel/match.js";
import { shiftOf, wordOf } from "../packing/layout.js";
import { type Sections, stripOf, valuesOf } from "../packing/sections.js";
import type { AtLeast, Filter } from "./filter.js";
import { copyOf, everyone, intersect, type Members, nobody, unite } from "./members.js";
import { selectPart } from "./part.js";
import { selectScored } from "./scored.js";

/** Finds filters' members in one slice. Those of `repeated` filters are found once, and kept for as long as it is. */
export class Selector {
  #known: Map<Filter, Members> | undefined;

  constructor(
    readonly slice: Sections,
    private readonly sliceId: number,
    private readonly repeated?: ReadonlySet<Filter>,
  ) {}

  /** They are the caller's to change. */
  select(filter: Filter): Members {
    if (!this.repeated?.has(filter)) return this.#find(filter);
    this.#known ??= new Map();
    if (!this.#known.has(filter)) this.#known.set(filter, this.#find(filter));
    return copyOf(this.#known.get(filter)!);
  }

  #find(filter: Filter): Members {
    const { slice, sliceId } = this;
    if (typeof filter === "boolean") return (filter ? everyone : nobody)(slice.respondents);
    if ("sliceIds" in filter) return this.#find(filter.sliceIds.has(sliceId));
    if ("of" in filter) return selectAtLeast(this, filter);
    if ("tables" in filter) return selectScored(slice, filter);
    if ("part" in filter) return selectPart(slice.respondents, sliceId, filter.part);
    if ("column" in filter) return matchValues(valuesOf(slice, filter.column), filter.least, filter.most);
    return matchNibbles(stripOf(slice, wordOf(filter.nibble)), shiftOf(filter.nibble), filter.values);
  }
}

function selectAtLeast(selector: Selector, { atLeast, of }: AtLeast): Members {
  if (atLeast === 1 || atLeast === of.length) {
    const members = selector.select(of[0]!);
    for (let part = 1; part < of.length; part++)
      (atLeast === 1 ? unite : intersect)(members, selector.select(of[part]!));
    return members;
  }
  // `reached[n]` holds those who have met more than n of the parts so far.
  const reached = Array.from({ length: atLeast }, () => nobody(selector.slice.respondents));
  for (const part of of) {
    const met = selector.select(part);
    for (let level = atLeast - 1; level >= 0; level--) {
      const [above, below] = [reached[level]!, reached[level - 1] ?? met];
      for (let block = 0; block < met.length; block++) above[block]! |= below[block]! & met[block]!;
    }
  }
  return reached.at(-1)!;
}
