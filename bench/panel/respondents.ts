import type { Question } from "../../src/survey/question.js";
import {
  MultiStatus,
  type Responses,
  ROUTED_PAST,
  type SingleResponses,
  type SliceData,
} from "../../src/survey/responses.js";

/** People of one type answer alike, which is what makes an audience's profile differ from everyone's. */
const TYPES = 8;
const NO_ANSWER = 0.02;
const DONT_KNOW = 0.04;
/** Draws are looked up in a table of this many equally likely outcomes. */
const OUTCOMES = 512;

/** Marsaglia's xorshift, as 32 bits. A million respondents take billions of draws, so it must be inlined. */
function next(state: number): number {
  const first = state ^ (state << 13);
  const second = first ^ (first >>> 17);
  return second ^ (second << 5);
}

/** Numbers from 0 to 1, the same for the same seed. */
export function seeded(seed: number): () => number {
  let state = next(Math.imul(seed + 1, 0x9e3779b1));
  return () => {
    state = next(state);
    return (Math.imul(state, 0x2545f491) >>> 0) / 2 ** 32;
  };
}

/** For each type, its outcomes: a `chosen`, or for a multi-select a chance in `OUTCOMES` of ticking each option. */
function habitsOf(question: Question, random: () => number): Uint16Array[] {
  const falling = question.answers.map((answer, at) => (answer.score ? 1 : 1 / (1 + at) ** 0.6) * (0.5 + random()));
  return Array.from({ length: TYPES }, () => {
    const appeal = falling.map((share) => share * (0.6 + 0.8 * random()));
    if (question.type === "multi") return Uint16Array.from(appeal, (share) => 0.45 * share * OUTCOMES);
    const total = appeal.reduce((sum, share) => sum + share) / (1 - NO_ANSWER - DONT_KNOW * question.setAside.length);
    const outcomes = new Uint16Array(OUTCOMES);
    let filled = 0;
    for (const [at, share] of [
      ...appeal.map((part) => part / total),
      ...question.setAside.map(() => DONT_KNOW),
    ].entries()) {
      outcomes.fill(at + 1, filled * OUTCOMES, (filled + share) * OUTCOMES);
      filled += share;
    }
    return outcomes;
  });
}

/** Makes any slice's respondents on request, the same each time. */
export function respondentMaker(questions: readonly Question[]): (sliceId: number, respondents: number) => SliceData {
  const habits = questions.map((question, position) => habitsOf(question, seeded(-2 - position)));
  return (sliceId, respondents) => {
    const random = seeded(sliceId);
    const population = 200 + 4000 * seeded(1e6 + (sliceId >> 2))() ** 3;
    const weights = Float64Array.from({ length: respondents }, () => population * Math.exp(random() + random() - 1));
    const types = Uint8Array.from(weights, () => random() * TYPES);
    const responses = new Map<string, Responses>();
    for (const [position, question] of questions.entries()) {
      const screener = question.routedFrom && (responses.get(question.routedFrom.question) as SingleResponses);
      const people = { types, screened: screener?.chosen, seed: (random() * 2 ** 32) | 1 };
      const answer = question.type === "multi" ? tick : choose;
      responses.set(question.code, answer(question, habits[position]!, people));
    }
    return { weights, responses };
  };
}

interface People {
  types: Uint8Array;
  /** Their answers to the screener, whose first answer lets them through. */
  screened: Uint8Array | Uint16Array | undefined;
  seed: number;
}

function choose(question: Question, habits: readonly Uint16Array[], { types, screened, seed }: People): Responses {
  const answers = [...[...question.answers, ...question.setAside].map((answer) => answer.code), ROUTED_PAST];
  const chosen = new Uint8Array(types.length);
  for (let row = 0, state = seed; row < types.length; row++) {
    state = next(state);
    chosen[row] = screened && screened[row] !== 1 ? answers.length : habits[types[row]!]![state & (OUTCOMES - 1)]!;
  }
  if (question.type === "single") return { answers, chosen };
  const random = seeded(seed);
  const values = Float64Array.from(chosen, (choice) => {
    const { min = Number.NaN, max = Number.NaN } = question.answers[choice - 1]?.band ?? {};
    return min + Math.floor(random() * (max - min + 1));
  });
  return { answers, chosen, values };
}

function tick(question: Question, habits: readonly Uint16Array[], { types, screened, seed }: People): Responses {
  const random = seeded(seed);
  const status = types.map((_, row) => {
    if (screened && screened[row] !== 1) return MultiStatus.routedPast;
    return random() < NO_ANSWER ? MultiStatus.noAnswer : MultiStatus.answered;
  });
  const typesAsked = types.map((type, row) => (status[row] === MultiStatus.answered ? type : TYPES));
  const ticked = question.answers.map((_, option) => {
    const chances = Uint16Array.of(...habits.map((habit) => habit[option]!), 0);
    const bits = new Uint32Array(Math.ceil(types.length / 32));
    for (let row = 0, state = (random() * 2 ** 32) | 1; row < types.length; row++) {
      state = next(state);
      bits[row >>> 5]! |= (((state & (OUTCOMES - 1)) - chances[typesAsked[row]!]!) >>> 31) << (row & 31);
    }
    return bits;
  });
  return { answers: question.answers.map((answer) => answer.code), status, ticked };
}
