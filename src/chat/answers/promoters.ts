import { expressionFigure } from "../../analysis/figures/expression-figure.js";
import { reaches } from "../../analysis/figures/minimum-base.js";
import type { Setting } from "../../analysis/setting.js";
import { LOW_BASE } from "../../analysis/wording/caveats.js";
import { briefly } from "../../analysis/wording/names.js";
import { percent } from "../../analysis/wording/numbers.js";
import { type Expression, gaveAny } from "../../survey/expression.js";
import type { Question } from "../../survey/question.js";
import { listed } from "../../survey/text.js";

const POINTS = 11;

/** Those who answer 9 or 10, and 0 to 6. Undefined unless the scale runs from 0 to 10. */
export function promoterBands(question: Question): Expression[] | undefined {
  const points = question.answers.filter(({ score }) => score !== undefined);
  if (points.length !== POINTS || !/^5\b/.test(points[5]!.label)) return undefined;
  const codes = points.map(({ code }) => code);
  return [gaveAny(question, codes.slice(9)), gaveAny(question, codes.slice(0, 7))];
}

/** Each audience's Net Promoter Score, highest first. */
export async function promoterScores(
  { survey, scope, audiences }: Setting,
  question: Question,
  signal?: AbortSignal,
): Promise<string[]> {
  const whom = audiences.length ? audiences : [{ phrase: "all respondents", expression: null }];
  const bands = promoterBands(question) ?? [];
  const figures = await Promise.all(
    whom.map(({ expression: audience }) =>
      Promise.all(bands.map((band) => expressionFigure(survey, band, { audience, scope, signal }))),
    ),
  );
  const scores = figures.flatMap(([promoters, detractors], at) =>
    promoters && detractors && reaches(promoters.effectiveBase, survey.dataset.settings.minimumBase)
      ? { at, promoters, detractors, score: promoters.percentage - detractors.percentage }
      : [],
  );
  const phrases = whom.map(({ phrase }) => phrase);
  const each = scores
    .toSorted((a, b) => b.score - a.score)
    .map(({ at, promoters, detractors, score }, rank) => {
      const low = reaches(promoters.effectiveBase, LOW_BASE) ? "" : "; low base";
      const parts = `${percent(promoters.percentage)} less ${percent(detractors.percentage)}${low}`;
      return `${Math.round(score)} among ${(rank ? briefly(phrases) : phrases)[at]} (${parts})`;
    });
  const untested = each.length > 1 ? " The scores are not tested against each other; the means are." : "";
  return each.length ? [`The Net Promoter Score (9–10 less 0–6) is ${listed(each)}.${untested}`] : [];
}
