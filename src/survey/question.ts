/** Both ends are included unless marked; an absent end is open. */
export interface Band {
  min?: number;
  max?: number;
  /** Set on bands of fractional numbers, where `max` is the next band's `min`. */
  maxExcluded?: true;
}

export interface Answer {
  /** Unique within its question, and the same across imports. */
  code: string;
  label: string;
  /** The file's label, where it also has a code or an aside: "1. Yes", "Neither (VOL.)". `table` shows it. */
  fileLabel?: string;
  /** Each wording that a source file gave it. `--where` takes these too. */
  sourceLabels: string[];
  /** Each code that a source file gave it. */
  sourceCodes?: (number | string)[];
  /** "Don't know" or a refusal: never a number, never a headline, and never satisfies a negation. */
  dontKnow?: true;
  /** Its value in a mean. Present on exactly the points of an ordered scale. */
  score?: number;
  /** The numbers that it stands for: a display band of a number, or a band that was asked ("18-29", "$150,000+"). */
  band?: Band;
  /** The column behind a multi-select's option, where each has its own. */
  column?: string;
  /** What that column calls its two states ("Marked", "Not marked"), unless it holds only the option's own label. */
  marks?: { ticked: string; unticked?: string };
  /** The slices that asked the question without offering this answer. */
  notOfferedIn?: number[];
}

/** Answers reported together: an end of a scale, or a net from the study file. */
export interface Net {
  code: string;
  label: string;
  answers: string[];
}

/** Only those who gave one of `answers` to `question` were asked. */
export interface Routing {
  question: string;
  answers: string[];
}

/** Set only on the respondent's own details, never on those of a partner, a child or the interviewer. */
export type Role = "age" | "birthYear" | "generation" | "gender";

/** Anything with one base. A grid is several questions, one for each item. */
export interface Question {
  /** Unique within the dataset, among grids too, and the same across imports. */
  code: string;
  /** A `number` has exact values, and its answers are display bands. */
  type: "single" | "multi" | "number";
  /** As a person would read it, and whole without its grid. */
  label: string;
  /** The wording as the file has it. */
  wording: string;
  /** Other labels that it has had: in later files, in translation, or before a study file relabelled it. */
  otherLabels?: string[];
  /** The source columns behind it, in any file. */
  columns: string[];
  /** Those in the base, in display order. A scale's points come first, by rising `score`. */
  answers: Answer[];
  /** Stored but out of the base: "don't know" and refusals, while `dontKnow` is "out". */
  setAside: Answer[];
  dontKnow: "in" | "out";
  /** The codes that its files label as not asked, to check translations against. */
  notAskedCodes?: (number | string)[];
  /** With "everyone", those routed past the question are in its base, as not giving any answer. */
  base: "answered" | "everyone";
  nets: Net[];
  /** The ids of the slices that asked it. */
  askedIn: number[];
  /** The grid that it belongs to, and its item's wording there. */
  grid?: { code: string; item: string };
  /** Its points are places in a ranking, so the lowest is the best. */
  ranking?: true;
  role?: Role;
  routedFrom?: Routing;
  /** The questions that it was computed from, or is a recode of. */
  derivedFrom?: string[];
  /** Says how it only approximates its label, as generations do that come from age bands. */
  approximation?: string;
  /** About the interview, not the respondent: it can be tabulated, but gives no insight, topic or audience. */
  fieldwork?: true;
  /** Copied from the parent dataset. */
  inherited?: true;
}

/** Questions that share a stem and a list of answers. */
export interface Grid {
  code: string;
  label: string;
}

export function isScale(question: Pick<Question, "answers">): boolean {
  return question.answers.some((answer) => answer.score !== undefined);
}

/** Its label is a whole number and nothing else. */
export function isNumbered({ label }: Pick<Answer, "label">): boolean {
  return /^[-+]?\d+$/.test(label);
}
