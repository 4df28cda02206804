import { hasMean, type Mean, meanOf } from "../../analysis/figures/mean.js";
import { reaches } from "../../analysis/figures/minimum-base.js";
import { type MeanCell, meanDifference } from "../../analysis/figures/moments.js";
import { type Comparison, compared, verdictOf } from "../../analysis/insights/claims.js";
import type { Setting } from "../../analysis/setting.js";
import { LOW_BASE, whereAndWhen } from "../../analysis/wording/caveats.js";
import { quoted } from "../../analysis/wording/labels.js";
import { theMeanOf } from "../../analysis/wording/mean.js";
import { briefly } from "../../analysis/wording/names.js";
import { tenths, whole } from "../../analysis/wording/numbers.js";
import { discoveryCutoff } from "../../stats/false-discovery.js";
import { allOf, type Expression } from "../../survey/expression.js";
import type { Question } from "../../survey/question.js";
import { listed } from "../../survey/text.js";

/** An audience's mean, with its position in the setting. */
interface Told extends Mean {
  at: number;
}

const hasOthers = ({ sample, everyone }: Mean): boolean => everyone.pooled.count > sample;
const rounded = (mean: number): string => (Math.abs(mean) < 1000 ? tenths(mean).toFixed(1) : whole(mean));

/** Two audiences are tested against each other; any other number, each against everyone else. */
async function comparisonsOf(
  told: readonly Told[],
  { audiences }: Setting,
  cellOf: (audience: Expression | null) => Promise<MeanCell | undefined>,
): Promise<Comparison[]> {
  if (audiences.length !== 2) {
    return told.flatMap((mean) =>
      hasOthers(mean) ? compared(meanDifference(mean.cell, mean.everyone, mean.cell), mean.at) : [],
    );
  }
  const [first, second] = told;
  if (!second || first!.cell.pool.key !== second.cell.pool.key) return [];
  const both = await cellOf(allOf(...audiences.map(({ expression }) => expression)));
  return [compared(meanDifference(first!.cell, second.cell, both), 0, 1)];
}

function verdictOn(comparisons: readonly Comparison[], { audiences }: Setting, names: readonly string[]): string {
  if (!comparisons.length) return "";
  const cutoff = discoveryCutoff(comparisons.map(({ p }) => p));
  const clear = comparisons.filter((comparison) => verdictOf(comparison, cutoff, audiences) === "clear");
  if (audiences.length === 2) return clear.length ? "The difference is clear." : "They are not clearly different.";
  if (!clear.length)
    return `${audiences.length > 1 ? "None is" : "That is not"} clearly different from everyone else's.`;
  const sides = (["higher", "lower"] as const).flatMap((side) => {
    const whom = clear.flatMap(({ first, statistic }) => (statistic > 0 === (side === "higher") ? names[first]! : []));
    return whom.length ? `${side} than everyone else's${audiences.length > 1 ? ` among ${listed(whom)}` : ""}` : [];
  });
  return `It is clearly ${listed(sides)}.`;
}

/** Each audience's mean on a question, highest first, and whether they differ. */
export async function meansOf(setting: Setting, question: Question, signal?: AbortSignal): Promise<string[]> {
  const { survey, scope, audiences } = setting;
  const { dataset } = survey;
  if (!hasMean(question)) return [`${quoted(question.label)} has no mean, since its answers are not numbers.`];
  const whom = audiences.length ? audiences : [{ phrase: "all respondents", expression: null }];
  const means = await Promise.all(
    whom.map(({ expression: audience }) => meanOf(survey, question, { audience, scope, signal })),
  );
  const told = means.flatMap((mean, at) =>
    mean && reaches(mean.effectiveBase, dataset.settings.minimumBase) ? { ...mean, at } : [],
  );
  if (!told.length) return [];
  const phrases = whom.map(({ phrase }) => phrase);
  const brief = briefly(phrases);
  const each = told
    .toSorted((a, b) => b.mean - a.mean)
    .map(({ at, mean, sample, effectiveBase }, rank) => {
      const base = `base ${whole(sample)}${reaches(effectiveBase, LOW_BASE) ? "" : ", which is low"}`;
      return `${rounded(mean)} among ${(rank ? brief : phrases)[at]} (${base})`;
    });
  const when = whereAndWhen(
    dataset,
    told.flatMap(({ slices }) => slices),
  );
  const overall =
    audiences.length === 1 && hasOthers(told[0]!) ? `, against ${rounded(told[0]!.baseline)} overall` : "";
  // Their overlap is only tested with, never told, so it need not be withheld.
  const cellOf = async (audience: Expression | null): Promise<MeanCell | undefined> =>
    (await meanOf({ ...survey, forReader: false }, question, { audience, scope, signal, within: told[0]!.slices }))
      ?.cell;
  const verdict = verdictOn(await comparisonsOf(told, setting, cellOf), setting, brief);
  return [`${theMeanOf(question)} is ${listed(each)}${overall}, in ${when}.`, verdict].filter(Boolean);
}
