import { BE, DO, isPast, isUsualVerb } from "../verbs.js";
import type { Word } from "../words.js";
import { namingAt } from "./people-nouns.js";
import { ARTICLES, JOINS, type Phrase, type Standing } from "./phrase.js";

const endingIn = (phrases: string): RegExp => new RegExp(`(?:^| )(?:${phrases.trim().replace(/\s*,\s*/g, "|")})$`);

export const QUANTITY = endingIn(
  "(?:percent(?:age)?|share|proportion|fraction|portion|%|many|number|most|majority|half) of, how many",
);
/** All that is said of the people who follow has been said: "how worried are…". */
export const HOW_THEY_FEEL =
  /\bhow (?:(?:dis)?satisfied|(?:un)?happy|worried|concerned|interested|confident|aware|afraid|optimistic|stressed|likely|willing|comfortable) (?:are|were)$/;
const SETTING = endingIn("among, amongst, (?:popular|common) with, according to");
const EXCLUDING = endingIn("excluding, except, except for, but not, apart from, other than");
const RIVAL = endingIn(`than, vs, versus, compared? (?:to|with), compar(?:e|ing), contrast, relative to, between,
  differ(?:s|ent)? from, reach(?:ing)?, target(?:ing)?, attract, engage, describe, profile, profile of, who (?:are|is),
  (?:important|matters?|matters? most|appeals?) to, makes?, sets, distinguishes, defines, motivates, drives, influences,
  worries, concerns, interests`);
const OBJECT =
  endingIn(`towards?, (?:average|mean|median|typical) number of, against, should, that, (?:support|sympathy|respect|vote|voted|care|caring) for,
  (?:think|thinks|thought|opinion|perceptions?|fear|afraid|approv\\w+|treatment|rights|impact|effects?|influence|role|acceptance|care) of,
  (?:attitudes?|open|close) to, (?:views?|opinions?|stance) (?:on|about), (?:trust|confidence|faith|believe) in,
  (?:\\w*satisf\\w+|experiences?|contact) with`);
const INVITING =
  endingIn(`(?:me|us|know|more|insights?|facts|something|everything) about, of, for, by, from, in, across,
  with, to, on, as, and, or, [:(\\-–\\x2c], (?:show|give|tell) (?:me|us), ^`);

/** In "how many say that men drive better than women?", the women are part of what is said. */
const REPORTED_COMPARISON =
  /(?<!\b(?:more|less) likely\b.*)\b(?:agree|disagree|think|believe|say) (?:\S+ ){2,}(?:(?:more|less|fewer) \S+|better|worse|\w{3,}er) (?:\S+ )*(?<!\b(?:more|less|often) )than$/;

const DOUBTFUL: Standing = { role: "doubtful", sequel: "nothing" };

/** The words that lead up to a position, without the articles just before it. */
export function leadIn(words: readonly Word[], start: number): string {
  const lead = words.slice(0, start).map(({ plain }) => plain);
  if (lead.at(-1) === "that" && namingAt(words, start) === "earlier") lead.pop();
  while (ARTICLES.has(lead.at(-1) ?? "")) lead.pop();
  return lead.join(" ");
}

function joinsPrevious(words: readonly Word[], start: number, previous: Phrase): boolean {
  const compares = /\bcompar/.test(leadIn(words, previous.start));
  const between = words.slice(previous.end, start).filter(({ plain }) => !ARTICLES.has(plain));
  const opensClause =
    between.length === 1 && between[0]!.plain === "," && previous.role === "setting" && previous.start <= 2;
  const joins = ({ plain }: Word): boolean =>
    JOINS.has(plain) ||
    (plain === "than" && previous.role !== "subject") ||
    (compares && /^(?:with|to|against)$/.test(plain));
  const repeats = ({ plain }: Word, at: number): boolean =>
    at > 0 && (/^(?:for|with|to)$/.test(plain) || (plain === "among" && previous.role === "setting"));
  return between.length > 0 && !opensClause && between.every((word, at) => joins(word) || repeats(word, at));
}

function asSubject(words: readonly Word[], lead: string, noun: number): Standing | undefined {
  const last = lead.replace(/.* /, "");
  const next = words[noun + 1];
  if (/^'s?$/.test(next?.plain ?? "")) return { role: "rival", sequel: "nothing" };
  if (QUANTITY.test(lead) || DO.has(last)) return { role: "subject", sequel: "verb" };
  if (/^(?:what|which) (?:are|is|were|was)$/.test(lead)) return { role: "doubtful", sequel: "description" };
  if (HOW_THEY_FEEL.test(lead)) return { role: "subject", sequel: "nothing" };
  if (BE.has(last) && !lead.startsWith("who ")) return { role: "subject", sequel: "description" };
  // A question inside another has no "do": "tell me which cars women in Italy drive".
  const isEmbedded =
    /^(?:what|which|how|where|why|whether|if|$)/.test(lead) && /(?:s|men|people|they|z|x)$/.test(words[noun]!.plain);
  const verb = words[noun + 2]?.places ? words[noun + 3] : next;
  return isEmbedded &&
    (isUsualVerb(verb) || (verb && isPast(verb) && /\b(?:reasons?|why)$/.test(lead)) || /^(?:whether|if)$/.test(lead))
    ? { role: "subject", sequel: "verb" }
    : undefined;
}

/** "The average woman". */
function isOneOfAKind(words: readonly Word[], at: number): boolean {
  return /^(?:average|typical)$/.test(words[at - 1]?.plain ?? "") && namingAt(words, at) !== undefined;
}

/** Undefined where the people are plainly what is asked about: "trust in doctors", "how many children do they have". */
export function standingOf(
  words: readonly Word[],
  start: number,
  noun: number,
  earlier: readonly Phrase[],
): Standing | undefined {
  const lead = leadIn(words, start);
  const previous = earlier.at(-1);
  if (previous?.noun !== undefined && joinsPrevious(words, start, previous)) return { ...previous, joined: true };
  const subject = earlier.find(({ role }) => role === "subject");
  // In "do men spend more than they earn?", they are the men.
  if (subject && /^(?:they|them)$/.test(words[noun]!.plain)) return undefined;
  if (subject && REPORTED_COMPARISON.test(lead)) return undefined;
  if (SETTING.test(lead)) return { role: "setting", sequel: "nothing" };
  if (EXCLUDING.test(lead)) return { role: "excluded", sequel: "nothing" };
  if (RIVAL.test(lead)) {
    return { role: "rival", sequel: /\b(?:more|less|likelier)(?: \S+)? than$/.test(lead) ? "description" : "nothing" };
  }
  const isCounted =
    /(?:how many|which|what)$/.test(lead) &&
    [DO, BE].some((verbs) => verbs.has(words[noun + 1]?.plain ?? "")) &&
    !isUsualVerb(words[noun + 2]) &&
    [2, 3, 4].some(
      (step) =>
        /^(?:anyone|earlier|group)$/.test(namingAt(words, noun + step) ?? "") || isOneOfAKind(words, noun + step),
    );
  // In "which task managers do teams use?", the teams use them.
  const isObject =
    /^(?:which|what)$/.test(lead) &&
    DO.has(words[noun + 1]?.plain ?? "") &&
    !isUsualVerb(words[noun + 2]) &&
    words[noun + 2]?.plain.endsWith("s") &&
    isUsualVerb(words[noun + 3]);
  const isHad = /\b(?:has|have)$/.test(lead) && /^(?:most|fewest|least)$/.test(words[start]!.plain) && /^wh/.test(lead);
  if (isCounted || isObject || isHad || OBJECT.test(lead)) return undefined;
  const isDescribed = start < noun || /^(?:who|with|aged)$/.test(words[noun + 1]?.plain ?? "");
  const isGroup = namingAt(words, noun) === "group" || (namingAt(words, noun) === "anyone" && isDescribed);
  if (subject) {
    const isVague = subject.naming === "anyone" && subject.end === subject.noun! + 1;
    const isAside = /(?:[,(]|, for)$/.test(lead)
      ? isGroup || isVague
      : isGroup && (/\b(?:when|while)$/.test(lead) || (isVague && /\b(?:of|do|does)$/.test(lead)));
    return isAside ? DOUBTFUL : undefined;
  }
  return asSubject(words, lead, noun) ?? (isGroup || INVITING.test(lead) ? DOUBTFUL : undefined);
}
