import { namesThing } from "../meaning/word-kin.js";
import type { Reading } from "../part.js";
import { isPlural, type Token } from "../wording/tokens.js";

const OF_BELONGINGS = /\byou(?: \w+)? (?:own|have|keep|use|buy|bought|eat|drink|grow)\b/i;

/** "Dogs" are not the people who have one, and a figure for the one would be quoted as of the other. */
export function barThings(tokens: readonly Token[], readings: readonly Reading[]): readonly Reading[] {
  const [noun, ...more] = tokens;
  if (!noun?.wholeHead || more.length || !isPlural(noun) || !namesThing(noun.word)) return readings;
  const obstacle = `it names things, and an audience is people: say, for example, “people who have ${noun.word}”`;
  return readings.map((reading) =>
    reading.question && (reading.question.type === "multi" || OF_BELONGINGS.test(reading.question.label))
      ? { ...reading, obstacle }
      : reading,
  );
}
