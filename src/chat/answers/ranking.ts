import { yesAndNo } from "../../analysis/wording/labels.js";
import { offersChoice } from "../../language/question/form.js";
import { keyWordsOf, wordsLacking } from "../../language/question/labels.js";
import { isList } from "../../language/question/topic.js";
import type { TopicMatch } from "../../language/readings.js";
import type { Dataset } from "../../survey/dataset.js";
import { itemsOf } from "../../survey/lookup.js";
import { isScale, type Question } from "../../survey/question.js";
import type { Thread } from "../thread.js";
import { endMeant } from "./side.js";

// What "the most…" sets in order: the answers to one question, or several questions on one answer.

/** Grids with the same answers are ranked together where they fit this nearly as well as the best. */
export const NEARLY = 0.85;
/** So many like questions, with at most `gap` others between any two, are a list in the questionnaire. */
const RUN = { least: 4, gap: 3 };

export const labelsOf = ({ answers }: Question): string => answers.map(({ label }) => label).join();

/** "First, second and third choice" are no things to rank: their answers are. */
function listsThings({ questions: [question, ...items] }: TopicMatch): boolean {
  const things = question!.answers.filter(({ dontKnow }) => !dontKnow).length;
  const isNominal = question!.type === "single" && !isScale(question!) && !yesAndNo(question!);
  return question!.type === "multi"
    ? !items.length
    : isNominal && things > (items.length ? Math.max(5, items.length + 1) : 2);
}

/** Where a list of things was asked as separate questions, all of it: "Pop" is as much music as "Folk music" is. */
function listAround(fitting: readonly Question[], { questions }: Dataset): Question[] {
  const runs: number[][] = [];
  for (const at of fitting.map((question) => questions.indexOf(question)).sort((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run && at - run.at(-1)! <= RUN.gap + 1) run.push(at);
    else runs.push([at]);
  }
  const longest = runs.reduce((a, b) => (b.length > a.length ? b : a));
  if (longest.length < RUN.least) return [...fitting];
  return questions.slice(longest[0], longest.at(-1)! + 1).filter((one) => labelsOf(one) === labelsOf(fitting[0]!));
}

/** "I enjoy listening to music" is no kind of music, though it may head their list. */
function withoutStatements(questions: Question[]): Question[] {
  const things = questions.filter(({ label }) => !label.startsWith("I "));
  return 2 * things.length > questions.length ? things : questions;
}

/**
 * The items of a grid to rank: those that say "milk", for "plant milks". Failing those, a word that fits most of them
 * ("institutions") means all, and so does one that fits a single item ("which facility…").
 */
function withItsGrid(match: TopicMatch, { need, topic }: Thread, dataset: Dataset): TopicMatch {
  const { grid } = match.questions[0]!;
  if (!grid || isList(topic)) return match;
  const items = itemsOf(dataset, grid.code);
  const noun = keyWordsOf(need?.ranked ?? "").at(-1);
  const named = items.filter((item) => noun && !wordsLacking(item.grid!.item, noun).length);
  const meansAll = match.questions.length > 1 ? 2 * match.questions.length > items.length : noun !== undefined;
  const questions = named.length > 1 ? named : meansAll ? items : match.questions;
  const shared = questions.length > 1 && dataset.grids.find(({ code }) => code === grid.code)?.label;
  return { ...match, label: shared || match.label, questions };
}

/** What a ranking takes of a topic's matches. All count alike, so that shares alone decide their order. */
export function toRank(matches: readonly TopicMatch[], thread: Thread, dataset: Dataset): TopicMatch[] {
  const best = withItsGrid(matches[0]!, thread, dataset);
  const { relevance, questions } = best;
  const least = offersChoice(best) ? NEARLY * relevance : 0;
  const fellows = [best, ...matches.slice(1)].filter(
    (one) => one.relevance >= least && labelsOf(one.questions[0]!) === labelsOf(questions[0]!),
  );
  const fitting = fellows.flatMap((fellow) => fellow.questions);
  if (listsThings(best) || fitting.length === 1) {
    const first = dataset.questions.find((question) => questions.includes(question)) ?? questions[0]!;
    const answers = best.answers?.length === 1 || thread.need?.form === "means" ? undefined : best.answers;
    return [{ ...best, label: first.label, questions: [first], answers }];
  }
  const loose = fellows.every((one) => !one.questions[0]!.grid);
  const ranked = loose
    ? withoutStatements(listAround(fitting, dataset)).map((one) => ({
        code: one.code,
        label: one.label,
        questions: [one],
        relevance,
      }))
    : fellows;
  return ranked.map((match) => ({ ...match, relevance, answers: endMeant(match, thread) }));
}
