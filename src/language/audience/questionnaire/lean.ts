import type { Degree } from "../wording/lexicon.js";
import { isDegree, isHabit, isNegation, type Term } from "../wording/terms.js";
import { type Token, textOf } from "../wording/tokens.js";

/** A word with no degree, such as "agree", has the strength 1. */
export const STRENGTH: Record<Degree, number> = { slight: 0.4, moderate: 0.7, strong: 2, utmost: 3 };

const NEUTRAL =
  /^(?:neither|neutral|no (?:change|difference|opinion|effect|impact|preference)|(?:it )?depends|maybe|perhaps|possibly|could do|might(?: do|(?: ,)?(?: or)? might not|$)|fair$|(?:about )?average|about (?:the )?right|more or less$|ok$|mixed|middle(?:$| of)|medium|moderate$|so so|indifferent|would not care|not a moral (?:issue|question)|in between|part(?:ly)? \w+ (?:,|\/|and) (?:part(?:ly)? \w+|disagree)|equal(?:ly)? \w+ and )|\b(?:same(?: as .*)?|neither)$|\bneither .* nor\b/;
const YES = /^(?:yes|y|current$|true|have done|marked|mentioned|selected|checked|oui|si|sim|ja|da|tak)\b/;
const NO = /^(?:no|n|false|non|nao|nein|nee|nej|nie)(?:$| [,(:;-]| i )/;
const BESIDE_A_NORM =
  /^(?!not\b)(?:\w+ ){0,3}?(?:(above|more than)|below|less than) (?:the |my )?(?:average|normal|usual|expect\w+|standard|target)/;
const NEXT_CLAUSE = /^(?:but\b|[(;]|and (?:i|we)$)/;

/** Which way an answer's own words lean, where they do. */
export function leanOf(tokens: readonly Token[], all: readonly Term[]): number | undefined {
  const text = textOf(tokens);
  if (NEUTRAL.test(text) && !NO.test(text)) return 0;
  const degree = all.map(({ role }) => role).find(isDegree);
  const some = /\bsome$|^some of/.test(text) || all.some(({ pole, at }) => pole && tokens[at - 1]?.word === "some");
  const strength = degree ? STRENGTH[degree] : some ? STRENGTH.moderate : undefined;
  if (YES.test(text)) return strength ?? 1;
  if (NO.test(text))
    return all.some(({ role }) => role === "denial") || /\bat all\b/.test(text) ? -STRENGTH.utmost : -1;
  const beside = text.match(BESIDE_A_NORM);
  if (beside) return (beside[1] ? 1 : -1) * (strength ?? (/^(?:far|well) /.test(text) ? STRENGTH.strong : 1));

  // In "I smoke, but not every day" the first clause decides.
  const turn = tokens.findIndex((_, at) => NEXT_CLAUSE.test(textOf(tokens.slice(at, at + 2))));
  const terms = all.filter(({ at }) => turn < 1 || at < turn);
  const negation = terms.find(({ role, word }) => isNegation(role) && word !== "non");
  const quality = terms.find((term) => term.pole);
  const pole = quality?.pole;
  if (/^(?:not much|hardly|barely)\b/.test(text) && !terms.some(({ role }) => isHabit(role)))
    return -(pole?.sign ?? 1) * STRENGTH.moderate;
  if (negation) {
    // "Not very" is milder than "not", and "definitely not" is stronger.
    const softened = terms.some(({ role, at }) => isDegree(role) && at > negation.at);
    // "Approve not strongly" approves.
    if (
      softened &&
      pole &&
      quality.at < negation.at &&
      !terms.some(({ role, at }) => role === "content" && at > negation.at)
    )
      return pole.sign * STRENGTH.moderate;
    const flat = negation.role === "denial" || /\bat all\b/.test(text);
    return -(pole?.sign ?? 1) * (flat ? STRENGTH.utmost : softened ? STRENGTH.moderate : (strength ?? 1));
  }
  if (pole) return pole.sign * (strength ?? (pole.strong ? STRENGTH.utmost : 1));
  if (/^(?:most|all) of\b/.test(text)) return text.startsWith("all") ? STRENGTH.utmost : STRENGTH.strong;
  return strength ?? (terms.some(({ role }) => isHabit(role)) ? 1 : undefined);
}
