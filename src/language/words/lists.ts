/** The word lists are plain text: an entry on each line, with commas between its phrases. */

export const phrasesIn = (list: string): string[] => list.split(",").map((phrase) => phrase.trim());
export const linesIn = (data: string): string[] => data.split("\n").filter((line) => line.trim());

/** The lines of some data, each split at its colon. */
export function entriesIn(data: string): [string, string][] {
  return linesIn(data).map((line) => line.split(":").map((half) => half.trim()) as [string, string]);
}
