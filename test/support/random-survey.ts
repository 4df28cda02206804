import fc from "fast-check";
import { seeded } from "../../bench/panel/random.js";
import type { Expression } from "../../src/survey/expression.js";
import { ROUTED_PAST } from "../../src/survey/responses.js";
import type { Cell } from "./responses-of.js";
import type { AnswerSpec, QuestionSpec, Row, SurveySpec } from "./survey-of.js";

const PLACES = ["France", "Japan", "Peru"];
const WAVES = ["Q1 2025", "Q2 2025"];
const ITEMS = ["item1", "item2", "item3"];
const DONT_KNOW = { code: "dk", dontKnow: true } as const;
const BANDS = [0, 5].map((min) => ({ code: `from${min}`, band: { min, max: min + 4.5 } }));

const codes = (count: number): string[] => Array.from({ length: count }, (_, position) => `a${position}`);
const codeOf = (answer: AnswerSpec): string => (typeof answer === "string" ? answer : answer.code);

function anyQuestion(spec: QuestionSpec, answers: fc.Arbitrary<AnswerSpec[]>): fc.Arbitrary<QuestionSpec> {
  const treatments = fc.tuple(answers, fc.boolean(), fc.constantFrom("answered", "everyone"));
  return treatments.map(([listed, dontKnowIn, base]) => ({
    ...spec,
    base,
    answers: dontKnowIn ? [...listed, DONT_KNOW] : listed,
    setAside: dontKnowIn ? [] : [DONT_KNOW],
    nets: [{ code: "net", label: "Net", answers: listed.slice(0, 2).map(codeOf) }],
  }));
}

/** The sizes lie on both sides of each limit of a nibble, a word, a block of members and a way of counting. */
const anyQuestions = fc.tuple(
  anyQuestion({ code: "multi", type: "multi" }, fc.constantFrom(1, 3, 8, 31).map(codes)),
  anyQuestion({ code: "single", type: "single" }, fc.constantFrom(1, 2, 13, 14, 15, 33).map(codes)),
  anyQuestion({ code: "number", type: "number" }, fc.constant(BANDS)),
  ...ITEMS.map((code) => anyQuestion({ code, scale: true, grid: { code: "grid", item: code } }, fc.constant(codes(4)))),
  anyQuestion({ code: "brands", type: "multi" }, fc.constantFrom(2, 37).map(codes)),
);
const anySliceSizes = fc.array(fc.constantFrom(1, 2, 31, 32, 33, 64, 65, 130, 800), { minLength: 1, maxLength: 4 });

function cellOf({ type, answers = [] }: QuestionSpec, random: () => number): Cell {
  const unusual = [null, ROUTED_PAST, DONT_KNOW.code][Math.floor(random() * 14)];
  if (unusual !== undefined) return unusual;
  const real = answers.filter((answer) => typeof answer === "string");
  if (type === "number") return Math.floor(random() * 20) / 2;
  return type === "multi" ? real.filter(() => random() < 0.4) : real[Math.floor(random() ** 2 * real.length)];
}

/** Every type of question under every treatment, in slices that do not all ask the same. */
export const anySurvey: fc.Arbitrary<SurveySpec> = fc
  .tuple(anyQuestions, anySliceSizes, fc.nat(), fc.constantFrom(0, 1, 30))
  .map(([questions, sizes, seed, spread]) => {
    const random = seeded(seed);
    const rows = sizes.flatMap((size, slice) => {
      const asked = questions.filter(() => random() < 0.9);
      const row = (): Row => ({
        ...{ location: PLACES[slice % 3], wave: WAVES[slice % 2], weight: Math.exp(spread * (random() - 0.5)) },
        ...Object.fromEntries(asked.map((question) => [question.code, cellOf(question, random)])),
      });
      return Array.from({ length: size }, row);
    });
    return { questions, rows };
  });

/** Few different points, so that ties are common. */
function anySegment(questions: QuestionSpec[]): fc.Arbitrary<Expression> {
  const points = fc.array(fc.integer({ min: -2, max: 2 }), { minLength: 3, maxLength: 3 });
  const scored = questions.map(({ code, type, answers = [] }) => {
    const named = answers.map(codeOf).filter((answer, at) => answer !== DONT_KNOW.code && at % 3 !== 1);
    return fc.record({
      question: fc.constant(code),
      answers: fc.constant(named),
      points: fc.tuple(...named.map(() => points)),
      start: type === "multi" ? points : fc.constant(undefined),
    });
  });
  const [segment, min_answered] = [fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 5 })];
  return fc.record({ segment, scores: fc.tuple(...scored), min_answered, not: fc.boolean() });
}

export function anyExpression({ questions, rows }: SurveySpec): fc.Arbitrary<Expression> {
  const some = (names: string[]): fc.Arbitrary<string[]> => fc.subarray([...new Set(names)], { minLength: 1 });
  const not = fc.boolean();
  const min_count = fc.constantFrom(undefined, undefined, 1, 2, 3);
  const end = fc.constantFrom(undefined, undefined, -1, 0, 2.5, 7);
  const condition = fc.oneof(
    ...questions.map(({ code, answers = [] }) =>
      fc.record({ question: fc.constant(code), datapoints: some([...answers.map(codeOf), "net"]), min_count, not }),
    ),
    fc.record({
      question: fc.constant("grid"),
      datapoints: some(ITEMS),
      suffixes: some([...codes(4), "net"]),
      min_count,
      not,
    }),
    fc.record({ question: fc.constant("number"), range: fc.record({ gt: end, gte: end, lt: end, lte: end }), not }),
    { arbitrary: anySegment(questions), weight: 3 },
    fc.record({ locations: some(rows.map((row) => row.location!)), not }),
    fc.record({ waves: some(rows.map((row) => row.wave!)), not }),
  );
  return fc.letrec<{ node: Expression }>((tie) => {
    const parts = fc.array(tie("node"), { minLength: 1, maxLength: 3 });
    return {
      node: fc.oneof({ maxDepth: 3 }, condition, fc.record({ and: parts, not }), fc.record({ or: parts, not })),
    };
  }).node;
}
