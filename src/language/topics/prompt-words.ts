import { stemOf, termsOf } from "../words/terms.js";
import { plainForm } from "../words/word-forms.js";

const termSet = (words: string): ReadonlySet<string> => new Set(termsOf(words));

// Whole words and not stems, since "interests", "feelings", "shares" and "viewing" are topics.
const FRAMING = new Set(
  `analyse analysis apart around aspects attitude attitudes attributes audience audiences average behave behaviour
  behaviours behavioural breakdown characteristics cohort common compare compared comparison consumer consumers data
  dataset define defines defining describe detail details differ differs difference differences different differentiate
  differentiates differentiators distinct distinctive distinguish distinguishes distinguishing distribution everyone
  explain explore facts feel find findings general get give group habit habits highlights index indexes indexing indicators info
  information insight insights interesting key kind kinds know least less level levels likely list look main make makes
  many more most need notable opinion opinions overall overindex overindexes overindexing overview pattern patterns
  people percent percentage perception perceptions persona perspectives picture population portrait profile proportion
  question questions regarding related relative respondents rest results say segment sentiment set sets share show skew
  skews snapshot sort special stance stand stands stats summarise summary surprising survey tell tend things
  think thoughts tick top topics traits trend trends type types typical underindex understand unique us various versus view views vs want ways`
    .split(/\s+/)
    .map(plainForm),
);

const FACETS = termSet(`
  access activities adoption affinity amount appetite approval awareness barriers beliefs benefits best biggest change
  choice concerns consumption drivers effects engagement expectations experience factors familiar favourite frequency
  future good impact importance influence intention interest issues knowledge like methods motivations often outlook ownership
  participation plans popular preferences prefer priorities problems quality rate rating reasons role satisfaction
  services sources spent status support taste time usage use users worries worst
`);

const SWEEPING = termSet("interests lifestyle psychographics mindset values activities preferences passions");

/** A word for asking, or for research itself. It says nothing of the subject. */
export function isFraming(word: string): boolean {
  return FRAMING.has(plainForm(word));
}

/** A word for the side of a subject that is meant: the "ownership" of pets. It ranks questions, but is weak evidence. */
export function isFacet(word: string): boolean {
  return FACETS.has(stemOf(word));
}

/** A subject so wide that, where the survey has nothing under that name, the whole survey is the answer. */
export function isSweeping(word: string): boolean {
  return SWEEPING.has(stemOf(word));
}

export const DEMOGRAPHIC_REQUEST =
  /\b(?:socio[- ]?)?demogra(?:ph|f)ics?(?:ally)?\b(?: (?:make-?up|composition|split|mix|background))?|\bwho (?:are they|they are)\b/gi;

export const ABOUT_SOMEONE_ELSE =
  /\b(?:partner|spouse|father|mother|interviewer|(?:second|third|\w+th|\d\w*) (?:person|child))\b/i;
