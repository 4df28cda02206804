import type { Answer, Question } from "../../survey/question.js";
import { fold } from "../../survey/text.js";
import { type Choice, isNet } from "../figures/choice.js";

export function quoted(label: string): string {
  const plain = label.replace(/\s+/g, " ").replace(/(?<![.\s]\p{L}|\.|\betc)[.:]\s*$/u, "");
  return `“${plain.trim().replaceAll("“", "‘").replaceAll("”", "’")}”`;
}

/** The answer itself, or a net's answers. */
export function answersOf(question: Question, choice: Choice): Answer[] {
  return isNet(choice) ? question.answers.filter((answer) => choice.answers.includes(answer.code)) : [choice];
}

/** "Other" and "None of these", which mean something only beside the other answers. */
export function isResidual(label: string): boolean {
  return /^((an|any |some )?others?\b|none\b|neither\b|nothing\b|(something|someone|somewhere) else|(all|both) of |I do(n['’]t| not) (know|understand))/i.test(
    label,
  );
}

/** The "never", "not at all" or "disagree" end of a scale. */
export function isNegative(label: string): boolean {
  return /\b(no|not|cannot|none|never|nothing|rarely|hardly|dis(agree|approve|like|satisf|trust)\w*|un(?!der|i[ofvqt])\w{4,}|bad(ly)?|poor|worse|oppose)\b|n['’]t\b/i.test(
    label,
  );
}

const YES = /^(yes|true|marked|mentioned|selected|checked|oui|ja|si|sim)$/;
const NO = /^(no|false|not (marked|mentioned|selected)|unchecked|non|nein|nee|nao)$/;

/** The two answers of a question that offers just "Yes" and "No", or "Marked" and "Not marked". */
export function yesAndNo(question: Question): { yes: Answer; no: Answer } | undefined {
  const answers = question.answers.filter((answer) => !answer.dontKnow);
  if (answers.length !== 2 || question.type !== "single") return undefined;
  const [yes, no] = [YES, NO].map((words) => answers.find(({ label }) => words.test(fold(label))));
  return yes && no ? { yes, no } : undefined;
}
