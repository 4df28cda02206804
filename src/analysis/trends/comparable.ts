import type { Wave } from "../../survey/dataset.js";
import { percent } from "../wording/numbers.js";
import type { Followed } from "./changes.js";

/** Where one wave's base is under this part of the other's, the question was probably put to different people. */
const SAME_BASE = 0.8;
/** Where the other wave's share would have given this many people, none at all is suspect. */
const SURELY_SOME = 20;

function answersChanged({ subject: { question }, row, shown }: Followed, waves: readonly Wave[]): boolean {
  if (question.type !== "single" || !question.answers.some(({ notOfferedIn }) => notOfferedIn)) return false;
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

/** An answer that a fair share gave in one wave, and nobody at all in the other, was probably asked or coded differently. */
function allOrNone({ row, shown }: Followed, waves: readonly Wave[]): string | undefined {
  const figures = shown.map((at) => row.figures[at]!);
  const extreme = figures.findIndex(({ sample, baseSample }) => sample === 0 || sample === baseSample);
  if (extreme < 0) return undefined;
  const { percentage, baseSample } = figures[extreme]!;
  const expected = (Math.abs(figures[1 - extreme]!.percentage - percentage) / 100) * baseSample;
  return expected < SURELY_SOME ? undefined : `check that ${waves[shown[extreme]!]!.name} asked it in the same way`;
}

/** Those doubts that are about a row's whole question, and so about its mean too. */
export function doubtsOnQuestion(followed: Followed, waves: readonly Wave[]): string[] {
  const offered = answersChanged(followed, waves) ? "the answers on offer changed" : undefined;
  return [offered, baseChanged(followed, waves)].filter((doubt) => doubt !== undefined);
}

/** What, besides people's answers, differs between a row's first and latest waves. */
export function doubtsOn(followed: Followed, waves: readonly Wave[]): string[] {
  return doubtsOnQuestion(followed, waves).concat(allOrNone(followed, waves) ?? []);
}
