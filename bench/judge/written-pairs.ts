// tsx bench/judge/written-pairs.ts bench/judge/written/*.txt > pairs.jsonl
// Turns the written examples into the pairs that the entailment model is tuned on. Their form is in the folder's README.
import { hash } from "node:crypto";
import { AMOUNTS, premiseOf, statementOf } from "../../src/language/audience/meaning/sentences.js";
import type { Bearing } from "../../src/language/models.js";
import { termsOf } from "../../src/language/words/terms.js";
import { surveysIn, type Written } from "./written-surveys.js";

/** An answer, and how it bears on a description. */
type Witness = [answer: string | undefined, bearing: keyof Bearing];

/** The share of descriptions that are also set against another question of their survey. */
const WITH_NEIGHBOUR = 0.3;

/** From 0 to 1, and always the same for a text. */
const chanceFor = (text: string): number => hash("sha256", text, "buffer")[0]! / 256;
const anyOf = <Item>(items: readonly Item[], text: string): Item => items[Math.floor(chanceFor(text) * items.length)]!;
const thresholdIn = (text: string): string | undefined => text.match(/\{(.+)\}/)?.[1];

/** One answer that a description takes, and one that it leaves: as often the nearest as the furthest. */
function witnessesOf({ kind, answers }: Written, text: string, reading: string): Witness[] {
  if (reading === "amount") return [[thresholdIn(text), "includes"]];
  const numbers = kind === "N" ? `${Object.keys(AMOUNTS).indexOf(reading) + 1}` : reading;
  const named = numbers.match(/\d+/g)!.map((number) => Number(number) - 1);
  const distance = (at: number): number => Math.min(...named.map((other) => Math.abs(other - at)));
  const others = [...answers.keys()].filter(distance).sort((a, b) => distance(a) - distance(b));
  const [furthest] = others.slice(-1).map((at) => answers[at]!);
  const [nearest] = others.map((at) => answers[at]!).sort((a, b) => overlap(text, b) - overlap(text, a));
  const not = reading.startsWith("not");
  return [
    [answers[anyOf(named, text)], not ? "excludes" : "includes"],
    [anyOf([nearest, furthest], reading + text), kind === "M" ? "unrelated" : not ? "includes" : "excludes"],
  ];
}

const overlap = (text: string, other: string): number =>
  termsOf(text).filter((term) => termsOf(other).includes(term)).length;

/** The answer that is likeliest to be mistaken for a description. */
function decoyIn({ kind, answers }: Written, text: string): string {
  const most = Math.max(...answers.map((answer) => overlap(text, answer)));
  const likest = most ? answers.filter((answer) => overlap(text, answer) === most) : [answers[0]!, answers.at(-1)!];
  return (kind === "N" && thresholdIn(text)) || anyOf(likest, text);
}

function print({ label }: Written, text: string, [answer, bearing]: Witness): void {
  const statement = statementOf(text.replace(/[{}]/g, ""), !/^(?:people|those|anyone) /.test(text));
  if (answer) console.log(JSON.stringify({ premise: premiseOf(label, answer), statement, bearing }));
}

function printPairs(question: Written, survey: readonly Written[]): void {
  for (const { line, text, reading, nearMiss } of question.descriptions) {
    if (nearMiss) {
      print(question, text, [reading ? question.answers[Number(reading) - 1] : decoyIn(question, text), "unrelated"]);
      continue;
    }
    for (const witness of witnessesOf(question, text, reading!)) print(question, text, witness);
    const likeness = ({ label, answers }: Written): number => overlap(text, [label, ...answers].join(" "));
    const [neighbour] = survey.filter((other) => other !== question).sort((a, b) => likeness(b) - likeness(a));
    if (neighbour && chanceFor(line) < WITH_NEIGHBOUR) print(neighbour, text, [decoyIn(neighbour, text), "unrelated"]);
  }
}

for (const survey of surveysIn(process.argv.slice(2))) for (const question of survey) printPairs(question, survey);
