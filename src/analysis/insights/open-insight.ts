import type { Survey } from "../../engine/engine.js";
import type { View } from "../../store/view.js";
import type { Slice } from "../../survey/dataset.js";
import { UserError } from "../../survey/errors.js";
import { questionOf } from "../../survey/lookup.js";
import type { Question } from "../../survey/question.js";
import type { Insight } from "../../survey/records.js";
import { membershipQuestion } from "../figures/membership.js";
import { withNet } from "./asked-net.js";

/** An insight's recipe, read against the version that it ran on. */
export interface StoredInsight {
  insight: Insight;
  survey: Survey;
  question: Question;
  slices: Slice[];
}

export async function openInsight(view: View, id: string): Promise<StoredInsight> {
  const insight = await view.insights.get(id);
  if (!insight) throw new UserError(`insight ${id} not found`, "not_found");
  const survey = await view.open(insight.dataset, insight.version);
  const { dataset } = survey;
  const members = insight.trend?.members;
  const question = members
    ? membershipQuestion(dataset, members)
    : withNet(questionOf(dataset, insight.question), insight.net);
  return { insight, survey, question, slices: dataset.slices.filter((slice) => insight.slices.includes(slice.id)) };
}
