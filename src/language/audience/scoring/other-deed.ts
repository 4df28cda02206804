import { isMeaningful } from "../grounding/align.js";
import { textOf } from "../wording/tokens.js";
import { judges, type Match } from "./match.js";

const HEARING = /^(?:news|information|read|hear|talk|discuss)$/;
const COMPANY = /\b(?:travel|visit|trip) party\b|\bcompanions?\b|\bwho (?:do|did) you (?!.*\bliv).* with \?$/;

/** Those who support "voting by mail" have not all "voted by mail". */
function takesStandForDeed(match: Match): boolean {
  const { claim, profile, terms } = match;
  const answers = profile.options.map(({ tokens }) => textOf(tokens)).join(" ");
  const deed = terms.find((aligned) => isMeaningful(aligned) && !claim.tokens[aligned.term.at]!.inHead);
  return /\boppose\b/.test(answers) && !judges(match) && Boolean(deed?.inLabel && deed.term.word.endsWith("ed"));
}

/** Those who get news about crime are not its victims. */
function takesTalkForEvent({ claim, profile: { tokens }, matched }: Match): boolean {
  const about = tokens.findIndex(({ word }, at) => word === "about" && HEARING.test(tokens[at - 1]?.word ?? ""));
  const befell = claim.tokens.some(({ word }) => /^(?:victims?|survivors?|sufferers?|experienced)$/.test(word));
  return about > 0 && befell && [...matched].every(({ at }) => at >= about);
}

/** What people "pay" is not their pay. */
function takesIncomeForOutlay({ claim, profile: { tokens } }: Match): boolean {
  const label = textOf(tokens);
  const pays = /(?:^|\b(?:who|and|but|not) )pay(?:s|ing)? /.test(textOf(claim.tokens.filter(({ inHead }) => !inHead)));
  return pays && /\b(?:income|earn\w*|salary|wages?)\b/.test(label) && !/\b(?:pay|spen|tax|cost|rent)/.test(label);
}

/** Those who travel with children are not all who have some. */
function takesCompanyForFamily({ claim, profile: { tokens }, matched }: Match): boolean {
  const has = /\bparents\b|\b(?:have|has|with) (?:children|kids)\b/.test(textOf(claim.tokens));
  return has && !matched.size && COMPANY.test(textOf(tokens));
}

/** Whether a question has the claim's subject, but asks about something else that people do with it. */
export function isOfOtherDeed(match: Match): boolean {
  return [takesStandForDeed, takesTalkForEvent, takesIncomeForOutlay, takesCompanyForFamily].some((test) =>
    test(match),
  );
}
