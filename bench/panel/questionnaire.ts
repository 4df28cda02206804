import type { Answer, Grid, Question } from "../../src/survey/question.js";
import { slug } from "../../src/survey/text.js";
import { BRANDS, GRID_STEMS, MULTI_STEMS, NUMBER_STEMS, SINGLE_STEMS, TOPICS } from "./wording.js";

export interface Questionnaire {
  questions: Question[];
  grids: Grid[];
}

const DONT_KNOW: Answer = { code: "dk", label: "Don't know", sourceLabels: [], dontKnow: true };
const INTEREST = ["Yes", "No"];

/** Demographics, then a module for each topic: a screener, multi-selects, grids, single choices and a number. */
export function questionnaire(askedIn: number[]): Questionnaire {
  const grids: Grid[] = [];
  const ask = (type: Question["type"], label: string, answers: Answer[], more?: Partial<Question>): Question => ({
    ...{ code: slug(label), type, label, wording: label, columns: [slug(label)], answers, setAside: [], nets: [] },
    ...{ dontKnow: "in", base: "answered", askedIn, ...more },
  });

  const modules = TOPICS.flatMap((topic, position) => {
    const screener = ask("single", `Interested in ${topic}`, listed(INTEREST));
    const routed = { routedFrom: { question: screener.code, answers: ["yes"] } };
    const brands = (count: number): string[] => Array.from({ length: count }, (_, at) => BRANDS[position * 7 + at]!);
    const multis = MULTI_STEMS.map(([stem, options], at) =>
      ask("multi", stem.replace("#", topic), listed(brands(options)), at % 3 === 2 ? routed : {}),
    );
    const items = GRID_STEMS.flatMap(([stem, count, points], at) => {
      const grid = { code: slug(stem.replace("#", topic)), label: stem.replace("#", topic) };
      grids.push(grid);
      const scale = listed(points).map((answer, point) => ({ ...answer, score: point + 1 }));
      const dontKnow = at === 0 ? { setAside: [DONT_KNOW], dontKnow: "out" as const } : routed;
      return brands(count).map((item) =>
        ask("single", `${grid.label}: ${item}`, scale, {
          grid: { code: grid.code, item },
          nets: ends(scale),
          ...dontKnow,
        }),
      );
    });
    const singles = SINGLE_STEMS.map(([stem, count]) =>
      ask("single", stem.replace("#", topic), [...listed(brands(count)), DONT_KNOW]),
    );
    const numbers =
      position % 4 ? [] : NUMBER_STEMS.map((stem) => ask("number", stem.replace("#", topic), bands(0, 20, 5), routed));
    return [screener, ...multis, ...items, ...singles, ...numbers];
  });

  const demographics = [
    ask("number", "Age", bands(16, 10, 6), { role: "age" }),
    ask("single", "Gender", listed(["Female", "Male"]), { role: "gender" }),
  ];
  return { questions: [...demographics, ...modules], grids };
}

function listed(labels: readonly string[]): Answer[] {
  return labels.map((label) => ({ code: slug(label), label, sourceLabels: [label] }));
}

function bands(first: number, width: number, count: number): Answer[] {
  return Array.from({ length: count }, (_, at) => {
    const band = { min: first + at * width, max: first + (at + 1) * width - 1 };
    return { ...listed([`${band.min} to ${band.max}`])[0]!, band };
  });
}

function ends(scale: readonly Answer[]): Question["nets"] {
  return [scale.slice(0, 2), scale.slice(-2)].map((points, top) => ({
    code: top ? "top" : "bottom",
    label: points.map((point) => point.label).join(" or "),
    answers: points.map((point) => point.code),
  }));
}
