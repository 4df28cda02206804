import type { Dataset } from "../../../survey/dataset.js";
import { oncePer } from "../../../survey/once-per.js";
import type { Question } from "../../../survey/question.js";
import { vocabularyOf } from "../../search/vocabulary.js";
import { termsOf } from "../../words/terms.js";
import { lexicon } from "../wording/lexicon.js";
import type { Found } from "../wording/phrase-book.js";
import { rateIn, windowIn } from "../wording/rates.js";
import { type Term, termsIn } from "../wording/terms.js";
import { type Token, tokensOf } from "../wording/tokens.js";
import { statementsOf } from "./answer-wording.js";
import { inFull } from "./shorthand.js";

/** A term of a label, and how much of the label's meaning it carries. */
export interface Weighed {
  term: Term;
  weight: number;
  /** What it adds when a description does say it: more than `weight`, for words that may go without saying. */
  said: number;
}

export interface Label {
  /** Without the question's number. */
  text: string;
  tokens: Token[];
  label: Weighed[];
  /** Those of `label` that are its own within its grid. */
  item: Weighed[];
}

const ASIDE = 0.2;
/** The "No" of "No. of rooms" denies nothing. */
const NUMBER_OF = /^(?:no|nr|num)\.? (?:of )?|\bn of /i;
/** The box "Insurance - No" is ticked by those who have none. */
const DENIED = /^([^?]+?)(?:(?: [-–]|:) (?:no|none)|\??(?: [-–]|:)? none of (?:these|them|the above))$/i;
/** A question that offers both sides denies nothing that follows: "whether or not you smoke". */
const ALTERNATIVE =
  /\b(?:or )?neither \w+ nor \w+|\bor (?:do not|don['’]t|not)\b(?! at all)|\byes ?[ /] ?no\b|\bno-? (?:or|and)(?= low)|(?<=\bhow (\w{4,}) )or (?:un|i[nmrl]|dis)\1\b/gi;
/** The telling is the interview's, and no deed that it asks about. */
const REQUEST = /\b(?:(?:could|can|would) you |please ){1,2}tell (?:me|us),? (?:if|whether)\b/gi;
const NUMBERING = /^(?:[A-Z]{1,3}\.?\d+[a-z]?(?:[._]\d+)*|\d+(?:\.\d+)+|[A-Z][A-Z\d]+_\w+)[.:)]? +(?=\p{Lu})/u;
/** Such an item of a grid goes without saying. */
const ONESELF = /^(?:self(?:[- ]\w+)?|(?:your|my)self|you(?: personally)?|respondent)$/i;
const FEWEST_READ_OUT = 3;
/** In characters, as for "on a daily basis". */
const READ_OUT_SLACK = 6;
const GRID_STEM = 0.5;
const LEAST_RARITY = 0.4;
const ROLE_WEIGHTS: Partial<Record<Term["role"], number>> = { content: 1, pole: 0.8, relation: 0.4 };

export const within = (found: readonly Pick<Found<unknown>, "start" | "end">[], { at }: Term): boolean =>
  found.some(({ start, end }) => at >= start && at < end);

/** Words in brackets, and those after the question itself, only explain. An item that it leads up to is no aside. */
export function isAside(tokens: readonly Token[], { at, opensAt = 0 }: Term): boolean {
  const before = tokens.slice(opensAt, at).map(({ word }) => word);
  const asked = before.lastIndexOf("?");
  const follows = asked >= 0 && before.length > 3 && !before.slice(asked).some((word) => word === "-" || word === ":");
  return follows || before.lastIndexOf("(") > before.lastIndexOf(")");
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

    return {
      term,
      weight: full * (subjectOf(dataset).has(stem) && !term.pole ? ASIDE : 1),
      said: term.relation ? 2 * full : full,
    };
  });
}

/** An interviewer reads the answers of a scale or a grid out as part of the question, but they are no part of its subject. */
function withoutReadOut(label: string, { answers, grid }: Question): string {
  const scale = answers.filter(({ score }) => score !== undefined);
  const offered = scale.length || !grid ? scale : answers.filter(({ dontKnow }) => !dontKnow);
  const points = offered.map((answer) => answer.label.toLowerCase());
  if (points.length < FEWEST_READ_OUT) return label;
  const lower = label.toLowerCase();
  if (!points.every((point) => /\p{L}/u.test(point) && lower.includes(point))) return label;
  const start = Math.min(...points.map((point) => lower.indexOf(point)));
  const end = Math.max(...points.map((point) => lower.lastIndexOf(point) + point.length));
  const isList = end - start <= points.join(", or ").length + READ_OUT_SLACK;
  return isList ? `${label.slice(0, start)} ${label.slice(end)}` : label;
}

/** Where most labels open with something like "B12", that is a question's number and no vitamin. */
const isNumbered = oncePer(
  ({ questions }: Dataset) => questions.filter(({ label }) => NUMBERING.test(label)).length > questions.length / 3,
);

/** A grid's item is read apart from its stem, so that neither takes the other's negation or question mark. */
export function labelOf(dataset: Dataset, question: Question): Label {
  const text = isNumbered(dataset) ? question.label.replace(NUMBERING, "") : question.label;
  const denied = DENIED.test(text);
  const { item: listed = "" } = question.grid ?? {};
  const own = !denied && text.includes(listed) && !ONESELF.test(listed) ? listed : "";
  const counted = question.type === "number" || question.answers.some(({ label }) => /^\d/.test(label));
  const worded = counted ? text.replace(NUMBER_OF, "Number of ") : text.replace(DENIED, "No $1");
  const shared = withoutReadOut(own ? worded.replace(own, " ") : worded, question)
    .replace(ALTERNATIVE, " ")
    .replace(REQUEST, " ");
  const [stemTokens, itemTokens] = [
    statementsOf(question) ? [] : tokensOf(inFull(shared)),
    statementsOf(question) ? [] : tokensOf(inFull(own)),
  ];
  const stem = weigh(dataset, stemTokens, termsIn(stemTokens));
  const item = weigh(dataset, itemTokens, termsIn(itemTokens));
  for (const { term } of item) {
    term.at += stemTokens.length;
    term.opensAt = stemTokens.length;
    term.segment += stemTokens.length + 1;
    term.section += stemTokens.length + 1;
  }
  if (item.length) for (const weighed of stem) weighed.weight *= GRID_STEM;
  return { text, tokens: [...stemTokens, ...itemTokens], label: [...stem, ...item], item };
}
