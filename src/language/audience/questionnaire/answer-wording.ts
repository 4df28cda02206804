import { oncePer } from "../../../survey/once-per.js";
import type { Answer, Question } from "../../../survey/question.js";
import { DIVISIONS } from "../../scope/divisions.js";
import { termsOf } from "../../words/terms.js";
import { lexicon } from "../wording/lexicon.js";
import { tokensOf } from "../wording/tokens.js";
import { UNIT } from "../wording/units.js";

/** "Like me" and "Describes me well" only agree. */
const TRUE_OF_ME = /\b(?:like|describes?|appl(?:y|ies) to) me( \w+ly| very)?(?: well)?(?= at all$|$)/i;
const OF_A_STATEMENT = /\b(in|un|a)?(?:accurate|characteristic|typical|correct)(?: of me)?\b/i;
const HOW_WELL_IT_DESCRIBES = /\b(?:statements?|phrases?|following)\b.{0,20}(?<!best) describes?\b/i;
const PREFIXED = /(?<!nor |neither )\b(un|in|im|ir|il|dis)([a-z]{4,})$/i;
const ONESELF = /^(?:you|i do|me|myself|self|resp(?:ondent)?)$/im;
const OWN_CODE = /^(?:-?\d+(?: ?[-–=:] |[.)] |=|[.:](?=\p{L})|:(?=[<>$£€]))|[([]\d+[)\]] ?)(?=\S)/u;
const TRAILING_CODE = /: ?\(-?\d+\)$/;
const BARE_CODE = /^-?\d\d? (?=\S)/;
const COUNTED = new RegExp(`^(?:[-–+]|(?:or|to|and|plus|stars?|person|people|child|children|${UNIT})\\b)`, "i");
const DAYS = /^\d(?: ?(?:-|–|to|or) ?\d)? days?$/im;
const ONCE_IN = /^once in the (?:past|last) /i;
/** Amounts, in answer to "How often?". */
const AS_FREQUENCY = new Map(
  Object.entries({ "a great deal": "Very often", "a lot": "Often", some: "Sometimes", "a little": "Rarely" }),
);
const FRACTION = /(?<![\d/]|\d )([13])\/([24])(?= ?(?:to|-|mile|hour|acre|km))/;
const TWO_STATEMENTS = /^(?:.*:)?(.+?) (?:vs\.?|versus) (.+)$/i;

/** Where a label sets two statements against each other and the answers call them 1 and 2, the statements. */
export const statementsOf = oncePer((question: Question): [string, string] | undefined => {
  const [, first, second] = question.label.match(TWO_STATEMENTS) ?? [];
  if (!first || !second) return undefined;
  return question.answers.some(({ label }) => /\p{L} [2B]$/u.test(label)) ? [first, second] : undefined;
});

function spelledOut(label: string, statements: [string, string] | undefined): string {
  if (!statements) return label;
  return label.replace(/(?<=\p{L} )[12AB]$/u, (name) => `: ${statements[/[1A]/.test(name) ? 0 : 1]}`);
}

/** The words that a question gives to a bare point of its scale: "1 being hardest", "(5 = very poor)". */
function anchorOf(question: Question, { label }: Answer): string | undefined {
  if (!/^\d+$/.test(label) || question.ranking || !question.wording.includes(label)) return undefined;
  const anchor = new RegExp(
    `\\b${label} ?(?:=|being|is|means|meaning|indicates|represents|:|\\() ?["“']?(\\p{L}[\\p{L} '’]*?)(?= and \\d| to \\d|["”,;.)?]| \\d|$)`,
    "iu",
  );
  return question.wording.match(anchor)?.[1];
}

/** "Inconvenient" is "not convenient", where that is another point of the scale. */
function unprefixed(label: string, { answers }: Question): string {
  const [, prefix, rest = ""] = label.match(PREFIXED) ?? [];
  const opposed = prefix && answers.some((known) => known.label.toLowerCase().split(" ").includes(rest.toLowerCase()));
  return opposed && !lexicon().poles.whole(tokensOf(prefix + rest)) ? label.replace(PREFIXED, "not $2") : label;
}

/** Codebooks put its code beside each label: "1 - Yes", "YES:(1)". In "1 - 3 days" a number follows, as it does in all its neighbours. */
const codeShown = oncePer(({ answers }: Question): RegExp | undefined => {
  const labels = answers.filter(({ dontKnow }) => !dontKnow).map(({ label }) => label);
  const restOf = (code: RegExp): string[] =>
    labels.every((label) => code.test(label)) ? labels.map((label) => label.replace(code, "")) : [];
  if (restOf(OWN_CODE).some((rest) => /^(?:\p{L}|[<>]=?[$£€])/u.test(rest))) return OWN_CODE;
  if (restOf(TRAILING_CODE).length) return TRAILING_CODE;
  // With only a space after it, a number is a code where nothing is counted: no two labels go on alike.
  const rests = restOf(BARE_CODE);
  const apart = new Set(rests.map((rest) => termsOf(rest).join() || rest)).size === labels.length;
  return apart && rests.some((rest) => /^\p{Lu}/u.test(rest)) && !rests.some((rest) => COUNTED.test(rest))
    ? BARE_CODE
    : undefined;
});

const uncoded = (question: Question, { label }: Answer): string => label.replace(codeShown(question) ?? "", "");

/** A line for each answer. */
const allLabelsOf = oncePer((question: Question) =>
  question.answers.map((answer) => uncoded(question, answer)).join("\n"),
);

const setsSelfAgainstOthers = oncePer(
  (question: Question) =>
    ONESELF.test(allLabelsOf(question)) &&
    /^(?:both|someone else)\b/im.test(allLabelsOf(question)) &&
    !/\bwho\b/i.test(question.label),
);

const FEWEST_STATES = 4;

/** The names of a country's states by their abbreviations, where most of the answers are these. */
const statesOf = oncePer(({ answers }: Question): Map<string, string> | undefined => {
  const short = answers.flatMap(({ label }) => (label.length <= 3 ? label.toUpperCase() : []));
  if (short.length < FEWEST_STATES) return undefined;
  const found = DIVISIONS.filter(({ abbreviation = "" }) => short.includes(abbreviation));
  const states = found
    .map(({ country }) => found.filter((other) => other.country === country))
    .find(({ length }) => length >= Math.max(FEWEST_STATES, 0.7 * answers.length));
  return states && new Map(states.map(({ abbreviation, name }) => [abbreviation!, name]));
});

/** An answer's label, with what only its question and its neighbours make clear. */
export function wordingOf(question: Question, answer: Answer): string {
  const label = uncoded(question, answer);
  const beside = (words: RegExp): boolean => words.test(allLabelsOf(question));
  if (/^(?:every ?day|daily)$/i.test(label) && beside(DAYS) && !beside(/\d\d|[7-9]|week|month/i)) return "7 days";
  if (question.answers.length === 2 && beside(/^applies$|^no to:/im))
    return /^(?:does not apply|no to:)/i.test(label) ? "No" : "Yes";
  const state = statesOf(question)?.get(label.toUpperCase());
  if (state) return `${state} (${label})`;
  if (/^(?:immediately|straight ?away|right away|at once)$/i.test(label) && beside(/\d min/i)) return "0 minutes";
  if (/\bhard\b/i.test(label) && beside(/^(?:\w+ )?easy$|^not \w* ?hard\b/im))
    return label.replace(/\bhard\b/i, "difficult");
  if (/^(?:\w+ )?for$/i.test(label) && beside(/against/i)) return label.replace(/for$/i, "in favour");
  if (setsSelfAgainstOthers(question))
    return ONESELF.test(label)
      ? "Yes"
      : /^(?:no|nobody|neither)\b/i.test(label)
        ? "No"
        : /^both/i.test(label)
          ? "Yes, both"
          : `Yes, someone else: ${label}`;
  if (/^(?:be )?(?:reduce|cut)/i.test(label) && beside(/increase/i)) return label.replace(/reduced?|cut/i, "decreased");
  const often = AS_FREQUENCY.get(label.toLowerCase());
  if (often && /\bhow (?:often|frequently)\b/i.test(question.label)) return often;
  if (ONCE_IN.test(label) && beside(/\b(?:once|times) (?:a|per) (?:week|month)/i))
    return label.replace(ONCE_IN, "Once every ");
  if (FRACTION.test(label))
    return label.replace(new RegExp(FRACTION, "g"), (_, over, under) => `${Number(over) / Number(under)}`);
  // Among frequencies, "3-5/week" counts times.
  if (/\d ?\/ ?[dwmy]/i.test(label) && beside(/times|rarely|\dx/i)) return label.replace(/(?<=\d) ?(?=\/)/, " times ");
  if (HOW_WELL_IT_DESCRIBES.test(question.label) && /\bwell\b/i.test(label)) return label.replace(/\bwell\b/i, "true");
  if (OF_A_STATEMENT.test(label) && !/accura|characteristic|typical|correct/i.test(question.label))
    return label.replace(OF_A_STATEMENT, (_, prefix?: string) => (prefix ? "untrue" : "true"));
  const plain = answer.score === undefined ? label : unprefixed(label, question);
  return anchorOf(question, answer) ?? spelledOut(plain, statementsOf(question)).replace(TRUE_OF_ME, "$1 true");
}

/** The wordings of its answers, where they are not the labels. */
export function rewordingsIn(question: Question): string[] {
  return question.answers
    .map((answer) => wordingOf(question, answer))
    .filter((text, at) => text !== question.answers[at]!.label);
}
