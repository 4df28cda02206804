import type { Dataset } from "../../../survey/dataset.js";
import { lazy, oncePer } from "../../../survey/once-per.js";
import { isNumbered, type Question } from "../../../survey/question.js";
import { conditionOf } from "../grounding/condition.js";
import { preference } from "../grounding/ground.js";
import { TRAITS, type Trait } from "../knowledge/traits.js";
import type { Context, Reading } from "../part.js";
import { answerTextsOf, isUnsure, type Option } from "../questionnaire/options.js";
import type { Profile } from "../questionnaire/profile.js";
import { type Token, textOf, tokensOf } from "../wording/tokens.js";
import { factsAbout, statementOf } from "./whose.js";

/** Above any reading that goes by words alone. */
export const STANDARD = 1.05;
const NEGATION =
  /^(?:(?:do|does) not |not |non |other than |un(?=married|partnered)|without (?=jobs?$|partners?$|mortgages?$|children$|kids$))/;
const WITH_LEANERS = /^(\w+)(?: [(,])? (?:including|incl|plus|with) (?:\w+ )?leaners(?: \))?$/;
const REMAINDER =
  /^(?:other|(?:doing )?something else|none|neither|not identified|no (?:preference|affiliation|party|lean|partner)|another)/;
/** A long list may have an odd answer, such as "Military service". */
const UNKNOWN = 1 / 7;
const LONGEST_LIST = 30;
const MOST_KINDS_TOGETHER = 2;
/** Of two questions, the one whose answers hold only the people asked for is better. */
const MIXED = 0.1;

const groups = lazy(() =>
  TRAITS.flatMap((trait) =>
    trait.groups.map(([words, kinds, needs]) => ({
      trait,
      needs,
      pattern: new RegExp(`^(?:${words})$`),
      choices: kinds.split(" | ").map((list) => list.split(" ")),
    })),
  ),
);

const isShortList = ({ type, answers }: Question): boolean =>
  type === "single" && answers.length <= LONGEST_LIST && !answers.some(isNumbered);

/** "Divorced or separated" is of two kinds. */
function kindsOf(label: string, { kinds }: Trait): string[] {
  const members = label.replace(/\(.*/, "").split(/ (?:or|\/) (?!more|less|longer)/);
  // "Do not own or rent" denies both.
  const texts = members.length > 1 && !/\bdo not\b|^(?:no ,? ?)?not (?:of )?\w+$/.test(members[0]!) ? members : [label];
  return [...new Set(texts.flatMap((text) => Object.keys(kinds).find((kind) => kinds[kind]!.test(text)) ?? []))];
}

/** Reading a question takes time, so those whose answers lack a trait's marks are passed over unread. */
const isMarked = oncePer((trait: Trait) =>
  oncePer((dataset: Dataset) =>
    oncePer((question: Question): boolean => {
      const all = isShortList(question) ? answerTextsOf(question, dataset).flatMap((text) => kindsOf(text, trait)) : [];
      return trait.marks.every((list) => list.split(" ").some((kind) => all.includes(kind)));
    }),
  ),
);

/** The kinds of each answer, where the question is one on the trait. */
const answersOn = oncePer((trait: Trait) =>
  oncePer(({ options, tokens }: Profile): Map<Option, string[]> | undefined => {
    if (trait.asks?.test(textOf(tokens)) === false) return undefined;
    const answers = new Map(options.map((option) => [option, kindsOf(textOf(option.tokens), trait)]));
    const unknown = [...answers].filter(
      ([option, kinds]) => !kinds.length && !isUnsure(option) && !REMAINDER.test(textOf(option.tokens)),
    );
    return unknown.length <= UNKNOWN * answers.size ? answers : undefined;
  }),
);

/** Work, marriage, tenure, party and the like, whose questions are known by their answers however they are worded. */
export function readTrait(tokens: readonly Token[], context: Context): Reading[] {
  const statement = statementOf(tokens);
  const text = statement.text.replace(NEGATION, (word) => (word === "without " ? "with " : ""));
  const not = text !== statement.text;
  const named = groups().filter(({ pattern }) => pattern.test(text));
  const pairs = named.flatMap((group) =>
    factsAbout(statement, isMarked(group.trait)(context.dataset), context).map((profile) => ({ group, profile })),
  );
  const readings = pairs.flatMap(({ group, profile }): Reading[] => {
    const answers = [...(answersOn(group.trait)(profile) ?? [])];
    const holding = (wanted: string[]): typeof answers =>
      answers.filter(([, kinds]) => kinds.some((kind) => wanted.includes(kind)));
    const wanted = group.choices.find((kinds) => holding(kinds).length);
    // "Including leaners" needs a question that has both.
    if (!wanted || (group.needs && !holding([group.needs]).length)) return [];
    const taken = holding(wanted);
    const mixed = taken.filter(([, kinds]) => kinds.some((kind) => !wanted.includes(kind)));
    if (mixed.some(([, kinds]) => kinds.length > MOST_KINDS_TOGETHER)) return [];
    const { question } = profile;
    const loose = mixed.length > 0 || wanted !== group.choices[0];
    return [
      {
        expression: conditionOf(context.dataset, question, {
          options: taken.map(([option]) => option),
          not,
          lacking: not,
        }),
        score: STANDARD * preference(question, context) - (loose ? MIXED : 0) - answers.length / 1000,
        question,
      },
    ];
  });
  return readings.length || not ? readings.sort((a, b) => b.score - a.score).slice(0, 1) : withLeaners(text, context);
}

/** Where only the independents are asked which way they lean, a party "including leaners" takes two questions. */
function withLeaners(text: string, context: Context): Reading[] {
  const [, party] = text.match(WITH_LEANERS) ?? [];
  const [own, leaning] = party
    ? [party, `${party} leaners`].map((words) => readTrait(tokensOf(words), context)[0])
    : [];
  return own && leaning ? [{ ...own, expression: { or: [own.expression!, leaning.expression!] } }] : [];
}
