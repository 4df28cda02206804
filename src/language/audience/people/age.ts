import type { Dataset } from "../../../survey/dataset.js";
import type { Expression } from "../../../survey/expression.js";
import { questionsWithRole } from "../../../survey/lookup.js";
import type { Question } from "../../../survey/question.js";
import { chooseBands, labelsOf, shareInside } from "../choosing/bands.js";
import type { Choice } from "../choosing/choice.js";
import { conditionOf } from "../grounding/condition.js";
import { preference } from "../grounding/ground.js";
import type { Context, Reading } from "../part.js";
import { bandsOf } from "../questionnaire/bands.js";
import { optionsOf } from "../questionnaire/options.js";
import { amountsIn, highOf, lowOf, type Range } from "../wording/amounts.js";
import { type Token, textOf } from "../wording/tokens.js";
import { childsQuestions } from "./child.js";
import { essenceOf, names } from "./names.js";

const AROUND_AN_AGE =
  /^(?:aged?|ages|years?|yrs?|olds?|yo|y|o|\/|in|their|'s|group|bracket|range|somethings?|early|mid|late|born|the)$/;
const OLDEST = 120;

/** Years of age or of birth. `word` is what they were taken from, where the description gave no number. */
interface Years {
  range: Range;
  role: "age" | "birthYear";
  word?: string;
  /** The range as it was put, where it was widened. */
  literal?: Range;
}

/** "In their 30s", "late twenties", and "over-50s", who include those of 50. */
function withDecades(range: Range, text: string): Range {
  const { gt, ...rest } = range;
  if (gt !== undefined) return { gte: gt, ...rest };
  if (range.gte === undefined || range.lte === undefined || range.gte % 10 || range.lte % 10) return range;
  if (range.gte !== range.lte && !/\btheir\b|'s .* 's/.test(text)) return range;
  const [from, to] = /\bearly\b/.test(text)
    ? [0, 3]
    : /\bmid\b/.test(text)
      ? [4, 6]
      : /\blate\b/.test(text)
        ? [7, 9]
        : [0, 9];
  return { gte: range.gte + from, lte: range.lte + to };
}

export function yearsIn(tokens: readonly Token[]): Years | undefined {
  const essence = essenceOf(tokens);
  const named =
    names().ages.whole(tokens.filter((token) => essence.includes(token) || token.base === "adult")) ??
    names().ages.whole(essence);
  if (named) return { range: named, role: "age", word: textOf(essence) };

  // "Year 9" is a class.
  if (/\byears? \d/.test(textOf(tokens)) && !/\bborn\b/.test(textOf(tokens))) return undefined;
  const kept = tokens
    .filter((token) => essence.includes(token) || token.word === "and")
    .filter(({ word }) => !/^(?:aged?|ages|olds?|years?)$/.test(word));
  const [amount, another] = amountsIn(kept);
  if (!amount || another || amount.per || amount.unit) return undefined;
  const rest = [...kept.slice(0, amount.start), ...kept.slice(amount.end)];
  if (!rest.every(({ word }) => AROUND_AN_AGE.test(word) || word === "and")) return undefined;
  const text = textOf(tokens);
  const born = /\bborn\b/.test(text);
  const range = /'s|something/.test(text) ? withDecades(amount.range, text) : amount.range;
  const bounds = Object.entries(range);
  if (born)
    return {
      role: "birthYear",
      range: Object.fromEntries(
        bounds.map(([bound, year]) => [bound, year < 100 ? year + (year < 20 ? 2000 : 1900) : year]),
      ),
    };
  const cued = !amount.bare || /\b(?:aged?|olds?|yo|somethings?)\b/.test(text);
  return cued && bounds.every(([, years]) => years <= OLDEST)
    ? { range, role: "age", literal: amount.range }
    : undefined;
}

function spoken(range: Range): string {
  const [low, high] = [lowOf(range), highOf(range)];
  return low === -Infinity ? `under ${high + 1}` : high === Infinity ? `${low}+` : `${low}-${high}`;
}

function choiceOn(question: Question, dataset: Dataset, { range, word, literal }: Years): Choice {
  const options = optionsOf(question, dataset);
  if (question.type === "number") {
    const approximation = word
      ? { brief: `aged ${spoken(range)}`, sentence: `“${word}” is taken to mean aged ${spoken(range)}.` }
      : undefined;
    return { options, range, approximation };
  }
  const bands = bandsOf(options.filter(({ amount, answer }) => amount ?? answer.band));
  if (!word) {
    const choice = chooseBands(bands, range);
    // Where a band ends at 40, the "over-40s" start after it.
    return choice.obstacle && literal?.gt !== undefined ? chooseBands(bands, literal) : choice;
  }
  const taken = [...bands].filter(([, band]) => shareInside(band, range) > 0.5).map(([option]) => option);
  const brief = `aged ${taken.map(({ answer }) => answer.label).join(", ")}`;
  return { options: taken, approximation: { brief, sentence: `“${word}” is taken to mean ${labelsOf(taken)}.` } };
}

/** Ages as years of birth, or the other way round, which differs from wave to wave. */
function acrossWaves({ dataset }: Context, question: Question, { gt, gte, lt, lte }: Range): Expression | undefined {
  if (question.type !== "number" || dataset.waves.some(({ date }) => !date)) return undefined;
  const years = [...new Set(dataset.waves.map(({ date }) => date!.slice(0, 4)))];
  const or = years.map((year): Expression => {
    const mirrored = Object.entries({ lt: gt, lte: gte, gt: lt, gte: lte }).filter(([, bound]) => bound !== undefined);
    const own = {
      question: question.code,
      range: Object.fromEntries(mirrored.map(([name, bound]) => [name, Number(year) - bound!])),
    };
    const waves = dataset.waves.filter(({ date }) => date!.startsWith(year)).map(({ code }) => code);
    return years.length > 1 ? { and: [{ waves }, own] } : own;
  });
  return or.length > 1 ? { or } : or[0];
}

/** "18-24 year olds", "over 50s", "young", "born after 1990". Undefined where the words are not an age. */
export function readAge(tokens: readonly Token[], context: Context): Reading[] | undefined {
  const years = yearsIn(tokens);
  if (!years) return undefined;
  const { dataset } = context;
  const ofChild = tokens.every((token) => token.ofChild);
  if (ofChild && years.role !== "age") return undefined;
  const own = (ofChild ? childsQuestions(dataset, "age") : questionsWithRole(dataset, years.role)).map(
    (question, place): Reading => {
      const choice = choiceOn(question, dataset, years);
      const empty = !choice.range && !choice.options.length;
      const obstacle = choice.obstacle ?? (empty ? "none of the survey's age bands lies there" : undefined);
      const expression = empty ? null : conditionOf(dataset, question, choice);
      return {
        expression,
        score: preference(question, context) - 0.04 * place,
        question,
        approximation: choice.approximation,
        obstacle,
      };
    },
  );
  if (ofChild || own.some(({ obstacle }) => !obstacle)) return own;
  const [question] = questionsWithRole(dataset, years.role === "age" ? "birthYear" : "age");
  const expression = question && acrossWaves(context, question, years.range);
  const sentence =
    "Age and year of birth are worked out from each other by the wave's year, so either may be a year out.";
  if (expression)
    return [
      {
        expression,
        score: 0.95,
        question,
        approximation: { brief: years.word ? `aged ${spoken(years.range)}` : "to within a year", sentence },
      },
    ];
  return own.length
    ? own
    : [{ expression: null, score: 0.7, obstacle: "the survey does not record the respondent's age exactly enough" }];
}
