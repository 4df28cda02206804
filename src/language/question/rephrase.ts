import type { Dataset } from "../../survey/dataset.js";
import { findWave } from "../../survey/scope.js";
import { slug } from "../../survey/text.js";
import { entryFor } from "../scope/local-gazetteer.js";
import { SMALL_NUMBERS } from "../words/numbers.js";

const PERIOD = String.raw`(?:last|the previous) (?:year|quarter|wave)|(?<=(?:on|from) )(?:Q\d )?(?:19|20)\d\d|(?<=in )(?:Q\d )?(?:19|20)\d\d`;
const THAN_THEN = new RegExp(
  String.raw`(?: (?:more|less)(?: often)?)?(?: (?:now|today))? (?:than|(?:up|down|up or down) (?:on|from)) (?:(?:they|it|we) (?:did|were|was|had) )?(?:in )?(?:(${PERIOD})|before|they used to|a year ago|the past)\W*$`,
  "i",
);
const ANOTHER_PERIOD = /\b(?:(?:19|20)\d\d|Q\d|(?:this|last) (?:year|quarter))\b/i;

/** "Do they cycle more than in 2020?" leaves "now" unsaid, and asks for the change since then. */
function asChangeSince(prompt: string): string {
  const match = THAN_THEN.exec(prompt);
  const before = prompt.slice(0, match?.index);
  if (!match || ANOTHER_PERIOD.test(before)) return prompt;
  return `${before} over time${match[1] ? ` since ${match[1]}` : ""}?`;
}

const PART_OF_PLACE =
  /\b([Ii]n (?:the )?(?:\p{Ll}+ )?(?:(?:[Nn]orth|[Ss]outh)(?:-?[ew][ae]st)?|[Ee]ast|[Ww]est|centre|center|capital|countryside|areas|parts|regions|cities|towns|villages)) of (?=(?:the )?\p{Lu})/gu;
const LONE_PLACE = /(?:^((?:what|how) about|and)|,? (?:outside(?: of)?|excluding|except(?: for)?)) ([\p{L} ]+?)\W*$/iu;

/** "What about Ohio?" and "outside Ohio" are about where people live, though Ohio is no location of the data. */
function withDwellers(prompt: string, dataset: Dataset, home?: string): string {
  const isBesideHome = (name: string): boolean =>
    dataset.questions.some(({ answers }) => [name, home].every((one) => answers.some(({ label }) => label === one)));
  return prompt.replace(LONE_PLACE, (whole, opening: string | undefined, name: string) => {
    const isTown = /^\p{Lu}/u.test(name) && (entryFor(slug(name), dataset)?.place.subnational || isBesideHome(name));
    if (!isTown) return whole;
    return opening ? `${opening} in ${name}?` : ` among people who do not live in ${name}`;
  });
}

/** A question with its places and periods put so that none is taken for part of the topic, and lost. `home` is where the last audience lived. */
export function rephrased(prompt: string, dataset: Dataset, home?: string): string {
  return asChangeSince(withDwellers(prompt, dataset, home))
    .replace(
      /^what(?:['’]s| is) the (latest|most recent)(?: (?:data|wave|year))? (?:that )?you have\W*$/i,
      "and in the $1 wave?",
    )
    .replace(PART_OF_PLACE, "$1 in ")
    .replace(/\b(last|past) decade\b/gi, "$1 10 years");
}

const YEAR = /\b(?:19|20)\d\d\b/;
const BESIDE =
  /\b(?:the|(?<count>a|two|three|four|five)) (?<unit>wave|round|one|year)s? (?:(?<back>before|earlier)|after|later)(?: that)?(?=\W*$)/i;

/** "The wave before that" and "two years later" go by the one wave that was `asked` about last. */
export function withWaveNamed(prompt: string, dataset: Dataset, asked: readonly string[]): string {
  const wave = asked.length === 1 ? findWave(dataset, asked[0]!) : undefined;
  const match = wave && BESIDE.exec(prompt);
  // With a period of its own, it goes by that.
  if (!match || ANOTHER_PERIOD.test(prompt)) return prompt;
  const { count = "a", unit, back } = match.groups!;
  const steps = Math.max(1, SMALL_NUMBERS.indexOf(count.toLowerCase())) * (back ? -1 : 1);
  const name = /year/i.test(unit!)
    ? YEAR.test(wave.name) && wave.name.replace(YEAR, (year) => String(Number(year) + steps))
    : dataset.waves[dataset.waves.indexOf(wave) + steps]?.name;
  return name ? `${prompt.slice(0, match.index)}in ${name}` : prompt;
}
