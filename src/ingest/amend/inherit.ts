import type { PackedSlice } from "../../engine/engine.js";
import { unpackSlice } from "../../engine/pack.js";
import type { Dataset, Slice } from "../../survey/dataset.js";
import { UserError } from "../../survey/errors.js";
import type { Answer, Question } from "../../survey/question.js";
import type { SliceData } from "../../survey/responses.js";
import { waveOf } from "../../survey/scope.js";
import { counted } from "../../survey/text.js";
import { type Build, recordAsked } from "../build.js";
import { everyAnswer } from "../line-up/shape.js";
import { wasAsked } from "../slices/evidence.js";
import { NO_ID } from "../slices/id-hashes.js";
import { amendSlices, sliceName } from "./amend.js";
import { blankResponses, copyRows } from "./copy-rows.js";

export interface Parent {
  dataset: Dataset;
  /** The one wave to take answers from, where an id appears in several. */
  wave?: string;
  load(slice: Slice): Promise<PackedSlice>;
}

/** Gives the respondents of the new slices their answers in the parent, under the parent's codes. Returns notes for the report. */
export async function inherit(build: Build, parent: Parent): Promise<string[]> {
  const questions = inheritedQuestions(build, parent.dataset);
  const wave = parent.wave === undefined ? undefined : waveOf(parent.dataset, parent.wave).code;
  const sources = parent.dataset.slices.filter((slice) => wave === undefined || slice.wave === wave);
  const notes: string[] = [];
  await amendSlices(build, async (slice, data) => {
    // Countries often number their respondents alike.
    const samePlace = sources.filter(({ location }) => location === slice.location);
    const joined = await join(data, samePlace.length ? samePlace : sources, parent, questions);
    const name = sliceName(build, slice);
    if (!joined.respondents) {
      throw new UserError(
        `no id of ${name} is in "${parent.dataset.code}"; both imports must name the same ids with --id-column`,
      );
    }
    for (const [original, copy] of questions) {
      const responses = data.responses.get(copy.code);
      if (!responses || !wasAsked(responses, copy)) {
        data.responses.delete(copy.code);
        continue;
      }
      const offered = everyAnswer(original).filter(
        ({ notOfferedIn }) => !notOfferedIn?.some((id) => joined.slices.has(id)),
      );
      recordAsked(copy, slice.id, (code) => offered.some((answer) => answer.code === code));
    }
    const lost = slice.respondents - joined.respondents;
    const rest = lost ? `; ${counted(lost, "other")} not found there count only in this dataset's own questions` : "";
    notes.push(`${counted(joined.respondents, "respondent")} of ${name} joined "${parent.dataset.code}"${rest}.`);
  });
  return notes;
}

async function join(
  data: SliceData,
  sources: readonly Slice[],
  parent: Parent,
  questions: ReadonlyMap<Question, Question>,
): Promise<{ respondents: number; slices: Set<number> }> {
  const rowOf = new Map(Array.from(data.idHashes!, (id, row) => [id, row]));
  rowOf.delete(NO_ID);
  const found = new Set<number>();
  const slices = new Set<number>();
  for (const source of sources) {
    const { idHashes = [], responses } = unpackSlice(await parent.load(source));
    const pairs = Array.from(idHashes).flatMap((id, from) => (rowOf.has(id) ? [[from, rowOf.get(id)!] as const] : []));
    if (!pairs.length) continue;
    if (pairs.some(([, row]) => found.size === found.add(row).size)) {
      throw new UserError(
        `some of this file's ids appear more than once in "${parent.dataset.code}"; if that is once in each wave, choose one with --parent-wave`,
      );
    }
    slices.add(source.id);
    for (const question of questions.keys()) {
      const given = responses.get(question.code);
      if (!given || !question.askedIn.includes(source.id)) continue;
      if (!data.responses.has(question.code))
        data.responses.set(question.code, blankResponses(question, data.weights.length));
      copyRows(given, data.responses.get(question.code)!, pairs);
    }
  }
  return { respondents: found.size, slices };
}

/** For each of the parent's questions, the child's copy: as the parent has it now, with the child's own record of slices. */
function inheritedQuestions({ dataset }: Build, parent: Dataset): Map<Question, Question> {
  const own = dataset.questions.filter(({ inherited }) => !inherited);
  const clash = own.find(({ code }) => parent.questions.some((question) => question.code === code));
  if (clash) {
    throw new UserError(
      `"${parent.code}" has gained a question with this dataset's code "${clash.code}"; remove this dataset and import its files again`,
    );
  }
  const earlier = new Map(
    dataset.questions.filter(({ inherited }) => inherited).map((question) => [question.code, question]),
  );
  const copies = new Map(parent.questions.map((question) => [question, copyOf(question, earlier.get(question.code))]));
  for (const copy of copies.values()) earlier.set(copy.code, copy);
  dataset.questions = [...own, ...earlier.values()];
  dataset.grids = [...new Map([...dataset.grids, ...parent.grids].map((grid) => [grid.code, grid])).values()];
  return copies;
}

function copyOf(question: Question, earlier: Question | undefined): Question {
  const askedIn = earlier?.askedIn ?? [];
  const before = new Map((earlier ? everyAnswer(earlier) : []).map((answer) => [answer.code, answer]));
  const rebased = ({ notOfferedIn: _inParent, ...answer }: Answer): Answer => {
    const notOfferedIn = before.has(answer.code) ? before.get(answer.code)!.notOfferedIn : [...askedIn];
    before.delete(answer.code);
    return notOfferedIn?.length ? { ...answer, notOfferedIn } : answer;
  };
  const copy = structuredClone(question);
  const [answers, setAside] = [copy.answers.map(rebased), copy.setAside.map(rebased)];
  const withdrawn = [...before.values()].filter(({ dontKnow }) => !dontKnow);
  return { ...copy, answers: [...answers, ...withdrawn], setAside, askedIn, inherited: true };
}
