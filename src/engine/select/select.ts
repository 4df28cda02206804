import { matchNibbles, matchValues } from "../kernel/match.js";
import { shiftOf, wordOf } from "../packing/layout.js";
import { type Sections, stripOf, valuesOf } from "../packing/sections.js";
import type { AtLeast, Filter } from "./filter.js";
import { everyone, intersect, type Members, nobody, unite } from "./members.js";
import { selectPart } from "./part.js";
import { selectScored } from "./scored.js";

export function select(slice: Sections, sliceId: number, filter: Filter): Members {
  if (typeof filter === "boolean") return (filter ? everyone : nobody)(slice.respondents);
  if ("sliceIds" in filter) return select(slice, sliceId, filter.sliceIds.has(sliceId));
  if ("of" in filter) return selectAtLeast(slice, sliceId, filter);
  if ("tables" in filter) return selectScored(slice, filter);
  if ("part" in filter) return selectPart(slice.respondents, sliceId, filter.part);
  if ("column" in filter) return matchValues(valuesOf(slice, filter.column), filter.least, filter.most);
  return matchNibbles(stripOf(slice, wordOf(filter.nibble)), shiftOf(filter.nibble), filter.values);
}

function selectAtLeast(slice: Sections, sliceId: number, { atLeast, of }: AtLeast): Members {
  if (atLeast === 1 || atLeast === of.length) {
    const members = select(slice, sliceId, of[0]!);
    for (let part = 1; part < of.length; part++) {
      const others = select(slice, sliceId, of[part]!);
      (atLeast === 1 ? unite : intersect)(members, others);
    }
    return members;
  }
  // `reached[n]` holds those who have met more than n of the parts so far.
  const reached = Array.from({ length: atLeast }, () => nobody(slice.respondents));
  for (const part of of) {
    const met = select(slice, sliceId, part);
    for (let level = atLeast - 1; level >= 0; level--) {
      const [above, below] = [reached[level]!, reached[level - 1] ?? met];
      for (let block = 0; block < met.length; block++) above[block]! |= below[block]! & met[block]!;
    }
  }
  return reached.at(-1)!;
}
