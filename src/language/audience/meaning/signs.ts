/** What bears on whether a question is the one meant. A fact is 0 or 1. */
export interface ReadingSigns {
  /** The model's likeness of the words to the label, or to an answer taken. */
  meaning: number;
  /** Over the next question of the shortlist. */
  lead: number;
  likeliest: number;
  acceptedByWords: number;
  /** These five are as in `Fits`. */
  wording: number;
  answers: number;
  verb: number;
  subject: number;
  time: number;
  reportsView: number;
  /** It names many answers at once. */
  scattered: number;
  /** A loose word and the question both speak of something bad. */
  bothAdverse: number;
}

/** What bears on whether a word that the question lacks leaves the claim's meaning as it is. */
export interface WordSigns {
  fitsQuestion: number;
  /** Its likeness to a word that both have, which it may only repeat. */
  fitsMatched: number;
  fitsOtherAnswer: number;
  /** How much of the claim's meaning it carries. */
  shareOfClaim: number;
  listed: number;
  synonym: number;
  slight: number;
  addsNothing: number;
  /** The questionnaire has the word, and so would have used it here. */
  usedElsewhere: number;
  last: number;
  headNoun: number;
}

/** What speaks for and against a guess as a whole, and each of its loose words. */
export interface Evidence {
  reading: ReadingSigns;
  words: WordSigns[];
}

/** What each sign adds to the log of the odds, which start from `base`. */
export type Weights<Signs> = Record<keyof Signs | "base", number>;

export interface Judge {
  reading: Weights<ReadingSigns>;
  word: Weights<WordSigns>;
}
