import { termsOf } from "../../../language/words/terms.js";
import { listed } from "../../../survey/text.js";
import { quoted, yesAndNo } from "../labels.js";
import { dangles, fromFirstPerson } from "./person.js";
import { eitherOf, type Said, verbPhrase } from "./rule.js";

const SELF_DESCRIPTION =
  /^(which|what)\b[^,]*\b(describes?|appl(y|ies) to|(is|are) true (of|for)) you(rself)?( best)?$/i;
/** The answer to such a question is a reason or a supposition, and not a plain fact about the speaker. */
const NOT_PLAIN_FACT = /\b(why|reasons?|because|if|when|would|imagine|suppose|agree|disagree|not|least)\b/i;

const FRAMING = /\b(often|usually|habits?|behaviou?r|status)\b/gi;

/** "I smoke daily". The question is named too, unless the answer holds all that the question is about. */
export function firstPersonAnswer({ question, asked, answers }: Said): string | undefined {
  const phrase = answers.length === 1 ? fromFirstPerson(answers[0]!.label) : undefined;
  if (!phrase || dangles(phrase)) return undefined;
  const topic = termsOf(asked.replace(FRAMING, ""));
  const said = termsOf(phrase);
  const onTopic = topic.length > 0 && !NOT_PLAIN_FACT.test(asked) && topic.every((term) => said.includes(term));
  return SELF_DESCRIPTION.test(asked) || onTopic ? phrase : `say that they ${phrase} (on ${quoted(question.label)})`;
}

/** "Do you own a car?", or "I own a car", with "Yes" or "No". */
export function yesOrNo({ question, asked, answers }: Said): string | undefined {
  const sides = yesAndNo(question);
  if (!sides || answers.length > 1 || answers[0]!.dontKnow) return undefined;
  const negative = answers[0] === sides.no;
  const [, helper, rest] = asked.match(/^(do|did|are|were|have|would|will|can|could) you (?!or\b|and\b)(.+)$/i) ?? [];
  if (!helper || !rest) {
    // A short label such as "Has children" is about the respondent; a question would have a subject and its mark.
    const had = question.label.match(/^has ((?:an? )?\p{Ll}+)$/iu)?.[1];
    const statement = negative ? undefined : had ? `have ${had}` : fromFirstPerson(asked);
    return statement && !dangles(statement) ? statement : undefined;
  }
  if (negative)
    return verbPhrase(helper, rest, true)?.replace(/^(\w+) not ever\b/, (_, verb) =>
      verb === "do" ? "never" : `${verb} never`,
    );
  // "Any" and "ever" belong to questions and denials.
  const stated = rest.replace(/^ever /, "").replace(/\bany of\b/, "at least one of");
  return /\b(any\w*|ever|at all)\b/.test(stated) ? undefined : verbPhrase(helper, stated);
}

const AGREEMENT = /^(?:(\w+ly|somewhat|tend to|rather) )?((?:dis)?agree)(?: (\w+ly|somewhat|a little))?$/i;
const STATEMENT_STEM = /\b(agree|statements?)\b/i;

function sideOf(label: string): string | undefined {
  return label.match(AGREEMENT)?.[2]?.toLowerCase();
}

/** "Agree" and "Strongly agree" together are plain agreement, provided that no other point is. */
export function agreement({ question, answers }: Said): string | undefined {
  const side = sideOf(answers[0]!.label);
  if (!side || answers.some(({ label }) => sideOf(label) !== side)) return undefined;
  const wholeSide = question.answers.filter(({ label }) => sideOf(label) === side).length === answers.length;
  // A lone "Agree" beside "Strongly agree" would be taken for both.
  if (!wholeSide && answers.length === 1 && answers[0]!.label.toLowerCase() === side) return undefined;
  const verb = wholeSide
    ? side
    : answers.length > 1
      ? listed(
          answers.map((answer) => eitherOf([answer])),
          "or",
        )
      : eitherOf(answers);
  const stem = question.grid ? question.label.replace(question.grid.item, "") : "";
  const statement = question.grid && STATEMENT_STEM.test(stem) ? question.grid.item : question.label;
  if (/\?|\bagree\b/i.test(statement)) return undefined;
  const own = fromFirstPerson(statement);
  return own ? `${verb} that they ${own}` : `${verb} with ${quoted(statement)}`;
}
