import { listed } from "../../../survey/text.js";
import { sensesOf } from "../../words/wordnet.js";
import { isCapitalised, plainAt, textOf, type Word } from "../words.js";
import { counterpartOf, denialOf } from "./counterpart.js";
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

const canDescribe = ({ plain }: Word): boolean => sensesOf(plain, 1).some(({ part }) => part === "a");

/** "Urban vs rural voters" and "Black and Asian voters" are two groups each. */
function sidesOf({ start, noun, end }: Phrase, words: readonly Word[], compares: boolean): string[] {
  if (noun === undefined)
    return [`people ${textOf(words.slice(start, end)).replace(/^(?:in|or|and|vs|versus|than) /i, "in ")}`];
  const lists: Word[][] = [[]];
  for (let at = start; at < noun; at++) {
    const describes = (next: number): boolean =>
      isAdjectival(words, next) ||
      (plainAt(words, at) === "and" && isCapitalised(words[next]) && canDescribe(words[next]!));
    const splits = compares || (describes(at - 1) && plainAt(words, at) !== "," && describes(at + 1));
    if (JOINS.has(plainAt(words, at)) && splits) lists.push([]);
    else lists.at(-1)!.push(words[at]!);
  }
  const last = lists.pop()!;
  const head = [inPlural(words[noun]!), ...words.slice(noun + 1, end)];
  const shared = [...last.slice(lists[0]?.length ?? last.length), ...head];
  const sides = [...lists.map((list) => [...list, ...shared]), [...last, ...head]];
  return sides.map((side) => tidied(textOf(side)));
}

type Side = Phrase & { text: string; places: string[] };

/** People at large are a side only as those of a place, beside others: "Germans and French men". */
function namedSides(phrases: readonly Phrase[], words: readonly Word[], compares: boolean): Side[] {
  const all = phrases.flatMap((phrase) => {
    const places = words.slice(phrase.start, phrase.end).flatMap((word) => word.places?.map(({ name }) => name) ?? []);
    return sidesOf(phrase, words, compares).map((text, at) => ({
      ...phrase,
      text,
      places,
      joined: at > 0 || phrase.joined || undefined,
    }));
  });
  const isAtLarge = ({ naming, text }: Side): boolean =>
    (naming === "anyone" || naming === "earlier") && AT_LARGE.test(text);
  const named = all.filter((side) => !isAtLarge(side));
  if (!named.length || named.some(({ places }) => !places.length)) return named;
  return all.flatMap((side) => (!isAtLarge(side) ? side : side.places.length ? { ...side, text: "people" } : []));
}

/** Those who are set against each other. In "among parents, do women or men…", the parents are a list of their own. */
function listsOf(sides: readonly Side[]): Side[][] {
  const lists: Side[][] = [];
  for (const side of sides) {
    const rivalled =
      side.role === "rival" ? (lists.findLast(([first]) => first!.role !== "setting") ?? lists.at(-1)) : undefined;
    const list = side.joined ? lists.at(-1) : rivalled;
    if (list) list.push(side);
    else lists.push([side]);
  }
  return lists;
}

export function descriptionsOf(phrases: readonly Phrase[], words: readonly Word[], compares: boolean): Descriptions {
  const all = namedSides(phrases, words, compares);
  const aside = all.filter(
    ({ noun, role, joined }, at) => role === "excluded" || (noun === undefined && !joined && !all[at + 1]?.joined),
  );
  const worth = (list: readonly Side[]): number => list.length - (list[0]!.role === "setting" ? 0.5 : 0);
  const [sides = [], ...others] = listsOf(all.filter((side) => !aside.includes(side))).sort(
    (a, b) => worth(b) - worth(a),
  );
  const texts = sides.map(({ text, noun }, at) => {
    const first = sides[0]!.text;
    if (at === 0) return text;
    return noun === undefined
      ? text.replace(/^people/, first.replace(/ in .*/, ""))
      : (counterpartOf(text, first) ?? text);
  });
  const placed =
    new Set(texts).size > 1 &&
    sides.every(({ places }) => places.length) &&
    new Set(sides.map(({ places }) => `${places}`)).size > 1;
  return {
    groups: [...new Set(texts.map((text, at) => (placed ? `${text} in ${listed(sides[at]!.places, "or")}` : text)))],
    within: [
      ...others.map((list) => list.map(({ text }) => text).join(" or ")),
      ...aside.map(({ role, text }) => (role === "excluded" ? denialOf(text) : text)),
    ],
    placed,
  };
}
