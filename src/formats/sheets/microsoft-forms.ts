import type { Header } from "./sheet.js";

/** The id, the start and completion times, the e-mail address and the name. */
const LEADING_COLUMNS = 5;
const ADDED = /^(last modified time|total points|quiz feedback|grade posted time|(points|feedback) - .*)$/i;
const TIME = /\d[-/.]\d.*\d:\d\d/;

/** Its leading columns are named in the owner's language, so they are known by what they hold. */
export function microsoftFormsHeader([names = [], first = []]: readonly string[][]): Header | undefined {
  const [id = "", , , email = ""] = names;
  const isForms =
    /^id$/i.test(id) && /mail|correo|courriel|e-post/i.test(email) && [1, 2].every((at) => TIME.test(first[at] ?? ""));
  if (!isForms) return undefined;
  return {
    headings: names.map((name, position) =>
      position < LEADING_COLUMNS || ADDED.test(name) ? { name, declared: "bookkeeping" } : { name },
    ),
    depth: 1,
    platform: "Microsoft Forms",
    // Every ticked option ends in a semicolon, the last too.
    rewrite: (cell) => (typeof cell === "string" ? cell.replace(/;$/, "").trim() || null : cell),
  };
}
