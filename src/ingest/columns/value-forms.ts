/** Why a column is left out, in the words of the import report. */
export const Reason = {
  noValue: "no valid value",
  id: "an id",
  freeText: "free text",
  personal: "names or contact details",
  date: "a date or time",
  coordinates: "coordinates",
  weight: "a weight",
  constant: "the same for everyone",
  bookkeeping: "the survey platform's bookkeeping",
  hidden: "hidden by the study file",
} as const;
export type Reason = (typeof Reason)[keyof typeof Reason];

const FORMS: [RegExp, Reason][] = [
  [/[^\s@]@[^\s@]+\.\p{L}{2}/u, Reason.personal],
  [/^(?:\d{1,3}\.){3}[\d*x]{1,3}$|^(?:[\da-f]{0,4}:){3,7}[\da-f]{0,4}$/i, Reason.personal],
  [/^\d{4}[-/.]\d\d?[-/.]\d\d?(?!\d)|^\d\d?[-/.](?:\d\d?|\p{L}{3})[-/.]\d{2,4}\b/u, Reason.date],
  [/^\d\d?:\d\d:\d\d|^\p{L}{3,9}\.? \d\d?, \d{4}|^\d\d? \p{L}{3,9} \d{4}/u, Reason.date],
  [/^-?\d{1,3}\.\d{3,}[,; ]+-?\d{1,3}\.\d{3,}/, Reason.coordinates],
  [/^(?:\+|\(?0)\d[\d ().-]{6,}\d$|^\(?\d{3}[ ).-]+\d{3}[ .-]\d{4}$/, Reason.personal],
  [/^[\da-f]{8}-[\da-f]{4}-[\da-f-]{22}$|^[\da-f]{24,}$/i, Reason.id],
  [/^https?:\/\//i, Reason.freeText],
];
const VALUES_TRIED = 200;
const LONGEST_TRIED = 200;

/** Whether one cell, by its form alone, could identify someone. */
export function looksPersonal(text: string): boolean {
  return FORMS.some(([form, reason]) => reason !== Reason.date && form.test(text.slice(0, LONGEST_TRIED)));
}

/** What most of a column's distinct values are, if their form gives them away. */
export function reasonByForm(values: readonly { text: string }[]): Reason | undefined {
  const tried = values.slice(0, VALUES_TRIED).map(({ text }) => text.slice(0, LONGEST_TRIED));
  return FORMS.find(([form]) => tried.filter((text) => form.test(text)).length > tried.length / 2)?.[1];
}
