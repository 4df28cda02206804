import type { Dataset } from "../../survey/dataset.js";
import { itemsOf } from "../../survey/lookup.js";
import type { TopicMatch } from "../readings.js";
import { isFellow, type Judged } from "./judge.js";

/** One match for each question, or for each grid, best first. */
export function matchesOf(judged: readonly Judged[], dataset: Dataset): TopicMatch[] {
  const groups = new Map<string, Judged[]>();
  for (const one of judged.toSorted((a, b) => b.relevance - a.relevance)) {
    const code = one.question.grid?.code ?? one.question.code;
    groups.set(code, [...(groups.get(code) ?? []), one]);
  }
  return [...groups].map(([code, group]) => matchOf(code, group, dataset));
}

function matchOf(code: string, group: readonly Judged[], dataset: Dataset): TopicMatch {
  const best = group[0]!;
  const { question, relevance, answers, singledOut, stemWords = 0 } = best;
  const match = { code, relevance, ...(answers && { answers }) };
  if (!question.grid) return { ...match, label: question.label, questions: [question] };

  const fitting = group.filter((item) => !singledOut || isFellow(item, best, stemWords)).map((item) => item.question);
  const others = singledOut ? [] : itemsOf(dataset, code).filter((item) => !item.fieldwork);
  const questions = [...new Set([...fitting, ...others])];
  const shared = questions.length > 1 && dataset.grids.find((grid) => grid.code === code)?.label;
  return { ...match, label: shared || question.label, questions };
}

/** The first of each list, then the second of each, and so on. */
export function inTurns<Member>(lists: readonly (readonly Member[])[]): Member[] {
  const ranked = lists.flatMap((list) => list.map((member, rank) => ({ member, rank })));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ member }) => member);
}

/** Several topics' matches, taking turns so that each topic's best comes early. A question counts once. */
export function mergeMatches(lists: readonly (readonly TopicMatch[])[]): TopicMatch[] {
  const merged = new Map<string, TopicMatch>();
  for (const match of inTurns(lists)) {
    const known = merged.get(match.code);
    merged.set(match.code, known ? joined(known, match) : match);
  }
  return [...merged.values()];
}

function joined(first: TopicMatch, second: TopicMatch): TopicMatch {
  const { answers, ...rest } = first;
  return {
    ...rest,
    label: first.questions.length < second.questions.length ? second.label : first.label,
    questions: [...new Set([...first.questions, ...second.questions])],
    relevance: Math.max(first.relevance, second.relevance),
    ...(answers && second.answers && { answers: [...new Set([...answers, ...second.answers])] }),
  };
}
