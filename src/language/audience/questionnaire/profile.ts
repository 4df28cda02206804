import type { Dataset } from "../../../survey/dataset.js";
import { oncePer } from "../../../survey/once-per.js";
import type { Question } from "../../../survey/question.js";
import { vocabularyOf } from "../../search/vocabulary.js";
import { termsOf } from "../../words/terms.js";
import { type Amount, amountsIn } from "../wording/amounts.js";
import { lexicon } from "../wording/lexicon.js";
import type { Found } from "../wording/phrase-book.js";
import { rateIn, windowIn } from "../wording/rates.js";
import { type Term, termsIn } from "../wording/terms.js";
import { type Token, tokensOf } from "../wording/tokens.js";
import { type Option, optionsOf, statementsOf } from "./options.js";
import { type Shape, settleLeans, shapeOf } from "./shape.js";

/** A term of a label, and how much of the label's meaning it carries. */
export interface Weighed {
  term: Term;
  weight: number;
  /** What it adds when a description does say it: more than `weight`, for words that may go without saying. */
  said: number;
}

/** What a question asks, and what its answers say. */
export interface Profile {
  question: Question;
  tokens: Token[];
  label: Weighed[];
  /** Those of `label` that are its own within its grid. */
  item: Weighed[];
  options: Option[];
  shape: Shape;
  /** The qualities that its answers grade. */
  qualities: Set<string>;
  /** Its answers say who or where someone is. */
  identity: boolean;
  tense: "now" | "ever" | "past";
  /** It asks what someone thinks of a thing. */
  opinion: boolean;
  /** It is a statement about oneself. */
  firstPerson: boolean;
  /** It describes the place where the sample was drawn. */
  area: boolean;
  /** Terms that make it about someone other than the respondent. */
  otherPeople: Term[];
  /** Terms that turn its meaning round. */
  reversing: Term[];
  /** The days that it looks back over. */
  window?: number;
  /** The thresholds in its own wording. */
  amounts: Amount[];
}

const ASIDE = 0.2;
const GRID_STEM = 0.5;
const LEAST_RARITY = 0.4;
const ROLE_WEIGHTS: Partial<Record<Term["role"], number>> = { content: 1, pole: 0.8, relation: 0.4 };

const within = (found: readonly Pick<Found<unknown>, "start" | "end">[], { at }: Term): boolean =>
  found.some(({ start, end }) => at >= start && at < end);

/** Words in brackets, and those after the question itself, only explain. */
export function isAside(tokens: readonly Token[], { at }: Term): boolean {
  const before = tokens.slice(0, at).map(({ word }) => word);
  return before.lastIndexOf("(") > before.lastIndexOf(")") || (before.includes("?") && at > 3);
}

/** The stems of the dataset's name, which go without saying. */
export const subjectOf = oncePer((dataset: Dataset) => new Set(termsOf(dataset.name)));

function weigh(dataset: Dataset, tokens: readonly Token[], terms: readonly Term[]): Weighed[] {
  const spans = [windowIn(tokens), rateIn(tokens)].filter((span) => span !== undefined);
  const framing = [...lexicon().framing.all(tokens), ...spans];
  const { rarity } = vocabularyOf(dataset);
  return terms.map((term) => {
    const stem = term.keys[0] ?? "";
    const full = (ROLE_WEIGHTS[term.role] ?? 0) * Math.max(LEAST_RARITY, rarity(stem));
    if (term.role === "filler") return { term, weight: 0, said: LEAST_RARITY };
    if (within(framing, term)) return { term, weight: 0, said: full / 2 };
    if (isAside(tokens, term) || tokens[term.at]!.value !== undefined)
      return { term, weight: full * ASIDE, said: full * 0.75 };

    return { term, weight: full * (subjectOf(dataset).has(stem) ? ASIDE : 1), said: term.relation ? 2 * full : full };
  });
}

/** A grid's item is read apart from its stem, so that neither takes the other's negation or question mark. */
function labelOf(dataset: Dataset, question: Question): Pick<Profile, "tokens" | "label" | "item"> {
  const own = question.grid && question.label.includes(question.grid.item) ? question.grid.item : "";
  const shared = own ? question.label.replace(own, " ") : question.label;
  const [stemTokens, itemTokens] = [
    statementsOf(question) ? [] : tokensOf(shared),
    statementsOf(question) ? [] : tokensOf(own),
  ];
  const stem = weigh(dataset, stemTokens, termsIn(stemTokens));
  const item = weigh(dataset, itemTokens, termsIn(itemTokens));
  for (const { term } of item) {
    term.at += stemTokens.length;
    term.segment += stemTokens.length + 1;
    term.section += stemTokens.length + 1;
  }
  if (item.length) for (const weighed of stem) weighed.weight *= GRID_STEM;
  return { tokens: [...stemTokens, ...itemTokens], label: [...stem, ...item], item };
}

function profileOf(dataset: Dataset, question: Question): Profile {
  const { tokens, label, item } = labelOf(dataset, question);
  const options = optionsOf(question, dataset);
  const shape = shapeOf(question, options);
  if (shape === "stance") settleLeans(options);
  const graded =
    shape === "list" || options.some(({ tokens }) => tokens[0]?.word === "yes")
      ? []
      : options.flatMap(({ terms }) => terms.flatMap(({ pole }) => pole?.quality ?? []));
  const qualities = new Set(graded);
  const terms = label.map(({ term }) => term);
  const { traits, otherPeople, reversing } = lexicon();
  const found = new Set(traits.longest(tokens).map(({ meaning }) => meaning));
  const aboutSelf = tokens.some(({ word }) => /^(?:i|my|myself|me)$/.test(word));
  const inclusive = /\b(?:you|respondent) or\b/i.test(question.label);
  const deeds = /\b(?:have you (?:ever )?(?:done|taken)|did you do)\b/i.test(question.label);
  const opinion = !aboutSelf && !deeds && (found.has("opinion") || qualities.has("support"));
  return {
    question,
    tokens,
    label,
    item,
    options,
    shape,
    qualities,
    identity: found.has("identity") && !opinion && options.length > 1,
    tense:
      /\b(?:in the past|previously|formerly|used to|growing up)\b(?! (?:\d|few|year|month|week|two|three|six|five|twelve))/i.test(
        question.label,
      )
        ? "past"
        : /\bever\b/i.test(question.label)
          ? "ever"
          : "now",
    opinion,
    firstPerson: aboutSelf,
    area: found.has("area"),
    otherPeople: inclusive
      ? []
      : terms.filter((term) => within(otherPeople.all(tokens), term) && !isAside(tokens, term)),
    reversing: terms.filter((term) => within(reversing.all(tokens), term) && !isAside(tokens, term)),
    window: windowIn(tokens)?.days,
    amounts: amountsIn(tokens).filter(({ bare }) => !bare),
  };
}

/** The questions that an audience may rest on, and which of them hold each key. */
export interface Questionnaire {
  profiles: Profile[];
  holding(key: string): readonly Profile[];
}

export const questionnaireOf = oncePer((dataset: Dataset): Questionnaire => {
  const profiles = dataset.questions
    .filter(({ fieldwork }) => !fieldwork)
    .map((question) => profileOf(dataset, question));
  const holders = new Map<string, Profile[]>();
  for (const profile of profiles) {
    const terms = [...profile.label.map(({ term }) => term), ...profile.options.flatMap((option) => option.terms)];
    const keys = terms.flatMap((term) => [
      ...term.keys,
      ...term.memberOf,
      ...(term.pole ? [`±${term.pole.quality}`] : []),
    ]);
    for (const key of new Set(keys)) (holders.get(key) ?? holders.set(key, []).get(key)!).push(profile);
  }
  return { profiles, holding: (key) => holders.get(key) ?? [] };
});
