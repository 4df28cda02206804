import { inFull } from "../questionnaire/shorthand.js";
import { canBeVerb } from "./word-kin.js";

// The model was tuned on sentences of just these forms, so a change here needs a new tuning.

const OPENINGS: [RegExp, string][] = [
  [/^(?:who|that)\b/, "They"],
  [/^whose /, "Their "],
  [/^with /, "They have "],
  [/^without (?:an? |any )?/, "They have no "],
];
const ANYONE = /^(?:the )?(?:people|those|respondents|anyone|adults|folks?) (?=\S)| people$/gi;
const DESCRIBES = /^(?:not|in|on|at|of|from|over|under|into|against|[a-z]+ing)$/;
const PASSIVE = /^(?:raised|born|brought|hit|put|bullied|laid|made|turned|told|diagnosed|denied)$/;
const HELPER = /^(?:are|were|have|had|has|do|did|can|could|will|would|never|\w+n['’]t)$/;

const INSTRUCTION =
  /[([]?(?:please )?(?:select|tick|check|choose|mark) (?:all|any|one|as many|up to \w+)\b[\w ]{0,20}[.)\]]*|\((?:e\.?g|i\.?e|for example)\b[^)]*\)/gi;
/** Of a longer label, the subject is at the start or the end. Time goes with length. */
const LABEL_WORDS = { first: 9, last: 17 };
const ANSWER_WORDS = 14;

/** What some words of a description say, as a sentence: "with a dog" is "They have a dog". */
export function statementOf(words: string, noun: boolean): string {
  const text = words.replace(ANYONE, "").replace(/\bnow (?=have|has)/, "");
  const opening = OPENINGS.find(([pattern]) => pattern.test(text));
  if (opening) return text.replace(...opening);
  const [first = ""] = text.split(" ");
  // What follows "but" may have lost its verb.
  if (first === "no") return `They have ${text}`;
  // With no "who" before it, it is done to them: "people raised Catholic".
  if (text !== words && PASSIVE.test(first)) return `They were ${text}`;
  const verbal = !noun && (HELPER.test(first) || (!DESCRIBES.test(first) && canBeVerb(first)));
  return `They ${verbal ? "" : "are "}${text}`;
}

function wordsIn(label: string): string[] {
  const spelt = inFull(label).replace(INSTRUCTION, "");
  return (/\p{Ll}/u.test(spelt) ? spelt : spelt.toLowerCase()).split(/\s+/).filter(Boolean);
}

/** A question and one of its answers, as the model reads them. */
export function premiseOf(label: string, answer: string): string {
  const words = wordsIn(label);
  const kept = words.filter((_, at) => at < LABEL_WORDS.first || at >= words.length - LABEL_WORDS.last);
  return [...kept, "Answer:", ...wordsIn(answer).slice(0, ANSWER_WORDS)].join(" ");
}

/** A point that has only a number for its label, given how far along its scale it is, from 0 to 1. */
export function barePoint(label: string, along: number): string {
  return `${label} (${along < 0.5 ? "low" : "high"})`;
}

/** What stands for the answers of a number, where a description gives no threshold. */
export const AMOUNTS = { zero: "0", some: "more than 0" };
