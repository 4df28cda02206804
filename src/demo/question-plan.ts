import type { Trait } from "./people.js";

/** How much each trait raises the log-odds of an answer. */
export type Pull = Partial<Record<Trait, number>>;

/** An answer, roughly the percentage who give it, and who leans towards it. */
export type Option = [label: string, percent: number, pull?: Pull];

interface Planned {
  name: string;
  wording: string;
  /** Asked only of those who gave one of these answers to an earlier question. */
  askedOf?: [question: string, answers: string[]];
}

export type QuestionPlan = Planned &
  (
    | { type: "single"; options: Option[] }
    | { type: "multi"; options: Option[]; none: string }
    /** Points run from low to high; an item's percentage is roughly the share in the upper half. */
    | { type: "scale"; points: string[]; lean: [percent: number, pull: Pull] }
    | { type: "grid"; points: string[]; items: Option[] }
    | { type: "number"; typical: number; spread: number; most: number; pull: Pull }
    /** Follows from the answer to an earlier question. */
    | { type: "recode"; of: string; groups: Record<string, string[]> }
  );

export const FREQUENCY = ["Never", "Less often", "Monthly", "Weekly", "Daily"];
export const AGREEMENT = ["Strongly disagree", "Disagree", "Neither agree nor disagree", "Agree", "Strongly agree"];
