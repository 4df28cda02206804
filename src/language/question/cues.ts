import { breakdownOf } from "./breakdown.js";
import { type Intent, intentIn } from "./intents.js";

/** What the wording of a question shows, apart from whom and what it is about. */
export interface Cues {
  intent?: Intent;
  /** The words for what to split the figures by. */
  breakdown?: string;
  /** It sets people, places or periods against each other. */
  compares: boolean;
  /** It opens as a follow-up does: "and…", "what about…". */
  continues: boolean;
  /** It asks only for more of the same. */
  more: boolean;
  /** Its groups are a part of the earlier audience: "only the women". */
  narrows: boolean;
  /** It opens as a whole question does, and "women?" does not. */
  whole: boolean;
  /** It speaks of the earlier answer: "is that true of men?" */
  refersBack: boolean;
  /** It asks for a profile, or for what moved most. */
  wholeSurvey: boolean;
  /** The question without the words that said so. */
  rest: string;
}

export const NO_CUES = {
  compares: false,
  continues: false,
  more: false,
  narrows: false,
  whole: true,
  refersBack: false,
  wholeSurvey: false,
};

const COURTESY =
  /^(?:(?:hi|hello|hey|thanks|thank you|ok(?:ay)?|great|interesting|please|so|well)\b[\s,.!]*|(?:can|could|would|will) you (?:please )?|(?:i(?:['’]d| would) like|i (?:want|need)) to (?:know|see|understand) (?!about)|do you know |(?:tell|show) me (?=wh|how|if))+|[\s,]*\b(?:please|thanks)\W*$/gi;
const CONTINUES =
  /^(?:(?:and|but|now|also|then)\b[\s,]*|(?:what|how) about\b\s*|(?:(?:do )?the )?same (?:thing |question )?(?=for|in|but|with|among)|what if we look at )+|\b(?:instead|as well|too)\W*$/gi;
const MORE =
  /^(?:(?:tell|show|give) (?:me|us) )?(?:(?:some|any|a few) )?(?:more|what else|anything else|go on|continue|keep going|next|elaborate|go deeper|dig deeper)(?: (?:insights?|details?|results?|findings|page|is there|(?:about|on) (?:it|this|that|them)))*\W*$/i;
const COMPARES =
  /\b(?:compar\w+|vs|versus|contrast|differ(?:s|ences?)?|gap|against|side by side)\b|\b(?:more|less|\w+er)\b.*\bthan\b(?! [\d$€£])|\b(?:more|most|\w+ier)\b.*\bor\b|\bor\b.*\bmore\b/i;

const NARROWS =
  /\b(?:(?:of|among|amongst) (?:them|those|these)(?! who| with| aged| in\b)|ones)\b|^(?:just|only(?! child)|narrow\w*|filter\w*)\b|\bonly\W*$/i;
const WHOLE = /^(?:wh|how|tell|describe|profile|show|give|segment|(?:do|does|did|is|are|has|have|would)\b)/i;
const REFERS_BACK = /\b(?:this|that|it|same|they)\b(?! (?:group|audience|segment))|\bcompare\W*$/i;
const WHOLE_SURVEY =
  /\b(?:profile|describe|who are|makes|sets|stand out|what else|are they like|break them|everything|what (?:has |have )?(?:moved|changed)|biggest (?:changes|movers|shifts))\b/i;

/** Ways of asking, each with a plainer one. "PEOPLE" holds a subject's place without meaning everyone. */
const PLAINER: [RegExp, string][] = [
  [
    /^(?:my|our) (?:\w+ )?(?:customers|clients|users|readers|audience|target|market) (?:are|is) (?:mostly |mainly )?([^.?!]+)[.!]\s+/i,
    "among $1, ",
  ],
  [
    /^(?:i|we) (?:sell|make|run|own|am launching|are launching)\b(?!.*\b(?:for|to|with|they|their|them|it|this)\b)[^.?!]*[.!]\s+(?=\S)/i,
    "",
  ],
  [/^if (?:someone|somebody|a person|people|you) ([^,]+),(.*?)\b(?:they|you)\b/i, "among people who $1,$2PEOPLE"],
  [/,? (?:if|when|provided) they(?:['’]re)? /i, " who "],
  [
    /^(?:how|where) (?:do|can|should|could) (?:i|we|you|brands) (?:best )?(?:reach|advertise to|market to)\b|^(?:what is )?the best way to reach\b/i,
    "advertising channels and media among",
  ],
  [
    /^(who )(use|buy|own|watch|drink|smoke|drive|read|play|like|support|trust)e?s\b(?!.*\b(?:or|more)\b)(.*?)(?: (?:the )?most)?\W*$/i,
    "$1is most likely to $2$3",
  ],
  [/\b(?:the )?(?:relationship|link|association|correlation) between (.+?) and ([^?.]+)/i, "$2 varies by $1"],
  [
    /^how (?:big|large) (?:is|are) (?:the )?(.+?)(?: (?:audience|segment|group))?(?= in |\W*$)|^(?:what is )?the size of (?:the )?(.+?)(?: (?:audience|segment|group))?(?= in |\W*$)/i,
    "how many $1$2",
  ],
  [/\b(?:for|among) ((?:low|high|middle)(?:er)?)[ -]incomes?(?=\W*$)/i, "among people with a $1 income"],
  [/\bfor (?:ages? )?(?=(?:\d\d to \d\d|(?:under|over) \d\d)\W*$)/i, "among people aged "],
  // After a verb, it is the age at which something was done.
  [/^(?!wh|how|d[oi]|.*(?:ed|ing) at )(.+) at (?:the )?age (?:of )?(?=\d\d\W*$)/i, "$1 among people aged "],
  [/\bhow old\b/i, "age distribution"],
  [/^(?:narrow|filter|limit|restrict)(?: (?:it|this|that|them))?(?: down)? to\b/i, "only"],
  [/\b(?:is|does) (?:that|this|it) (?:also )?(?:true|hold|the same|apply)(?: (?:of|for|to|among))?\b/i, "and"],
];

/** `typed` is the question before its places were masked, where "Spain or Italy" can still be seen. */
export function cuesOf(text: string, typed: string): Cues {
  const polite = PLAINER.reduce(
    (said, [pattern, plainer]) => said.replace(pattern, plainer),
    text.replace(COURTESY, ""),
  );
  const plain = polite.replace(CONTINUES, "").trim();
  // "By year" and "segment by…" are no breakdown, but "which country…" is one whatever else is asked.
  const first = intentIn(plain);
  const ownsBy = first.intent === "trend" || first.intent === "segments";
  const { by, rest: unsplit } = breakdownOf(ownsBy ? first.rest : plain);
  const { intent, rest } = ownsBy ? { intent: first.intent, rest: unsplit } : intentIn(unsplit.trim());
  const more = MORE.test(plain);
  const keepsDegree = by !== undefined && /^do PEOPLE (?:is|are) /.test(unsplit);
  return {
    intent: by && intent === "distribution" ? undefined : intent,
    breakdown: by,
    compares: COMPARES.test(by ? unsplit : typed),
    continues: plain !== polite.trim(),
    more,
    narrows: NARROWS.test(plain),
    whole: WHOLE.test(plain),
    refersBack: REFERS_BACK.test(plain),
    wholeSurvey: WHOLE_SURVEY.test(plain),
    rest: more ? "" : (keepsDegree ? unsplit : rest).trim(),
  };
}
