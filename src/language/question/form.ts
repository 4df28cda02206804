import { isScale, type Question } from "../../survey/question.js";
import type { TopicMatch } from "../readings.js";

/** What sort of answer some wording is after. A user's question and a questionnaire's are read alike. */
const FORMS = {
  promoter: /\be?nps\b|\bnet promoter\b/i,
  reason:
    /\b(?:why|reasons?|barriers?|obstacles?|motivat(?:es|ions?)|prevent(?:s|ed)? (?:you )?from|what (?:stops|keeps))\b/i,
  awareness: /\b(?:aware(?:ness)?|heard (?:of|about)|familiar|known|know (?:\w+ )?about)\b/i,
  person: /(?:^|[,.] )(?:who|which of (?:these|the following) people)\b/i,
  place: /(?:^|[,.] )where\b/i,
  time: /(?:^|[,.] )when (?:do|does|did|will)\b/i,
  former:
    /\bprevious(?:ly)?\b(?! (?:\d|years?|months?|weeks?|quarter|wave))|\bbefore\W*$|\bcompared (?:to|with) (?:last year|.* ago)\b/i,
  frequency: /\bhow (?:often|frequently)\b|\bfrequency\b/i,
  amount: /\bhow (?:much|long|many (?!people|of\b))|\b(?:number|amount) of (?!people)/i,
  rating: /\b(?:rated|ratings?|(?:you|they|people|please) rate)\b/i,
  degree:
    /\b(?:more|less|fewer|longer|shorter|higher|lower|older|younger|oldest|youngest|prevalence|incidence|penetration|rates?)\b(?! likely| than \W?\d)/i,
  favourite: /\b(?:favou?rite|prefer\w*|popular|best|won|winner)\b|\blike (?:the )?most\b/i,
  means: /(?:^|[,.] )how (?:do|does|did) (?!.*\b(?:feel|think|rate|view|see|differ|compare|vary|change|vote)\b)/i,
  owning: /\bownership\b|^(?:has|owns?) an?\b|^do you (?:own|have)\b/i,
};

export type Form = keyof typeof FORMS;

export function formOf(text: string): Form | undefined {
  return (Object.keys(FORMS) as Form[]).find((form) => FORMS[form].test(text));
}

/** A word that a topic was given to stand for "why", "where" or "how". */
export function isFormWord(word: string): boolean {
  return /^(?:reasons?|barriers|awareness|ownership|sources|where|mode|transport)$/.test(word);
}

/** Whether a match has things to rank: the items of a grid, or several answers that are no scale. */
export function offersChoice({ questions: [question, ...items], answers }: TopicMatch): boolean {
  const things = answers ?? question!.answers.filter(({ dontKnow }) => !dontKnow);
  return items.length > 0 || (things.length > 2 && !isMeasure(question!));
}

function isMeasure(question: Question): boolean {
  return question.type === "number" || isScale(question) || question.answers.some(({ band }) => band);
}

export const ANSWERS = {
  /** Statements to agree with are ranked only for want of things. */
  choice: (match: TopicMatch): boolean =>
    offersChoice(match) && !match.questions[0]!.answers.some(({ label }) => /disagree/i.test(label)),
  measure: ({ questions }: TopicMatch): boolean => isMeasure(questions[0]!),
  /** Ticking a thing in a list says nothing of how it is seen. */
  opinion: ({ questions }: TopicMatch): boolean => questions[0]!.type !== "multi",
};

/** What a question needs of the questionnaire's, besides its subject. It stays with the topic through follow-ups. */
export interface Need {
  form?: Form;
  answer?: keyof typeof ANSWERS;
  /** What is to be ranked: the "bank" of "which bank has the happiest customers?" */
  ranked?: string;
  /** Its words lean on the earlier question in a way that was not understood, so no question answers them. */
  unclear?: true;
}
