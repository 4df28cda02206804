import { wordSet } from "../../survey/text.js";
import { wordsOf } from "../words/terms.js";
import type { Intent } from "./intents.js";

const ASKS_FOR_QUESTIONS =
  /\b(?:(?:what|which|any|list|show|all|many)(?: \w+){0,2} (?:questions|topics|variables)|questionnaire|can i ask|a question (?:on|about)|(?:you have|is there) (?:anything|something|any data|data) (?:on|about)|(?:survey|dataset|data|study) (?:ask|cover|about|contain|include))\b|^what is in (?:the|this) (?:survey|data)/i;
const ASKS_FOR_SAMPLE =
  /\b(?:surveys?|dataset|data|study|sample|base|waves|fieldwork|weighted|weighting|responded|surveyed|interviewed|interviews|responses|took part|available|covered|included|(?:many|number of) (?:respondents|participants))\b/i;
const ASKS_FOR_FINDINGS = /\b(?:findings|results|insights|headlines|takeaways|highlights|summar\w+|say|shows?)\b/i;
/** What can be said of a survey, and not of its respondents. */
const OF_SURVEYS =
  wordSet(`survey surveys dataset data study sample size sizes base round rounds wave waves fieldwork weighted
  weighting weights responded respond surveyed interviewed interviews responses took part available cover covers covered
  include includes included contain contains ask asks asked answered done conducted run collected carried big large total
  number years periods period dates date countries markets locations questionnaire question questions topics variables time`);

/** "Interviews" are counted as people are, but are no audience. */
export function isOfSurveys(words: string): boolean {
  return wordsOf(words).every((word) => OF_SURVEYS.has(word));
}

/**
 * A question on the survey itself: "how many were interviewed?", "what does it ask about diet?". `topic` is what its
 * words would otherwise be taken to be about.
 */
export function ofSurvey(text: string, topic: string): { intent: Intent; topic: string } | undefined {
  const others = wordsOf(topic).filter((word) => !OF_SURVEYS.has(word));
  if (ASKS_FOR_QUESTIONS.test(text) && !/^(?:what|which) (?:years|waves|countries|markets)\b/i.test(text)) {
    const [, subject] = topic.match(/\b(?:about|on|regarding) (.+)/) ?? [];
    const isBare = others.every((word) => /^(?:the|this|in|of|i|there)$/.test(word));
    return { intent: "questions", topic: subject ?? (isBare ? "" : others.join(" ")) };
  }
  if (!ASKS_FOR_SAMPLE.test(text) || ASKS_FOR_FINDINGS.test(text)) return undefined;
  return others.every((word) => /^(?:the|this|in|of|out|there|to)$/.test(word))
    ? { intent: "sample", topic: "" }
    : undefined;
}
