import { questionsWithRole } from "../../../survey/lookup.js";
import { kinOf, namesPeople } from "../meaning/word-kin.js";
import type { Context } from "../part.js";
import { questionnaireOf } from "../questionnaire/questionnaire.js";
import { type Token, tokensOf } from "../wording/tokens.js";
import { isHadByAll } from "./asked-so.js";
import { names } from "./names.js";

// What a survey's name shows of who all its respondents are.

const OF_SCHOOL_AGE =
  /\b(?:school[ -]?(?:aged?|children|pupils|students)|adolescents?|pupils?|grade \d\d?|\d+th[ -]graders?|\d+th[ -]grade)\b/i;
const A_STUDY = /^(?:survey|census|panel|study)$/;
const OFTEN = 0.1;
const ADULT = 19;
const PROFESSION = /(\p{L}+) (?:profession|professionals|workforce|practitioners)\b/u;
const AT_WORK = /^(?:workers|employees|professionals|practitioners)$/;

/** Where all are at work, a survey of "journalism" is one of journalists. */
export function isTheirTrade([noun, ...more]: readonly Token[], context: Context): boolean {
  const root = noun!.word.match(/^(.{5,}?)(?:ists|ees|ers|ians|ors)$/)?.[1];
  const titled =
    root &&
    !more.length &&
    tokensOf(context.dataset.name).some(({ word }) => word.startsWith(root) && /(?:ism|ing|y|ics)$/.test(word));
  return Boolean(titled) && isHadByAll(tokensOf("workers"), context);
}

/** In a survey of "the veterinary profession", all are vets, and all are workers. */
export function isTheProfession([noun, ...more]: readonly Token[], { dataset }: Context): boolean {
  const [, field] = dataset.name.toLowerCase().match(PROFESSION) ?? [];
  if (!field || more.length) return false;
  const root = noun!.word.replace(/(?:ers|ists|ians|es|s)$/, "");
  return (
    AT_WORK.test(noun!.word) || (namesPeople(noun!.word) && (field.startsWith(root) || kinOf(noun!.word).has(field)))
  );
}

/** A "Staff survey" is one of employees too. */
export function isTitled(nouns: readonly Token[], { dataset }: Context): boolean {
  // A survey of volunteering is not one of volunteers.
  const title = tokensOf(dataset.name).filter(({ word }) => !word.endsWith("ing") || word === nouns[0]!.word);
  const isInTitle = ({ stem, base }: Token): boolean =>
    title.some((own) => own.stem === stem || (base.length > 4 && own.base.endsWith(base)));
  if (nouns.every(isInTitle) && namesPeople(nouns.at(-1)!.word)) return true;
  const cues = names().populations.whole(nouns);
  return names()
    .populations.all(title)
    .some(({ meaning }) => meaning === cues);
}

/** A "Farm survey" that often speaks of the farm, and asks nobody's age or gender, is one of farms. */
export function isTitledUnit([noun, ...more]: readonly Token[], { dataset }: Context): boolean {
  const titled = tokensOf(dataset.name).some(
    ({ base }, at, title) => base === noun!.base && A_STUDY.test(title[at + 1]?.word ?? ""),
  );
  if (more.length || !titled || dataset.questions.some(({ role }) => role === "age" || role === "gender")) return false;
  return questionnaireOf(dataset).holding(noun!.stem).length > OFTEN * dataset.questions.length;
}

/** In a survey of "knitters and weavers", not all are knitters. */
export function isOneOfTwoTitled([noun, ...more]: readonly Token[], { dataset }: Context): boolean {
  const title = tokensOf(dataset.name);
  const at = title.findIndex(({ word }) => word === noun!.word);
  const hasPeer = (way: number): boolean =>
    title[at + way]?.word === "and" && /(?:ers|ors|ists)$/.test(title[at + 2 * way]?.word ?? "");
  return !more.length && at >= 0 && [-1, 1].some(hasPeer);
}

export function isOfChildren({ dataset }: Context): boolean {
  if (OF_SCHOOL_AGE.test(dataset.name)) return true;
  const ages = questionsWithRole(dataset, "age").flatMap(({ answers }) => answers.flatMap(({ band }) => band ?? []));
  return ages.length > 0 && ages.every(({ min = 0, max = min }) => min <= ADULT && max <= ADULT);
}
