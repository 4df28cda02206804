import type { Survey } from "../../../engine/engine.js";
import { slicesHolding, slicesReached } from "../../../survey/coverage.js";
import type { Dataset, Slice } from "../../../survey/dataset.js";
import { UserError } from "../../../survey/errors.js";
import { allOf, type Expression } from "../../../survey/expression.js";
import { oncePer } from "../../../survey/once-per.js";
import { slicesInScope } from "../../../survey/scope.js";
import { hasAnyone } from "../has-anyone.js";
import { inOwnWaves } from "../periods.js";
import type { Pool } from "../pool.js";
import { type Frame, frameOf, usableSlices } from "../query.js";
import { requiredAnswers } from "./conjuncts.js";

/** Each such pair costs as much to count as a column does. */
const MAX_OVERLAPS = 500;

export interface BannerColumn {
  /** `null` is everyone. */
  members: Expression | null;
  /** The slices that hold its definition. Columns with the same ones share the array. */
  held: Slice[];
  /** Those of them in its own waves, so that its universe is not averaged over the others. */
  own: Slice[];
}

/** Columns side by side, each counted in the slices that hold it, whatever the others need. */
export interface Banner {
  survey: Survey;
  frame: Frame;
  columns: BannerColumn[];
  /** The pairs that are to be tested and have people in common. */
  overlaps: Pair[];
  /** Without tests, slices need not be counted apart. */
  tested: boolean;
}

/** Columns by position, the earlier first. */
export type Pair = readonly [number, number];

/** `tested` lists the pairs to be tested against each other. Without it, nothing may be tested within slices. */
export async function bannerOf(
  survey: Survey,
  frame: Frame,
  members: readonly (Expression | null)[],
  tested?: readonly Pair[],
): Promise<Banner> {
  const { dataset } = survey;
  const usable = usableSlices(dataset, frame, []);
  const placed = slicesReached(dataset, frame.base ?? null, usable);
  const within = slicesInScope(dataset, { ...frame.scope, waves: frameOf(dataset, placed).scope.waves }, placed).filter(
    ({ wave }) => !frame.scope.waves.length || frame.scope.waves.includes(wave),
  );
  const known = new Map<string, Slice[]>();
  const columns = members.map((expression) => {
    const slices = slicesHolding(dataset, expression, within);
    const key = slices.map(({ id }) => id).join();
    const held = known.get(key) ?? slices;
    known.set(key, held);
    return { members: expression, held, own: inOwnWaves(dataset, expression, held) };
  });
  const banner = { survey, frame: { ...frame, within }, columns, tested: tested !== undefined };
  return { ...banner, overlaps: await overlapping(banner, tested ?? []) };
}

/** Whether two columns can be seen to have nobody in common without counting. */
function apartIn(dataset: Dataset): (first: BannerColumn, second: BannerColumn) => boolean {
  const answersOf = oncePer(({ members }: BannerColumn) => requiredAnswers(dataset, members));
  const slicesOf = oncePer(({ members, own }: BannerColumn) => new Set(slicesReached(dataset, members, own)));
  return (first, second) =>
    [...answersOf(first)].some(([question, codes]) =>
      answersOf(second)
        .get(question)
        ?.every((code) => !codes.includes(code)),
    ) || ![...slicesOf(first)].some((slice) => slicesOf(second).has(slice));
}

async function overlapping(
  { survey, frame, columns }: Omit<Banner, "overlaps">,
  tested: readonly Pair[],
): Promise<Pair[]> {
  const apart = apartIn(survey.dataset);
  const possible = tested.filter(([first, second]) => !apart(columns[first]!, columns[second]!));
  if (possible.length > MAX_OVERLAPS) {
    const fix = "use fewer such columns, or turn the tests off";
    throw new UserError(
      `${possible.length} pairs of columns may overlap, and ${MAX_OVERLAPS} can be tested: ${fix}`,
      "limit",
    );
  }
  const found: Pair[] = [];
  for (const pair of possible) {
    const [first, second] = pair.map((position) => columns[position]!);
    const audience = allOf(frame.base, first!.members, second!.members);
    if (await hasAnyone(survey, { audience, slices: first!.own, signal: frame.signal })) found.push(pair);
  }
  return found;
}

/** Whatever was counted for each column, for everyone in its slices, and for each overlap. */
export interface Crossed<Sums> {
  own: Sums[];
  everyone: Sums[];
  both(first: number, second: number): Sums | undefined;
}

/** `count` is given all the audiences of the same slices at once, so that it can read their respondents once. */
export async function across<Sums>(
  { columns, overlaps }: Banner,
  count: (members: (Expression | null)[], slices: Slice[]) => Promise<Sums[]>,
): Promise<Crossed<Sums>> {
  const wanted = new Map<Slice[], (Expression | null)[]>();
  const counted = new Map<Slice[], Sums[]>();
  const ask = (members: Expression | null, slices: Slice[]): (() => Sums) => {
    const audiences = wanted.get(slices) ?? [];
    wanted.set(slices, audiences);
    if (!audiences.includes(members)) audiences.push(members);
    const position = audiences.indexOf(members);
    return () => counted.get(slices)![position]!;
  };
  const own = columns.map(({ members, own }) => ask(members, own));
  const everyone = columns.map(({ held }) => ask(null, held));
  const shared = new Map(
    overlaps.map(([first, second]) => [
      first * columns.length + second,
      ask(allOf(columns[first]!.members, columns[second]!.members), columns[first]!.own),
    ]),
  );
  await Promise.all([...wanted].map(async ([slices, members]) => counted.set(slices, await count(members, slices))));
  return {
    own: own.map((sums) => sums()),
    everyone: everyone.map((sums) => sums()),
    both: (first, second) => shared.get(first * columns.length + second)?.(),
  };
}

const locationsOf = oncePer((pool: Pool) => [...new Set(pool.slices.map(({ location }) => location))].sort().join());

/**
 * Whether a gap between two columns can be put down to who is in them: they were counted in the same slices, or are
 * different periods in the same locations.
 */
export function comparable({ columns, overlaps }: Banner, [first, second]: Pair, a: Pool, b: Pool): boolean {
  if (a === b || a.key === b.key) return true;
  const isPeriod = ({ own, held }: BannerColumn): boolean => own !== held;
  const overlap = overlaps.some((pair) => pair[0] === first && pair[1] === second);
  return isPeriod(columns[first]!) && isPeriod(columns[second]!) && !overlap && locationsOf(a) === locationsOf(b);
}
