import { termsOf } from "../words/terms.js";

const termSet = (words: string): ReadonlySet<string> => new Set(termsOf(words));

/** Words for asking, and for research itself. They say nothing of the subject. */
export const FRAMING = termSet(`
  analyse analysis aspects attitudes attributes audience average behaviours behavioural breakdown characteristics cohort
  common compare comparison consumers data describe details differ differences different differentiate differentiators
  distinct distinctive distinguish distribution dataset everyone explain explore facts feel find findings general get
  give group habits highlights index indicators info information insights interesting key kind know least less likely
  list look main make many more most need notable opinions overall overindex overview patterns people percent
  percentage perceptions persona perspectives picture population portrait profile proportion questions regarding related
  relative respondents results say segment sentiment set share show skew snapshot sort special stand stance stats
  statistics summarise summary surprising survey tell tend things think thoughts tick top topics traits trends types typical
  underindex understand unique us various versus views vs want ways apart around level rest
`);

/** Words for the side of a subject that is meant. They rank its questions, but match no question on their own. */
export const FACETS = termSet(`
  access activities affinity amount approval awareness barriers beliefs benefits best biggest change choice concerns
  consumption drivers effects engagement expectations experience factors familiar favourite frequency future good impact
  importance influence intention interest issues like motivations often outlook ownership participation plans popular
  preferences prefer priorities problems quality rate rating reasons role satisfaction services sources spent status
  support time usage use users worries worst
`);

/** Subjects so wide that, where the survey has nothing under that name, the whole survey is the answer. */
export const SWEEPING = termSet("interests lifestyle psychographics mindset values activities preferences passions");

export const DEMOGRAPHIC_REQUEST =
  /\b(?:socio[- ]?)?demogra(?:ph|f)ics?(?:ally)?\b(?: (?:make-?up|composition|split|mix|background))?|\bwho (?:are they|they are)\b/gi;

/** What marks a question as demographic, in its label. */
export const DEMOGRAPHIC_TERMS = termSet(`
  age gender sex generation education qualification degree schooling income earnings marital married employment
  occupation region urban rural ethnicity ethnic race children parent household class tenure
`);

export const ABOUT_SOMEONE_ELSE =
  /\b(?:partner|spouse|father|mother|interviewer|(?:second|third|\w+th|\d\w*) (?:person|child))\b/i;
