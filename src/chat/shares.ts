import { expressionFigure } from "../analysis/figures/expression-figure.js";
import { reaches } from "../analysis/figures/minimum-base.js";
import type { Setting } from "../analysis/setting.js";
import { LOW_BASE, whereAndWhen } from "../analysis/wording/caveats.js";
import { percent } from "../analysis/wording/numbers.js";
import type { AudienceDefinition } from "../survey/records.js";
import { counted } from "../survey/text.js";

/** Each audience's share of some people whom no one answer holds, such as those who "smoke and drink". */
export async function sharesOf(
  { survey, scope, audiences }: Setting,
  doers: AudienceDefinition,
  behaviour: string,
  signal?: AbortSignal,
): Promise<string[]> {
  const { dataset } = survey;
  const everyone = { phrase: "people", expression: null };
  const sentences = (audiences.length ? audiences : [everyone]).map(async ({ phrase, expression }) => {
    const figure = await expressionFigure(survey, doers.expression, { audience: expression, scope, signal });
    if (!figure || !reaches(figure.effectiveBase, dataset.settings.minimumBase)) return [];
    const low = reaches(figure.effectiveBase, LOW_BASE) ? "" : "; low base";
    const base = `of ${counted(figure.baseSample, "respondent")} who answered, in ${whereAndWhen(dataset, figure.slices)}${low}`;
    return `${percent(figure.percentage)} of ${phrase} ${behaviour} (${base}).`;
  });
  return (await Promise.all(sentences)).flat();
}
