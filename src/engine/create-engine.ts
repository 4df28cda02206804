import type { Dataset } from "../survey/dataset.js";
import { oncePer } from "../survey/once-per.js";
import type { Question } from "../survey/question.js";
import type { Responses } from "../survey/responses.js";
import type { Engine, Moments, Respondents, Selection, Tally } from "./engine.js";
import { emptyMoments, momentsOfScores, scoredPart, sumValues } from "./moments.js";
import { type LoadSlice, type OpenSlice, sliceOpener } from "./open-slices.js";
import { readField } from "./packing/fields.js";
import { valuesOf } from "./packing/sections.js";
import { compileFilter, withDefiniteAnswer } from "./select/compile-filter.js";
import { all } from "./select/filter.js";
import { asBytes } from "./select/members.js";
import { select } from "./select/select.js";
import { createTallier, type Filtered } from "./tally/tally.js";
import { inTurns } from "./turns.js";

/** `load` is asked for each slice on every call, and decides what stays in memory: the engine keeps none. */
export function createEngine(dataset: Dataset, load: LoadSlice): Engine {
  const open = sliceOpener(dataset, load);
  const tallySlices = createTallier();

  async function filtered({ audience, slices, part, signal }: Selection): Promise<Filtered[]> {
    const filterFor = oncePer(compileFilter(dataset, audience));
    const withFilter = ({ id, packed, sections, layout }: OpenSlice): Filtered => ({
      id,
      packed,
      sections,
      layout,
      filter: part ? all([{ part }, filterFor(layout)]) : filterFor(layout),
    });
    return inTurns(await open(slices, signal), withFilter, signal);
  }

  async function tally(selection: Selection, questions: readonly Question[]): Promise<Tally> {
    return tallySlices(await filtered(selection), questions, selection);
  }

  async function moments(selection: Selection, question: Question): Promise<Moments> {
    if (question.type !== "number") {
      const scored = scoredPart(question);
      return momentsOfScores(scored, (await tally(selection, [scored])).questions[0]!);
    }
    const result = emptyMoments(selection.slices.length);
    const answered = oncePer(withDefiniteAnswer(question));
    const sum = ({ id, sections, layout, filter }: Filtered, position: number): void => {
      if (!answered(layout)) return;
      const members = select(sections, id, all([filter, answered(layout)]));
      const values = valuesOf(sections, layout.fields.get(question.code)!.valueColumn);
      sumValues(result, position, members, sections.weights, values);
    };
    await inTurns(await filtered(selection), sum, selection.signal);
    return result;
  }

  async function respondents(selection: Selection, questions: readonly Question[]): Promise<Respondents[]> {
    const withMembers = (slice: Filtered): { slice: OpenSlice; members: Uint8Array } => ({
      slice,
      members: asBytes(select(slice.sections, slice.id, slice.filter), slice.sections.respondents),
    });
    const selected = await inTurns(await filtered(selection), withMembers, selection.signal);
    const result: Respondents[] = [];
    for (const { slice, members } of selected) {
      const responses = await inTurns(questions, (question) => responsesTo(question, slice), selection.signal);
      result.push({ weights: slice.sections.weights.slice(), members, responses });
    }
    return result;
  }

  return { tally, moments, respondents };
}

function responsesTo({ code }: Question, { sections, layout }: OpenSlice): Responses | undefined {
  const field = layout.fields.get(code);
  return field && readField(sections, layout, field);
}
