import type { Heading } from "../columns/column-builder.js";
import { numberOrText } from "../columns/numbers.js";
import { type Header, isFilled } from "./sheet.js";

const FILLER = /^(open-ended )?response$/i;
const BOOKKEEPING =
  /^(respondent ?id|collector ?id|start ?date|end ?date|ip address|email address|first ?name|last ?name)$/i;

/**
 * Two header rows: a question over its first column only, and under it each column's option or item. The
 * second row is told from a respondent by having no id, where every row after it has one. Where the ids were
 * cut out, it is the only row that says "Response".
 */
export function surveyMonkeyHeader([questions = [], items = [], ...answers]: readonly string[][]): Header | undefined {
  const hasFiller = (row: readonly string[]): boolean => row.some((cell) => FILLER.test(cell));
  const isOnlyFillerRow = items.filter((item) => FILLER.test(item)).length > 1 && !answers.some(hasFiller);
  if (!questions[0] || (items[0] && !isOnlyFillerRow)) return undefined;
  const continues = (item: string, position: number): boolean => item !== "" && !questions[position];
  const hasOptions =
    answers.every((row) => isFilled(row[0])) &&
    items.some(continues) &&
    (items.filter(continues).length > 1 || typeof numberOrText(items.find(continues)!) === "string");
  if (!hasOptions && !hasFiller(items)) return undefined;
  let question = "";
  const headings = Array.from({ length: Math.max(questions.length, items.length) }, (_, position): Heading => {
    const item = items[position] ?? "";
    question = questions[position] || (item && question);
    if (item) return FILLER.test(item) ? { name: question } : { name: question, item };
    return BOOKKEEPING.test(question) ? { name: question, declared: "bookkeeping" } : { name: question };
  });
  return { headings, depth: 2, platform: "SurveyMonkey" };
}
