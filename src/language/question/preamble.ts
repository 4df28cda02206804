const OWN_AUDIENCE =
  /^(?:(?:my|our) (?:\w+ )?(?:customers|clients|users|readers|audience|target|market) (?:are|is)|(?:i|we)\b[^.?!]* (?:persona|profile) (?:of|for)) (?:mostly |mainly )?([^.?!]+)[.!]\s+/i;
const SPEAKS_OF_SELF = /^((?:i|we|my|our)\b[^.?!]*)[.!]\s+(\S.*)$/is;
/** Up to what the asker deals in or writes about. */
const OWN_DOING =
  /^.*?\b(?:on|about|into|around) |^(?:i|we|(?:my|our) \w+)(?:['’](?:m|re)| am| are| is)?(?: \w+ to| thinking of)? \w+ (?:(?:for|at|in) )?(?:an? )?(?:new )?/i;
const BUSINESS = /\b(?:brand|company|business|start-?up|product|range|line|campaign|firm|agency)s?\b/gi;

/** In "I sell tea. Who should I target?", the first sentence asks nothing, but says what the second leaves unsaid. */
export function withoutPreamble(text: string): { question: string; background?: string } {
  const plain = text.replace(OWN_AUDIENCE, "among $1, ");
  const [, preamble, question] = plain.match(SPEAKS_OF_SELF) ?? [];
  if (!preamble || !question) return { question: plain };
  return { question, background: preamble.replace(OWN_DOING, "").replace(BUSINESS, " ").trim() };
}

const NEXT_QUESTION =
  /(?:\?\s+(?:and |also,? )?|,? and )(?=(?:how (?!about)|what (?!about)|which |why |where )\S+ \S)|,? and (?=(?:has|have|is|are|was|were|do|does|did) (?:that|this|it|they) )|\?\s+(?=(?:and )?(?:who|do|does|is|are|has|have) )/i;
const OPENS_QUESTION = /^(?:how|wh|do|is|are|has|have)/i;

/** Of two questions at once, the first is answered. */
export function firstQuestion(prompt: string): { first: string; next?: string } {
  const match = /["“]/.test(prompt) || !OPENS_QUESTION.test(prompt) ? null : NEXT_QUESTION.exec(prompt);
  const first = prompt.slice(0, match?.index);
  // "What and how often do they…" is one question.
  if (!match || first.split(" ").length < 3) return { first: prompt };
  return { first: `${first}?`, next: prompt.slice(match.index + match[0].length) };
}
