import { AGE_PADDING, FILLER } from "../words/column-words.js";
import { answersAmong, totalOf } from "./entries.js";
import type { Source } from "./source.js";

/** "Age", with at most a short code or a padding word stuck to each side. */
const AGE_IN_NAME = /^(.*?) ?age ?(\D*)$/;
/** Other words that end so, and the usual codes for a spouse, a child, a parent and a household. */
const SOMETHING_ELSE = /(?:w|^(?:us|im|st|sp|ch|ma|pa|hh|[cgps])) ?age/;
const ADULTS = { youngest: [15, 25], oldest: [60, 110], leastValues: 25, leastAnswered: 0.9 } as const;

function isNamedLikeAge(nameKey: string): boolean {
  const [, before, after] = AGE_IN_NAME.exec(nameKey) ?? [];
  if (before === undefined || SOMETHING_ELSE.test(nameKey)) return false;
  const rest = (part: string): string => FILLER.strip(AGE_PADDING.strip(part));
  return /^\p{L}{0,2}[ \d]*$/u.test(rest(before)) && rest(after!).length <= 1;
}

/** Nearly everyone has one, in whole years, and they run from youth to old age. */
function holdsAdultAges({ column, entries }: Pick<Source, "column" | "entries">): boolean {
  const answers = answersAmong(entries);
  const ages = answers.map(({ value }) => Number(value)).filter((age) => age >= 0);
  const between = (age: number, [least, most]: readonly [number, number]): boolean => age >= least && age <= most;
  return (
    ages.length >= ADULTS.leastValues &&
    ages.every(Number.isInteger) &&
    between(
      ages.reduce((a, b) => Math.min(a, b)),
      ADULTS.youngest,
    ) &&
    between(
      ages.reduce((a, b) => Math.max(a, b)),
      ADULTS.oldest,
    ) &&
    totalOf(answers) >= ADULTS.leastAnswered * column.counts.reduce((rows, count) => rows + count, 0)
  );
}

/** An unlabelled column whose name only hints at the respondent's age, and whose values bear that out. */
export function isLikelyAge(source: Pick<Source, "column" | "entries" | "nameKey">): boolean {
  const { label, name } = source.column;
  return (!label || label === name) && isNamedLikeAge(source.nameKey) && holdsAdultAges(source);
}
