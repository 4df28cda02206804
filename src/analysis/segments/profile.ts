import type { Dataset } from "../../survey/dataset.js";
import type { Question } from "../../survey/question.js";
import type { Choice } from "../figures/choice.js";
import type { Figure } from "../figures/figure.js";
import { reaches } from "../figures/minimum-base.js";
import type { QuestionTable } from "../figures/tabulate.js";
import { headlinesOf } from "../insights/headlines.js";
import { baseMatters } from "../wording/base.js";
import { answersOf } from "../wording/labels.js";
import { percent } from "../wording/numbers.js";
import { predicateOf } from "../wording/predicate.js";

/** An answer that marks a segment out. The segment was made from it, so no test could tell anything. */
export interface Mark {
  question: Question;
  choice: Choice;
  figure: Figure;
  /** In points, against everyone who was segmented. */
  gap: number;
  namesBase: boolean;
}

/** What a segment does less marks it only where it is much stronger than what it does more. */
const LESS = 0.6;

const strengthOf = ({ gap }: Mark): number => (gap > 0 ? gap : -LESS * gap);

/** One segment's marks, the strongest first, and one at most for each single choice. */
export function marksOf({ settings }: Dataset, tables: readonly QuestionTable[], segment: number): Mark[] {
  const byStrength = (a: Mark, b: Mark): number => strengthOf(b) - strengthOf(a);
  return tables
    .flatMap(({ question, rows }) => {
      const marks = rows.flatMap((row): Mark[] => {
        const { choice, figures } = row;
        const figure = figures[segment];
        if (
          !figure ||
          !reaches(figure.effectiveBase, settings.minimumBase) ||
          headlinesOf(question).get(choice)!.fitness < 1
        )
          return [];
        const namesBase = baseMatters(figure.percentage, row.ofWholeAudience(segment)!);
        return [{ question, choice, figure, gap: figure.percentage - figure.baseline.percentage, namesBase }];
      });
      return marks.sort(byStrength).slice(0, question.type === "multi" ? undefined : 1);
    })
    .sort(byStrength);
}

/** "78% like rock, against 45% overall." */
export function markSentence(dataset: Dataset, { question, choice, figure, namesBase }: Mark): string {
  const predicate = predicateOf(dataset, question, answersOf(question, choice), namesBase);
  const base = namesBase ? " of those who answered" : "";
  return `${percent(figure.percentage)}${base} ${predicate}, against ${percent(figure.baseline.percentage)} overall.`;
}
