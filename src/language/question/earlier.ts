import type { Dataset } from "../../survey/dataset.js";
import { termsOf } from "../words/terms.js";
import { formOf } from "./form.js";
import { isAdjective } from "./groups/lone-adjective.js";
import { isWordedSo } from "./labels.js";
import type { About } from "./topic.js";

// A follow-up of a word or two takes the rest from the question before it.

const SIDES = "(?:dis)?agree|support|oppose|favou?r|(?:dis)?approve|(?:dis)?trust|(?:dis)?like";
const TAKES_SIDE = new RegExp(`^((?:strongly )?(?:${SIDES}))(?: (?:with |of )?(?:it|this|that|them))?$`);
const OPENING_SIDE = new RegExp(`^(?:strongly )?(?:${SIDES}|say|think|believe|feel)(?: (that|with|of))? `);
const WHY_THAT_SIDE = new RegExp(
  `^why (?:do|are) (?!not)(?:\\w+ ){1,2}(${SIDES}|against) (?:with |of )?(?:it|this|that)\\W*$`,
  "i",
);
const TOWARDS =
  /^(?:(?:support\w*|oppos\w+|favou?r|attitudes?|views?|opinions?|arguments) (?:(?:of|for|against|to|towards|on) )?)/i;
const PRO_OR_CON = /(?<=\b(?:arguments?|reasons?|case) )(?:for|against)\b/i;
const LESS_THAN_THAT = /^(?:less(?: often)?|fewer)(?: than that)?$/;
const OFTEN =
  /\b(?:(?:at least|less than|more than) )?(?:(?:once|twice|\w+ times) a \w+|every \w+|daily|weekly|monthly)$/;
const SELDOM = /^(?:never|rarely|sometimes|often|always)\b/;
const PLACE = /\b(?:first|second|third|last)$/;
const COUNTING = /^(?:(?:how many|what \S+) (?:of (?:PEOPLE|them|those) )?|do PEOPLE +)?/i;
const DENIAL = /^(?:(?:do|did|are|were|have|would|can|ca)(?: not|n['’]t)|cannot)$/;
/** A capital at the start may only open the sentence: "Awareness of…". */
const NAME = /(?!^\S+ (?:of|in|for|with|to|about) )\b\p{Lu}\S*(?: \p{Lu}\S*)*/gu;
const DENIES = /\b(?:not|no|never|without|cannot)\b|n['’]t\b/i;

function denied(behaviour: string): string {
  const [, helper = "do", rest = behaviour] =
    behaviour.match(/^(are|were|would|can|have(?= been| \w+(?:ed|en|rd)\b)) (.+)/) ?? [];
  return `${helper} not ${rest}`;
}

function onSide(behaviour: string, side: string): string {
  const [opening = "", joint] = behaviour.match(OPENING_SIDE) ?? [];
  const leadIn = side.endsWith("agree")
    ? joint === "with"
      ? "with "
      : "that "
    : side.endsWith("approve")
      ? "of "
      : "";
  return `${side} ${leadIn}${behaviour.slice(opening.length)}`;
}

/** "Rate it as poor" after "rate it as good", and "are very unhappy with it" after "are happy with it". */
function withQuality(behaviour: string, said: string): string | undefined {
  const [, quality, adjective = ""] = said.match(/^(?:are )?((?:very |not )?(\S+))$/) ?? [];
  if (!isAdjective(adjective)) return undefined;
  const root = adjective.replace(/^(?:dis|un)/, "");
  for (const { 0: earlier, 1: word, index } of behaviour.matchAll(/(?<=\b(?:as|is|are|feel) )(?:very |not )?(\S+)/g)) {
    const rest = behaviour.slice(index + earlier.length);
    if (word!.endsWith(root) || (!rest && isAdjective(word!))) return behaviour.slice(0, index) + quality + rest;
  }
  return undefined;
}

/** "Never" or "less often than that" after "swim at least weekly", and "first" after "rank it last". */
function withMeasure(behaviour: string, said: string): string | undefined {
  if (LESS_THAN_THAT.test(said) && behaviour.includes(" at least "))
    return behaviour.replace(" at least ", " less than ");
  if (!said) return undefined;
  if (PLACE.test(behaviour) && !said.replace(PLACE, "")) return behaviour.replace(PLACE, said);
  const deed = behaviour.replace(OFTEN, "").replace(SELDOM, "").trim();
  if (deed === behaviour || DENIES.test(deed)) return undefined;
  if (!said.replace(SELDOM, "")) return `${said} ${deed}`;
  return said.replace(OFTEN, "") ? undefined : `${deed} ${said}`;
}

/** After a share: "and oppose?", "how many don't?", "what about very dissatisfied?". After "arguments for": "and against?" */
export function otherSideOf({ topic, behaviour }: About, question: string): About | undefined {
  const [, turned] = question.match(/^(?:(?:the ones|those) )?(for|against)\W*$/i) ?? [];
  if (turned && PRO_OR_CON.test(topic)) return { topic: topic.replace(PRO_OR_CON, turned) };
  if (!behaviour) return undefined;
  const said = question
    .replace(COUNTING, "")
    .replace(/\W+$/, "")
    .toLowerCase()
    .replace(/^(?:(?:is|are) )?(?:the )?(?:most )?(?:(opposed|against)|in favou?r|supportive)$/, (_, against) =>
      against ? "oppose" : "support",
    );
  if (DENIAL.test(said)) return DENIES.test(behaviour) ? undefined : { topic, behaviour: denied(behaviour) };
  const measured = withMeasure(behaviour, said);
  if (measured) return { topic: topic.replace(OFTEN, "").trim(), behaviour: measured };
  if (behaviour.includes(` ${said.replace(/^(?:is|are) (?:the )?(?:most|least) /, "")} to `))
    return { topic, behaviour };
  const [, side] = said.match(TAKES_SIDE) ?? [];
  if (side) return { topic, behaviour: onSide(behaviour, side) };
  const other = withQuality(behaviour, said);
  return other ? { topic, behaviour: other } : undefined;
}

/** What "it" is, after a question on "support for a ban". */
export const objectIn = (topic: string): string => topic.replace(TOWARDS, "");

/** "Why do they oppose it?" asks for reasons, and not again how many do. */
function reasonsForSide(topic: string, question: string): About | undefined {
  const [, side] = question.match(WHY_THAT_SIDE) ?? [];
  if (!side || !topic) return undefined;
  const way = /^(?:oppose|against|dis)/i.test(side) ? "against" : "for";
  return { topic: `arguments ${way} ${objectIn(topic)}`, need: { form: "reason", answer: "choice" } };
}

/** "Why not?" asks for the survey's own question on the reasons, where it has one. */
export function reasonsFor({ topic, behaviour = "" }: About, question: string, dataset: Dataset): About | undefined {
  if (!/^why(?: not| is that)?\W*$/i.test(question)) return reasonsForSide(topic, question);
  const terms = termsOf(topic.replace(/\b(?:often|sometimes|always|usually)\b/, ""));
  const isDenied = DENIES.test(`${question} ${behaviour}`);
  const asked = dataset.questions.find(
    ({ label }) =>
      formOf(label) === "reason" &&
      DENIES.test(label) === isDenied &&
      terms.every((term) => termsOf(label).includes(term)),
  );
  if (!asked || !terms.length) return undefined;
  return { topic: asked.grid?.code ?? asked.code, need: { form: "reason", answer: "choice" } };
}

/**
 * After "trust in the police", "what about politicians?" asks about trust in politicians, if the survey did. One name
 * takes another's place: "use Acme daily", "and Zenith?".
 */
export function inPlaceOf(earlier: About, topic: string, dataset: Dataset): About {
  const isName = /^\p{Lu}/u.test(topic) && isWordedSo(dataset, topic);
  const swapped = (text = ""): string | undefined => {
    const [name, ...others] = text.match(NAME) ?? [];
    if (isName && name && !others.length) return text.replace(name, () => topic);
    const [stem] =
      text.match(
        /^(?:(?:are|have|would|do) )?(?:(?:not|never|\w+n['’]t) )?\S+ (?:(?:in|with(?:out)?|of|about|on|for|to) )?(?=\S)/,
      ) ?? [];
    const isNew = stem && !termsOf(topic).includes(termsOf(stem)[0] ?? "");
    return isNew && isWordedSo(dataset, stem + topic) ? stem + topic : undefined;
  };
  const inStead = swapped(earlier.topic);
  return { topic: inStead ?? topic, behaviour: swapped(earlier.behaviour), need: inStead ? earlier.need : undefined };
}
