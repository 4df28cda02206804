import type { Dataset } from "../../../survey/dataset.js";
import { claimsOf } from "../grounding/claim.js";
import { listIn } from "../structure/coordination.js";
import { opensPredicate } from "../structure/head.js";
import { trimmed } from "../structure/read-description.js";
import { prefixesOf } from "../structure/sharing.js";
import { lexicon } from "../wording/lexicon.js";
import { termsIn } from "../wording/terms.js";
import type { Token } from "../wording/tokens.js";
import { isVerb } from "./word-kin.js";

const HELPER = /^(?:who|that|have|has|had|are|were|been|do|did|can|could|will|would|not|never|ever)$/;

/** Where each run of words that name something starts, and where it ends. */
function namesIn(tokens: readonly Token[]): { starts: number[]; ends: number[] } {
  const places = claimsOf(tokens)[0]!.sought.flatMap(({ term }) => (term.role === "content" ? [term.at] : []));
  return {
    starts: places.filter((at) => !places.includes(at - 1)),
    ends: places.filter((at) => !places.includes(at + 1)).map((at) => at + 1),
  };
}

/** Whether a member has a verb of its own. "Water" may be one, but seldom is. */
function saysMore(member: readonly Token[]): boolean {
  const { word } = member[0]!;
  return opensPredicate(member, 0) && (namesIn(member).starts[0] !== 0 || isVerb(word) || word.endsWith("ed"));
}

/** How many of the first member's words lead up to the others too. */
function sharedBefore(first: readonly Token[], last: readonly Token[], contrasted: boolean): number {
  if (last[0]!.inHead) return 0;
  const elliptical = contrasted && last[0]!.word === "not";
  const repeated = first.findLastIndex(({ word }) => word === last[Number(elliptical)]?.word);
  if (repeated >= 0) return repeated;
  if (saysMore(last) && !elliptical) {
    const helpers = contrasted || HELPER.test(last[0]!.word) ? /^(?:who|that)$/ : HELPER;
    return first.findIndex(({ word }) => !helpers.test(word));
  }
  // The dictionary's verbs name nothing, but the lexicon knows only some of them.
  const verb = first.findIndex(({ word }) => !HELPER.test(word));
  return Math.min(first.length - 1, Math.max(namesIn(first).starts.at(-1) ?? 0, verb + 1));
}

/** Where the last member's own words end. */
function ownEnd(first: readonly Token[], last: readonly Token[], graded: boolean): number | undefined {
  if (graded) return lexicon().markers.at(last, 0)[0]?.end;
  if (last[0]!.inHead) return last.length > first.length ? last.length - 1 : undefined;
  // "With a garden and no car", "who rent and have been robbed".
  if (HELPER.test(last[0]!.word) || last[0]!.word === "no") return undefined;
  // "Volunteered or gave to charity" share nothing, where "own or rent a home" share an object.
  if (saysMore(last))
    return termsIn(first).length > 1 || /^(?:to|in|at|on|for)$/.test(last[1]?.word ?? "") ? undefined : 1;
  return namesIn(last).ends[0];
}

/**
 * The members of a list, each with the words that it most likely shares: "ride trams or buses daily" is "ride trams
 * daily" and "ride buses daily". The first reading tries every way of sharing, but the model is too slow for that.
 */
export function membersOf(tokens: readonly Token[], dataset: Dataset): (readonly Token[])[] {
  const list = listIn(tokens, dataset);
  if (!list) return [trimmed(tokens)];
  const [first, last] = [list.members[0]!, list.members.at(-1)!];
  const contrasted = list.words.includes("but");
  // The first reading would not look for a member with fewer.
  const fewest = prefixesOf(list)[0]?.length ?? 0;
  const prefix = first.slice(0, Math.max(fewest, sharedBefore(first, last, contrasted)));
  const suffix = last.slice((contrasted ? undefined : ownEnd(first, last, list.graded)) ?? last.length);
  return list.members.flatMap((member) =>
    membersOf([...(member === first ? [] : prefix), ...member, ...(member === last ? [] : suffix)], dataset),
  );
}
