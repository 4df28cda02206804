/** How a name says that it only approximates its audience: "people over 30 (nearest bands)". */
const APPROXIMATION = / \((approximate|nearest bands|to within a year)\)/g;

/** The names without their approximations, which a sentence then states once. */
export function withoutApproximations(phrases: readonly string[]): { names: string[]; approximations: string[] } {
  const approximations = phrases.flatMap((phrase) => [...phrase.matchAll(APPROXIMATION)].map(([, said]) => said!));
  return {
    names: phrases.map((phrase) => phrase.replace(APPROXIMATION, "")),
    approximations: [...new Set(approximations)],
  };
}

/**
 * Names as they stand after the first has been given in full. What all of them share is left out: "those aged 18 to
 * 24" for "car owners aged 18 to 24", and "those who answer “Student”" without the question.
 */
export function briefly(names: readonly string[]): readonly string[] {
  const [question] = names[0]!.match(/ on “[^“”]*”$/) ?? [];
  const sharesQuestion = question && names.length > 1 && names.every((name) => name.endsWith(question));
  const short = sharesQuestion ? names.map((name) => name.slice(0, -question.length)) : names;
  const starts = [...short[0]!.matchAll(/ (?:aged|in|who) /g)].map(({ index, 0: word }) => ({ index, word }));
  const shared = starts.findLast(({ index, word }) =>
    short.every((name) => name.startsWith(short[0]!.slice(0, index) + word) && !name.slice(0, index).includes("“")),
  );
  return shared && (names.length > 2 || sharesQuestion)
    ? short.map((name) => `those${name.slice(shared.index)}`)
    : short;
}
