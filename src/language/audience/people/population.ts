import { questionsWithRole } from "../../../survey/lookup.js";
import type { Context, Reading } from "../part.js";
import { isPlural, type Token, textOf } from "../wording/tokens.js";
import {
  isAddressed,
  isAmongPeers,
  isHadByAll,
  isImplied,
  isPresupposed,
  isTheirRole,
  isUnitThroughout,
  NEARLY_ALL,
} from "./asked-so.js";
import { childsQuestions } from "./child.js";
import { isOfChildren, isOneOfTwoTitled, isTheirTrade, isTheProfession, isTitled, isTitledUnit } from "./named-so.js";
import { essenceOf } from "./names.js";
import { isOfPupils, isOfStudents } from "./school-year.js";

/** A dataset's name is surer than its questions; a question that says who is one beats either. */
const SCORE = { named: 0.9, addressed: 0.82, implied: 0.8, presupposed: 0.7 };
const CHILDREN = /^(?:school ?)?(?:kids|children|pupils|students)$/;
const OF_A_CHILD = /^(?:kids|children|parents|caregivers)$/;
const OF_TEENAGERS = /\b(?:teen\w*|adolescen\w+|(?:high|secondary)[ -]school|(?:9|1[0-2])th[ -]grade\w*)\b/i;
const SPOKEN_TO = {
  male: {
    title: /\b(?:men|males?|masculinity|fathers|dads)\b/i,
    question: /\b(?:be|being|as) a (?:\w+ )?(?:man|father|dad)\b|\bmasculine\b|\byour wife\b(?! ?(?:or|\/))/i,
  },
  female: {
    title: /\b(?:women|females?|matern\w+|mothers|mums|moms)\b/i,
    question:
      /\b(?:be|being|as) a (?:\w+ )?(?:woman|mother|mum)\b|\byour (?:husband\b(?! ?(?:or|\/) ?wife)|pregnancy|periods?)|\b(?:you (?:\w+ ){0,2}|currently )(?:pregnant|birth)\b|\b(?:you|r) (?:ever )?breastfe|\bchildren ever born\b|^(?:\w+: )?maternal age\b|\bduring (?:this |your )?preg|\bhusband\b(?!.*\bwife)/i,
  },
};

function evidenceOf(
  nouns: readonly Token[],
  rivals: readonly Reading[],
  context: Context,
): keyof typeof SCORE | undefined {
  if (isOneOfTwoTitled(nouns, context)) return undefined;
  if (isTitled(nouns, context) || (CHILDREN.test(textOf(nouns)) && (isOfChildren(context) || isOfPupils(context))))
    return "named";
  if (isTheProfession(nouns, context) || isTheirTrade(nouns, context)) return "named";
  if (OF_A_CHILD.test(textOf(nouns)) && childsQuestions(context.dataset).some((own) => context.reach(own) > NEARLY_ALL))
    return "implied";
  if (/^(?:students|learners)$/.test(textOf(nouns)) && isOfStudents(context)) return "named";
  if (isAddressed(nouns, context) || isAmongPeers(nouns, context) || isTheirRole(nouns, context)) return "addressed";
  if (isTitledUnit(nouns, context)) return "implied";
  if (isImplied(nouns, context) || isUnitThroughout(nouns, context) || isHadByAll(nouns, context)) return "implied";
  return isPresupposed(nouns, rivals, context) ? "presupposed" : undefined;
}

function everyoneAs(nouns: readonly Token[], score: number): Reading {
  const sentence = `“${textOf(nouns)}” is taken to mean everyone in this survey.`;
  return { expression: null, score, approximation: { brief: "", sentence } };
}

/** A survey that asks nobody's gender, and speaks to all as men, is one of men. */
export function readSoleGender(
  noun: Token,
  gender: keyof typeof SPOKEN_TO,
  { dataset, reach }: Context,
): Reading | undefined {
  const signs = ({ title, question }: (typeof SPOKEN_TO)[typeof gender]): number =>
    dataset.questions.filter((own) => reach(own) > NEARLY_ALL && question.test(own.label)).length +
    Number(title.test(dataset.name));
  const [own, other] = gender === "male" ? [SPOKEN_TO.male, SPOKEN_TO.female] : [SPOKEN_TO.female, SPOKEN_TO.male];
  return signs(own) > 1 && !signs(other) ? everyoneAs([noun], SCORE.named) : undefined;
}

/** Where a survey of secondary pupils has no exact ages, all are teenagers. */
export function readTeenagers(tokens: readonly Token[], context: Context): Reading[] | undefined {
  const nouns = essenceOf(tokens);
  if (!/^teen(?:ager)?s$/.test(textOf(nouns)) || questionsWithRole(context.dataset, "age").length) return undefined;
  return OF_TEENAGERS.test(context.dataset.name) ? [everyoneAs(nouns, SCORE.named)] : undefined;
}

/** The "students" of a student survey are everyone in it. `rivals` are the word's other readings. */
export function readPopulation(tokens: readonly Token[], rivals: readonly Reading[], context: Context): Reading[] {
  const essence = essenceOf(tokens);
  const noun = essence.at(-1);
  if (!noun || !isPlural(noun) || !essence.every(({ inHead }) => inHead)) return [];
  const evidence = evidenceOf(essence, rivals, context);
  if (!evidence) return [];
  // Among researchers, the answer "Research institute" does not say who is one.
  const loose = rivals.filter(
    ({ match }) =>
      match?.named && !match.choice.options.some(({ tokens }) => tokens.some(({ base }) => base === noun.base)),
  );
  return [everyoneAs(essence, Math.max(SCORE[evidence], ...loose.map(({ score }) => score)))];
}
