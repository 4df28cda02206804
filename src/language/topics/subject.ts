import type { Dataset } from "../../survey/dataset.js";
import type { AudienceDefinition } from "../../survey/records.js";
import { withoutMentions } from "../scope/mention.js";
import { readScope } from "../scope/read-scope.js";
import { isStopWord, wordsOf } from "../words/terms.js";
import { DEMOGRAPHIC_REQUEST, isFraming, isSweeping } from "./prompt-words.js";

export type NamedAudience = Pick<AudienceDefinition, "name" | "phrase">;

/** What a prompt asks about, without whom, where and when. */
export interface Subject {
  /** The whole of it and then, for a list such as "diet and exercise", each member. None where it names no topic. */
  topics: string[];
  /** So wide that the whole survey answers it, where no question does. */
  sweeping: boolean;
  demographic: boolean;
}

const GENERATION = "gen(?:eration)?[ -]?(?:[xyz]|alpha)(?:ers)?|millenn?ials?|(?:baby )?boomers";
const PEOPLE = `${GENERATION}|people|users|owners|buyers|shoppers|fans|customers|consumers|viewers|voters|adults|respondents|wom[ae]n|men|parents|students|audiences?`;
const GROUP = String.raw`(?:[\p{L}\p{N}+-]+ ){0,3}(?:${PEOPLE})\b`;

const ASKS_FOR_PROFILE =
  /^(?:what (?:makes|sets) .+ (?:different|unique|distinct(?:ive)?|special|stand out|tick|apart)(?: from .*)?|(?:who|what) are (?:they|these people)(?: like)?|how (?:do|does|are|is) .+ differ(?:ent)?(?: from .*)?)\W*$/i;

/** Places in a sentence where a group of people is those asked, and not the subject. */
const RESPONDENTS = [
  /\b(?:for|to reach) (?:[\p{L}\p{N}+-]+ ){1,3}(?:users|owners|buyers|drivers|shoppers|fans|customers|viewers)\W*$/giu,
  /\bamong(?:st)? .*$/giu,
  new RegExp(
    String.raw`(?<=\b(?:do|does|did|would|will|(?:percentage|percent|share|proportion) of|how many) )${GROUP}`,
    "giu",
  ),
  new RegExp(String.raw`\b(?:of|for|by) (?:the |this |these |our )?(?:${GENERATION})(?: (?:${PEOPLE}))?\b`, "giu"),
  new RegExp(
    String.raw`(?<=\b(?:habits|behaviou?rs?|preferences|usage|consumption|interests|profile|demographics) )(?:of|for|by) ${GROUP}`,
    "giu",
  ),
  new RegExp(
    String.raw`\b(?:${GENERATION})(?: (?:${PEOPLE}))?\b(?:['’]s?)?(?=\s*\S)|(?<=\S\s+)(?:${GENERATION})\b`,
    "giu",
  ),
];

const LIST_JOINT = /\s*(?:[,;&]|\?\s|\b(?:and|or|versus|vs\.?|as well as)\s)\s*/i;
const MOST_PARTS = 6;

function subjectWords(text: string): string[] {
  return wordsOf(text).filter((word) => !isStopWord(word) && !isFraming(word));
}

function namesTopic(text: string): boolean {
  return subjectWords(text).length > 0;
}

function withoutScope(text: string, dataset: Dataset): string {
  const { places, periods } = readScope(text, dataset);
  // A country that is no location of the data may well be the topic: "aid from China".
  const where = places.filter(({ members, start }) => members.length || /\bin (?:the )?$/i.test(text.slice(0, start)));
  return withoutMentions(text, [...where, ...periods]);
}

function withoutName(text: string, name: string): string {
  const inWord = (at: number): boolean => /[\p{L}\p{N}]/u.test(text.charAt(at));
  return text.replaceAll(name, (found, at: number) => (inWord(at - 1) || inWord(at + name.length) ? found : " "));
}

function withoutAudiences(text: string, audiences: readonly NamedAudience[]): string {
  const names = audiences.flatMap(({ name, phrase }) => [phrase.toLowerCase(), name.toLowerCase()]).filter(Boolean);
  const unnamed = names.reduce(withoutName, text.toLowerCase()).replace(/ ['’]s?(?= |$)/g, "");
  return RESPONDENTS.reduce((rest, pattern) => rest.replace(pattern, " "), unnamed);
}

export function subjectOf(prompt: string, dataset: Dataset, audiences: readonly NamedAudience[]): Subject {
  const unscoped = withoutScope(prompt, dataset);
  const plain = withoutAudiences(unscoped, audiences);
  const rest = plain.replace(DEMOGRAPHIC_REQUEST, " ");
  const demographic = rest !== plain;
  if (ASKS_FOR_PROFILE.test(unscoped) || !namesTopic(rest)) {
    return { topics: [], sweeping: wordsOf(prompt).length > 0, demographic };
  }
  const whole = rest.replace(/\s+/g, " ").trim();
  const parts = whole.split(LIST_JOINT).filter(namesTopic).slice(0, MOST_PARTS);
  const sweeping = subjectWords(whole).every(isSweeping);
  return { topics: [...new Set([whole, ...parts])], sweeping, demographic };
}
