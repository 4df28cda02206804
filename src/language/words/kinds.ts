import { senseAt, sensesOf } from "./wordnet.js";

const SENSES = 2;
const DEEPEST = 3;
/** A word with more kinds than this ("thing", "person") says too little for the deeper ones to be meant. */
const MOST_KINDS = 250;
const NARROWER = "~";

function chieflyMeans(word: string, offset: number): boolean {
  const senses = sensesOf(word, 1);
  const noun = senses.find(({ part }) => part === "n");
  return noun?.offset === offset && senses.every(({ attested }) => attested <= noun.attested);
}

/**
 * The dictionary's other names for a noun, and its kinds: "gun" and "knife" for "weapons". Only those that `isUsed`
 * are given, and only in their commonest sense, since a "club" is seldom a weapon.
 */
export function kindsOf(noun: string, isUsed: (phrase: string) => boolean): string[] {
  const kinds: string[] = [];
  let level = sensesOf(noun, SENSES).flatMap(({ part, offset }) => (part === "n" ? offset : []));
  for (let depth = 0, read = level.length; depth <= DEEPEST && read <= MOST_KINDS; depth++, read += level.length) {
    level = level.flatMap((offset) => {
      const { words, pointers } = senseAt("n", offset);
      kinds.push(...words.filter((word) => isUsed(word.replaceAll("_", " ")) && chieflyMeans(word, offset)));
      return pointers.filter(({ symbol }) => symbol === NARROWER).map((pointer) => pointer.offset);
    });
  }
  return kinds.map((kind) => kind.replaceAll("_", " "));
}
