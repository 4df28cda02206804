import { questionsWithRole } from "../../../survey/lookup.js";
import { termsOf } from "../../words/terms.js";
import { namesPeople } from "../meaning/word-kin.js";
import type { Context, Reading } from "../part.js";
import { type Profile, profileOf } from "../questionnaire/profile.js";
import { questionnaireOf } from "../questionnaire/questionnaire.js";
import { basesOf, type Token, textOf, tokenOf } from "../wording/tokens.js";
import { names } from "./names.js";

// What a survey's questions show of who all its respondents are.

const PERVASIVE = 0.25;
/** Questions on driving that only the drivers were asked do not make everyone a driver. */
const MOST = 0.8;
const RIVAL = 0.45;
const SHORT_LABEL = 6;
export const NEARLY_ALL = 0.9;
const OWN_TRAIT = /\b(?:age|how old are you|gender|sex)\b/;
const IN_THE_ROLE =
  /(?:^|\b(?:you|me|work|worked|working|qualify|(?:your|my) (?:\w+ )?(?:job|role|career|life|experience|time)) )as an?(?: \w+)?$/;
const TIME_IN_ROLE =
  /^(?:how long|(?:how many |number of )?years)(?: \w+){0,4} (?:as|been)(?: an?)?(?: \w+){1,3}(?: \?)?$/;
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

export function isImplied(nouns: readonly Token[], context: Context): boolean {
  const listed = names()
    .populations.at(nouns, 0)
    .flatMap(({ meaning, end }) => (end === nouns.length ? [meaning] : []));
  const cues = listed.length ? listed.flat() : cuesOfUnit(nouns, context);
  if (!cues) return false;
  const { questions, holding } = questionnaireOf(context.dataset);
  const cued = [...new Set(cues.flatMap((cue) => holding(cue)))].filter(({ tokens }) =>
    tokens.some(({ stem }) => cues.includes(stem)),
  );
  const ofMost = cued.filter(({ question }) => context.reach(question) > MOST);
  return cued.length > 2 && cued.length >= PERVASIVE * questions.length && 2 * ofMost.length >= cued.length;
}

/** Where all are asked again and again about "your landlord", all are tenants. */
export function isHadByAll(nouns: readonly Token[], { dataset, reach }: Context): boolean {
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

/** Whether the survey's questions on age and gender all call whoever answers by the noun: "Age of farmer". */
export function isAddressed([noun, ...more]: readonly Token[], { dataset, reach }: Context): boolean {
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
export function isTheirRole(nouns: readonly Token[], { dataset, reach }: Context): boolean {
  const said = basesOf(nouns);
  const callsThem = ({ tokens, question }: Profile): boolean =>
    reach(question) > NEARLY_ALL &&
    !IMAGINED.test(question.label) &&
    tokens.some(
      (_, at) => basesOf(tokens.slice(at, at + nouns.length)) === said && IN_THE_ROLE.test(textOf(tokens.slice(0, at))),
    );
  const holding = questionnaireOf(dataset).holding(nouns.at(-1)!.stem);
  // Only those who are one can say how long they have been.
  const asksHowLong = ({ tokens, question, options }: Profile): boolean =>
    reach(question) > NEARLY_ALL &&
    tokens.findLast(({ word }) => word !== "?")?.base === nouns.at(-1)!.base &&
    nouns.length === 1 &&
    TIME_IN_ROLE.test(textOf(tokens)) &&
    options.every(({ never, lean = 0 }) => !never && lean >= 0);
  return holding.filter(callsThem).length > 1 || holding.some(asksHowLong);
}

/** Where all are asked about "your visit" again and again, all are visitors, as all are children where it is "Child's age". */
export function isUnitThroughout([noun, ...more]: readonly Token[], { dataset, reach }: Context): boolean {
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
export function isPresupposed(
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
export function isAmongPeers([noun, ...more]: readonly Token[], { dataset, reach }: Context): boolean {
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
