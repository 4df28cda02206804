const ENTITIES: Record<string, string> = { amp: "&", nbsp: " ", lt: "<", gt: ">", quot: '"', apos: "'", "#39": "'" };
const HTML_TAG = /<\/?(?:a|b|i|u|p|br|em|strong|span|div|font|img|li|ul|ol|sup|sub|h\d)(?:\s[^<>]*)?\/?>/gi;

/** An ellipsis that leads into an answer, whole or as a wrong encoding left it. */
const LEAD_IN = /^(?:‰Û_|â€¦|‚Ä¶|…|\.{3}|\uFFFD+)\s*/;

/** Form tools join a question and its option with a slash. */
const BEFORE_OPTION = /(?<=\p{L}\)?\?)\/(?=\S)/u;

const TO_THE_INTERVIEWER =
  "do not read|don't read|read out|read list|read options|show ?card|interviewer|probe|volunteered|vol\\b|spontaneous|spont\\b|" +
  "randomi[sz]e|rotate|single code|multi ?code|ask if|ask all|(?:please )?specify|write in|ne pas lire|no leer|nicht vorlesen";
const BRACKETED_INSTRUCTION = new RegExp(`\\s?[([{]\\s?(?:${TO_THE_INTERVIEWER})[^()[\\]{}]{0,120}[)\\]}]`, "gi");

/** Text without markup, stray spaces, garbled lead-ins or asides to the interviewer. */
export function tidy(text: string): string {
  const spaced = text.replace(/\s+/g, " ").trim();
  const tidied = spaced
    .replace(HTML_TAG, (tag) => (/^<\/?(?:br|p|div|li)\b/i.test(tag) ? " " : ""))
    .replace(/&(amp|nbsp|lt|gt|quot|apos|#39);/g, (_, name: string) => ENTITIES[name]!)
    .replace(LEAD_IN, "")
    .replace(BEFORE_OPTION, " ")
    .replace(BRACKETED_INSTRUCTION, "")
    .replace(/ +/g, " ")
    .trim();
  return tidied || spaced;
}

/** Equal for two spellings of one answer. Signs count, since "C" is not "C++", but a closing stop does not. */
export function spellingKey(text: string): string {
  return tidy(text)
    .normalize("NFC")
    .toLowerCase()
    .replace(/[’‘`´]/g, "'")
    .replace(/(?<=\p{L})[.!]$/u, "");
}
