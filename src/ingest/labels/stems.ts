import { capitalised } from "../../survey/text.js";
import { SMALL_WORDS } from "../words/column-words.js";
import { keyOf } from "../words/phrases.js";

/** The words that several labels share before and after their items. */
export interface Frame {
  before: string[];
  after: string[];
}

const ENDS_STEM = /[:?,;]$|^[-–—|/]+$|\.{3}$|…$/;
const DASH = /^[-–—|]$/;

function sharedStart(a: readonly string[], b: readonly string[]): string[] {
  const differs = a.findIndex((word, at) => word.toLowerCase() !== b[at]?.toLowerCase());
  return a.slice(0, differs < 0 ? a.length : differs);
}

/** What a further label leaves of a frame. */
export function narrowed(frame: Frame | undefined, label: string): Frame {
  const words = label.split(" ");
  if (!frame) return { before: words, after: words };
  return {
    before: sharedStart(frame.before, words.slice(0, -1)),
    after: sharedStart(frame.after.toReversed(), words.slice(1).toReversed()).toReversed(),
  };
}

/** The part of a frame that punctuation sets apart from the item: "Trust: …" or "… - How often?". */
export function punctuated({ before, after }: Frame): Frame | undefined {
  const dash = after.findIndex((word) => DASH.test(word));
  const frame = {
    before: before.slice(0, before.findLastIndex((word) => ENDS_STEM.test(word)) + 1),
    after: dash < 0 ? [] : after.slice(dash),
  };
  return frame.before.length + frame.after.length > 0 ? frame : undefined;
}

/** Whether the shared words name a subject, as "Trust in …" does and "Do you …" does not. */
export function saysSomething({ before, after }: Frame): boolean {
  const opening = SMALL_WORDS.strip(keyOf(before.join(" ")));
  return opening !== "" || SMALL_WORDS.strip(keyOf(after.join(" "))).includes(" ");
}

function trimmed(words: readonly string[]): string {
  return words.join(" ").replace(/^[-–—|/:, ]+|[-–—|/:,;. ]+$/g, "");
}

export function stemOf(frame: Frame): string {
  const marked = punctuated(frame);
  if (marked) return capitalised([trimmed(marked.before), trimmed(marked.after)].filter(Boolean).join(": "));
  return capitalised([...frame.before, "…", ...frame.after].join(" "));
}

export function itemOf(frame: Frame, label: string): string {
  const { before, after } = punctuated(frame) ?? frame;
  const words = label.split(" ");
  const item = trimmed(words.slice(before.length, words.length - after.length)).replace(
    /^(?:…|\.{3}|[a-z][.)] ) ?/,
    "",
  );
  return capitalised(item || label);
}

/** An item's label, whole without its grid. */
export function joined(stem: string, item: string): string {
  return `${stem}${/[?:…]$/.test(stem) ? "" : ":"} ${item}`;
}
