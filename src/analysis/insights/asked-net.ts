import type { Net, Question } from "../../survey/question.js";
import { listed } from "../../survey/text.js";

/** Codes that come from a file hold no spaces. */
export const ASKED_NET = "as asked";

export function withNet(question: Question, net: Net | undefined): Question {
  return net ? { ...question, nets: [...question.nets, net] } : question;
}

/** The answer or net that stands for some answers together. Where the question has none, a copy of it gets one. */
export function withAskedNet(question: Question, answers: readonly string[]): { question: Question; code: string } {
  if (answers.length === 1) return { question, code: answers[0]! };
  const same = (net: Net): boolean =>
    net.answers.length === answers.length && answers.every((code) => net.answers.includes(code));
  const known = question.nets.find(same);
  if (known) return { question, code: known.code };
  const labels = question.answers.filter(({ code }) => answers.includes(code)).map(({ label }) => label);
  return {
    question: withNet(question, { code: ASKED_NET, label: listed(labels, "or"), answers: [...answers] }),
    code: ASKED_NET,
  };
}
