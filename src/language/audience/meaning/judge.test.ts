import { expect, it } from "vitest";
import { surveyOf } from "../../../../test/support/survey-of.js";
import { type Bearing, type Embedder, type Models, type Pair, WORDS_ONLY } from "../../models.js";
import { readAudience } from "../read-audience.js";
import type { Guess } from "./guesses.js";
import { judged } from "./judge.js";

// The models are stand-ins here, so that what is made of their views is tested without them.
const QUESTIONS = [
  { code: "bees", label: "Do you keep a hive?", answers: ["Yes", "No"] },
  { code: "tea", label: "How often do you drink tea?", answers: ["Daily", "Weekly", "Monthly", "Never"] },
  { code: "home", label: "Where did you sleep last night?", answers: ["A barge", "A yacht", "A flat"] },
];
const survey = surveyOf({
  questions: QUESTIONS,
  rows: [0, 1].map((at) => Object.fromEntries(QUESTIONS.map(({ code, answers }) => [code, answers[at]!]))),
});

const SUBJECTS = [/hive|apiar/, /tea|cuppa/, /barge|yacht|afloat|sleep/, /./];
const vectorOf = (text: string) => {
  const subject = SUBJECTS.findIndex((words) => words.test(text.toLowerCase()));
  return Float32Array.from(SUBJECTS, (_, at) => Number(at === subject));
};
const embedder: Embedder = {
  embed: async (texts) => texts.map(vectorOf),
  embedCondition: async (text) => vectorOf(text),
  embedDataset: async (_, texts) => texts.map(vectorOf),
};

async function read(text: string, view?: (pair: Pair) => keyof Bearing) {
  const asked: Pair[] = [];
  const entailer = async (pair: Pair): Promise<Bearing> => {
    asked.push(pair);
    return { includes: 0.005, excludes: 0.005, unrelated: 0.005, [view!(pair)]: 0.99 };
  };
  const models: Models = { embedder: async () => embedder, entailer: async () => view && entailer };
  const reading = await readAudience(text, survey, models);
  return { asked, said: "refusal" in reading ? "refused" : reading.audience.description };
}

const including = (answer: RegExp) => (pair: Pair) => (answer.test(pair.premise) ? "includes" : "excludes");

it.each(["Yes", "No"])(
  "takes the side that the model finds, here %s, and says that it went by meaning",
  async (side) => {
    const { said } = await read("apiarists", including(new RegExp(`Answer: ${side}$`)));
    expect(said).toMatch(
      `“Do you keep a hive?” is “${side}”. The question was matched by meaning: it does not say “apiarists”.`,
    );
  },
);

it("refuses where the model finds the question unrelated, or is missing", async () => {
  expect((await read("apiarists", () => "unrelated")).said).toBe("refused");
  expect((await read("apiarists")).said).toBe("refused");
});

it("without the entailment model, keeps only a likely match of words, and says that it is unchecked", async () => {
  const fits = { otherScore: 0 };
  const stands = (ownScore: number, lead: number) =>
    judged(
      [
        {
          reading: { score: ownScore, match: { named: true, profile: {} } },
          signs: { ...fits, ownScore, wordsScore: ownScore, lead, typedLead: lead },
        } as Guess,
      ],
      WORDS_ONLY,
    );
  expect(await stands(0.9, 0.1)).toMatchObject([{ approximation: { sentence: expect.stringMatching(/not running/) } }]);
  expect(await stands(0.65, -0.3)).toEqual([]);
  expect(await stands(0, 0.3)).toEqual([]);
});

it("leaves a frequency to the rules", async () => {
  const { said, asked } = await read("people who have a cuppa at least weekly", () => "includes");
  expect(said).toMatch(/is “Daily” or “Weekly”\./);
  expect(new Set(asked.map(({ premise }) => premise))).toEqual(
    new Set(["How often do you drink tea? Answer: at least weekly"]),
  );
});

it("does not take one answer of a list where another fits as well", async () => {
  expect((await read("people who were afloat", including(/barge|yacht/))).said).not.toMatch(/is “A \w+”\./);
});

it("reads every answer of the one question that stands out, where no proposal will do", async () => {
  const { said } = await read("people who were afloat", including(/barge|yacht/));
  expect(said).toMatch(/is “A barge” or “A yacht”\. The question was matched by meaning/);
});

it("does not ask the model about a plain match of words, or about a subject that the survey lacks", async () => {
  expect(await read("people who keep a hive", () => "unrelated")).toEqual({
    asked: [],
    said: expect.stringMatching(/“Yes”/),
  });
  expect(await read("women", () => "includes")).toEqual({ asked: [], said: "refused" });
});
