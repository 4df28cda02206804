/** Prints lines that hold a file's text, which must not be able to steer the terminal. */
export function printLines(lines: readonly string[]): void {
  console.log(lines.map((line) => line.replace(/\p{Cc}+/gu, " ")).join("\n"));
}
