import { isResidual, quoted } from "../labels.js";
import { asObject } from "./nouns.js";
import { type Said, verbPhrase } from "./rule.js";
import { ADVERB, firstWord, isParticiple, lowerFirst, PREPOSITION, VERBS } from "./words.js";

const LONGEST_NAME = 9;
const WHICH = new RegExp(
  `^(?:(${PREPOSITION}) )?(?:which|what)(?:(?: (?!(?:you|not|is|are|reasons?|times?|age|year|extent)\\b)[^\\s,]+)*?) (do|have|are|would) you (.+)$`,
  "i",
);
const VERB_GROUP = new RegExp(
  `^((?:${ADVERB} )?(?:(?:like|plan|want|intend|prefer|expect) to )?)([a-z]+(?: or [a-z]+)?)(.*)$`,
);
const ADVERBIAL = `(?:${PREPOSITION} \\S|(?:${ADVERB}|(?:the )?(?:most|least)|best|when|every|each|daily|weekly|monthly|online|today|this|last)\\b)`;
/** What may follow the verb: a preposition left waiting for its object, then nothing but an adverbial. */
const GAP = new RegExp(`^( ${PREPOSITION}(?=$| (?!(?:this|last|each|every|online) )${ADVERBIAL}))?( ${ADVERBIAL}.*)?$`);
/** Their "what" asks for a clause or an amount, not for a thing. */
const TAKES_NO_THING = /^(feel|find|consider|expect|make|go|get|look|spend|pay|been|felt|found|made|spent|paid)\b/;

/** The one answer's label, where it names a thing: it is no sentence, denial or remainder. */
function thingNamed({ answers }: Said): string | undefined {
  const { label, dontKnow } = answers[0]!;
  const unfit =
    /^(no|not|never|yes|only|both|all)\b|\b(I(?= (am|was|do|did|have|like|use)\b|['’])|^I|my|me|we|you|your|it|is|are|do|does|don['’]t|have)\b|[.;?]( |$)/i;
  const fits = answers.length === 1 && !dontKnow && !isResidual(label) && !unfit.test(label);
  return fits && label.split(" ").length <= LONGEST_NAME ? label : undefined;
}

/** "Which of these have you done this year?" with "Visited a museum". */
function activity(helper: string, adverbs: string, label: string, tail: string): string | undefined {
  const first = firstWord(label);
  const fits = helper.toLowerCase() === "have" ? isParticiple(first) : VERBS.has(first);
  return fits ? verbPhrase(helper, `${adverbs}${lowerFirst(label)}${tail}`) : undefined;
}

/** "Which of these services do you use?" with "Netflix". */
export function chosenThing(said: Said): string | undefined {
  const [, fronted, helper, rest] = said.asked.match(WHICH) ?? [];
  const label = thingNamed(said);
  if (!helper || !rest || !label) return undefined;
  if (fronted)
    return verbPhrase(helper, `${rest} ${fronted.toLowerCase()} ${asObject(said, label, fronted.toLowerCase())}`);
  const [, lead = "", verb = "", tail = ""] = rest.replace(/^ever /, "").match(VERB_GROUP) ?? [];
  const gap = tail.match(GAP);
  const [, preposition = "", adverbial = ""] = gap ?? [];
  if (!gap || TAKES_NO_THING.test(verb) || new RegExp(` ${PREPOSITION}$`).test(adverbial)) return undefined;
  if (/^(do|done)$/.test(verb)) return activity(helper, lead, label, tail);
  const kind = helper.toLowerCase();
  const isVerb = (word: string): boolean =>
    kind === "have" ? isParticiple(word) : kind === "are" ? isParticiple(word) && preposition !== "" : VERBS.has(word);
  if (!verb.split(" or ").every(isVerb)) return undefined;
  return verbPhrase(
    helper,
    `${lead}${verb}${preposition} ${asObject(said, label, preposition.trim() || verb)}${adverbial}`,
  );
}

/** "Why do you use social media?" with "To pass the time"; "Where do you shop?" with "In a supermarket". */
export function circumstance(said: Said): string | undefined {
  const [, kind, rest] = said.asked.match(/^(why|where|how) do you (?!or\b)(.+)$/i) ?? [];
  const label = thingNamed(said);
  if (!kind || !rest || !label || !VERBS.has(firstWord(rest.replace(new RegExp(`^${ADVERB} `), "")))) return undefined;
  const opening = /^why$/i.test(kind) ? /^(to|for) /i : /^(at|in|on|from|by|through|via|with) /i;
  return opening.test(label) ? verbPhrase("do", `${rest} ${lowerFirst(label)}`) : undefined;
}

/** "How many hours do you work in a week?" with "40 to 49". */
export function countedThings({ question, asked, answers }: Said): string | undefined {
  const [, things, verb = "", tail = ""] = asked.match(/^how many ([^,]+?) do you ([a-z]+)(.*)$/i) ?? [];
  const { label, band } = answers[0]!;
  // One of them would need the singular.
  if (!things || question.type !== "number" || answers.length > 1 || !band || label === "1") return undefined;
  const gap = tail.match(GAP);
  if (!gap || gap[1] || !VERBS.has(verb) || /^(times|days|of)\b/i.test(things)) return undefined;
  return verbPhrase("do", `${verb} ${lowerFirst(label)} ${things}${tail}`);
}

/** What people can be said to be: "retired", "in a relationship", "full-time workers". */
function statusOf(label: string): string | undefined {
  const state = lowerFirst(label);
  if (/^([a-z-]+ed|single|in an? [a-z ]+)$/.test(state)) return state;
  return /^([a-z-]+ )?(worker|student|parent|employee|homemaker|carer|pensioner)$/.test(state)
    ? `${state}s`
    : undefined;
}

/** "What are your main reasons for using social media?" with "To pass the time". */
export function namedAs(said: Said): string | undefined {
  const [, number, what] = said.asked.match(/^(?:what|which) (is|are) your ([^,]+)$/i) ?? [];
  const label = thingNamed(said);
  if (!number || !what || !label || /\byour?\b/.test(what)) return undefined;
  const state = /^(employment|relationship|marital|work(ing)?) status$/i.test(what) && statusOf(label);
  if (state) return `are ${state}`;
  const several = number.toLowerCase() === "are" && said.question.type === "multi";
  return `give ${quoted(label)} as ${several ? "one of " : ""}their ${what}`;
}
