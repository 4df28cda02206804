import { sumOf } from "../../stats/weights.js";
import type { Dataset } from "../../survey/dataset.js";
import { isNumbered, type Question } from "../../survey/question.js";
import { isNet } from "../figures/choice.js";
import type { QuestionTable } from "../figures/tabulate.js";
import { lowerFirst } from "../wording/grammar/words.js";
import { answersOf } from "../wording/labels.js";
import { plainPredicate } from "../wording/predicate.js";
import type { Mark } from "./profile.js";

/** Something that a segment could be named for. `subject` is what its words are about. */
interface Trait {
  question: Question;
  words: [before: string, subject: string, after: string];
  /** In points. */
  strength: number;
}

const MAJORITY = 50;
/** What most members do not share names a segment only where it is much stronger than what they do. */
const MINORITY = 0.6;
/** A second trait is named where it is at least this strong, beside the first. */
const SECOND = 0.5;
const [LONGEST_SUBJECT, LONGEST_STEM] = [70, 30];

function cut(label: string): string {
  return label.length > LONGEST_SUBJECT ? `${label.slice(0, LONGEST_SUBJECT).replace(/\s+\S*$/, "")}…` : label;
}

/** A long stem would hide a grid's item, and a short one is often half of its meaning. */
function subjectOf({ label, grid }: Question): string {
  return cut(grid && label.length - grid.item.length > LONGEST_STEM ? grid.item : label);
}

/** The words for those who gave an answer, with a verb only where it is needed to say "more" or "fewer" of them. */
function wordsFor(dataset: Dataset, { question, choice }: Mark, lead: string): Trait["words"] {
  const answers = answersOf(question, choice);
  const plain = plainPredicate(dataset, question, answers);
  if (plain) {
    const item = [question.grid?.item, choice.label].find((part) => part && plain.includes(part)) ?? plain;
    const at = plain.indexOf(item);
    return [lead + plain.slice(0, at), item, plain.slice(at + item.length)];
  }
  if (question.type === "multi") return [`${lead}choose `, `“${cut(choice.label)}”`, ""];
  if (!isNet(choice) || question.ranking || !answers.some(isNumbered))
    return [`${lead}say “${cut(lowerFirst(choice.label))}” on `, `“${subjectOf(question)}”`, ""];
  const isHigh = answers.includes(question.answers.findLast(({ score }) => score !== undefined)!);
  return [`${lead && `${lead}are `}${isHigh ? "high" : "low"} on `, `“${subjectOf(question)}”`, ""];
}

function traitOf(dataset: Dataset, mark: Mark): Trait {
  const { question, gap, figure } = mark;
  const lead = gap < 0 ? "fewer " : figure.percentage < MAJORITY ? "more " : "";
  return { question, words: wordsFor(dataset, mark, lead), strength: Math.abs(gap) * (lead ? MINORITY : 1) };
}

/** Where most of a segment are at neither end of a scale. No answer or net says that. */
function middleOf({ question, rows }: QuestionTable, segment: number): Trait[] {
  const ends = rows.flatMap(({ choice, figures }) => (isNet(choice) && figures[segment]) || []);
  const inner = rows.flatMap(({ choice, figures }) => {
    const isInner = !isNet(choice) && choice.score !== undefined;
    return (isInner && !question.nets.some(({ answers }) => answers.includes(choice.code)) && figures[segment]) || [];
  });
  const share = sumOf(inner.map(({ percentage }) => percentage));
  const strength = share - sumOf(inner.map(({ baseline }) => baseline.percentage));
  if (ends.length < 2 || share < MAJORITY) return [];
  return [{ question, words: ["middling on ", `“${subjectOf(question)}”`, ""], strength }];
}

/** A working name from a segment's strongest traits: "high on “Rock” and “Punk”". */
export function nameOf(
  dataset: Dataset,
  tables: readonly QuestionTable[],
  marks: readonly Mark[],
  segment: number,
): string | undefined {
  const [first, ...others] = [
    ...marks.map((mark) => traitOf(dataset, mark)),
    ...tables.flatMap((table) => middleOf(table, segment)),
  ].sort((a, b) => b.strength - a.strength);
  const second = others.find(({ question }) => question !== first!.question || question.type === "multi");
  if (!second || second.strength < SECOND * first!.strength) return first?.words.join("");
  const [before, subject, after] = first!.words;
  return before === second.words[0] && after === second.words[2]
    ? `${before}${subject} and ${second.words[1]}${after}`
    : `${before}${subject}${after}; ${second.words.join("")}`;
}
