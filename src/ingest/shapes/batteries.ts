import { capitalised } from "../../survey/text.js";
import { meaningOf } from "../columns/meaning.js";
import type { Source } from "../columns/source.js";
import { type Frame, itemOf, narrowed, punctuated, saysSomething, stemOf } from "../labels/stems.js";

/** Neighbouring columns under one stem. */
export interface Battery<Member> {
  members: Member[];
  stem: string;
  items: string[];
}

/** Shared words that no punctuation sets apart are easily chance, so it takes more columns to believe them. */
const FEWEST_UNPUNCTUATED = 3;

/** A repeated item shows two lists under one stem. The first ends with its "don't know" and the like. */
function firstList(items: string[]): string[] {
  const isAnswer = items.map((item) => meaningOf(item) === "answer");
  const second = isAnswer.findIndex((is, at) => is && isAnswer[at - 1] === false);
  return second < 0 ? items : items.slice(0, second);
}

/** The battery that the first of `sources` opens, as its stem and items. `fits` says how far it may reach. */
function opening(
  sources: readonly Source[],
  from: number,
  fits: (at: number) => boolean,
): Omit<Battery<never>, "members"> | undefined {
  const first = sources[from]!;
  let end = from + 1;
  if (first.item) {
    while (fits(end) && sources[end]!.item && sources[end]!.label === first.label) end++;
    const items = sources.slice(from, end).map(({ item }) => capitalised(item!));
    return items.length > 1 ? { stem: first.label, items } : undefined;
  }
  let frame: Frame = narrowed(undefined, first.label);
  const seen = new Set([first.label]);
  for (; fits(end) && !sources[end]!.item && !seen.has(sources[end]!.label); end++) {
    seen.add(sources[end]!.label);
    const next = narrowed(frame, sources[end]!.label);
    const [was, is] = [end > from + 1 ? punctuated(frame) : undefined, punctuated(next)];
    const keepsStem = was
      ? is?.before.length === was.before.length && is.after.length === was.after.length
      : is || saysSomething(next);
    if (!keepsStem) break;
    frame = next;
  }
  const reached = sources.slice(from, end).map(({ label }) => itemOf(frame, label));
  const items = seen.has(sources[end]?.label ?? "") ? firstList(reached) : reached;
  const fewest = punctuated(frame) ? 2 : FEWEST_UNPUNCTUATED;
  return items.length >= fewest && new Set(items).size === items.length ? { stem: stemOf(frame), items } : undefined;
}

/** The runs of members that share a stem, wherever their items stand in it, and that are `alike`. */
export function batteriesAmong<Member>(
  members: readonly Member[],
  sourceOf: (member: Member) => Source,
  alike: (first: Member, other: Member) => boolean,
): Battery<Member>[] {
  const sources = members.map(sourceOf);
  const batteries: Battery<Member>[] = [];
  for (let from = 0; from < members.length; ) {
    const first = members[from]!;
    const found = opening(sources, from, (at) => at < members.length && alike(first, members[at]!));
    if (found) batteries.push({ ...found, members: members.slice(from, from + found.items.length) });
    from += found?.items.length ?? 1;
  }
  return batteries;
}

/** What the names of a battery's columns share: `Q5` of `Q5_1`, `Q5r2` or `Q5b`. */
export function nameStem(name: string): string {
  return name
    .replace(/(?:[_. ](?:part_?)?\d+|(?<=\d)[rc]\d+|(?<=\d)_?[a-z]|_{2,3}\w+|\[\w+\])$/i, "")
    .replace(/_+$/, "");
}
