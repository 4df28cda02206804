export const INTENTS = [
  "differences",
  "preference",
  "distribution",
  "share",
  "profile",
  "comparison",
  "trend",
  "targets",
  "segments",
] as const;

/** What kind of answer a question calls for. */
export type Intent = (typeof INTENTS)[number];

/** What the wording of a question shows, apart from whom and what it is about. */
export interface Cues {
  intent?: Intent;
  /** It sets people or places against each other. */
  compares: boolean;
  /** It opens as a follow-up does: "and…", "what about…". */
  continues: boolean;
  /** It asks only for more of the same. */
  more: boolean;
  /** The question without the words that said so. */
  rest: string;
}

const COURTESY =
  /^(?:(?:hi|hello|hey|thanks|thank you|ok(?:ay)?|great|interesting|please|so|well)\b[\s,.!]*|(?:can|could|would|will) you (?:please )?|(?:i(?:['’]d| would) like|i (?:want|need)) to (?:know|see|understand) (?!about)|do you know |(?:tell|show) me (?=wh|how|if))+|[\s,]*\b(?:please|thanks)\W*$/gi;
const CONTINUES =
  /^(?:(?:and|but|now|also|then)\b[\s,]*|(?:what|how) about\b\s*|(?:(?:do )?the )?same (?:thing |question )?(?=for|in|but|with|among)|what if we look at )+|\b(?:instead|as well|too)\W*$/gi;
const MORE =
  /^(?:(?:tell|show|give) (?:me|us) )?(?:(?:some|any|a few) )?(?:more|what else|anything else|go on|continue|keep going|next|elaborate|go deeper|dig deeper)(?: (?:insights?|details?|results?|findings|page|is there|(?:about|on) (?:it|this|that|them)))*\W*$/i;
const COMPARES =
  /\b(?:compar\w+|vs|versus|contrast|differ(?:s|ences?)?|gap|against|side by side)\b|\b(?:more|less|\w+er)\b.*\bthan\b(?! [\d$€£])|\b(?:more|most|\w+ier)\b.*\bor\b|\bor\b.*\bmore\b/i;

const MOVED =
  "changed|changing|evolved|evolving|shifted|shifting|moved(?= (?:the )?most| since| over|\\W*$)|grown|growing|risen|rising|fallen|falling|increased|increasing|decreased|decreasing|declined|declining|dropped|improved|improving|worsened|developed|gone (?:up|down)|going (?:up|down)|trended|trending|on the (?:rise|decline)";
const OVER_TIME =
  /\b(?:over (?:time|the (?:years|waves|quarters))|through time|(?:year|quarter|wave)[ -](?:on|over|by|to)[ -](?:year|quarter|wave)|(?:by|per|across|between|each) (?:the )?(?:wave|year|quarter|round)s?(?! of)|time series|historically)\b/gi;

/** The first that matches decides. What a `drop` pattern matches is no part of the topic. */
const INTENT_CUES: { intent: Intent; when: RegExp; drop?: RegExp }[] = [
  {
    intent: "segments",
    when: /^(?:segment|cluster)\b|\b(?:segmentation|typology)\b|\b(?:what|which|find|identify|any|into|create|build)\b.*\b(?:segments|clusters|personas)\b/i,
    drop: /\b(?:(?:find|identify|create|build|run|into) )?(?:(?:\d|two|three|four|five|six) )?(?:segment(?:s|ation)?|clusters?|typology|personas)\b|\b(?:exist|based on|by)\b/gi,
  },
  {
    intent: "targets",
    when: /\b(?:who|whom|(?:which|what) (?:groups?|audiences?|people|demographics?))\b.*\b(?:target|(?:most|more) likely)\b(?!.*\bor\b)|\b(?:best|ideal) (?:target )?(?:audiences?|targets?|prospects)\b|\btarget (?:audiences?|groups?) for\b/i,
    drop: /^.*\b(?:(?:most|more) likely(?= to)|target(?: audiences?| groups?)?|audiences?|targets|prospects)\b(?: (?:for|with|to (?:sell|promote|market)|if I (?:sell|want)))?/gi,
  },
  {
    intent: "trend",
    when: new RegExp(
      `${OVER_TIME.source}|\\btrends?\\b|(?:^|\\b)(?:has|have|is|are|what|which)\\b(?!.*\\b(?:think|believe|say|feel|who)\\b).*\\b(?:${MOVED})\\b|\\bdid\\b.*\\b(?:change|grow|rise|fall|increase|decrease|decline)\\b(?<!climate change)|^(?:the )?(?:changes?|growth|rise|decline|evolution|shifts?) (?:in|of)\\b|\\bbiggest (?:changes|movers|shifts)\\b|\\b(?:becom(?:e|ing)|getting) (?:more|less)\\b`,
      "i",
    ),
    drop: new RegExp(
      `${OVER_TIME.source}|\\b(?:(?:${MOVED})(?: or (?:${MOVED}|down))?(?: (?:the )?(?:most|fastest))?|trends?|(?:biggest )?(?:(?<!climate )changes?|movers|shifts?)|(?:becom(?:e|ing)|getting) (?:more|less)(?: popular| common)?)\\b|^(?:the )?(?:growth|rise|decline|evolution)\\b|\\b(?:grow|rise|fall|increase|decrease|decline)\\W*$`,
      "gi",
    ),
  },
  {
    intent: "distribution",
    when: /\b(?:distribut(?:ion|ed)|break ?down|split|make-?up|composition|spread|mix)\b(?<!\b(?:income|wealth) distribution(?= is))|\bhow old\b|\b(?:average|median|mean) (?!person|consumer)/i,
    drop: /\b(?:distribut(?:ion|ed)|break ?down|split|make-?up|composition|spread|mix)\b/gi,
  },
  { intent: "differences", when: /\b(?:differently|distinctive\w*|over-?index\w*|stand out|unique\w*|unusual\w*)\b/i },
  {
    intent: "preference",
    when: /\b(?:most(?! likely)|prefer(?:red|s)?|favou?rite|top|popular|main|biggest|commonest|leading|rank(?:ed|ing)?)\b/i,
    drop: /\b(?:(?:the )?most(?: (?:popular|common(?:ly)?|often|used|widely))?(?! of| likely)|top(?: \d+| three| five| ten)?|popular)\b/gi,
  },
];

export function cuesOf(text: string): Cues {
  const polite = text.replace(COURTESY, "");
  const plain = polite.replace(CONTINUES, "");
  const cue = INTENT_CUES.find(({ when }) => when.test(plain));
  const rest = (cue?.drop ? plain.replace(cue.drop, " ") : plain).replace(/\bhow old\b/i, "what age");
  return {
    intent: cue?.intent,
    compares: COMPARES.test(plain),
    continues: plain !== polite,
    more: MORE.test(plain),
    rest,
  };
}
