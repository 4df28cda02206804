/** What a spreadsheet shows where a formula failed. */
const SPREADSHEET_ERROR = /^#(N\/A|NULL!|DIV\/0!|VALUE!|REF!|NAME\?|NUM!)$/;
/** Digits and Latin letters as East Asian keyboards type them, and a decimal point between such digits. */
const FULL_WIDTH = /[０-９Ａ-Ｚａ-ｚ]+(．[０-９]+)?/g;

/** A text cell without what differs only by how it was typed or saved. */
export function tidied(cell: string): string | null {
  const text = cell
    .replaceAll("\0", "")
    .trim()
    .normalize()
    .replace(FULL_WIDTH, (wide) => wide.normalize("NFKC"));
  return text === "" || SPREADSHEET_ERROR.test(text) ? null : text;
}
