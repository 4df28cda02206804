import { questionsWithRole } from "../../../survey/lookup.js";
import { namesPeople } from "../meaning/word-kin.js";
import type { Context, Reading } from "../part.js";
import { subjectOf } from "../questionnaire/label.js";
import { type Profile, questionnaireOf } from "../questionnaire/profile.js";
import { isPlural, type Token, textOf, tokensOf } from "../wording/tokens.js";
import { essenceOf, names } from "./names.js";

/** A dataset's name is surer than its questions; a question that says who is one beats either. */
const SCORE = { named: 0.9, addressed: 0.82, implied: 0.8 };
const PERVASIVE = 0.25;
const CHILDREN = /^(?:school ?)?(?:kids|children|pupils|students)$/;
const ADULT = 19;
const SHORT_LABEL = 6;
const NEARLY_ALL = 0.9;
const OWN_TRAIT = /\b(?:age|how old are you|gender|sex)\b/;

/** Where respondents answer for "your farm", the survey may be one of farms, and the word is its own cue. */
function cuesOfUnit([noun, ...more]: readonly Token[], { dataset, reach }: Context): string[] | undefined {
  if (more.length || namesPeople(noun!.word)) return undefined;
  const theirs = questionnaireOf(dataset).profiles.some(
    ({ tokens, question }) =>
      tokens.some(({ base }, at) => base === noun!.base && tokens[at - 1]?.word === "your") &&
      reach(question) > NEARLY_ALL,
  );
  return theirs ? [noun!.stem] : undefined;
}

function isImplied(nouns: readonly Token[], context: Context): boolean {
  const cues = names().populations.whole(nouns) ?? cuesOfUnit(nouns, context);
  if (!cues) return false;
  const { profiles } = questionnaireOf(context.dataset);
  const cued = profiles.filter(({ tokens }) => tokens.some(({ stem }) => cues.includes(stem)));
  return cued.length > 2 && cued.length >= PERVASIVE * profiles.length;
}

/** Whether the survey's questions on age and gender all call whoever answers by the noun: "Age of farmer". */
function isAddressed([noun, ...more]: readonly Token[], { dataset, reach }: Context): boolean {
  if (more.length || !namesPeople(noun!.word)) return false;
  const { profiles } = questionnaireOf(dataset);
  const asking = profiles.filter(({ tokens }) => tokens.length <= SHORT_LABEL && OWN_TRAIT.test(textOf(tokens)));
  const callsThem = ({ question, tokens, otherPeople }: Profile): boolean => {
    const rest = tokens.filter(({ word }) => !/^(?:of|the|'s|group)$/.test(word));
    const called = rest.length === 2 && rest.some(({ base }) => base === noun!.base);
    return called && !otherPeople.length && reach(question) > NEARLY_ALL;
  };
  // A plain "Age" beside it shows that the noun is someone else.
  return asking.length > 0 && asking.every(callsThem);
}

/** A "Staff survey" is one of employees too. */
function isTitled(nouns: readonly Token[], { dataset }: Context): boolean {
  if (nouns.every(({ stem }) => subjectOf(dataset).has(stem))) return namesPeople(nouns.at(-1)!.word);
  const cues = names().populations.whole(nouns);
  return names()
    .populations.all(tokensOf(dataset.name))
    .some(({ meaning }) => meaning === cues);
}

function isOfChildren({ dataset }: Context): boolean {
  const ages = questionsWithRole(dataset, "age").flatMap(({ answers }) => answers.flatMap(({ band }) => band ?? []));
  return ages.length > 0 && ages.every(({ min = 0, max = min }) => min < ADULT && max <= ADULT);
}

/** The "students" of a student survey are everyone in it. */
export function readPopulation(tokens: readonly Token[], context: Context): Reading[] {
  const essence = essenceOf(tokens);
  const noun = essence.at(-1);
  if (!noun || !isPlural(noun) || !essence.every(({ inHead }) => inHead)) return [];
  const named = isTitled(essence, context) || (CHILDREN.test(textOf(essence)) && isOfChildren(context));
  const evidence = named ? "named" : isAddressed(essence, context) ? "addressed" : "implied";
  if (evidence === "implied" && !isImplied(essence, context)) return [];
  const sentence = `“${textOf(essence)}” is taken to mean everyone in this survey.`;
  return [{ expression: null, score: SCORE[evidence], approximation: { brief: "", sentence } }];
}
