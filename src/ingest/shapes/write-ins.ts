import { totalOf } from "../columns/entries.js";
import { looksPersonal } from "../columns/never-served.js";
import type { Source } from "../columns/source.js";
import { spellingKey } from "../labels/tidy.js";
import { FREE_TEXT, MAN, OTHER_GENDERS, WOMAN } from "../words/column-words.js";
import { NO, OTHER, YES } from "../words/non-answers.js";
import { keyOf } from "../words/phrases.js";
import { bandOf } from "./asked-bands.js";
import type { Option } from "./options.js";
import { isStockPoint } from "./strength.js";

/** Below this many answers, a listed option is often chosen only once. */
const FEW_ANSWERS = 40;
const SHORT_WORDS = 3;

/** Wordings that questionnaires list, and that say nothing about whoever gave them. */
function isStock(label: string): boolean {
  if (label.length > 60) return false;
  const key = keyOf(label);
  if (/^\d{1,2}$/.test(key) || [YES, NO, OTHER, MAN, WOMAN, OTHER_GENDERS].some((words) => words.is(key))) return true;
  return (
    /^none(?: of (?:the above|these))?$/.test(key) ||
    isStockPoint(key) ||
    (key.split(" ").length <= 6 && /\D/.test(label) && bandOf(label) !== undefined)
  );
}

function asksForText({ labelKey, nameKey, item }: Source): boolean {
  const keys = [nameKey, labelKey, keyOf(item ?? "")];
  return keys.some(FREE_TEXT.within) || /(?:other|oth|autre)$/.test(nameKey) || OTHER.is(keys[2]!);
}

/** The more one-off texts there are, the more often two people write the same one. */
function leastCountOfListed(oneOffs: readonly Option[], total: number, all: readonly Option[]): number {
  const areShort = oneOffs.every(({ label }) => label.split(" ").length <= SHORT_WORDS);
  const repeats = all.some(({ count }) => count > 1);
  if (total < FEW_ANSWERS && repeats && areShort && oneOffs.length <= 2) return 1;
  return oneOffs.length <= 2 ? 2 : Math.max(3, Math.ceil(Math.sqrt(oneOffs.length) / 2));
}

/**
 * The options that the questionnaire listed, with whatever people wrote in gathered under "Other". Nothing, if
 * too little is left for the column to be a closed question. `repeated` holds the texts that other columns share.
 */
export function withoutWriteIns(
  source: Source,
  options: readonly Option[],
  repeated: ReadonlySet<string>,
  leastShare = 0.5,
): Option[] | undefined {
  const isTyped = ({ entries: [entry] }: Option): boolean => typeof entry?.value === "string" && !entry.labelled;
  if (!options.some(isTyped)) return [...options];
  const known = new Set(
    source.known?.answers.flatMap((answer) => [answer.label, ...answer.sourceLabels]).map(spellingKey),
  );
  const doubtful = options.filter((option) => {
    if (!isTyped(option)) return false;
    const key = spellingKey(option.label);
    return !known.has(key) && !repeated.has(key) && !isStock(option.label);
  });
  const total = totalOf(options);
  const least = leastCountOfListed(
    doubtful.filter(({ count }) => count === 1),
    total,
    options,
  );
  const writeIns = new Set(doubtful.filter(({ count, label }) => count < least || looksPersonal(label)));
  const listedShare = 1 - totalOf([...writeIns]) / total;

  if (!source.override.type && !source.known) {
    const isSparse = total < totalOf(source.column.counts.map((count) => ({ count }))) / 2;
    if (listedShare < leastShare) return undefined;
    if (asksForText(source) && doubtful.length > 0 && (isSparse || listedShare < 0.9)) return undefined;
  }
  const listed = options.filter((option) => !writeIns.has(option));
  if (!writeIns.size) return listed;
  const other = listed.find(({ label }) => OTHER.is(keyOf(label))) ?? { label: "Other", entries: [], count: 0 };
  const gathers = [...writeIns].flatMap((option) => option.entries);
  return [...listed.filter((option) => option !== other), { ...other, gathers, count: other.count + totalOf(gathers) }];
}
