import type { Wave } from "../../survey/dataset.js";
import { percent } from "../wording/numbers.js";
import type { Followed } from "./changes.js";

/** Where one wave's base is under this part of the other's, the question was probably put to different people. */
const SAME_BASE = 0.8;

function answersChanged({ subject: { question }, row, shown }: Followed, waves: readonly Wave[]): boolean {
  if (question.type !== "single") return false;
  const [latest, first] = shown.map((at) => row.slices.filter((slice) => slice.wave === waves[at]!.code));
  return question.answers.some(
    ({ notOfferedIn, dontKnow }) =>
      notOfferedIn &&
      !dontKnow &&
      latest!.some(({ id }, at) => notOfferedIn.includes(id) !== notOfferedIn.includes(first![at]!.id)),
  );
}

function baseChanged({ row, shown }: Followed, waves: readonly Wave[]): string | undefined {
  const [latest, first] = shown.map((at) => (100 * row.ofWholeAudience(at)!) / row.figures[at]!.percentage) as [
    number,
    number,
  ];
  if (!(Math.min(latest, first) < SAME_BASE * Math.max(latest, first))) return undefined;
  const [now, then] = shown.map((at) => waves[at]!.name);
  return `the base changed: ${percent(latest)} answered in ${now}, ${percent(first)} in ${then}`;
}

/** What, besides people's answers, differs between a row's first and latest waves. */
export function doubtsOn(followed: Followed, waves: readonly Wave[]): string[] {
  const offered = answersChanged(followed, waves) ? "the answers on offer changed" : undefined;
  return [offered, baseChanged(followed, waves)].filter((doubt) => doubt !== undefined);
}
