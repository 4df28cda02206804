import { listed } from "../../../survey/text.js";
import { plainAt, textOf, type Word } from "../words.js";
import { inPlural, isAdjectival } from "./people-nouns.js";
import { JOINS, type Phrase } from "./phrase.js";

/** Whom a question is about, as descriptions for the reader of audiences. */
export interface Descriptions {
  /** To be set side by side. */
  groups: string[];
  /** These narrow every group. */
  within: string[];
  /** Each group has its own places in its description. */
  placed: boolean;
}

const AT_LARGE =
  /^(?:(?:the|all|average|typical|general|other|most|whole|same|my|our)\b ?)*\S*(?: (?:else|overall|in general))?$/i;

function tidied(text: string): string {
  return text
    .replace(/^(?:(?:average|typical|just|most(?= \S+$)|only(?! child)) )+/i, "")
    .replace(/^(?:those|these|them|ones|someone|anyone)\b/i, "people")
    .replace(
      /(?<=^people who )(?:is|has|\p{L}+[^su]s)\b/u,
      (verb) =>
        ({ is: "are", has: "have", always: verb, sometimes: verb })[verb] ?? verb.replace(/(?<=[cs]h|o)es$|s$/, ""),
    );
}

/** "Urban vs rural voters" is two groups. */
function sidesOf({ start, noun, end, naming }: Phrase, words: readonly Word[], compares: boolean): string[] {
  if (noun === undefined) return [`people ${textOf(words.slice(start, end))}`];
  const lists: Word[][] = [[]];
  for (let at = start; at < noun; at++) {
    const splits =
      compares || (isAdjectival(words, at - 1) && plainAt(words, at) !== "," && isAdjectival(words, at + 1));
    if (JOINS.has(plainAt(words, at)) && splits) lists.push([]);
    else lists.at(-1)!.push(words[at]!);
  }
  const last = lists.pop()!;
  const head = [inPlural(words[noun]!), ...words.slice(noun + 1, end)];
  const shared = [...last.slice(lists[0]?.length ?? last.length), ...head];
  const sides = [...lists.map((list) => [...list, ...shared]), [...last, ...head]];
  const isAtLarge = (text: string): boolean => (naming === "anyone" || naming === "earlier") && AT_LARGE.test(text);
  return sides.map((side) => tidied(textOf(side))).filter((text) => !isAtLarge(text));
}

/** "Those who don't" borrows its verb from "people who smoke". */
function completed(text: string, first: string): string {
  const [, helper] = text.match(/\bwho (do|are|have)(?: not|n['’]t)$/) ?? [];
  const [, clause] = first.match(/\bwho (.+)/) ?? [];
  if (!helper || !clause) return text;
  return `${text} ${helper === "do" ? clause : clause.replace(/^(?:are|have) /, "")}`;
}

export function descriptionsOf(phrases: readonly Phrase[], words: readonly Word[], compares: boolean): Descriptions {
  const all = phrases.flatMap((phrase) => {
    const places = words.slice(phrase.start, phrase.end).flatMap((word) => word.places?.map(({ name }) => name) ?? []);
    return sidesOf(phrase, words, compares).map((text) => ({ ...phrase, text, places }));
  });
  const named = all.filter(({ noun, role }) => noun !== undefined && role !== "excluded");
  const isSetting = ({ role, start }: Phrase): boolean =>
    role === "setting" || (role === "doubtful" && /^(?:for|in|with)$/.test(plainAt(words, start - 1)));
  // In "among parents, do women or men…", the parents are no third side.
  const [settings, others] = [named.filter(isSetting), named.filter((one) => !isSetting(one))];
  const isRivalry =
    named.some(
      ({ start }) =>
        /^(?:than|vs|versus)$/.test(plainAt(words, start - 1)) ||
        /^(?:than|vs|and|or)$/.test(plainAt(words, start - 2)),
    ) && named.length === 2;
  const isJoined =
    named.every(({ role }) => role === "doubtful") &&
    named.slice(1).every(({ start }) => JOINS.has(plainAt(words, start - 1)));
  const narrowing =
    !settings.length || !others.length || isRivalry || isJoined
      ? []
      : settings.length === 1
        ? settings
        : others.length === 1
          ? others
          : [];
  const sides = named.filter((one) => !narrowing.includes(one));
  const texts = sides.map(({ text }) => completed(text, sides[0]!.text));
  const placed = new Set(texts).size > 1 && sides.every(({ places }) => places.length);
  return {
    groups: [...new Set(texts.map((text, at) => (placed ? `${text} in ${listed(sides[at]!.places, "or")}` : text)))],
    within: all
      .filter((one) => !sides.includes(one))
      .map(({ role, text }) => (role === "excluded" ? `people who are not ${text}` : text)),
    placed,
  };
}
