import { sensesOf } from "../words/wordnet.js";
import { namingAt } from "./groups/people-nouns.js";
import { ADVERBS, canBeVerb, isHelper, isPast, isUsualVerb } from "./verbs.js";
import { wordsIn } from "./words.js";

const WHO =
  "(?:who|(?:which|what) (?:(?:kinds?|sorts?|types?) of )?(?:groups?|audiences?|people|person|demographics?))";
const ASKS_WHO = new RegExp(
  String.raw`^${WHO} (?!(?:is (?:ahead|leading|winning)|do|does|did|should|would|will|can|could|must|else)\b)(?!.*\b(?:or|than|target)\b)(\p{L}+)(.*?)\W*$`,
  "iu",
);
const MOST = /(?: the)? (?:most|more|highest|greatest|strongest)\b(?! of)/i;
/** "Who is the most trusted?" is about those whom the respondents judge. */
const OF_OTHERS = /\b(?:most|least|best) (?:popular|trusted|liked|admired|known)\b/i;
const LEAST = /(?: the)? (?:least|less|lowest)\b/i;

function infinitiveOf(verb: string): string | undefined {
  const word = verb.toLowerCase();
  if (/^(?:is|are|was|were)$/.test(word)) return "be";
  return word === "has" ? "have" : sensesOf(word, 1).find(({ part }) => part === "v")?.lemma;
}

/** "Who drinks the least tea?" asks who is most likely not to. "Who are cat owners?" asks for their profile. */
function asLikeliest(whole: string, verb: string, rest: string): string {
  const [, likely] = rest.match(/ likely to (.+)/i) ?? [];
  const infinitive = infinitiveOf(verb);
  const namesPeople =
    infinitive === "be" &&
    /^ (?:an?|my|our|their|the(?! most| least| \w+est\b))\b|(?:s|people|men|they|[xz]|\p{Co})$/iu.test(rest);
  if (OF_OTHERS.test(rest)) return whole;
  if (!likely && (!infinitive || (namesPeople && /^who\b/i.test(whole)))) return whole;
  const doing = likely ?? infinitive + rest.replace(MOST, "").replace(LEAST, "");
  const denied = doing.startsWith("be ") ? doing.replace("be", "be not") : `not ${doing}`;
  return `who is most likely to ${LEAST.test(rest) ? denied : doing}`;
}

/** How many words a noun for what is counted may take: "trade union members". */
const NOUN_REACH = 4;
const CERTAIN = /^(?:say|think|feel|believe|agree|disagree|never|own|trust|want)$/;
const COUNTS_NOBODY =
  /\b(how many|what (?:percent(?:age)?|%|share|proportion|fraction)) (?!(?:of|(?:is|was) (?:that|this|it|the)|in|among|for|by)\b)(.+)/i;

/** "What share smoke?" and "how many have voted?" leave their people unsaid, as "how many shop owners…" does not. */
function withSubject(whole: string, counting: string, rest: string): string {
  const words = wordsIn({ text: rest, marks: [] });
  const [first] = words;
  if (!first || /^(?:are|were) there\b/i.test(rest)) return whole;
  const isNoun = words
    .slice(0, NOUN_REACH)
    .some(({ plain }, at) => /^(?:do|does|did)$/.test(plain) || (namingAt(words, at) ?? "earlier") !== "earlier");
  const isVerb = isUsualVerb(first) || ADVERBS.has(first.plain) || isPast(first) || canBeVerb(first);
  const lacksPeople =
    /^what/i.test(counting) || isHelper(first.plain) || CERTAIN.test(first.plain) || (isVerb && !isNoun);
  return lacksPeople ? `${counting} of PEOPLE ${rest.replace(/^is /i, "are ")}` : whole;
}

/** Ways of asking, each with a plainer one. "PEOPLE" holds a subject's place without meaning everyone. */
const PLAINER: [RegExp, string][] = [
  [/^if (?:someone|somebody|a person|people|you) ([^,]+),(.*?)\b(?:they|you)\b/i, "among people who $1,$2PEOPLE"],
  [/^(?:(?:go|switch) )?back to |^(?:return|switch) to /i, "and for "],
  [/^(?:drop|remove|leave out|take out) (?!.*\bfilters?\b)(?=the \S+(?: \S+)?\W*$|\p{Co}|\S+s\W*$)/iu, "excluding "],
  [/(?<=\bby \w+)\/(?=\w)/i, " or "],
  [/^(?:the )?change between (?:the two|them)\b/i, "compare them"],
  [/^add (?=\p{L}+s\W*$)/iu, "vs "],
  [/^(?:drop|remove|clear) (?:the |all )?(?:audience )?filters?\W*$/i, "and for everyone"],
  [/^(?:add|include) (?=\p{Co})/iu, "and "],
  [/(?<=^|\b(?:for|among|about) )the (?:general|whole|overall) (?:population|public|sample)(?=\W*$)/i, "for everyone"],
  [/\b(?:for|among) for /i, "for "],
  // What people would do "if they won" is asked of all, and not of winners.
  [/(?<!^what .* do|\bwould\b.*(?= if they (?!are))),? (?:if|when|provided) they(?:['’]re)? /i, " who "],
  [
    /^(?:how|where) (?:do|can|should|could) (?:i|we|you|brands) (?:best )?(?:reach|advertise to|market to)\b|^(?:what is )?the best way to reach\b/i,
    "advertising channels and media among",
  ],
  [/^.*?\b(?:relationship|link|association|correlation|connection) between (.+?) and ([^?.]+)/i, "$2 varies by $1"],
  [
    /^(?:how )?(?:does|do|is|are) (.+?) (?:relate|related|linked|correlated?|associated) (?:to|with) ([^?.]+)/i,
    "$1 varies by $2",
  ],
  [
    /^(?:how )?(?:does|do) (?!.*\b(?:people|they|you|think|feel|say|believe)\b.*\b(?:affect|influence)\b)(.+?) (?:affect|influence|shape|predict|matter for|make a difference to) ([^?.]+)/i,
    "$2 varies by $1",
  ],
  [
    /^how (?:big|large) (?:is|are) (?!the sample)(?:the )?(.+?)(?: (?:audience|segment|group))?(?= in |\W*$)|^(?:what is )?the size of (?!the sample)(?:the )?(.+?)(?: (?:audience|segment|group))?(?= in |\W*$)/i,
    "how many $1$2",
  ],
  [/\b(?:for|among) ((?:low|high|middle)(?:er)?)[ -]incomes?(?=\W*$)/i, "among people with a $1 income"],
  [/\bfor (?:ages? )?(?=(?:\d\d to \d\d|(?:under|over) \d\d)\W*$)/i, "among people aged "],
  // After a verb, it is the age at which something was done.
  [/^(?!wh|how|d[oi]|.*(?:ed|ing) at )(.+) at (?:the )?age (?:of )?(?=\d\d\W*$)/i, "$1 among people aged "],
  [
    /^(?:rank|order|sort|compare) (?:the |all )?(countries|markets|regions|states|cities|offices|departments|generations|age groups) (?:by|on) ([^?.]+)/i,
    "$2 by $1",
  ],
  [/\b(?:an? |the )?(gender|age|generation|ethnicity) (\w+) gap\b/i, "$2 by $1"],
  [
    /^where ((?:in \S+ +)?)(?:is|are) (.+) (?:the )?(?:highest|lowest|strongest|weakest|worst|best|(?:most|least) (?:common|popular))\W*$/i,
    "$2 by location $1",
  ],
  [
    /^(?:what|which) is the (\w+est|(?:most|least) \w+) (country|market|region|city|generation|\w+ group)\b/i,
    "which $2 is the $1",
  ],
  [
    /\bthe ((?:well|less|more|better|best|highly|poorly|least|most)[ -](?:educated|off|paid))\b(?! \w+s\b| people)/gi,
    "$1 people",
  ],
  [
    /^(?:which|what) (\w+(?: group)?) ha(?:s|ve) the \w+est (?:share|percentage|proportion|number) of (\w+) (?:(with(?:out)?)|who) ([^?.]+)/i,
    "what share of $2 $3 $4 varies by $1",
  ],
  [/^((?:do|did) )more (\w+ (?!than|or)\w+) (.+ or .+)/i, "which $1$2 between $3"],
  [/(?<=\bthan )(?:other ones|their (?:peers|counterparts))\b/i, "other people"],
  [
    /\b(than|vs|versus|compared (?:to|with)) (?:their )?(?!their )(\S+) (?:ones|counterparts|peers)\b/i,
    "$1 $2 counterparts",
  ],
  [
    /\b(?:split|ratio|balance) (?:between|of) (?:men|males?|women|females?) (?:and|to|vs) (?:men|males?|women|females?)\b/i,
    "gender split",
  ],
  [
    / (?:from|to|with|than|vs|versus) (?:the )?(?:other|rest of the) (?:countries|markets|regions|states|cities|offices|locations)\b/i,
    "",
  ],
  [/^in (?:which|what) (\w+) are people (?:the )?/i, "which $1 is the "],
  [
    /^in (?:which|what) (\w+) (?:is|are|do|does) (.+?)(?: the)?(?: most(?: common| popular)?| highest| lowest| least)?\W*$/i,
    "$2 by $1",
  ],
  [
    /^(?:which|what) (\w+(?: group)?) ha(?:s|ve) the (?:\w+est|most|least) ((?:(?:rate|level|prevalence|incidence)s? of|(?:confidence|trust|interest) in|support for) [^?.]+)/i,
    "$2 by $1",
  ],
  [/^the (\p{Ll}+ed)\W*$/u, "$1 people"],
  [/^(?:(?:among|for) whom|what (?:drives|explains) (?:that|this|it))\W*$/i, "who should I target for that"],
  [/\bthe U\.?S\.?(?= |\W*$)/, "the United States"],
  [/^what is the typical\b/i, "what is the average"],
  [/^what do (.+ and .+) disagree (?:on|about)\W*$/i, "compare $1"],
  [/^who is (?:ahead|leading|winning)(?: in)?(?: the)?(.*?)(?: race)?\W*$/i, "top vote for$1"],
  [
    /(?<=\b(?:higher|lower|better|worse|(?:more|less) common)) in ([\w -]+) than (?:in )?([\w -]+)/i,
    " among people in $1 than people in $2",
  ],
  [/\bin (\p{Ll}+) or (\p{Ll}+) (areas|regions|households)\b/u, "in $1 $3 or in $2 $3"],
  [/\b(top|which|popular|favou?rite) makes?\b/i, "$1 brands"],
  [/^how ((?!many|much)\w+) ((?:in|with|about|of) .+?) (are|were) ([^?.]+)/i, "how $1 $3 $4 $2"],
  [/ by market share\b/i, " most popular"],
  [/\b(compare|contrast|between) (?:the two|both|them both)\b(?=\W*$| (?:over|by|in|on)\b)/i, "$1 them"],
  [/\bmatter(?:s|ed)? (?:the )?most\b/i, "is most important"],
  [
    /^what (?:stops|prevents|keeps|discourages|puts|holds) (.+?) (?:back )?(?:from |off )?(\w+ing\b[^?.]*)/i,
    "top barriers to $2 among $1",
  ],
  [/^how ((?:did|do|will|would) .+ vote)\b/i, "who $1 for"],
  [/\bmarket shares? (?:of|for|by) (?:each |the )?/i, "most popular "],
  [/(?<=\w) on average\b/i, ", on average"],
  [/\b(most|highest|best) and (?:the )?(?:least|lowest|worst)\b/i, "$1"],
  [/\b(?:biggest|main|key|largest|major) (?=differences?\b)/i, ""],
  [/^((?:which|what) (?:\S+ ){1,3})are (?!most|least)(.+?) (most|least) likely to ([^?.]+)/i, "$1do $2 $4 $3"],
  [
    /(?<=^do .*)(?<!\b(?:earn|spend|pay|work|sleep|weigh)) (?:more|less) than (?:(?:the )?average(?: person)?|(?:every|any)(?:one|body) else|the (?:general|whole|overall|rest of the) (?:population|public|sample))\W*$/i,
    "",
  ],
  [
    /^what ((?:would|do) .+?) (?:most )?(?:like|want) (?:to (?:see|be) )?(?:improved|changed)\b/i,
    "top improvements that $1 want",
  ],
  [/ these days\b/i, ""],
  [/\b(gender|sex|age) (?:balance|ratio)\b/i, "$1 split"],
  [/\b(?:an?|the average) (\d\d?)[ -]year[ -]old\b(?! (?:child|boy|girl|wom[ae]n|m[ae]n))/i, "people aged $1"],
  [/ (?:in order of|by) (?:usage|use|popularity|preference)\b/i, " most popular"],
  [/^((?:do|did|would) .+? prefer) (.+ or .+)/i, "which $1 between $2"],
  [/^who (?:does|do)(?: not|n['’]t) /i, "who is most likely to not "],
  [/^what predicts\b/i, "who should I target for"],
  [/\bhow old\b/i, "age distribution"],
  [/^(?:narrow|filter|limit|restrict)(?: (?:it|this|that|them))?(?: down)? to\b/i, "only"],
  [/\b(?:is|does) (?:that|this|it) (?:also )?(?:true|hold|the same|apply)(?: (?:of|for|to|among))?\b/i, "and"],
  [/^(.*\bdo (?:they|the two|these groups) )(?:dis)?agree (?:on|about)\b/i, "$1differ on"],
  [
    /\b(?:\d+|two|three|four|five|ten|a few|some) (?=(?:\w+ )?(?:facts|things|insights|findings|stats|statistics|takeaways|points|headlines)\b)/i,
    "",
  ],
];

/** A question in the plainest of the wordings that ask the same. */
export function plainer(question: string): string {
  return PLAINER.reduce(
    (said, [pattern, plain]) => said.replace(pattern, plain),
    question.replace(ASKS_WHO, asLikeliest).replace(COUNTS_NOBODY, withSubject),
  );
}
