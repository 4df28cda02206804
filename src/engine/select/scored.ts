import type { Dataset } from "../../survey/dataset.js";
import type { InSegment } from "../../survey/expression.js";
import { questionOf } from "../../survey/lookup.js";
import { checkExpression } from "../../survey/resolve-expression.js";
import { readingOf } from "../base.js";
import { type Layout, type Place, shiftOf, wordOf } from "../packing/layout.js";
import { type Sections, stripOf } from "../packing/sections.js";
import type { Scored } from "./filter.js";
import { type Members, nobody } from "./members.js";

const NIBBLE_VALUES = 16;

/** Turns the points of each answer into points for each value of each nibble, so that a respondent is a few look-ups. */
export function inSegment(dataset: Dataset, condition: InSegment, inside: boolean): (layout: Layout) => Scored {
  checkExpression(dataset, condition);
  const segments = condition.scores[0]!.points[0]!.length;
  const lanes = segments + 1;
  return (layout) => {
    const tables = new Map<number, Int32Array>();
    const add = ({ nibble, value }: Place, points: readonly number[], isTick: boolean): void => {
      const table = tables.get(nibble) ?? new Int32Array(NIBBLE_VALUES * lanes);
      tables.set(nibble, table);
      for (let held = 0; held < NIBBLE_VALUES; held++) {
        if (isTick ? !(held & value) : held !== value) continue;
        for (const [lane, point] of points.entries()) table[held * lanes + lane]! += point;
        if (!isTick) table[held * lanes + segments]!++;
      }
    };
    for (const { question: code, answers, points, start = [] } of condition.scores) {
      const question = questionOf(dataset, code);
      const reading = readingOf(layout, question);
      if (!reading) continue;
      const isMulti = reading.field.kind === "multi";
      if (isMulti) for (const status of reading.definite) add(status, start, false);
      for (const [at, answer] of answers.entries()) {
        const place = reading.answers[question.answers.findIndex((known) => known.code === answer)];
        if (place) add(place, points[at]!, isMulti);
      }
    }
    const listed = [...tables].map(([nibble, points]) => ({ nibble, points }));
    return { tables: listed, segments, leastAnswers: condition.min_answered, segment: condition.segment - 1, inside };
  };
}

/** Respondents are scored this many at a time, so that their sums stay in the processor's cache. */
const BATCH = 1024;

function addPoints(sums: Int32Array, lanes: number, strip: Int32Array, shift: number, points: Int32Array): void {
  for (let row = 0, at = 0; row < strip.length; row++) {
    const from = ((strip[row]! >>> shift) & 15) * lanes;
    for (let lane = 0; lane < lanes; lane++) sums[at++]! += points[from + lane]!;
  }
}

export function selectScored(slice: Sections, { tables, segments, leastAnswers, segment, inside }: Scored): Members {
  const members = nobody(slice.respondents);
  const lanes = segments + 1;
  const sums = new Int32Array(BATCH * lanes);
  for (let first = 0; first < slice.respondents; first += BATCH) {
    const end = Math.min(first + BATCH, slice.respondents);
    sums.fill(0);
    for (const { nibble, points } of tables) {
      addPoints(sums, lanes, stripOf(slice, wordOf(nibble)).subarray(first, end), shiftOf(nibble), points);
    }
    for (let row = first, at = 0; row < end; row++, at += lanes) {
      let best = 0;
      for (let lane = 1; lane < segments; lane++) if (sums[at + lane]! > sums[at + best]!) best = lane;
      if (sums[at + segments]! >= leastAnswers && (best === segment) === inside) members[row >>> 5]! |= 1 << (row & 31);
    }
  }
  return members;
}
