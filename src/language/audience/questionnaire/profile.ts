import type { Dataset } from "../../../survey/dataset.js";
import { oncePer } from "../../../survey/once-per.js";
import type { Question } from "../../../survey/question.js";
import { termsOf } from "../../words/terms.js";
import { type Amount, amountsIn } from "../wording/amounts.js";
import { lexicon } from "../wording/lexicon.js";
import { windowIn } from "../wording/rates.js";
import type { Term } from "../wording/terms.js";
import { type Token, textOf } from "../wording/tokens.js";
import { isAside, type Label, labelOf, within } from "./label.js";
import { type Option, optionsOf } from "./options.js";
import { settleLeans } from "./settle-leans.js";
import { type Shape, shapeOf } from "./shape.js";

/** What a question asks, and what its answers say. */
export interface Profile extends Label {
  question: Question;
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

const ABOUT_SELF = /^(?:i|my|myself|me)$/;
const ABOUT_DEEDS = /\b(?:have you (?:ever )?(?:done|taken)|did you do)\b/i;
/** To place one's views on the left is to be on the left. */
const PLACES_SELF = /\b(?:place|position|put|locate) your (?:own |political )*(?:views|opinions)\b/i;
/** The question is about the respondent too, or names others only as those whom they would tell. */
const INCLUDES_RESPONDENT =
  /\b(?:you|respondent|r)(?: personally)?,? [[(]?(?:or\b|and\b(?!.*\bboth\b))|\byou, an? |\byou (?:to |would )?recommend\b/i;
/** "Are you a parent or guardian?" is about the respondent, whoever else it names. */
export const ASKS_WHO = /(?:^|[.:] )are you (?:currently |now )?(?:an?|the|of|married|single)\b/i;
/** "Do you ever…?" asks about now. */
const EVER =
  /(?<!\b(?:do|whether or not) you )\bever\b|\blifetime\b|\b(?:entire|whole) life\b|\b100 cigarettes\b|\bhave you (?:used|tried)\?/i;
const PAST =
  /\b(?:in the past|previously|formerly|used to|growing up|(?:last|previous) (?:job|employer|occupation)s?(?! ?(?:or|\/)))\b(?! (?:\d|few|couple|several|year|month|week|two|three|six|five|twelve))/i;

/** In a list, and after a yes or a no, a pole is only one more word. */
function qualitiesOf(shape: Shape, options: readonly Option[]): Set<string> {
  const grades = shape !== "list" && !options.some(({ tokens }) => tokens[0]?.word === "yes");
  const named = options.flatMap(({ terms }) =>
    terms.flatMap(({ pole, word }) => pole?.quality ?? (word === "probably" ? "likely" : [])),
  );
  return new Set(grades ? named : []);
}

/** Not so in "front-end", "at the end of", "less than", "speed limit" and "bus stops". */
function reverses({ word, at }: Term, tokens: readonly Token[]): boolean {
  return (
    !(tokens[at]!.tied && word === "end") &&
    !(word === "limit" && /^(?:the|speed|legal|age|credit)$/.test(tokens[at - 1]?.word ?? "")) &&
    !/^(?:end of|less than|stops(?: (?!\w+ing$|you$|me$).*)?)$/.test(textOf(tokens.slice(at, at + 2)))
  );
}

/** To have "caring responsibilities", or to be "on duty", is no view of what is owed. */
function isOwnDuty({ word }: Token, at: number, tokens: readonly Token[]): boolean {
  return (
    /^(?:responsibilit|dut)(?:y|ies)$/.test(word) && /^(?:caring|care|any|on|active)$/.test(tokens[at - 1]?.word ?? "")
  );
}

const SELF = /\b(?:self|yourself|respondent|your own)\b/i;

/** Where one question asks people to place themselves on a scale, another with the same ends places whatever else it names. */
function othersPlaced({ questions }: Dataset, question: Question, label: Label["label"]): Term[] {
  const endsOf = ({ answers }: Question): string =>
    answers
      .filter(({ score }) => score !== undefined)
      .map((answer) => answer.label)
      .join();
  const ends = endsOf(question);
  if (!ends || SELF.test(question.label)) return [];
  const own = questions.find((other) => SELF.test(other.label) && endsOf(other) === ends);
  const shared = new Set(termsOf(own?.label ?? ""));
  return own ? label.flatMap(({ term }) => (term.role === "content" && !shared.has(term.keys[0]!) ? term : [])) : [];
}

function readQuestion(dataset: Dataset, question: Question): Profile {
  const { text, tokens, label, item } = labelOf(dataset, question);
  const options = optionsOf(question, dataset);
  const shape = shapeOf(question, options);
  if (shape === "stance") settleLeans(options);
  const qualities = qualitiesOf(shape, options);
  const traits = new Set(
    lexicon()
      .traits.longest(tokens.filter((token, at) => token.word !== "thinking" && !isOwnDuty(token, at, tokens)))
      .map(({ meaning }) => meaning),
  );
  const firstPerson = tokens.some(({ word }) => ABOUT_SELF.test(word));
  const ofThemselves = firstPerson || ABOUT_DEEDS.test(question.label) || PLACES_SELF.test(question.label);
  const opinion = !ofThemselves && (traits.has("opinion") || qualities.has("support"));
  const termsFrom = (book: "otherPeople" | "reversing"): Term[] => {
    const found = lexicon()[book].all(tokens);
    return label.map(({ term }) => term).filter((term) => within(found, term) && !isAside(tokens, term));
  };
  // One who agrees that children should obey "their parents" speaks of nobody's in particular.
  const isGeneral = ({ at }: Term): boolean =>
    qualities.has("support") && /^(?:their|an?)$/.test(tokens[at - 1]?.word ?? "");
  // The respondent is the one who was bullied "by a colleague", or is better off "than your parents".
  const isOblique = ({ at }: Term): boolean =>
    /\b(?:(?:by|from|car\w+ for) (?:an? (?:\w+ or \w+ )?)?(?!.)|(?:than|between|with) (?:their |your |an? )?|(?:you have|become) (?:an? |\w+ \/ )?|^parent or )$/.test(
      `${textOf(tokens.slice(0, at))} `,
    ) &&
    (tokens[at - 1]!.word !== "by" || tokens[at]!.word === "someone");
  // "Parent: Education".
  const heading = /^parent (?::|'s)/.test(textOf(tokens)) ? [label[0]!.term] : [];
  return {
    question,
    text,
    tokens,
    label,
    item,
    options,
    shape,
    qualities,
    identity: traits.has("identity") && !opinion && options.length > 1,
    tense: PAST.test(question.label) ? "past" : EVER.test(question.label) ? "ever" : "now",
    opinion,
    firstPerson,
    area: traits.has("area"),
    otherPeople:
      INCLUDES_RESPONDENT.test(question.label) || ASKS_WHO.test(question.label)
        ? []
        : [
            ...heading,
            ...(shape === "spectrum" ? othersPlaced(dataset, question, label) : []),
            ...termsFrom("otherPeople").filter(
              (term) => !isGeneral(term) && !isOblique(term) && tokens[term.at + 1]?.word !== "tongue",
            ),
          ],
    reversing: termsFrom("reversing").filter((term) => reverses(term, tokens)),
    window: windowIn(tokens)?.days,
    amounts: amountsIn(tokens).filter(({ bare }) => !bare),
  };
}

const profilerOf = oncePer((dataset: Dataset) => oncePer((question: Question) => readQuestion(dataset, question)));

/** A question is read when it is first needed, since one description needs few of them. */
export function profileOf(dataset: Dataset, question: Question): Profile {
  return profilerOf(dataset)(question);
}
