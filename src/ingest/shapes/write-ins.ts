import { countryNamed } from "../../survey/places.js";
import { counted, listed } from "../../survey/text.js";
import { totalOf } from "../columns/entries.js";
import type { Source } from "../columns/source.js";
import { looksPersonal } from "../columns/value-forms.js";
import { spellingKey } from "../labels/tidy.js";
import { CLASSIFICATIONS } from "../words/classifications.js";
import { FREE_TEXT } from "../words/column-words.js";
import { OTHER } from "../words/non-answers.js";
import { keyOf } from "../words/phrases.js";
import type { Option } from "./options.js";
import type { Shaped } from "./shaped.js";
import { isStock } from "./stock.js";

/** Below this many answers, a listed option is often chosen only once. */
const FEW_ANSWERS = 40;
const SHORT_WORDS = 3;
const SURELY_LISTED = 5;
const FEW_SHARE = 0.01;
/** A closed question with an "other" box has fewer one-off texts than this, as a share of its answers. */
const MOST_ONE_OFFS = 1 / 3;

/** Texts that many people gave in some column, and so are listed options wherever else they are rare. */
export function commonTexts(sources: readonly Source[]): Set<string> {
  const entries = sources.flatMap((source) =>
    source.entries.length <= 12 && !asksForText(source) ? source.entries : [],
  );
  const common = entries.filter(({ count, value }) => count >= SURELY_LISTED && typeof value === "string");
  return new Set(common.map(({ text }) => spellingKey(text)));
}

export function asksForText({ labelKey, nameKey, item }: Source): boolean {
  const itemKey = keyOf(item ?? "");
  const closes = (key: string): boolean => FREE_TEXT.within(key.split(" ").slice(-4).join(" "));
  return (
    [nameKey, labelKey, itemKey].some(closes) ||
    /(?<!m|br|an)other|oth$|autre$/.test(nameKey.length < 24 ? nameKey : "") ||
    OTHER.is(itemKey) ||
    OTHER.is(labelKey.split(" ").at(-1)!)
  );
}

/** The more one-off texts there are, the more often two people write the same one. */
function leastCountOfListed(oneOffs: readonly Option[], all: readonly Option[]): number {
  if (oneOffs.length > 2) return Math.max(3, Math.ceil(Math.sqrt(oneOffs.length) / 2));
  const longest = Math.max(...all.slice(0, 20).map(({ label, count }) => (count > 1 ? label.split(" ").length : 0)));
  const areLikeTheRest =
    longest > 0 && oneOffs.every(({ label }) => label.split(" ").length <= Math.min(longest + 1, SHORT_WORDS));
  return totalOf(all) < FEW_ANSWERS && areLikeTheRest ? 1 : 2;
}

/** What most of the answers are, if their like say nothing about whoever gave them: countries, codes such as "TX", or a standard list. */
function kindOfList(options: readonly Option[]): ((label: string) => boolean) | undefined {
  const isCode = (label: string): boolean => /^[A-Z]{2}$/.test(label);
  const isCountry = (label: string): boolean => label.length > 3 && countryNamed(label) !== undefined;
  const usual = options.filter(({ count }) => count >= SURELY_LISTED);
  if (usual.length < 2 || options.every(({ count }) => count >= SURELY_LISTED)) return undefined;
  const standard = CLASSIFICATIONS.map(
    (list) => (label: string) => list.is(keyOf(label.replace(/ ?\(\p{Ll}\)/gu, ""))),
  );
  return [isCode, isCountry, ...standard].find(
    (is) => usual.filter(({ label }) => is(label)).length >= usual.length / 2,
  );
}

/** Where people choose "Other (please specify)" itself, what they write goes to another column. */
function listsOther(options: readonly Option[], oneOffs: readonly Option[]): boolean {
  const other = options.find(({ label }) => OTHER.is(keyOf(label)));
  const isPrompt = other?.entries.some(({ text }) => text.length > other.label.length) ?? false;
  return isPrompt && other!.count > oneOffs.length;
}

/** Where people write in, a few may write the same, but they spell it in several ways or not as the list is spelt. */
function typedAlike(options: readonly Option[]): (option: Option) => boolean {
  const isLowerCase = ({ label }: Option): boolean => /^\p{Ll}+(?: |$)/u.test(label);
  const few = Math.max(SURELY_LISTED, FEW_SHARE * totalOf(options));
  const usual = options.filter(({ count }) => count >= few);
  const isListCapitalised = usual.length > 1 && !usual.some(isLowerCase);
  const isListUniform = usual.every(({ entries }) => entries.length === 1);
  return (option) =>
    option.count < few && ((isListUniform && option.entries.length > 1) || (isListCapitalised && isLowerCase(option)));
}

function isTyped({ entries: [entry] }: Option): boolean {
  return typeof entry?.value === "string" && !entry.labelled;
}

/**
 * The options that the questionnaire listed, with whatever people wrote in gathered under "Other". Nothing, if
 * too little is left for the column to be a closed question.
 */
export function withoutWriteIns(
  source: Source,
  options: readonly Option[],
  common: ReadonlySet<string>,
  leastShare = 0.5,
): Option[] | undefined {
  if (!options.some(isTyped)) return [...options];
  const known = new Set(
    source.known?.answers.flatMap((answer) => [answer.label, ...answer.sourceLabels]).map(spellingKey),
  );
  const usual = new Set(options.flatMap(({ label, count }) => (count >= SURELY_LISTED ? keyOf(label).split(" ") : [])));
  const isOfKind = kindOfList(options);
  const own = options.filter(
    ({ entries, label }) => !entries[0]?.labelled && !isStock(label, usual) && !isOfKind?.(label),
  );
  const doubtful = own.filter(({ label }) => [known, common].every((texts) => !texts.has(spellingKey(label))));
  const oneOffs = doubtful.filter(({ count }) => count === 1);
  const least = listsOther(options, oneOffs) ? 1 : leastCountOfListed(oneOffs, options);
  const looksTyped = least > 2 ? typedAlike(options) : undefined;
  const writeIns = new Set(
    doubtful.filter((option) => option.count < least || looksPersonal(option.label) || looksTyped?.(option)),
  );

  const total = totalOf(options);
  const listedShare = 1 - totalOf([...writeIns]) / total;
  const isOpen = listedShare < leastShare || (least > 2 && oneOffs.length > MOST_ONE_OFFS * total);
  const isSparse = source.column.counts[0]! > totalOf(source.entries);
  // A wording may merely mention feedback, where a name such as "Q5_other" leaves no doubt.
  const areAllUsual =
    !/\d/.test(source.nameKey) &&
    !OTHER.is(keyOf(source.item ?? "")) &&
    options.length > 1 &&
    options.every(({ count }) => count >= 2 * SURELY_LISTED);
  const isTextBox = asksForText(source) && !areAllUsual && (isSparse || listedShare < 0.9) && totalOf(own) > total / 2;
  if (!source.override.type && (isOpen || isTextBox)) return undefined;

  const kept = options.filter((option) => !writeIns.has(option));
  if (!writeIns.size) return kept;
  const other = kept.find(({ label }) => OTHER.is(keyOf(label))) ?? { label: "Other", entries: [], count: 0 };
  const gathers = [...writeIns].flatMap((option) => option.entries);
  return [...kept.filter((option) => option !== other), { ...other, gathers, count: other.count + totalOf(gathers) }];
}

/** For the import report. */
export function writeInNotes(all: readonly Shaped[]): string[] {
  const names = all.filter(({ hasWriteIns }) => hasWriteIns).map(({ question }) => JSON.stringify(question.columns[0]));
  const shown = names.length > 4 ? [...names.slice(0, 3), counted(names.length - 3, "other column")] : names;
  return names.length ? [`Rare texts were taken as write-ins, and counted as "Other", in ${listed(shown)}.`] : [];
}
