import { chooseBands } from "../choosing/bands.js";
import type { Choice } from "../choosing/choice.js";
import { wholeNumbersIn } from "../grounding/candidates.js";
import { conditionOf } from "../grounding/condition.js";
import { preference } from "../grounding/ground.js";
import type { Context, Reading } from "../part.js";
import { bandsOf } from "../questionnaire/bands.js";
import type { Profile } from "../questionnaire/profile.js";
import { questionnaireOf } from "../questionnaire/questionnaire.js";
import { lowOf, type Range } from "../wording/amounts.js";
import { type Token, textOf, tokensOf } from "../wording/tokens.js";
import { yearsIn } from "./age.js";
import { essenceOf } from "./names.js";
import { chooseSome } from "./parents.js";
import { STANDARD } from "./traits.js";

const HAVING = /^(?:(?:parents|famil(?:y|ies)|households?) )?(?:with |have |has )?(?<ages>.+?)(?: at home)?$/;
const CHILDREN = /\b(?:kids?|child|children)\b/g;
const ASKS_AGES =
  /(?=.*\b(?:kids?|child|children)\b).*\b(?:ages?|aged|how old)\b|(?=.*\b(?:household|home)\b).*\b(?:children|members|aged) (?:aged |under )?<? ?\d/;
const STAGES: [RegExp, Range][] = [
  [/^(?:bab(?:y|ies)|infants?)$/, { lt: 2 }],
  [/^(?:toddlers?|pre ?school(?:ers?)?|young|small)$/, { lt: 5 }],
  [/^school aged?$/, { gte: 5, lte: 17 }],
  [/^teen(?:s|age|agers?)?$/, { gte: 13, lte: 17 }],
  [/^(?:adult|grown up)$/, { gte: 18 }],
];

function choiceOn(profile: Profile, range: Range, loosely: boolean): Choice | undefined {
  const { question, tokens, options, amounts } = profile;
  if (amounts.length === 1 && wholeNumbersIn(amounts[0]!.range) === wholeNumbersIn(range))
    return chooseSome(profile, false);
  // Some child is under five just where the youngest is.
  const youngest = tokens.some(({ word }) => word === "youngest") && lowOf(range) <= 0;
  if (question.type === "number") return youngest ? { options, range } : undefined;
  const bands = bandsOf(options.filter(({ amount }) => amount));
  if (bands.size < 2 || !(youngest || question.type === "multi")) return undefined;
  const choice = chooseBands(bands, range);
  return loosely ? { options: choice.options } : choice;
}

/** "Parents of under-5s", "with teenagers", where a question asks how old the children are. */
export function readChildren(tokens: readonly Token[], context: Context): Reading[] {
  const text = textOf(essenceOf(tokens));
  if (!/^(?:parents|famil|household|with|have|has)/.test(text)) return [];
  const ages = text.match(HAVING)!.groups!.ages!;
  const said = ages.replace(CHILDREN, "").trim();
  const stage = STAGES.find(([words]) => words.test(said))?.[1];
  const theirs = said !== ages || text.startsWith("parents");
  const range =
    stage ?? (text === "parents" ? { gte: 0 } : theirs ? yearsIn(tokensOf(said.replace(/ 's/, "")))?.range : undefined);
  const ofParents =
    !text.startsWith("parents") || text === "parents" || tokens.some(({ word }) => word === "of" || word === "with");
  if (!range || !ofParents) return [];
  return questionnaireOf(context.dataset)
    .asking(ASKS_AGES)
    .flatMap((profile): Reading[] => {
      const choice = choiceOn(profile, range, stage !== undefined);
      if (!choice || !(choice.range ?? choice.options.length)) return [];
      const { question } = profile;
      const { approximation, obstacle } = choice;
      // Who is a parent at all, a plainer question may say.
      const score = (text === "parents" ? 0.75 : STANDARD) * preference(question, context);
      return [{ expression: conditionOf(context.dataset, question, choice), score, question, approximation, obstacle }];
    });
}
