import { audienceSize } from "../../analysis/figures/audience-size.js";
import { expressionFigure } from "../../analysis/figures/expression-figure.js";
import { reaches } from "../../analysis/figures/minimum-base.js";
import type { Setting } from "../../analysis/setting.js";
import { baseMatters } from "../../analysis/wording/base.js";
import { LOW_BASE, whereAndWhen } from "../../analysis/wording/caveats.js";
import { percent } from "../../analysis/wording/numbers.js";
import type { AudienceDefinition } from "../../survey/records.js";
import { counted } from "../../survey/text.js";

/** Each audience's share of some people whom no one answer holds, such as those who smoke and drink. */
export async function sharesOf(setting: Setting, doers: AudienceDefinition, signal?: AbortSignal): Promise<string[]> {
  const { survey, scope, audiences } = setting;
  // They are an audience too, and their share would give away a size that is withheld.
  if ((await audienceSize(survey, doers.expression, scope, signal)).sample === undefined) return [];
  const whom = audiences.length ? audiences : [{ phrase: "all respondents", expression: null }];
  const figures = await Promise.all(
    whom.map(async ({ expression: audience }) => {
      const figure = await expressionFigure(survey, doers.expression, { audience, scope, signal });
      const size = figure && (await audienceSize(survey, audience, scope, signal, figure.slices));
      return figure && { ...figure, reach: figure.baseSample / (size?.sample ?? Number.POSITIVE_INFINITY) };
    }),
  );
  const doing = doers.phrase.match(/^people who (.+)/)?.[1] ?? `are ${doers.phrase}`;
  return figures.flatMap((figure, at) => {
    if (!figure || !reaches(figure.effectiveBase, survey.dataset.settings.minimumBase)) return [];
    const base = `${counted(figure.baseSample, "respondent")}, in ${whereAndWhen(survey.dataset, figure.slices)}`;
    const low = reaches(figure.effectiveBase, LOW_BASE) ? "" : "; low base";
    const isPart = baseMatters(figure.percentage, figure.percentage * figure.reach);
    return `${percent(figure.percentage)} of ${whom[at]!.phrase}${isPart ? " who answered" : ""} ${doing} (base: ${base}${low}).`;
  });
}
