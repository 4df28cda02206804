import type { Alignment } from "../grounding/align.js";
import type { Choice } from "./choice.js";

/** "Good or better" runs on to the end of a scale. Which way is up in a list, nothing says. */
export function runOn({ terms, profile }: Alignment, choice: Choice): Choice | undefined {
  const onwards = terms.find(({ term }) => term.role === "upwards" || term.role === "downwards");
  if (!onwards || onwards.inLabel || choice.options.every((option) => onwards.inOptions.has(option))) return choice;
  const leans = choice.options.map(({ lean }) => lean ?? Number.NaN);
  if (profile.shape !== "stance" || leans.some(Number.isNaN)) return undefined;
  const reaches = (lean: number): boolean =>
    onwards.term.role === "upwards" ? lean >= Math.min(...leans) : lean <= Math.max(...leans);
  return { ...choice, options: profile.options.filter(({ lean }) => lean !== undefined && reaches(lean)) };
}
