import { effectSize } from "../../stats/proportions.js";
import type { Dataset } from "../../survey/dataset.js";
import type { Question } from "../../survey/question.js";
import { type Choice, isNet } from "../figures/choice.js";
import type { Figure } from "../figures/figure.js";
import { reaches } from "../figures/minimum-base.js";
import type { QuestionTable } from "../figures/tabulate.js";
import { hasOneFinding, headlinesOf } from "../insights/headlines.js";
import { baseMatters } from "../wording/base.js";
import { answersOf, yesAndNo } from "../wording/labels.js";
import { percent } from "../wording/numbers.js";
import { predicateOf } from "../wording/predicate.js";

/** An answer that marks a segment out. The segment was made from it, so no test could tell anything. */
export interface Mark {
  question: Question;
  choice: Choice;
  figure: Figure;
  /** Cohen's h against everyone who was segmented. */
  effect: number;
  namesBase: boolean;
}

/** What a segment does less names it only where it is much stronger than what it does more. */
const LESS = 0.6;
const MARKS_IN_NAME = 2;
const LONGEST_PART = 60;

const strengthOf = ({ effect }: Mark): number => (effect > 0 ? effect : -LESS * effect);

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
        const effect = effectSize(figure.percentage / 100, figure.baseline.percentage / 100);
        return [
          {
            question,
            choice,
            figure,
            effect,
            namesBase: baseMatters(figure.percentage, row.ofWholeAudience(segment)!),
          },
        ];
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

function cut(label: string): string {
  return label.length > LONGEST_PART ? `${label.slice(0, LONGEST_PART).replace(/\s+\S*$/, "")}…` : label;
}

/** What a mark is about, and which way it points. */
function partsOf({ question, choice, effect }: Mark): { thing: string; way: string } {
  const subject = cut(question.grid?.item ?? question.label);
  const often = effect > 0 ? "more often" : "less often";
  if (choice === yesAndNo(question)?.yes) return { thing: subject, way: often };
  if (!isNet(choice) && !hasOneFinding(question) && !question.grid) return { thing: cut(choice.label), way: often };
  return { thing: subject, way: `${often} “${choice.label}”` };
}

/** A working name from the strongest marks: "Rock + Punk: more often “4–5”". */
export function nameFrom(marks: readonly Mark[]): string {
  const parts = marks.slice(0, MARKS_IN_NAME).map(partsOf);
  const ways = [...new Set(parts.map(({ way }) => way))];
  return ways
    .map(
      (way) =>
        `${parts
          .filter((part) => part.way === way)
          .map(({ thing }) => thing)
          .join(" + ")}: ${way}`,
    )
    .join("; ");
}
