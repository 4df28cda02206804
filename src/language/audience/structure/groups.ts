import type { Dataset } from "../../../survey/dataset.js";
import { namesPeople } from "../meaning/word-kin.js";
import { isAnyone } from "../people/names.js";
import { isPlural, type Token } from "../wording/tokens.js";
import { personWords, withHead } from "./head.js";

const isRelative = ({ word }: Token): boolean => word === "who" || word === "that";

/** Whether an "and" or an "or" stands between groups with a noun each: "men under 30 or women over 60". */
export function separatesGroups(tokens: readonly Token[], at: number, dataset: Dataset): boolean {
  if (!["or", "and"].includes(tokens[at]!.word) || at === 0) return false;
  const [left, right] = [withHead(tokens.slice(0, at), dataset), withHead(tokens.slice(at + 1), dataset)];
  const noun = right.findLastIndex(({ inHead }) => inHead);
  if (noun < 0) return false;
  const persons = personWords(right, dataset);
  const [before, after] = [right.slice(0, noun), right.slice(noun + 1)];
  if (noun > 1 && before.some(({ word }) => /^(?:over|under|older|more|less|trust|like)$/.test(word))) return false;
  if (left.every(({ inHead }) => inHead)) {
    // In "Millennials and Gen Z who smoke", both smoke.
    const qualified = before.some((_, i) => !persons[i]) || (noun > 0 && !after.length);
    return persons[noun]! && isPlural(left.at(-1)!) && (qualified || (left.length === 1 && isAnyone(right[noun]!)));
  }
  // "Renters under 30 and owners over 60" say as much of the one as of the other.
  const named =
    persons[noun]! ||
    (after.length > 0 &&
      isPlural(right[noun]!) &&
      namesPeople(right[noun]!.word) &&
      !left.some(({ word }) => word === "with" || word === "of"));
  return named && (!left.some(isRelative) || after.some(isRelative));
}
