import type { Answer, Band, Question } from "../../survey/question.js";
import type { SingleResponses } from "../../survey/responses.js";
import { slug } from "../../survey/text.js";
import { MOST_SHOWN_SINGLY } from "../shapes/display-bands.js";
import { claimCode, everyAnswer } from "./shape.js";

function inBand(value: number, { min = -Infinity, max = Infinity, maxExcluded }: Band): boolean {
  return value >= min && (maxExcluded ? value < max : value <= max);
}

/** Puts a number's values in the question's own bands. A value outside them all adds a band to the question. */
export function reband(responses: SingleResponses, question: Question): SingleResponses {
  const values = responses.values!;
  const answers = [...responses.answers];
  const chosen = Uint16Array.from(responses.chosen);
  const placeOf = new Map<number, number>();
  values.forEach((value, row) => {
    if (Number.isNaN(value)) return;
    if (!placeOf.has(value)) {
      const { code } = question.answers.find(({ band }) => band && inBand(value, band)) ?? addBand(question, value);
      placeOf.set(value, answers.indexOf(code) + 1 || answers.push(code));
    }
    chosen[row] = placeOf.get(value)!;
  });
  return { answers, chosen, values };
}

/** The new band fills the whole gap, so that a question gains few. */
function gapAround(value: number, below: Band | undefined, above: number | undefined): { band: Band; label: string } {
  const band: Band = {};
  if (below) band.min = below.maxExcluded ? below.max : justAbove(below.max!, value);
  if (above !== undefined) Object.assign(band, { max: above, maxExcluded: true });
  const low = below?.maxExcluded ? `${below.max} or more` : `Over ${below?.max}`;
  return { band, label: !below ? `Under ${above}` : above === undefined ? low : `${low}, under ${above}` };
}

/** A short list of single values gains one more. */
function addBand(question: Question, value: number): Answer {
  const bands = question.answers.flatMap(({ band }) => (band ? [band] : []));
  const below = bands.findLast(({ max }) => max !== undefined && max <= value);
  const above = bands.find(({ min }) => min !== undefined && min > value)?.min;
  const isListed =
    Number.isInteger(value) && bands.length < MOST_SHOWN_SINGLY && bands.every(({ min, max }) => min === max);
  const { band, label } = isListed
    ? { band: { min: value, max: value }, label: String(value) }
    : gapAround(value, below, above);
  const taken = new Set(everyAnswer(question).map(({ code }) => code));
  const answer = { code: claimCode(slug(label), taken), label, sourceLabels: [], band };
  question.answers.splice(question.answers.findIndex((other) => below && other.band === below) + 1, 0, answer);
  return answer;
}

function justAbove(end: number, value: number): number {
  const whole = Number.isInteger(end) && Number.isInteger(value);
  return whole ? end + 1 : end + Math.max(Math.abs(end), 1) * Number.EPSILON;
}
