import type { Survey } from "../../engine/engine.js";
import { slicesAsking } from "../../survey/coverage.js";
import type { Slice } from "../../survey/dataset.js";
import type { Question } from "../../survey/question.js";
import type { Audience } from "../../survey/records.js";
import type { Choice } from "../figures/choice.js";
import type { Figure } from "../figures/figure.js";
import type { Frame } from "../figures/query.js";
import { type QuestionTable, tabulate } from "../figures/tabulate.js";
import { definitionOf, followsFromAudience, isRecode } from "../insights/restatement.js";

/** A question that groups may be defined on. */
export interface Trait {
  question: Question;
  /** Answers and nets that would restate the behaviour. */
  barred: ReadonlySet<Choice>;
}

/** A question that fewer answered, with or without the behaviour, may be a follow-up of it or of its absence. */
const LEAST_ANSWERED = 0.5;
/** Where this percentage of those who gave an answer have the behaviour, the answer implies it. */
const IMPLIED = { percentage: 99, expectedExceptions: 10 };

function isWidelyAnswered({ rows }: QuestionTable): boolean {
  const row = rows.find(({ figures }) => figures[0]?.sample);
  if (!row) return false;
  const { percentage, baseUniverse, baseline } = row.figures[0]!;
  const ofDoers = row.ofWholeAudience(0)! / percentage;
  const others = (baseline.baseUniverse * baseline.percentage) / row.ofEveryone()! - baseUniverse / ofDoers;
  return ofDoers >= LEAST_ANSWERED && baseline.baseUniverse - baseUniverse >= LEAST_ANSWERED * others;
}

function impliesBehaviour({ datapointPercentage = 0, baseSample, baseline }: Figure): boolean {
  const expected = baseline.sample * (1 - baseSample / baseline.baseSample);
  return datapointPercentage >= IMPLIED.percentage && expected >= IMPLIED.expectedExceptions;
}

/** Of some questions, those that every slice asked, and that neither restate the behaviour nor filter for it. */
export async function traitsFor(
  survey: Survey,
  behaviour: Audience,
  candidates: readonly Question[],
  frame: Frame & { within: readonly Slice[] },
): Promise<Trait[]> {
  const definition = definitionOf(survey.dataset, [behaviour]);
  const questions = candidates.filter(
    (question) =>
      !definition.restatesQuestion(question) && slicesAsking(question, frame.within).length === frame.within.length,
  );
  const tables = await tabulate(survey, questions, { ...frame, audiences: [behaviour.expression], merged: true });
  return tables.flatMap((table) => {
    const { question, rows } = table;
    // An age or a gender may rule a behaviour out without being the same thing.
    if (!isWidelyAnswered(table) || (!question.role && isRecode(table, 0))) return [];
    const barred = rows.filter(({ choice, slices, figures: [figure] }) => {
      if (!figure || slices.length < frame.within.length || definition.restatesChoice(question, choice)) return true;
      return !question.role && (followsFromAudience(figure) || impliesBehaviour(figure));
    });
    return { question, barred: new Set(barred.map(({ choice }) => choice)) };
  });
}
