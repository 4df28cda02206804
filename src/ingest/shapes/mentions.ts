import { MENTION, ORDINAL } from "../words/column-words.js";
import { keyOf } from "../words/phrases.js";
import type { Battery } from "./batteries.js";
import { fromMentions } from "./multi-columns.js";
import type { Shaped } from "./shaped.js";

function isMention(item: string): boolean {
  const key = keyOf(item);
  return MENTION.within(key) && /^\d*$/.test(ORDINAL.strip(MENTION.strip(key)));
}

/** For a grid of "1st mention", "2nd mention" and so on: the multi-select of whatever was mentioned in any of them. */
export function anyMention({ members, stem, items }: Battery<Shaped>, code: string): Shaped | undefined {
  const areChoices = members.every(({ question, hasWriteIns }) => question.type === "single" && !hasWriteIns);
  if (!areChoices || !items.every(isMention)) return undefined;
  const shaped = fromMentions(
    members.flatMap(({ sources }) => sources),
    `${stem} (any mention)`,
    code,
  );
  shaped.question.derivedFrom = members.map(({ question }) => question.code);
  return shaped;
}
