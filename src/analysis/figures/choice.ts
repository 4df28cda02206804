import type { Answer, Net } from "../../survey/question.js";

/** What a row of a question's table is about. */
export type Choice = Answer | Net;

export function isNet(choice: Choice): choice is Net {
  return "answers" in choice;
}
