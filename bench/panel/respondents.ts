import type { Question } from "../../src/survey/question.js";
import {
  MultiStatus,
  type Responses,
  ROUTED_PAST,
  type SingleResponses,
  type SliceData,
} from "../../src/survey/responses.js";
import { next, seeded, stateFrom } from "./random.js";

/** People who share a trait answer alike, which is what makes an audience's profile differ from everyone's. */
const TRAITS = 3;
const TYPES = 2 ** TRAITS;
const NO_ANSWER = 0.02;
const DONT_KNOW = 0.04;
/** A choice is looked up in a table of this many equally likely outcomes. */
const OUTCOMES = 512;
/** An option's chance is a fraction with this many binary places. */
const PLACES = 6;

interface People {
  /** A bit for each trait. */
  types: Uint8Array;
  /** For each trait, a bit for each respondent. */
  traits: Uint32Array[];
  random: () => number;
}

/** Their answers to the screener, whose first answer lets them through. */
type Screened = Uint8Array | Uint16Array | undefined;
type Answerer = (people: People, screened: Screened) => Responses;

/** Makes any slice's respondents on request, the same each time. */
export function respondentMaker(questions: readonly Question[]): (sliceId: number, respondents: number) => SliceData {
  const answerers = questions.map((question, at) =>
    (question.type === "multi" ? ticker : chooser)(question, seeded(-1 - at)),
  );
  return (sliceId, respondents) => {
    const random = seeded(sliceId);
    const population = 200 + 4000 * random() ** 3;
    const weights = new Float64Array(respondents).map(() => population * Math.exp(random() + random() - 1));
    const types = new Uint8Array(respondents).map(() => random() * TYPES);
    const traits = Array.from({ length: TRAITS }, (_, trait) => bitsOf(types, (type) => (type >> trait) & 1));
    const responses = new Map<string, Responses>();
    for (const [at, { code, routedFrom }] of questions.entries()) {
      const screener = routedFrom && (responses.get(routedFrom.question) as SingleResponses);
      responses.set(code, answerers[at]!({ types, traits, random }, screener?.chosen));
    }
    return { weights, responses };
  };
}

function bitsOf(values: Uint8Array, bitOf: (value: number) => number): Uint32Array {
  const bits = new Uint32Array(Math.ceil(values.length / 32));
  for (let row = 0; row < values.length; row++) bits[row >>> 5]! |= bitOf(values[row]!) << (row & 31);
  return bits;
}

/** A list's first answers are the popular ones, as with brands. */
function appealOf({ answers }: Question, random: () => number): number[] {
  return answers.map((answer, at) => (answer.score ? 1 : (1 + at) ** -0.6) * (0.5 + random()));
}

function chooser(question: Question, random: () => number): Answerer {
  const answers = [...[...question.answers, ...question.setAside].map((answer) => answer.code), ROUTED_PAST];
  const appeal = appealOf(question, random);
  const outcomes = new Uint8Array(TYPES * OUTCOMES);
  for (let type = 0; type < TYPES; type++) {
    const liking = appeal.map((share) => share * (0.6 + 0.8 * random()));
    const total = liking.reduce((sum, share) => sum + share) / (1 - NO_ANSWER - DONT_KNOW * question.setAside.length);
    let filled = type;
    for (const [at, share] of [
      ...liking.map((part) => part / total),
      ...question.setAside.map(() => DONT_KNOW),
    ].entries()) {
      outcomes.fill(at + 1, filled * OUTCOMES, (filled + share) * OUTCOMES);
      filled += share;
    }
  }
  return (people, screened) => {
    const chosen = draw(outcomes, people, screened, answers.length);
    if (question.type === "single") return { answers, chosen };
    const values = new Float64Array(chosen).map((choice) => {
      const { min = Number.NaN, max = Number.NaN } = question.answers[choice - 1]?.band ?? {};
      return min + Math.floor(people.random() * (max - min + 1));
    });
    return { answers, chosen, values };
  };
}

function draw(outcomes: Uint8Array, { types, random }: People, screened: Screened, routedPast: number): Uint8Array {
  const drawn = new Uint8Array(types.length);
  for (let row = 0, state = stateFrom(random); row < types.length; row++) {
    state = next(state);
    const outcome = outcomes[types[row]! * OUTCOMES + (state & (OUTCOMES - 1))]!;
    drawn[row] = screened ? outcome + +(screened[row] !== 1) * (routedPast - outcome) : outcome;
  }
  return drawn;
}

function ticker(question: Question, random: () => number): Answerer {
  const answers = question.answers.map((answer) => answer.code);
  const statuses = new Uint8Array(TYPES * OUTCOMES).map((_, at) =>
    at % OUTCOMES < NO_ANSWER * OUTCOMES ? MultiStatus.noAnswer : MultiStatus.answered,
  );
  const options = appealOf(question, random).map((appeal) => {
    const chance = (): number => Math.ceil(0.45 * appeal * (0.6 + 0.8 * random()) * 2 ** PLACES);
    return { trait: Math.floor(random() * TRAITS), withTrait: chance(), without: chance() };
  });
  return (people, screened) => {
    const status = draw(statuses, people, screened, MultiStatus.routedPast);
    const asked = bitsOf(status, (value) => +(value === MultiStatus.answered));
    const ticked = options.map(({ trait, withTrait, without }) =>
      tick(asked, people.traits[trait]!, withTrait, without, stateFrom(people.random)),
    );
    return { answers, status, ticked };
  };
}

/** 32 people at once: for each binary place of their chance, a fair coin is or-ed in for a 1 and and-ed in for a 0. */
function tick(asked: Uint32Array, trait: Uint32Array, withTrait: number, without: number, seed: number): Uint32Array {
  const ticked = new Uint32Array(asked.length);
  for (let block = 0, state = seed; block < asked.length; block++) {
    let bits = 0;
    for (let place = 0; place < PLACES; place++) {
      state = next(state);
      const coins = Math.imul(state, 0x2545f491);
      const ones = (trait[block]! & -((withTrait >> place) & 1)) | (~trait[block]! & -((without >> place) & 1));
      bits = (bits & coins) | (ones & (bits | coins));
    }
    ticked[block] = bits & asked[block]!;
  }
  return ticked;
}
