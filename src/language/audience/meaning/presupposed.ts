import { findQuestion } from "../../../survey/lookup.js";
import { align, isMeaningful } from "../grounding/align.js";
import { claimsOf } from "../grounding/claim.js";
import { withForms } from "../grounding/forms.js";
import type { Context, Part, Reading } from "../part.js";
import { essenceOf } from "../people/names.js";
import { profileOf } from "../questionnaire/profile.js";
import { ACCEPTED } from "../scoring/score.js";
import { isConjunction, isPersonNoun } from "../structure/head.js";
import { paraphrasesOf } from "../structure/paraphrases.js";
import { type Parse, readingOf } from "../structure/parse.js";
import { glossesIn } from "../wording/glossary.js";
import { isPlural, type Token, tokensOf, typedText } from "../wording/tokens.js";

/** A survey of one profession need not say so anywhere. */
export function isLoneNoun({ tokens }: Part): boolean {
  const [noun, ...more] = essenceOf(tokens);
  return !more.length && noun?.inHead === true && noun.typed !== "" && isPlural(noun) && isPersonNoun(noun);
}

/** Whether some answers are of a deed that the words name: nobody waits to vote who does not vote. */
function speaksOf({ match, question }: Reading, words: readonly Token[], { dataset }: Context): boolean {
  if (!match || !question) return false;
  const { profile, choice } = match;
  const filter = question.routedFrom && findQuestion(dataset, question.routedFrom.question);
  const affirms =
    !choice.not && !match.claim.negated && choice.options.every(({ lean = 0, never }) => lean >= 0 && !never);
  const claim = withForms(claimsOf(words)[0]!);
  const filtered = filter && !choice.lacking ? [profileOf(dataset, filter)] : [];
  const asking = [...(affirms && !profile.opinion ? [profile] : []), ...filtered];
  return (
    !claim.negated &&
    asking.some((own) => {
      const terms = align(claim, own).terms.filter(isMeaningful);
      return terms.length > 0 && terms.every(({ inLabel }) => inLabel?.terms.some(({ negated }) => !negated));
    })
  );
}

/** A noun that no question identifies adds nothing, where another condition is true only of such people. */
export function withoutPresupposed(parse: Parse, tokens: readonly Token[], context: Context): Parse {
  const [noun, ...more] = parse.parts.filter((part) => !readingOf(part));
  // Beside an "or", it may be a group of its own.
  if (!noun || more.length || !isLoneNoun(noun) || tokens.some(isConjunction)) return parse;
  const words = essenceOf(noun.tokens);
  const wordings = [
    words,
    ...paraphrasesOf(words).map(({ tokens }) => tokens),
    ...glossesIn(words).map(({ meaning }) => tokensOf(meaning)),
  ];
  const others = parse.parts.flatMap((part) => (part.list ? [] : (readingOf(part) ?? [])));
  const { question } = others.find((other) => wordings.some((own) => speaksOf(other, own, context))) ?? {};
  if (!question) return parse;
  const sentence = `All who gave such an answer to “${question.label}” are taken to be “${typedText(words)}”.`;
  const readings = [{ expression: null, score: ACCEPTED, approximation: { brief: "", sentence } }];
  return { ...parse, parts: parse.parts.map((part) => (part === noun ? { ...noun, readings } : part)) };
}
