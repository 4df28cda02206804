/** The word lists are plain text: an entry on each line, with commas between its phrases. */

export const phrasesIn = (list: string): string[] => list.split(",").map((phrase) => phrase.trim());
export const linesIn = (data: string): string[] => data.split("\n").filter((line) => line.trim());

/** The lines of some data, each split at its colon. */
export function entriesIn(data: string): [string, string][] {
  return linesIn(data).map((line) => line.split(":").map((half) => half.trim()) as [string, string]);
}

/** The line that a word opens, in a text whose lines are sorted and each end with a line break. */
export function lineOf(sorted: string, word: string): string | undefined {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const start = sorted.lastIndexOf("\n", Math.max(0, ((low + high) >> 1) - 1)) + 1;
    const line = sorted.slice(start, sorted.indexOf("\n", start));
    const own = line.slice(0, line.indexOf(" "));
    if (own === word) return line;
    if (own < word) low = start + line.length + 1;
    else high = start;
  }
  return undefined;
}
