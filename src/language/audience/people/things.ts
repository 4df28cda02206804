import type { Question } from "../../../survey/question.js";
import { namesThing } from "../meaning/word-kin.js";
import type { Reading } from "../part.js";
import { isPlural, type Token } from "../wording/tokens.js";

const OF_BELONGINGS = /\byou(?: \w+)? (?:own|have|keep|use|buy|bought|eat|drink|grow)\b/i;

const KIN = /^(?:parents|children|kids)$/;
const THEIR_KIN =
  /\b(?:your|my|with|of|many|have|has|any|no)(?: \w+)? (?:parents?|children|kids)\b|\b(?:home|single|lone|foster).parent|\brelation\w*\b.*\bto\b/i;

/** To live with one's parents is not to be one, and single parents are only some. */
function hasKin({ label, answers }: Question): boolean {
  return [label, ...answers.map((answer) => answer.label)].some(
    (text) => THEIR_KIN.test(text) && !/\bare you\b/i.test(text),
  );
}

/** "Dogs" are not the people who have one, and a figure for the one would be quoted as of the other. */
export function barThings(tokens: readonly Token[], readings: readonly Reading[]): readonly Reading[] {
  const [noun, ...more] = tokens;
  if (!noun?.inHead || more.length || !isPlural(noun)) return readings;
  if (KIN.test(noun.word)) return readings.filter(({ question }) => !question || !hasKin(question));
  if (!noun.wholeHead || !namesThing(noun.word)) return readings;
  const obstacle = `it names things, and an audience is people: say, for example, “people who have ${noun.word}”`;
  // "Commuters" are trains to the dictionary, and people where the answer is "Commuting".
  const isDeed = ({ match }: Reading): boolean =>
    match?.choice.options.some(({ tokens: [first] }) => first?.word.endsWith("ing")) ?? false;
  return readings.map((reading) =>
    reading.question &&
    !isDeed(reading) &&
    (reading.question.type === "multi" || OF_BELONGINGS.test(reading.question.label))
      ? { ...reading, obstacle }
      : reading,
  );
}
