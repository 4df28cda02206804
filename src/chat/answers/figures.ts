import { audienceSize } from "../../analysis/figures/audience-size.js";
import { expressionFigure } from "../../analysis/figures/expression-figure.js";
import { meanOf } from "../../analysis/figures/mean.js";
import { reaches } from "../../analysis/figures/minimum-base.js";
import type { Query } from "../../analysis/figures/query.js";
import type { Setting } from "../../analysis/setting.js";
import { LOW_BASE, whereAndWhen } from "../../analysis/wording/caveats.js";
import { quoted } from "../../analysis/wording/labels.js";
import { percent, tenths } from "../../analysis/wording/numbers.js";
import type { Slice } from "../../survey/dataset.js";
import type { Question } from "../../survey/question.js";
import type { AudienceDefinition } from "../../survey/records.js";
import { counted } from "../../survey/text.js";

// Figures that belong to no one answer, and so are told in the message and not as insights.

interface Told {
  sentence: string;
  sample: number;
  effectiveBase: number;
  slices: Slice[];
}

async function forEachAudience(
  { survey: { dataset }, scope, audiences }: Setting,
  signal: AbortSignal | undefined,
  tell: (phrase: string, query: Query) => Promise<Told | undefined>,
): Promise<string[]> {
  const everyone = [{ phrase: "all respondents", expression: null }];
  const told = await Promise.all(
    (audiences.length ? audiences : everyone).map(({ phrase, expression }) =>
      tell(phrase, { audience: expression, scope, signal }),
    ),
  );
  return told.flatMap((one) => {
    if (!one || !reaches(one.effectiveBase, dataset.settings.minimumBase)) return [];
    const low = reaches(one.effectiveBase, LOW_BASE) ? "" : "; low base";
    return `${one.sentence} (base: ${counted(one.sample, "respondent")} who answered, in ${whereAndWhen(dataset, one.slices)}${low}).`;
  });
}

/** Each audience's share of some people whom no one answer holds, such as those who smoke and drink. */
export async function sharesOf(setting: Setting, doers: AudienceDefinition, signal?: AbortSignal): Promise<string[]> {
  // They are an audience too, and their share would give away a size that is withheld.
  if ((await audienceSize(setting.survey, doers.expression, setting.scope, signal)).sample === undefined) return [];
  return forEachAudience(setting, signal, async (phrase, query) => {
    const figure = await expressionFigure(setting.survey, doers.expression, query);
    const doing = doers.phrase.startsWith("people who ")
      ? doers.phrase.replace("people who ", "")
      : `are ${doers.phrase}`;
    return (
      figure && {
        ...figure,
        sample: figure.baseSample,
        sentence: `${percent(figure.percentage)} of ${phrase} ${doing}`,
      }
    );
  });
}

export async function meansOf(setting: Setting, question: Question, signal?: AbortSignal): Promise<string[]> {
  if (question.type !== "number") return [];
  return forEachAudience(setting, signal, async (phrase, query) => {
    const mean = await meanOf(setting.survey, question, query);
    return (
      mean && { ...mean, sentence: `The mean of ${quoted(question.label)} among ${phrase} is ${tenths(mean.mean)}` }
    );
  });
}
