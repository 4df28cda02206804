import { grouped } from "../line-up/shape.js";
import type { Shaped } from "../shapes/shaped.js";

const WORD = /^\p{L}{4,}$/u;

/** Columns of one wording are told apart by the words of their names, as "ToolsUsed" and "ToolsWanted" are. */
export function tellTwinsApart(all: readonly Shaped[]): void {
  const lone = all.filter(({ question, sources }) => !question.grid && sources.length === 1);
  for (const twins of grouped(lone, ({ question }) => [question.label]).values()) {
    const names = twins.map(({ sources }) => sources[0]!.nameKey.split(" "));
    const shared = names[0]!.findIndex((word, at) => names.some((other) => other[at] !== word));
    const own = names.map((words) => words.slice(shared));
    if (shared < 0 || !own.every((words) => words.some((word) => WORD.test(word)))) continue;
    for (const [at, { question }] of twins.entries()) question.label = `${question.label} - ${own[at]!.join(" ")}`;
  }
}
