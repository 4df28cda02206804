/**
 * An audience, as a tree. Each node is true, false or unknown for a respondent, and only true counts.
 * A condition is unknown for those who did not answer its question or said "don't know", and `not` keeps it so.
 */
export type Expression = AllOf | AnyOf | Answered | InRange | InSegment | InLocations | InWaves;

interface Negatable {
  not?: boolean;
}

export interface AllOf extends Negatable {
  and: Expression[];
}

export interface AnyOf extends Negatable {
  or: Expression[];
}

/**
 * Gave any of `datapoints`, or at least `min_count` of them. They are a question's answers or nets; or, where
 * `question` names a grid, its items, with `suffixes` as the answers.
 */
export interface Answered extends Negatable {
  question: string;
  datapoints: string[];
  suffixes?: string[];
  min_count?: number;
}

/** A test on the exact value of a `number` question. */
export interface InRange extends Negatable {
  question: string;
  range: { gt?: number; gte?: number; lt?: number; lte?: number };
}

/** What one question's answers add to each segment's score. Every list of points has a whole number for each segment. */
export interface ScoredQuestion {
  question: string;
  answers: string[];
  /** By position in `answers`. Any other answer to a single choice counts as no answer. */
  points: number[][];
  /** For a multi-select, the points for answering it, before those of the options ticked. */
  start?: number[];
}

/**
 * Scores highest for this segment, counted from 1; a tie goes to the earlier one. It is unknown for those who answered
 * fewer than `min_answered` of the questions.
 */
export interface InSegment extends Negatable {
  segment: number;
  scores: ScoredQuestion[];
  min_answered: number;
}

export interface InLocations extends Negatable {
  locations: string[];
}

export interface InWaves extends Negatable {
  waves: string[];
}

export type Condition = Exclude<Expression, AllOf | AnyOf>;

/** The leaves of an expression; `null` is everyone, and has none. */
export function conditionsOf(expression: Expression | null): Condition[] {
  if (!expression) return [];
  if ("and" in expression) return expression.and.flatMap(conditionsOf);
  if ("or" in expression) return expression.or.flatMap(conditionsOf);
  return [expression];
}

export function namesPlaceOrPeriod(condition: Condition): condition is InLocations | InWaves {
  return "locations" in condition || "waves" in condition;
}

export function allOf(...parts: (Expression | null | undefined)[]): Expression | null {
  const and = parts.filter((part) => part != null);
  return and.length > 1 ? { and } : (and[0] ?? null);
}

export function negated(expression: Expression): Expression {
  const { not, ...plain } = expression;
  return not ? plain : { ...plain, not: true };
}

/** Holds for those who gave any of these answers or nets. */
export function gaveAny(question: { code: string }, codes: readonly string[]): Answered {
  return { question: question.code, datapoints: [...codes] };
}
