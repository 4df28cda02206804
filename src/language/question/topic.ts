import type { Dataset } from "../../survey/dataset.js";
import { wordSet } from "../../survey/text.js";
import { isFraming } from "../topics/prompt-words.js";
import { termsOf } from "../words/terms.js";
import { sensesOf } from "../words/wordnet.js";
import type { Need } from "./form.js";
import { isPhrasedSo } from "./labels.js";
import { BE, DO, isUsualVerb } from "./verbs.js";
import { isMark, isTelling, textOf, type Word, withoutPlaces } from "./words.js";

/** What a question is about. */
export interface About {
  /** Empty for the whole survey. */
  topic: string;
  /** What it asks the share of, as it would follow "people who". */
  behaviour?: string;
  need?: Need;
}

/** The topic of a question on how many an audience are. */
export const SIZE = "audience size";

const ASKING = wordSet("do does did are is was were has they them their what which 's ' ?");
/** These say how a subject is measured or compared, unless the survey has the phrase too: "higher education". */
const MEASURING =
  wordSet(`more less fewer higher lower better worse greater stronger weaker bigger smaller longer shorter
  prevalence incidence rate rates penetration odds chances median vary varies differ differs`);
const TRAILING_NOUNS = /^(?:differences|levels?|habits|views|attitudes|opinions|information|data)$/;
const COUNTS = /\b(?:percent(?:age)?|share|proportion|fraction|number|how many)\b|%/i;
const ECHO = /(?<= than) (?:do|does|did|are|have)$/;
const COMPARING =
  /(?<!\bor )\b(?:more|less|(?:the )?(?:most|least))(?: often)? ?(?=(?:than)?\W*$)|\b(?:than|among|compared (?:to|with)|vs|versus|for|or|and)\W*$/gi;

/** The words that are left of a question once its people are gone, without those that only ask. */
export function topicOf(rest: readonly Word[], dataset: Dataset): string {
  const all = withoutPlaces(rest);
  const isOwnWord = (at: number): boolean =>
    [at - 1, at + 1].some(
      (next) =>
        all[next] &&
        isTelling(all[next]) &&
        isPhrasedSo(dataset, all.slice(Math.min(at, next), Math.max(at, next) + 1)),
    );
  const words = all.filter(({ plain }, at) => !MEASURING.has(plain) || isOwnWord(at));
  const [first, last] = [words.findIndex(isTelling), words.findLastIndex(isTelling)];
  if (first < 0) return /^where .* information\b/i.test(textOf(words)) ? "sources of information" : "";
  const kept = words
    .slice(first, last + (TRAILING_NOUNS.test(words[last + 1]?.plain ?? "") ? 2 : 1))
    .filter(({ plain }) => !ASKING.has(plain));
  const pointsBack = kept.length === 1 && /^(?:it|this|that|them)$/.test(words[last + 1]?.plain ?? "");
  if (
    pointsBack &&
    isUsualVerb({ ...kept[0]!, plain: kept[0]!.plain.replace(/e?s$/, (ending) => (ending === "es" ? "e" : "")) })
  )
    return "";
  const spaced = textOf(kept.map((word) => (isMark(word) ? word : { ...word, typed: ` ${word.typed.trim()}` })));
  const topic = spaced.replace(/ (?:than(?! \W?\d)|compared? (?:to|with)|versus) /gi, " vs ");
  const asked = words.slice(0, first).find(({ plain }) => plain === "where" || plain === "why")?.plain;
  if (asked === "where" && topic === "live") return "region or type of area where you live";
  const lead = words
    .slice(0, first)
    .flatMap(({ plain }) => (plain === "the" ? [] : plain))
    .slice(-2);
  if (asked === "where" && lead.includes("get")) return `sources of ${topic}`;
  if (lead.join(" ") === "get to") return `mode of transport to ${topic}`;
  return asked ? `${asked === "why" ? "reasons" : "where"} ${topic}` : topic;
}

/** Whether a topic is several: "tea and coffee", "trust in banks vs trust in courts". */
export function isList(topic: string): boolean {
  return / (?:and|or|vs) |,/.test(topic);
}

/** "Richer" is "rich". */
function plainDegree(description: string): string {
  return description.replace(/^(?:more|less|most|least|the most) /, "").replace(/^\p{Ll}+(?:er|est)\b/u, (word) => {
    const senses = sensesOf(word.replace(/est$/, "er"), 1).filter(
      ({ part, lemma }) => part === "a" && !lemma.endsWith("er"),
    );
    return senses[0]?.lemma ?? word;
  });
}

function predicateOf(before: string, after: string): string | undefined {
  const whole = `${before} ${after}`.trim();
  const [, likely] = whole.match(/(?:\b(?:likely|likelier)\b(?: than)?|^) ?\bto (.+)/i) ?? [];
  const [, described] =
    whole.match(
      /^(?:who|do) (?:is|are) (?!.*\b(?:popular|common)\b)(?:the )?((?:more|less|most|least) .+|\w+(?:er|est)\b.*)/i,
    ) ?? [];
  if (likely) return likely.replace(/^be (.+)/, (_, said) => `are ${plainDegree(said)}`).replace(/^not /, "do not ");
  if (described) return `are ${plainDegree(described)}`;
  // Left of "which country uses…": the verb's plain sense would take in those who hardly ever do it.
  if (/^do$/i.test(before) && /^\p{L}+[^su]s\b/u.test(after)) return undefined;
  if (!after) return undefined;
  if (COUNTS.test(before)) return /\bhow many\b.*\b(?:do|does|did)$/i.test(before) ? undefined : after;
  const opening = before
    .replace(/^.*, /, "")
    .toLowerCase()
    .replace(/ (?:the|most|many|all|more|a)$/, "");
  if (/^(?:whether|if)$/.test(opening)) return after;
  if (!DO.has(opening) && !BE.has(opening)) return undefined;
  if (/^(?:do|did)/.test(opening)) return after;
  return /^(?:is|are|was|were)/.test(opening) ? `are ${plainDegree(after)}` : `${opening} ${after}`;
}

/** In "do women smoke?" and "how many men are likely to vote?", what is said of them. `after` follows the subject. */
export function behaviourOf(before: readonly Word[], after: readonly Word[]): string | undefined {
  const said = (words: readonly Word[]): string => textOf(words.filter(({ plain }) => !/^[?.!]$/.test(plain)));
  const behaviour = predicateOf(said(before), said(after))
    ?.replace(ECHO, "")
    .replace(COMPARING, "")
    .replace(
      /^((?:have|get|get into|do|eat|drink|watch|use|buy|feel|own) )(?:more|less|fewer) (?!or\b|.*\bthan\b)/,
      "$1",
    )
    .replace(/^with(out)? /, (_, out) => (out ? "do not have " : "have "))
    .replace(/^(?:who|that) |[\s,]+$/g, "");
  if (!behaviour || /^(?:are |have )?(?:differ|different|compare|vary|similar|alike|the same)\b/.test(behaviour))
    return undefined;
  const tells = behaviour.split(" ").some((word) => termsOf(word).length && !isFraming(word));
  return tells || /^(?:got|get|had|have) (?:it|one)$/.test(behaviour) ? behaviour : undefined;
}

const OBJECT = String.raw`(?:\p{Lu}\S*(?: \p{Lu}\S*)*|an? \S+(?: \S+)?)$`;
const OBJECT_OF_GROUP = new RegExp(String.raw`(?<=\b(?:who .+|aware of|familiar with) )${OBJECT}`, "u");
const OBJECT_OF_DEED = new RegExp(`(?<= )(?<!(?:once|twice|times|hours|days) )${OBJECT}`, "u");

/** In "do those who know Acme use it?", they use Acme, as they do in "how many use it?" after "how many know Acme?". */
export function withObjectNamed(about: About, group = "", earlier = ""): About {
  const [, doing, pronoun] = about.behaviour?.match(/^(.+) (it|them|one|there)$/) ?? [];
  const [name] = group.match(OBJECT_OF_GROUP) ?? earlier.match(OBJECT_OF_DEED) ?? [];
  if (!doing || !name || /\p{Lu}/u.test(doing)) return about;
  return { topic: `${about.topic || doing} ${name}`, behaviour: `${doing} ${pronoun === "there" ? "at " : ""}${name}` };
}
