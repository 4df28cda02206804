import type { Dataset } from "../../survey/dataset.js";
import { breakdownOf } from "./breakdown.js";
import { frameOf, type Intent, lengthIn } from "./intents.js";
import { plainer } from "./plainer.js";

/** What the wording of a question shows, apart from whom and what it is about. */
export interface Cues {
  intent?: Intent;
  /** The words for what to split the figures by. */
  breakdown?: string;
  /** How many answers a ranking is to have. */
  length?: number;
  /** It sets people, places or periods against each other. */
  compares: boolean;
  /** It wants several places counted as one: "France and Spain combined". */
  pools: boolean;
  /** It only names something to set beside the earlier answer: "vs coffee". */
  rivals: boolean;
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
  /** It takes back the earlier breakdown: "ignore gender". */
  unsplits: boolean;
  /** It asks the same of all who are not in the earlier audience. After a ranking, "the rest" may be the other things. */
  remainder?: "people" | "either";
  /** It is nothing but courtesy: "thanks". */
  idle: boolean;
  /** The question without the words that said so. */
  rest: string;
}

export const NO_CUES = {
  compares: false,
  pools: false,
  rivals: false,
  continues: false,
  more: false,
  narrows: false,
  whole: true,
  refersBack: false,
  wholeSurvey: false,
  unsplits: false,
  idle: false,
};

const COURTESY =
  /^(?:(?:hi|hello|hey|thanks|thank you|ok(?:ay)?|great|cool|perfect|cheers|interesting|please|so|well)\b[\s,.!]*|(?:can|could|would|will) you (?:please )?|(?:i(?:['’]d| would) like|i (?:want|need)) to (?:know|see|understand) (?!about)|do you know |(?:tell|show) me (?=wh|how|if))+|[\s,]*\b(?:please|thanks)\W*$/gi;
const CONTINUES =
  /^(?:(?:and|but|now|also|then|sorry|no(?=,)|actually|i meant?)\b[\s,]*|(?:what|how) about\b\s*|(?:(?:do )?the )?same (?:thing |question )?(?=for|in|but|with|among)|what if we look at )+|\b(?:instead|as well|too)\W*$/gi;
const MORE =
  /^(?:(?:tell|show|give) (?:me|us) )?(?:(?:some|any|a few) )?(?:more|what else|anything else|go on|continue|keep going|next|elaborate|go deeper|dig deeper)(?: (?:insights?|details?|results?|findings|page|is there|(?:about|on) (?:it|this|that|them)))*\W*$/i;
const REMAINDER =
  /^(?:(?:by|for|among) )?(?:the (?:rest(?: of the (?:sample|population))?|others)|every(?:one|body) else)\W*$/i;
const UNSPLITS =
  /^(?:ignore|drop|remove|forget(?: about)?|without|no) (?:the )?(?:(?:\w+ )?(?:split|breakdown)|gender|sex|age)(?=\W*$|,| and\b| just\b)(?:,| and\b)? ?/i;
const COMPARES =
  /\b(?:compar\w+|vs|versus|contrast|differ(?:s|ences?)?|different (?:in|for|among)|gap|up against|benchmark\w*|side by side)\b|^both\b(?=\W*$|,| by)|\b(?:more|less|\w+er)\b.*\bthan\b(?! [\d$€£])|\b(?:more|most|\w+ier)\b.*\bor\b|\bor\b.*\bmore\b/i;

const POOLS = /(?<=\p{Co},? +)(?:combined|(?:taken )?together|pooled|as a whole)\b/iu;
const RIVALS = /^(?:vs|versus|compared? (?:to|with)|how does (?:that|this|it) compare (?:to|with))\b/i;
const NARROWS =
  /\b(?:(?:of|among|amongst) (?:them|those|these)(?! who| with| aged| in\b)|ones)\b|^(?:just|only(?! child)|narrow\w*|filter\w*)\b|\bonly\W*$/i;
const WHOLE = /^(?:wh|how|tell|describe|profile|show|give|segment|(?:do|does|did|is|are|has|have|would)\b)/i;
const REFERS_BACK = /\b(?:this|that|it|same|they)\b(?! (?:group|audience|segment))|\b(?:compare|think|say|feel)\W*$/i;
const WHOLE_SURVEY =
  /\b(?:profile|describe|(?<=(?:^|[,.?]|\b(?:and|so|but|ok|then|now|me))\s*)who are|makes|sets|stand out|what else|are they like|break them|everything|something (?:interesting|surprising)|summar(?:y|i[sz]e)|(?:key|main|top|headline) (?:findings|results|takeaways|insights)|what (?:has |have )?(?:moved|changed)|biggest (?:changes|movers|shifts))\b/i;

/** `typed` is the question before its places were masked, where "Spain or Italy" can still be seen. */
export function cuesOf(text: string, typed: string, dataset: Dataset): Cues {
  const polite = text.replace(COURTESY, "");
  const opened = polite.replace(CONTINUES, "").trim();
  const bare = opened.replace(UNSPLITS, "");
  if (REMAINDER.test(bare)) {
    const remainder = /^the (?:rest|others)\W*$/i.test(bare) ? "either" : "people";
    return { ...NO_CUES, continues: true, whole: false, remainder, rest: "" };
  }
  const { length, rest: uncounted } = lengthIn(bare);
  const plain = plainer(uncounted).replace(CONTINUES, "").trim();
  // "By year" and "segment by…" are no breakdown, but "which country…" is one whatever else is asked.
  const first = frameOf(plain);
  const ownsBy = first.intent === "trend" || first.intent === "segments";
  const { by, rest: unsplit } = breakdownOf(ownsBy ? first.rest : plain, dataset);
  const { intent, rest } = ownsBy ? { intent: first.intent, rest: unsplit } : frameOf(unsplit.trim());
  const more = MORE.test(plain);
  return {
    intent,
    breakdown: by,
    length,
    compares: COMPARES.test(by ? unsplit : typed) || /^(?:compare them|vs )/.test(plain),
    continues: bare !== polite.trim() || plainer(bare).startsWith("and"),
    pools: POOLS.test(plain) || /^(?:combined|pooled)\W*$/i.test(plain),
    rivals: RIVALS.test(plain),
    more,
    narrows: NARROWS.test(plain),
    whole: WHOLE.test(plain),
    refersBack: REFERS_BACK.test(plain),
    wholeSurvey: WHOLE_SURVEY.test(plain),
    unsplits: bare !== opened,
    idle: !/[\p{L}\p{N}\p{Co}]/u.test(polite) && polite !== text,
    rest: more ? "" : rest.replace(POOLS, "").trim(),
  };
}
