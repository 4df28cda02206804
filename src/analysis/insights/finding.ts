import type { Slice } from "../../survey/dataset.js";
import type { Audience } from "../../survey/records.js";
import { type Verdict, verdictOf } from "./claims.js";
import type { Examined } from "./examine.js";

/** A row, and what may be claimed of it. */
export interface Finding extends Examined {
  /** The position of the audience that the sentence opens with. */
  lead: number;
  /** Undefined where there is nobody to compare with: no audience, or nobody else who answered. */
  verdict?: Verdict;
  /** Side by side, the audiences that the verdict sets the lead above. */
  above: number[];
  /** Side by side, where every gap is shown to be smaller than this many points. */
  alikeWithin?: number;
}

/** The slices that some findings rest on. Most share one list. */
export function slicesOf(findings: readonly Finding[]): Slice[] {
  return [...new Set(findings.map(({ row }) => row.slices))].flat();
}

/** The lead is the audience with the highest share among those that a claim can be made for. */
export function findingOf(examined: Examined, cutoff: number, audiences: readonly Audience[]): Finding {
  const { row, shown, comparisons } = examined;
  const byShare = shown.toSorted((a, b) => row.figures[b]!.percentage - row.figures[a]!.percentage);
  const verdicts = comparisons.map((comparison) => verdictOf(comparison, cutoff, audiences));
  for (const verdict of ["clear", "confounded"] as const) {
    const held = comparisons.filter((_, position) => verdicts[position] === verdict);
    const lead = byShare.find((audience) => held.some(({ first }) => first === audience));
    if (lead === undefined) continue;
    const above = byShare.filter((audience) => held.some(({ first, second }) => first === lead && second === audience));
    return { ...examined, shown: byShare, lead, verdict, above };
  }
  const lead = byShare[0]!;
  const { baseSample, baseline } = row.figures[lead]!;
  const compared = audiences.length > 1 || baseSample < baseline.baseSample;
  return { ...examined, shown: byShare, lead, verdict: compared ? "unclear" : undefined, above: [] };
}
