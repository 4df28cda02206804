import type { Answer } from "../../survey/question.js";
import { labelKey } from "./labels.js";
import { type AnswerPairs, labelsOf } from "./shape.js";

/** Whether a pair of answers is what the rest of the file would lead one to expect; undefined where it gives no lead. */
export type Expectation = (answer: Answer, twin: Answer) => boolean | undefined;

/** How many questions must agree on a translation before it can speak against another: alone, and with the reverse. */
const FIRM = 6;
const FAIR = 2;

/**
 * Learns a file's translations from the pairs that its codes suggest. Where "Oui" is "Yes" in forty questions,
 * one that pairs "Oui" with "Urban" has had its number reused.
 */
export function learnTranslations(suggested: readonly AnswerPairs[]): Expectation {
  const keys = suggested.flatMap((pairs) => [...pairs].map((pair) => pair.map(({ label }) => labelKey(label))));
  const [forth, back] = [0, 1].map((side) => {
    const counts = new Map<string, Map<string, number>>();
    for (const pair of keys) {
      const [from, to] = [pair[side]!, pair[1 - side]!];
      const targets = counts.get(from) ?? new Map<string, number>();
      counts.set(from, targets.set(to, (targets.get(to) ?? 0) + 1));
    }
    return counts;
  });
  const commonest = (targets?: Map<string, number>): number => Math.max(0, ...(targets?.values() ?? []));
  return (answer, twin) => {
    const [from, to] = [labelKey(answer.label), labelKey(twin.label)];
    if (labelsOf(twin).some((label) => labelKey(label) === from) || (forth!.get(from)?.get(to) ?? 0) > 1) return true;
    const [ahead, behind] = [commonest(forth!.get(from)), commonest(back!.get(to))];
    return Math.max(ahead, behind) >= FIRM || Math.min(ahead, behind) >= FAIR ? false : undefined;
  };
}
