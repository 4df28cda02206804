import { phrasesIn } from "../../words/lists.js";
import { firstTokenOf, type Token, tokensOf } from "./tokens.js";

/** A phrase found among some tokens, up to but not including `end`. */
export interface Found<Meaning> {
  start: number;
  end: number;
  meaning: Meaning;
}

type Form = "stem" | "base" | "word";

const SKIPPED = new Set(["a", "an", "the", "their", "your", "my", "his", "her", "our"]);

const NONE: readonly never[] = [];

/** A phrase as it is listed, and as the forms of its words. */
type Listed<Meaning> = readonly [phrase: string, meaning: Meaning];
type Keyed<Meaning> = { keys: string[]; meaning: Meaning };

/** Finds phrases in any of their forms, and whatever articles stand inside them. */
export class PhraseBook<Meaning> {
  /** By the form of their first word. Few are ever met, so a phrase is read only when that word is. */
  readonly #byFirst = new Map<string, { listed: Listed<Meaning>[]; keyed?: Keyed<Meaning>[] }>();
  readonly #by: Form;

  /** With "word", only the form that is listed counts: "used to" is not "use to". */
  constructor(entries: Iterable<Listed<Meaning>>, by: Form = "stem") {
    this.#by = by;
    for (const entry of entries) {
      const first = firstTokenOf(entry[0])?.[by];
      const page = first && this.#byFirst.get(first);
      if (page) page.listed.push(entry);
      else if (first) this.#byFirst.set(first, { listed: [entry] });
    }
  }

  #keyed(listed: readonly Listed<Meaning>[]): Keyed<Meaning>[] {
    const keysOf = (phrase: string): string[] =>
      tokensOf(phrase)
        .filter(({ word }, i, all) => !SKIPPED.has(word) || i === 0 || i === all.length - 1)
        .map((token) => token[this.#by]);
    return listed
      .map(([phrase, meaning]) => ({ keys: keysOf(phrase), meaning }))
      .sort((a, b) => b.keys.length - a.keys.length);
  }

  /** The phrases that start at a token, longest first. It runs for each book on every word of a questionnaire. */
  at(tokens: readonly Token[], start: number): readonly Found<Meaning>[] {
    const first = tokens[start];
    const page = first && this.#byFirst.get(first[this.#by]);
    if (!page) return NONE;
    page.keyed ??= this.#keyed(page.listed);
    const found: Found<Meaning>[] = [];
    for (const { keys, meaning } of page.keyed) {
      const end = this.#endOf(keys, tokens, start);
      if (end) found.push({ start, end, meaning });
    }
    return found;
  }

  /** Where a phrase ends, if it starts here. */
  #endOf(keys: readonly string[], tokens: readonly Token[], start: number): number | undefined {
    let end = start;
    for (const key of keys) {
      while (tokens[end] && tokens[end]![this.#by] !== key && SKIPPED.has(tokens[end]!.word)) end++;
      if (tokens[end++]?.[this.#by] !== key) return undefined;
    }
    return end;
  }

  all(tokens: readonly Token[]): Found<Meaning>[] {
    const found: Found<Meaning>[] = [];
    for (let start = 0; start < tokens.length; start++) found.push(...this.at(tokens, start));
    return found;
  }

  /** From left to right, the longest phrase at each place, with every meaning that it has. */
  longest(tokens: readonly Token[]): Found<Meaning>[] {
    const found: Found<Meaning>[] = [];
    for (let start = 0; start < tokens.length; ) {
      const here = this.at(tokens, start);
      const end = here[0]?.end;
      for (const phrase of here) if (phrase.end === end) found.push(phrase);
      start = end ?? start + 1;
    }
    return found;
  }

  /** What some tokens mean, where together they are one phrase. */
  whole(tokens: readonly Token[]): Meaning | undefined {
    return this.at(tokens, 0).find(({ end }) => end === tokens.length)?.meaning;
  }
}

/** A book in which each phrase of a list means the list's name. */
export function bookOf<Name extends string>(lists: Record<Name, string>, by?: Form): PhraseBook<Name> {
  const entries = Object.entries<string>(lists).flatMap(([name, list]) =>
    phrasesIn(list).map((phrase) => [phrase, name as Name] as const),
  );
  return new PhraseBook(entries, by);
}
