import type { Dataset, Slice, Wave } from "../../survey/dataset.js";
import type { Audience } from "../../survey/records.js";
import type { Mean } from "../figures/mean.js";
import type { Finding } from "../insights/finding.js";
import type { Change, Course, Series } from "../trends/series.js";
import { describeBase, filterOf } from "./base.js";
import { theMeanOf } from "./mean.js";
import { percent, whole } from "./numbers.js";
import { everyoneIn, openingOf, quotedIn, remarks, type Telling, tellingOf } from "./sentence.js";

/** What a trend's sentence needs besides its figures. */
export interface TrendContext {
  audience?: Audience;
  /** The slices that the request as a whole is about. */
  frame: readonly Slice[];
  doubts: readonly string[];
}

/** A wave's figure in words: "24% in 2021". */
type Said = (wave: Wave) => string;

function figureIn<Value>({ points }: Course<Value>, wave: Wave): Value {
  return points.filter((point) => "figure" in point).find((point) => point.wave === wave)!.figure;
}

function sinceFirst({ from, points, verdict }: Change, said: Said): string {
  if (verdict === "clear") return `, ${points > 0 ? "up" : "down"} from ${said(from)}`;
  if (verdict === "confounded") return `, against ${said(from)}, but the change comes from the mix of locations`;
  return `, which is not clearly different from ${said(from)}`;
}

/** The largest clear move between two waves that the first and the latest alone would hide. */
function alongTheWay({ points, overall }: Course<unknown>, subject: string, said: Said): string {
  const figures = points.filter((point) => "figure" in point);
  const hidden = figures.flatMap(({ change }) =>
    change?.verdict === "clear" && (overall.verdict !== "clear" || change.points * overall.points < 0) ? change : [],
  );
  const [largest] = hidden.sort((a, b) => Math.abs(b.points) - Math.abs(a.points));
  if (!largest) return "";
  return ` ${subject} ${largest.points > 0 ? "rose" : "fell"} from ${said(largest.from)} to ${said(largest.to)}.`;
}

function ofWholeAudience({ row, shown, names, lead }: Telling, { from }: Change): string {
  const [latest, first] = shown.map((wave) => percent(row.ofWholeAudience(wave)!));
  return ` That is ${latest} of all ${names[lead]}, against ${first} in ${from.name}.`;
}

/** A trend in words. Its first percentage is the latest share, and it names the first and the latest wave. */
export function trendSentence(dataset: Dataset, finding: Finding, series: Series, context: TrendContext): string {
  const { audience, frame, doubts } = context;
  const { overall } = series;
  const names = series.points.map(() => audience?.phrase ?? everyoneIn(dataset));
  const telling = tellingOf(dataset, finding, names);
  const said: Said = (wave) => `${percent(figureIn(series, wave).percentage)} in ${wave.name}`;
  return [
    `In ${overall.to.name}, ${openingOf(dataset, telling)}`,
    sinceFirst(overall, said),
    remarks(dataset, quotedIn(finding), [], frame, doubts),
    ".",
    telling.namesBase ? ofWholeAudience(telling, overall) : "",
    alongTheWay(series, "The share", said),
  ].join("");
}

export function meanTrendSentence(dataset: Dataset, course: Course<Mean>, context: TrendContext): string {
  const { question, slices, overall } = course;
  const { audience, frame, doubts } = context;
  const said: Said = (wave) => {
    const { mean } = figureIn(course, wave);
    return `${Math.abs(mean) < 10_000 ? mean.toFixed(2) : whole(mean)} in ${wave.name}`;
  };
  const figures = [overall.from, overall.to].map((wave) => figureIn(course, wave));
  return [
    `${theMeanOf(question)} was ${said(overall.to)}${audience ? ` among ${audience.phrase}` : ""}`,
    sinceFirst(overall, said),
    remarks(dataset, { question, slices, figures }, [], frame, doubts),
    ".",
    alongTheWay(course, "It", said),
    filterOf(dataset, question) ? ` Its base is ${describeBase(dataset, question)}.` : "",
  ].join("");
}
