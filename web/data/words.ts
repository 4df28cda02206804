import type { QuestionReply } from "../../src/server/web/replies.js";
import type { Weighting } from "../../src/survey/dataset.js";

export const TYPE_NAMES: Record<QuestionReply["type"], string> = {
  single: "Single choice",
  scale: "Scale",
  multi: "Multi-select",
  number: "Number",
};

export function weightWords({ kind, source }: Weighting): string {
  if (kind === "none") return "None: every respondent counts once";
  return `${source}, ${kind === "projected" ? "projected to the population" : "not projected to a population"}`;
}
