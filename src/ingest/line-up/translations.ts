import type { Answer } from "../../survey/question.js";
import { labelKey } from "./labels.js";
import type { AnswerPairs } from "./shape.js";

/** Whether a pair of answers is what the rest of the file would lead one to expect; undefined where it gives no lead. */
export type Expectation = (answer: Answer, twin: Answer) => boolean | undefined;

/** How many other questions must agree before they can speak against a pair. */
const LEAST_AGAINST = 2;

/**
 * Learns a file's translations from the pairs that its codes suggest. Where "Oui" is "Yes" in forty questions,
 * one that pairs "Oui" with "Urban" has had its number reused.
 */
export function learnTranslations(suggested: readonly AnswerPairs[]): Expectation {
  const seen = new Map<string, Map<string, number>>();
  const count = (from: string, to: string): void => {
    const targets = seen.get(from) ?? new Map<string, number>();
    seen.set(from, targets.set(to, (targets.get(to) ?? 0) + 1));
  };
  for (const [answer, twin] of suggested.flatMap((pairs) => [...pairs]))
    count(labelKey(answer.label), labelKey(twin.label));
  return (answer, twin) => {
    const [from, to] = [labelKey(answer.label), labelKey(twin.label)];
    const targets = seen.get(from) ?? new Map<string, number>();
    if (from === to || (targets.get(to) ?? 0) > 1) return true;
    return [...targets.values()].some((times) => times >= LEAST_AGAINST) ? false : undefined;
  };
}
