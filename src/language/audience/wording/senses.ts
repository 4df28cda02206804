import { isStopWord } from "../../words/terms.js";
import { canBeVerb } from "../meaning/word-kin.js";
import { type Degree, type Habit, lexicon, type Pole } from "./lexicon.js";
import type { Token } from "./tokens.js";

export type Role =
  | "content"
  | "pole"
  | "relation"
  | "opining"
  | "quantifier"
  | "filler"
  | "anyone"
  | "negator"
  | "denial"
  | "formerly"
  | "neutral"
  | "unsure"
  | "upwards"
  | "downwards"
  | Degree
  | Habit;

/** The part that a phrase plays, and where it ends. */
export interface Sense {
  end: number;
  role: Role;
  pole?: Pole;
  relation?: string;
}

/** After any other word, "against" and "into" are no attitudes: "vaccinated against flu". */
const BEFORE_ATTITUDE =
  /^(?:are|is|am|be|not|people|those|women|men|n?or|and|who|\w+ly|somewhat|rather|quite|very|much)$/;

/** Words that look like a quality's and name a thing, each in brackets between its neighbours. */
const NO_QUALITY = new RegExp(
  [
    /\[(?:goods|valuables|interests|concerning|informs?|preparing|fines|fined)\]/,
    /\[content\](?! with)/,
    /\[interest\] (?:rate|free|only|pay)/,
    /(?:market|property|house|home|residence|resale|total) \[value\]/,
    /(?:personal|political|national|local|financial|money) \[matters\]/,
    /\[high\] (?:speed|street)|\[great\] (?:grand|britain)|\[well\] (?:being|water)|\[cold\] (?:drink|brew|call)/,
  ]
    .map(({ source }) => source)
    .join("|"),
);

/** Before these, "great" and "complete" are degrees. */
const GRADED =
  /^(?:difficult(?:y|ies)|trouble|concern|importance|interest|(?:[dm]is)?trust|confidence|faith|risk|(?:dis)?agreement)$/;

const COMPARATIVE = /^(?:better|worse|more|less|higher|lower|above|below)$/;

/** The role of a word whose neighbours show that it does not have its usual one. */
function roleInContext(tokens: readonly Token[], at: number): Role | undefined {
  const { word } = tokens[at]!;
  const [before, after] = [tokens[at - 1]?.word, tokens[at + 1]?.word ?? ""];
  if (/^(?:see|sees|seeing|views?|considers?)$/.test(word) && tokens.slice(at + 2).some((token) => token.word === "as"))
    return "opining";
  if (/^(?:great|complete|full|absolute)$/.test(word) && GRADED.test(after))
    return word === "great" ? "strong" : "utmost";
  if (/^(?:major|minor)$/.test(word) && after === "concern") return word === "major" ? "strong" : "moderate";
  if (word === "own" && tokens[at - 2]?.word === "on" && /^(?:their|my|your)$/.test(before!)) return "content";
  if (/^(?:little|lot|far)$/.test(word) && !at && COMPARATIVE.test(after))
    return word === "little" ? "slight" : "strong";
  if (word === "rather" && canBeVerb(after) && !lexicon().poles.at(tokens, at + 1).length) return "opining";
  if (word === "rather" && after === "than") return "filler";
  // They have the bases of "pleased" and "evening".
  if (word === "please" || word === "even") return "filler";
  if (NO_QUALITY.test(`${before} [${word}] ${after}`)) return "content";
  if (
    word === "outstanding" &&
    tokens.slice(at + 1, at + 4).some((token) => /^(?:loan|debt|balanc|mortgag|credit)/.test(token.word))
  )
    return "filler";
  // It is no degree in "Very strong" and "like it strong".
  if (word === "strong" && at === tokens.length - 1 && before !== "not") return "content";
  // In "GPU support is vital" it is a noun.
  const noun =
    word === "support" && before && !isStopWord(before) && !before.endsWith("ly") && /^(?:is|are|as|a)?$/.test(after);
  return noun ? "filler" : undefined;
}

/** The longest phrase with a part to play that starts at a token. */
export function senseAt(tokens: readonly Token[], at: number): Sense | undefined {
  if (/^(?:against|into)$/.test(tokens[at]!.word) && at > 0 && !BEFORE_ATTITUDE.test(tokens[at - 1]!.word))
    return undefined;
  // "Clear and up to date" runs on to nothing.
  if (tokens[at + 1]?.word === "up" && tokens[at + 2]?.word === "to" && tokens[at]!.word === "and") return undefined;
  const role = roleInContext(tokens, at);
  if (role) return { end: at + 1, role };
  const { markers, poles, relations, light } = lexicon();
  const senses: Sense[] = [
    ...markers.at(tokens, at).map(({ end, meaning }): Sense => ({ end, role: meaning })),
    ...poles.at(tokens, at).map(({ end, meaning }): Sense => ({ end, role: "pole", pole: meaning })),
    ...relations.at(tokens, at).map(({ end, meaning }): Sense => ({ end, role: "relation", relation: meaning })),
    ...light.at(tokens, at).map(({ end, meaning }): Sense => ({ end, role: meaning })),
  ];
  return senses.sort((a, b) => b.end - a.end)[0];
}
