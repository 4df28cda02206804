/** A stretch of a prompt that names places or waves. */
export interface Mention<Member> {
  start: number;
  end: number;
  /** What to call it: a country's usual name, or the prompt's own words. */
  name: string;
  /** Those that the data has. None means that it lacks what was named. */
  members: Member[];
  /** "Except …", "not …". */
  excluded: boolean;
}

const LEAVING_OUT = String.raw`except(?:\s+for)?|exclud(?:e|ing)|excl\.?|not(?: counting| including)?|non|other than|apart from|aside from|outside(?:\s+of)?|without|besides|ex(?=-)|(?:don['’]t|do not) live|instead of|rather than|(?:all|every\w*)(?:\s+\w+)?\s+but|sauf|hors|excepto|außer`;
/** These leave out only what they take as their object: "a drop in 2020" and "a bar in Spain" do not. */
const REMOVING =
  "bar|minus|ignor(?:e|ing)|omit(?:ting)?|skip(?:ping)?|remov(?:e|ing)|drop(?:ping)?|leav(?:e|ing) out|replace|swap";
const EXCLUDING = new RegExp(
  String.raw`\b(?:(?:${LEAVING_OUT})[\s-]+(?:(?:in|from|for|the)\s+)*|(?:${REMOVING})\s+(?:the\s+)?)$`,
  "iu",
);

/** What may stand between two members of one list. */
const JOINING =
  /^(?:\s*(?:[,/&+]|\b(?:and|or|nor|vs|versus|against|et|und|y|e)\b\.?))+\s*(?:(?:in|en|the)\s+)*$|^\s+$/i;

/** "Brazil excluded", "leaving Sweden out". */
const EXCLUDED = /^\s+(?:excluded|excepted|left out|aside|out(?=\s*(?:$|[,.?])))/i;

export function continuesList(text: string, previous: { end: number } | undefined, start: number): boolean {
  return previous !== undefined && JOINING.test(text.slice(previous.end, start));
}

/** Marks the mentions that follow an excluding word, and the rest of their list. */
export function markExcluded<Found extends { start: number; end: number }>(
  text: string,
  found: readonly Found[],
): (Found & { excluded: boolean })[] {
  let excluded = false;
  return found.map((mention, position) => {
    const carriedOn = excluded && continuesList(text, found[position - 1], mention.start);
    const leadIn = text.slice(mention.start).match(/^since /i)?.[0] ?? "";
    const before = text.slice(Math.max(0, mention.start - 60), mention.start) + leadIn;
    const after = text.slice(mention.end);
    // In "non-EU European countries" the second name is what the first is taken from.
    const narrows = /^\s+$/.test(text.slice(found[position - 1]?.end, mention.start));
    excluded = (carriedOn && !narrows) || EXCLUDING.test(before) || EXCLUDED.test(after);
    return { ...mention, excluded };
  });
}

const LEAD_IN =
  /(?:\b(?:in|across|within|throughout|during|over|for|from|between|the|and|or|vs\.?|versus|except|excluding|but|not|outside|living|based)\s+|,\s*)*$/i;

/** The prompt without its mentions and the small words that led up to them. */
export function withoutMentions(text: string, mentions: readonly { start: number; end: number }[]): string {
  let rest = "";
  let position = 0;
  for (const { start, end } of mentions.toSorted((a, b) => a.start - b.start)) {
    rest += `${text.slice(position, start).replace(LEAD_IN, "")} `;
    position = Math.max(position, end);
  }
  return `${rest}${text.slice(position)}`
    .replace(/\s+/g, " ")
    .replace(/ (?=[,.?!])/g, "")
    .replace(/^[ ,]+|[ ,]+$/g, "");
}
