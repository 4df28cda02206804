import type { Dataset, Slice } from "../../survey/dataset.js";
import type { Audience } from "../../survey/records.js";
import type { Finding } from "../insights/finding.js";
import type { Change, Series } from "../trends/series.js";
import { percent } from "./numbers.js";
import { everyoneIn, openingOf, remarks, type Telling, tellingOf } from "./sentence.js";

/** What a trend's sentence needs besides its figures. */
export interface TrendContext {
  audience?: Audience;
  /** The slices that the request as a whole is about. */
  frame: readonly Slice[];
  doubts: readonly string[];
}

function sinceFirst({ row, shown }: Telling, { from, points, verdict }: Change): string {
  const then = `${percent(row.figures[shown[1]!]!.percentage)} in ${from.name}`;
  if (verdict === "clear") return `, ${points > 0 ? "up" : "down"} from ${then}`;
  if (verdict === "confounded") return `, against ${then}, but the change comes from the mix of locations`;
  return `, which is not clearly different from ${then}`;
}

/** The largest clear move between two waves that the first and the latest alone would hide. */
function alongTheWay({ points, overall }: Series): string {
  const figures = points.filter((point) => "figure" in point);
  const hidden = figures.flatMap(({ change }) =>
    change?.verdict === "clear" && (overall.verdict !== "clear" || change.points * overall.points < 0) ? change : [],
  );
  const [largest] = hidden.sort((a, b) => Math.abs(b.points) - Math.abs(a.points));
  if (!largest) return "";
  const [from, to] = [largest.from, largest.to].map(
    (wave) => `${percent(figures.find((point) => point.wave === wave)!.figure.percentage)} in ${wave.name}`,
  );
  return ` The share ${largest.points > 0 ? "rose" : "fell"} from ${from} to ${to}.`;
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
  return [
    `In ${overall.to.name}, ${openingOf(dataset, telling)}`,
    sinceFirst(telling, overall),
    remarks(dataset, finding, [], frame, doubts),
    ".",
    telling.namesBase ? ofWholeAudience(telling, overall) : "",
    alongTheWay(series),
  ].join("");
}
