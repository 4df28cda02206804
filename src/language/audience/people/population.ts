import { questionsWithRole } from "../../../survey/lookup.js";
import { termsOf } from "../../words/terms.js";
import { kinOf, namesPeople } from "../meaning/word-kin.js";
import type { Context, Reading } from "../part.js";
import { type Profile, profileOf } from "../questionnaire/profile.js";
import { questionnaireOf } from "../questionnaire/questionnaire.js";
import { isPlural, type Token, textOf, tokenOf, tokensOf } from "../wording/tokens.js";
import { childsQuestions } from "./child.js";
import { essenceOf, names } from "./names.js";
import { isOfPupils, isOfStudents } from "./school-year.js";

/** A dataset's name is surer than its questions; a question that says who is one beats either. */
const SCORE = { named: 0.9, addressed: 0.82, implied: 0.8, presupposed: 0.7 };
const PERVASIVE = 0.25;
const CHILDREN = /^(?:school ?)?(?:kids|children|pupils|students)$/;
const OF_A_CHILD = /^(?:kids|children|parents|caregivers)$/;
const OF_SCHOOL_AGE =
  /\b(?:school[ -]?(?:aged?|children|pupils|students)|adolescents?|pupils?|grade \d\d?|\d+th[ -]graders?|\d+th[ -]grade)\b/i;
const OF_TEENAGERS = /\b(?:teen\w*|adolescen\w+|(?:high|secondary)[ -]school|(?:9|1[0-2])th[ -]grade\w*)\b/i;
const RIVAL = 0.45;
const SPOKEN_TO = {
  male: {
    title: /\b(?:men|males?|masculinity|fathers|dads)\b/i,
    question: /\b(?:be|being|as) a (?:\w+ )?(?:man|father|dad)\b|\bmasculine\b|\byour wife\b(?! ?(?:or|\/))/i,
  },
  female: {
    title: /\b(?:women|females?|matern\w+|mothers|mums|moms)\b/i,
    question:
      /\b(?:be|being|as) a (?:\w+ )?(?:woman|mother|mum)\b|\byour (?:husband\b(?! ?(?:or|\/) ?wife)|pregnancy|periods?)|\b(?:you (?:\w+ ){0,2}|currently )(?:pregnant|birth)\b|\b(?:you|r) (?:ever )?breastfe|\bchildren ever born\b|\bhusband\b(?!.*\bwife)/i,
  },
};
const ADULT = 19;
const SHORT_LABEL = 6;
const NEARLY_ALL = 0.9;
const OWN_TRAIT = /\b(?:age|how old are you|gender|sex)\b/;
const PROFESSION = /(\p{L}+) (?:profession|professionals|workforce|practitioners)\b/u;
const AT_WORK = /^(?:workers|employees|professionals|practitioners)$/;
const IN_THE_ROLE =
  /(?:^|\b(?:you|me|work|worked|working|qualify|(?:your|my) (?:\w+ )?(?:job|role|career|life|experience|time)) )as an?(?: \w+)?$/;
const IMAGINED =
  /\b(?:would|if|ever|consider\w*|imagine|interested|whether|did you work|have you worked|do you work)\b/i;

/** Where respondents answer for "your farm", the survey may be one of farms, and the word is its own cue. */
function cuesOfUnit([noun, ...more]: readonly Token[], { dataset, reach }: Context): string[] | undefined {
  if (more.length || namesPeople(noun!.word)) return undefined;
  const theirs = questionnaireOf(dataset)
    .holding(noun!.stem)
    .some(
      ({ tokens, question }) =>
        tokens.some(({ base }, at) => base === noun!.base && tokens[at - 1]?.word === "your") &&
        reach(question) > NEARLY_ALL,
    );
  return theirs ? [noun!.stem] : undefined;
}

function isImplied(nouns: readonly Token[], context: Context): boolean {
  const cues = names().populations.whole(nouns) ?? cuesOfUnit(nouns, context);
  if (!cues) return false;
  const { questions, holding } = questionnaireOf(context.dataset);
  const cued = [...new Set(cues.flatMap((cue) => holding(cue)))].filter(({ tokens }) =>
    tokens.some(({ stem }) => cues.includes(stem)),
  );
  return cued.length > 2 && cued.length >= PERVASIVE * questions.length;
}

/** Where all are asked again and again about "your landlord", all are tenants. */
function isHadByAll(nouns: readonly Token[], { dataset, reach }: Context): boolean {
  const things = names().having.whole(nouns) ?? [];
  const isTheirs = ({ tokens, question }: Profile): boolean =>
    reach(question) > NEARLY_ALL &&
    !IMAGINED.test(question.label) &&
    tokens.some(
      ({ stem }, at) =>
        things.includes(stem) && /\b(?:your|my)(?: current| main| last)?$/.test(textOf(tokens.slice(0, at))),
    );
  return [...new Set(things.flatMap(questionnaireOf(dataset).holding))].filter(isTheirs).length > 2;
}

/** Where all are at work, a survey of "journalism" is one of journalists. */
function isTheirTrade([noun, ...more]: readonly Token[], context: Context): boolean {
  const root = noun!.word.match(/^(.{5,}?)(?:ists|ees|ers|ians|ors)$/)?.[1];
  const titled =
    root &&
    !more.length &&
    tokensOf(context.dataset.name).some(({ word }) => word.startsWith(root) && /(?:ism|ing|y|ics)$/.test(word));
  return Boolean(titled) && isHadByAll(tokensOf("workers"), context);
}

/** Whether the survey's questions on age and gender all call whoever answers by the noun: "Age of farmer". */
function isAddressed([noun, ...more]: readonly Token[], { dataset, reach }: Context): boolean {
  if (more.length || !namesPeople(noun!.word)) return false;
  const asking = questionnaireOf(dataset)
    .asking(OWN_TRAIT)
    .filter(({ tokens }) => tokens.length <= SHORT_LABEL);
  const callsThem = ({ question, tokens, otherPeople }: Profile): boolean => {
    const rest = tokens.filter(({ word }) => !/^(?:of|the|'s|group)$/.test(word));
    const called = rest.length === 2 && rest.some(({ base }) => base === noun!.base);
    return called && !otherPeople.length && reach(question) > NEARLY_ALL;
  };
  // A plain "Age" beside it shows that the noun is someone else.
  return asking.length > 0 && asking.every(callsThem);
}

/** Where all are asked about their work "as a vet", all are vets. */
function isTheirRole(nouns: readonly Token[], { dataset, reach }: Context): boolean {
  const said = nouns.map(({ base }) => base).join(" ");
  const callsThem = ({ tokens, question }: Profile): boolean =>
    reach(question) > NEARLY_ALL &&
    !IMAGINED.test(question.label) &&
    tokens.some((_, at) => {
      const own = tokens.slice(at, at + nouns.length).map(({ base }) => base);
      return own.join(" ") === said && IN_THE_ROLE.test(textOf(tokens.slice(0, at)));
    });
  return questionnaireOf(dataset).holding(nouns.at(-1)!.stem).filter(callsThem).length > 1;
}

/** In a survey of "the veterinary profession", all are vets, and all are workers. */
function isTheProfession([noun, ...more]: readonly Token[], { dataset }: Context): boolean {
  const [, field] = dataset.name.toLowerCase().match(PROFESSION) ?? [];
  if (!field || more.length) return false;
  const root = noun!.word.replace(/(?:ers|ists|ians|es|s)$/, "");
  return (
    AT_WORK.test(noun!.word) || (namesPeople(noun!.word) && (field.startsWith(root) || kinOf(noun!.word).has(field)))
  );
}

/** A "Staff survey" is one of employees too. */
function isTitled(nouns: readonly Token[], { dataset }: Context): boolean {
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

/** In a survey of "knitters and weavers", not all are knitters. */
function isOneOfTwoTitled([noun, ...more]: readonly Token[], { dataset }: Context): boolean {
  const title = tokensOf(dataset.name);
  const at = title.findIndex(({ word }) => word === noun!.word);
  const hasPeer = (way: number): boolean =>
    title[at + way]?.word === "and" && /(?:ers|ors|ists)$/.test(title[at + 2 * way]?.word ?? "");
  return !more.length && at >= 0 && [-1, 1].some(hasPeer);
}

function isOfChildren({ dataset }: Context): boolean {
  if (OF_SCHOOL_AGE.test(dataset.name)) return true;
  const ages = questionsWithRole(dataset, "age").flatMap(({ answers }) => answers.flatMap(({ band }) => band ?? []));
  return ages.length > 0 && ages.every(({ min = 0, max = min }) => min <= ADULT && max <= ADULT);
}

/** Where all are asked about "your visit" again and again, all are visitors, as all are children where it is "Child's age". */
function isUnitThroughout([noun, ...more]: readonly Token[], { dataset, reach }: Context): boolean {
  if (more.length || !namesPeople(noun!.word)) return false;
  const deed = tokenOf(noun!.word.replace(/[eo]rs$/, "")).stem;
  const isOfAll = ({ tokens, question }: Profile): boolean =>
    reach(question) > NEARLY_ALL &&
    tokens.some(({ stem, base }, at) =>
      at
        ? stem === deed && stem !== noun!.stem && /\b(?:your|this)(?: \w+)?$/.test(textOf(tokens.slice(0, at)))
        : base === noun!.base,
    );
  const { holding } = questionnaireOf(dataset);
  const ownAge = questionsWithRole(dataset, "age").length > 0;
  return [...new Set([...holding(deed), ...(ownAge ? [] : holding(noun!.stem))])].filter(isOfAll).length > 2;
}

/** Where all are asked what and how they play, and none whether they do, all are players. */
function isPresupposed(
  [noun, ...more]: readonly Token[],
  rivals: readonly Reading[],
  { dataset, reach }: Context,
): boolean {
  const root = noun!.word.match(/^(.{3,})[eo]rs$/)?.[1];
  if (!root || more.length) return false;
  const plainer = names().paraphrases.whole([noun!]) ?? [];
  const verbs = [root, `${root}e`, ...plainer].flatMap((words) => termsOf(words).slice(0, 1));
  const profiles = [...new Set(verbs.flatMap((verb) => questionnaireOf(dataset).holding(verb)))];
  const asksHow = ({ tokens, question }: Profile): boolean =>
    reach(question) > NEARLY_ALL &&
    /\b(?:what|which|how|why)\b/.test(textOf(tokens)) &&
    tokens.some(
      ({ stem }, at) =>
        verbs.includes(stem) && tokens.slice(Math.max(0, at - 2), at).some(({ word }) => word === "you"),
    );
  const mayDeny = ({ question, score }: Reading): boolean =>
    question !== undefined && score > RIVAL && profileOf(dataset, question).options.some(({ lean = 0 }) => lean < 0);
  return profiles.filter(asksHow).length > 1 && !rivals.some(mayDeny);
}

/** Where all are asked about "other farmers", or whether they are a "Full-time student" or a "Part-time student". */
function isAmongPeers([noun, ...more]: readonly Token[], { dataset, reach }: Context): boolean {
  if (more.length || !namesPeople(noun!.word)) return false;
  const isOfPeers = ({ tokens, options }: Profile): boolean =>
    (new RegExp(`(?:(?:^|: |- |\\bwith |\\bto )other|\\bfellow) ${noun!.word}(?: \\?)?$`).test(textOf(tokens)) &&
      tokens.every(({ word }) => word !== "or" && word !== "and")) ||
    (options.length > 1 &&
      options.every(
        ({ tokens: own, lean = 0 }) => own.at(-1)!.base === noun!.base && lean >= 0 && own[0]!.word !== "non",
      ));
  return questionnaireOf(dataset)
    .holding(noun!.stem)
    .some((profile) => reach(profile.question) > NEARLY_ALL && isOfPeers(profile));
}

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
