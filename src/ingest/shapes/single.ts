import { ROUTED_PAST, type SingleResponses } from "../../survey/responses.js";
import { answersAmong } from "../columns/entries.js";
import type { Source } from "../columns/source.js";
import { spellingKey } from "../labels/tidy.js";
import { genderNamed } from "../words/genders.js";
import { asBands } from "./asked-bands.js";
import { netsOf } from "./nets.js";
import { answersOf, dontKnowOptions, inFileOrder, type Option, optionsOf, partedByBase } from "./options.js";
import { asScale } from "./scale.js";
import { codesAt, questionFrom, type Rows, type Shaped } from "./shaped.js";
import { withoutWriteIns } from "./write-ins.js";

const MOST_ANSWERS = 5000;
const MOST_LISTED_GENDERS = 6;

/** A question with one answer a row, from its options in display order. */
export function oneOf(source: Source, type: "single" | "number", substantive: readonly Option[]): Shaped {
  const options = [...substantive, ...dontKnowOptions(source.entries)];
  const all = answersOf(options);
  const codes = all.map((answer) => answer.code);
  const notAsked = source.entries.filter(({ meaning, count }) => meaning === "notAsked" && count > 0);
  if (notAsked.length) codes.push(ROUTED_PAST);

  const Choices = codes.length >= 255 ? Uint16Array : Uint8Array;
  const choiceOf = new Choices(source.column.values.length);
  options.forEach(({ entries, gathers = [] }, at) => {
    for (const { position } of [...entries, ...gathers]) if (position) choiceOf[position] = at + 1;
  });
  for (const { position } of notAsked) choiceOf[position] = codes.length;

  const read = (rows: Rows): SingleResponses => {
    const positions = codesAt(source.column, rows);
    const chosen = new Choices(positions.length);
    for (let row = 0; row < positions.length; row++) chosen[row] = choiceOf[positions[row]!]!;
    if (type === "single") return { answers: [...codes], chosen };
    const numberOf = new Float64Array(choiceOf.length).fill(Number.NaN);
    for (const { gathers = [] } of options)
      for (const { position, value } of gathers) if (position) numberOf[position] = Number(value);
    const values = new Float64Array(positions.length);
    for (let row = 0; row < positions.length; row++) values[row] = numberOf[positions[row]!]!;
    return { answers: [...codes], chosen, values };
  };
  return { question: questionFrom(source, type, ...partedByBase(options, all)), sources: [source], read };
}

/** Where people type their gender, its spellings are one answer. */
function genderKey(text: string): string {
  return genderNamed(text) ?? spellingKey(text);
}

/** A single choice, which may be a scale or a list of bands. Nothing, if the column is free text. */
export function singleOf(source: Source, common: ReadonlySet<string>): Shaped | undefined {
  const isTypedGender =
    source.role === "gender" && !source.column.valueLabels.size && source.entries.length > MOST_LISTED_GENDERS;
  const options = optionsOf(answersAmong(source.entries), isTypedGender ? genderKey : spellingKey);
  const listed = withoutWriteIns(source, inFileOrder(options), common);
  if (!listed || listed.length > MOST_ANSWERS) return undefined;
  const { type } = source.override;
  const bands = type === "scale" ? undefined : asBands(listed);
  const shaped = oneOf(source, "single", bands ?? (type === "single" ? listed : (asScale(source, listed) ?? listed)));
  shaped.question.nets = netsOf(shaped.question);
  return { ...shaped, hasWriteIns: listed.some(({ gathers }) => gathers) };
}
