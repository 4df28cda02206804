import {
  ALLOCATION,
  FIELDWORK,
  FIELDWORK_HEADING,
  FILLER,
  FILLING_DATE,
  NOT_FIELDWORK,
} from "../words/column-words.js";
import type { Source } from "./source.js";

/** About the interview rather than the respondent. */
export function isFieldwork({ labelKey, role, entries }: Source): boolean {
  // Strata that are urban and rural say where someone lives.
  if (role || NOT_FIELDWORK.within(labelKey) || entries.some(({ text }) => /^rural$/i.test(text))) return false;
  return (
    FIELDWORK.within(labelKey) ||
    ALLOCATION.test(labelKey) ||
    FILLING_DATE.test(labelKey) ||
    FIELDWORK_HEADING.is(FILLER.strip(labelKey))
  );
}
