import { createEngine } from "../../engine/create-engine.js";
import { packSlice } from "../../engine/pack.js";
import { slicesHolding } from "../../survey/coverage.js";
import type { Dataset, Slice } from "../../survey/dataset.js";
import { UserError } from "../../survey/errors.js";
import type { Expression } from "../../survey/expression.js";
import type { Question } from "../../survey/question.js";
import { questionsIn } from "../../survey/resolve-expression.js";
import { MultiStatus, type Responses, type SliceData } from "../../survey/responses.js";
import { slug } from "../../survey/text.js";
import { type Build, recordAsked, snapshot } from "../build.js";
import { claimCode } from "../line-up/shape.js";
import { amendSlices } from "./amend.js";
import { blankResponses, tick } from "./copy-rows.js";

/** A question that is computed from others. In a single choice, the first answer that holds is the respondent's. */
export interface Derivation {
  code: string;
  label: string;
  type: "single" | "multi";
  answers: { label: string; when: Expression }[];
  /** The label for those of whom every answer is known to be false. */
  otherwise?: string;
}

const OTHERWISE = "None of these";

/** Adds the question, in every slice that holds what it reads. `computeDerived` then fills it in. */
export function declareDerived(build: Build, derivation: Derivation): void {
  const { code, label, type, answers, otherwise = OTHERWISE } = derivation;
  const dataset = snapshot(build);
  const earlier = dataset.questions.find((question) => question.code === code);
  if (
    dataset.grids.some((grid) => grid.code === code) ||
    earlier?.columns.length ||
    earlier?.role ||
    earlier?.inherited
  ) {
    throw new UserError(`the code "${code}" is taken by another question`);
  }
  const taken = new Set<string>();
  const labels = [...answers.map((answer) => answer.label), otherwise];
  const question: Question = {
    code,
    type,
    label,
    wording: label,
    columns: [],
    answers: labels.map((text) => ({
      code: claimCode(slug(text) || "answer", taken),
      label: text,
      sourceLabels: [text],
    })),
    setAside: [],
    dontKnow: "in",
    base: "answered",
    nets: [],
    askedIn: [],
    derivedFrom: questionsIn(dataset, anyAnswer(derivation)).map((source) => source.code),
  };
  const holding = answers.map(({ when }) => slicesHolding(dataset, when));
  for (const slice of slicesHolding(dataset, anyAnswer(derivation))) {
    const offered = question.answers.filter((_, at) => holding[at]?.includes(slice) ?? true);
    recordAsked(question, slice.id, (answer) => offered.some((candidate) => candidate.code === answer));
  }
  if (!question.askedIn.length) throw new UserError(`no wave and location asked all that "${code}" is made from`);
  build.dataset.questions = [...build.dataset.questions.filter((other) => other.code !== code), question];
}

function anyAnswer({ answers }: Derivation): Expression {
  return { or: answers.map(({ when }) => when) };
}

/** Fills in the declared questions in order, so that one may read another. */
export async function computeDerived(build: Build, derivations: readonly Derivation[]): Promise<void> {
  const dataset = snapshot(build);
  const needOtherwise = new Set<Derivation>();
  await amendSlices(build, async (slice, data) => {
    for (const derivation of derivations) {
      const question = dataset.questions.find(({ code }) => code === derivation.code)!;
      if (!question.askedIn.includes(slice.id)) continue;
      const members = await membersOf(derivation, dataset, slice, data);
      if (members.at(-1)!.includes(1)) needOtherwise.add(derivation);
      data.responses.set(question.code, responsesOf(question, members));
    }
  });
  const sawEverySlice = build.packed.size === dataset.slices.length;
  for (const derivation of derivations) {
    if (!sawEverySlice || needOtherwise.has(derivation) || derivation.otherwise !== undefined) continue;
    build.dataset.questions.find(({ code }) => code === derivation.code)!.answers.pop();
  }
}

/** Who meets each answer's condition, and last who meets none. The engine decides, so it is just as in an audience. */
async function membersOf(
  derivation: Derivation,
  dataset: Dataset,
  slice: Slice,
  data: SliceData,
): Promise<Uint8Array[]> {
  const read = questionsIn(dataset, anyAnswer(derivation)).map(
    ({ code }) => [code, data.responses.get(code)!] as const,
  );
  const packed = packSlice({ weights: data.weights, responses: new Map(read) });
  const engine = createEngine(dataset, async () => packed);
  const audiences = [...derivation.answers.map(({ when }) => when), { ...anyAnswer(derivation), not: true }];
  const results = await Promise.all(audiences.map((audience) => engine.respondents({ audience, slices: [slice] }, [])));
  return results.map(([respondents]) => respondents!.members);
}

function responsesOf(question: Question, members: readonly Uint8Array[]): Responses {
  const responses = blankResponses(question, members[0]!.length);
  members.forEach((flags, answer) => {
    flags.forEach((isMember, row) => {
      if (!isMember) return;
      if ("chosen" in responses) responses.chosen[row] ||= answer + 1;
      else {
        responses.status[row] = MultiStatus.answered;
        tick(responses.ticked[answer]!, row);
      }
    });
  });
  return responses;
}
