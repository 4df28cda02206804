import { lazy } from "../../survey/once-per.js";
import type { Routing } from "../../survey/question.js";
import { MultiStatus, type Responses, ROUTED_PAST } from "../../survey/responses.js";
import type { Rows, Shaped } from "../shapes/shaped.js";
import { type Bits, overlap, whoGave, whoResponded, whoWasRoutedPast } from "./bits.js";

export const QUESTIONS_LOOKED_BACK = 60;
const MOST_FILTER_ANSWERS = 30;
/** On each side of a filter, for it to be more than chance. */
const FEWEST_ROWS = 10;
/** Real files hold a few people who answered though the filter should have stopped them. */
export const MOST_STRAYS = 0.01;
const LEAST_RESPONSE_RATE = 0.8;

/** A question that could be a filter, with who gave each of its answers. */
interface Filter {
  shaped: Shaped;
  responded: Bits;
  answers: { code: string; rows: Bits; size: number }[];
}

function filterOf(shaped: Shaped, responses: Responses, responded: Bits): Filter {
  const { answers, setAside, type, fieldwork } = shaped.question;
  const all = [...answers, ...setAside];
  const usable = type === "number" || fieldwork || all.length > MOST_FILTER_ANSWERS ? [] : all;
  const sets = usable.map(({ code }) => ({ code, rows: whoGave(responses, [code]) }));
  return { shaped, responded, answers: sets.map((set) => ({ ...set, size: overlap(set.rows) })) };
}

/** The share of those let through who responded, if nearly nobody else did and the filter stopped some. */
function fitOf(
  through: number,
  respondedThrough: number,
  reachedFilter: number,
  responded: number,
): number | undefined {
  const stopped = reachedFilter - through;
  const strays = responded - respondedThrough;
  const rate = respondedThrough / through;
  const isClean = strays <= MOST_STRAYS * responded && strays <= 5 * MOST_STRAYS * stopped;
  return isClean && stopped >= FEWEST_ROWS && respondedThrough >= FEWEST_ROWS && rate >= LEAST_RESPONSE_RATE
    ? rate
    : undefined;
}

/** The answers of `filter` that lead on to a question: some of a single choice, or one option of a multi-select. */
function routesThrough(filter: Filter, responded: Bits, size: number): { answers: string[]; fit: number }[] {
  const { question } = filter.shaped;
  const open = filter.answers
    .map((answer) => ({ ...answer, responded: overlap(answer.rows, responded) }))
    .filter((answer) => answer.responded > answer.size / 2);
  const sum = (some: readonly { size: number }[]): number => some.reduce((total, answer) => total + answer.size, 0);
  // Those who would not answer one question often pass over the next, which is no routing.
  const isSubstantive = new Set(question.answers.filter(({ dontKnow }) => !dontKnow).map(({ code }) => code));
  const counted = filter.answers.filter(
    ({ code }) => isSubstantive.has(code) || open.some((answer) => answer.code === code),
  );
  const reached = question.type === "multi" ? overlap(filter.responded) : sum(counted);
  return (question.type === "multi" ? open.map((answer) => [answer]) : [open]).flatMap((through) => {
    const fit = fitOf(sum(through), sum(through.map((answer) => ({ size: answer.responded }))), reached, size);
    return fit === undefined ? [] : [{ answers: through.map(({ code }) => code), fit }];
  });
}

function holdsForAll(target: Shaped, filter: Shaped, answers: readonly string[]): boolean {
  const [responded, gate] = [whoResponded(target.read()), filter.read()];
  const through = whoGave(gate, answers);
  return (
    fitOf(overlap(through), overlap(through, responded), overlap(whoResponded(gate)), overlap(responded)) !== undefined
  );
}

/** Marks those who gave no response because the filter, or one before it, took them past the question. */
function withRoutedPast(responses: Responses, gate: Responses, { answers }: Routing): Responses {
  const [through, earlier] = [whoGave(gate, answers), whoWasRoutedPast(gate)];
  const stopped = whoResponded(gate).map((word, at) => (word & ~through[at]!) | earlier[at]!);
  const isSingle = "chosen" in responses;
  if (isSingle && !responses.answers.includes(ROUTED_PAST)) responses.answers.push(ROUTED_PAST);
  const states = isSingle ? responses.chosen : responses.status;
  const routedPast = isSingle ? responses.answers.indexOf(ROUTED_PAST) + 1 : MultiStatus.routedPast;
  for (let row = 0; row < states.length; row++) {
    if (states[row] === 0 && (stopped[row >>> 5]! >>> (row & 31)) & 1) states[row] = routedPast;
  }
  return responses;
}

/** The filter that best accounts for who responded; of equals, the plainest, then the nearest. */
function bestRoute(filters: readonly Filter[], responded: Bits): { filter: Shaped; answers: string[] } | undefined {
  const size = overlap(responded);
  const routes = filters.toReversed().flatMap((filter) => {
    const couldHold = filter.answers.length > 0 && overlap(filter.responded, responded) >= (1 - MOST_STRAYS) * size;
    return couldHold
      ? routesThrough(filter, responded, size).map((route) => ({ ...route, filter: filter.shaped }))
      : [];
  });
  return routes.sort((a, b) => Math.round(100 * (b.fit - a.fit)) || a.answers.length - b.answers.length)[0];
}

/** Finds in `sampled` which questions were routed from which, confirms it on all rows, and marks them. */
export function markRouting(all: readonly Shaped[], sampled: readonly Responses[], sample: Rows, rows: number): void {
  const responded = sampled.map(whoResponded);
  const filters = all.map((shaped, at) => lazy(() => filterOf(shaped, sampled[at]!, responded[at]!)));
  const byKnownCode = new Map(all.map(({ sources }, at) => [sources[0]!.known?.code, filters[at]!]));
  all.forEach((target, at) => {
    if (overlap(responded[at]!) > (sample?.length ?? rows) - FEWEST_ROWS) return;
    const earlier = filters.slice(Math.max(0, at - QUESTIONS_LOOKED_BACK), at).map((filter) => filter());
    // The filter that earlier files had holds wherever it fits, so that all the files agree on one.
    const former = byKnownCode.get(target.sources[0]!.known?.routedFrom?.question ?? "");
    const route = (former && bestRoute([former()], responded[at]!)) ?? bestRoute(earlier, responded[at]!);
    if (!route || (sample && !holdsForAll(target, route.filter, route.answers))) return;
    const routing = { question: route.filter.question.code, answers: route.answers };
    const { read } = target;
    target.question.routedFrom = routing;
    target.read = (some) => withRoutedPast(read(some), route.filter.read(some), routing);
  });
}
