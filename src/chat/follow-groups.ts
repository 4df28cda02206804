import { objectIn } from "../language/question/earlier.js";
import { withAlternative } from "../language/question/groups/alternatives.js";
import { counterpartOf, denialOf } from "../language/question/groups/counterpart.js";
import type { Split } from "../language/question/split-question.js";
import { asksAnew, bearingOf, type Step } from "./step.js";
import type { Memory } from "./thread.js";

// Whom a chat is about after one more sentence.

const DWELLERS = /^people in /;
const POINTS_BACK = /(?<=^\S+ who (?:are |do not |don['’]t |never )?\w+ )it$/;
const IN_TOWN = /^people in \p{Lu}/u;
const OF_NAMED_PLACE = /^people in (?:the )?(?:\p{Lu}|\S+$)/u;

export function narrowed(groups: readonly string[][], parts: readonly string[]): string[][] {
  if (!parts.length) return [...groups];
  return (groups.length ? groups : [[]]).map((group) => [...new Set([...group, ...parts])]);
}

/** The earlier groups, less where they lived if the sentence says so anew, and their gender if it splits by that. */
function groupsHeld({ split, scope, earlier }: Step): string[][] {
  const moves = split.within.some((part) => DWELLERS.test(part));
  const isReplaced = (part: string): boolean =>
    (/^(?:gender|sex)/i.test(split.breakdown ?? "") && /^(?:(?:wo)?men|(?:fe)?males)$/i.test(part)) ||
    (moves && DWELLERS.test(part)) ||
    (scope.places.length > 0 && OF_NAMED_PLACE.test(part));
  return earlier.groups.map((group) => group.filter((part) => !isReplaced(part))).filter(({ length }) => length);
}

/** A place that is an answer outlasts a change of audience, as a location does. */
function homeOf([first = [], ...others]: readonly string[][]): string[] {
  return first.filter((part) => IN_TOWN.test(part) && others.every((group) => group.includes(part)));
}

/** "Those who don't" are the earlier group, with the part that they deny turned round. "Those who oppose it" oppose the earlier topic. */
function spelledOut(text: string, { groups: [first = []], topic }: Memory): string[] {
  const turned = first.findLast((part) => counterpartOf(text, part));
  if (turned) return first.map((part) => (part === turned ? counterpartOf(text, part)! : part));
  return [topic ? text.replace(POINTS_BACK, () => objectIn(topic)) : text];
}

/** "And men?" after "rural and urban women" changes one word of each group. */
function variedBy([word, ...more]: readonly string[], held: readonly string[][]): string[][] | undefined {
  if (!word || more.length || !held.length) return undefined;
  const varied = held.map((group) => group.map((part) => withAlternative(part, word) ?? part));
  const texts = new Set([...held, ...varied].map(String));
  return texts.size === 2 * held.length ? varied : undefined;
}

/** "Drop the over-55s" takes one side out of a comparison, where it would narrow any other. */
export function withinAll(groups: readonly string[][], within: readonly string[]): string[][] {
  const denials = groups.map((group) => denialOf(group.join()));
  const kept = groups.filter((_, at) => !within.includes(denials[at]!));
  if (!kept.length) return narrowed(groups, within);
  return narrowed(
    kept,
    within.filter((part) => !denials.includes(part)),
  );
}

/** Everyone else, where the earlier audience is plain enough to be denied in words. */
export function remainderOf({ groups }: Memory): string[][] | undefined {
  const [part, ...more] = groups.flat();
  return part && !more.length && !/ (?:and|or|but|who|with)\b/.test(part) ? [[denialOf(part)]] : undefined;
}

/** Named groups replace the earlier ones, but narrow docked ones; "compared with…" adds one, and "only…" narrows. */
export function groupsOf(step: Step, docked: readonly string[]): string[][] {
  const { groups, about, compares, narrows, intent, topic } = step.split;
  const named = groups.map((group) => spelledOut(group, step.earlier));
  const held = docked.length ? docked.map((id) => [id]) : groupsHeld(step);
  // "Who should I target for tea?" looks among everyone, unless it points back.
  const isOfAnyone = about === "anyone" || (intent === "targets" && topic !== "" && bearingOf(step.split) === "open");
  // After "how many own a dog?", they are those who do.
  const { behaviour } = step.earlier;
  if (!named.length && !held.length && behaviour && about === "earlier" && asksAnew(step))
    return [[`people who ${behaviour}`]];
  const varied = docked.length || compares ? undefined : variedBy(groups, held);
  if (varied) return varied;
  if (!named.length) return isOfAnyone && !docked.length && !compares ? [] : held;
  // "Is that different for men?" asks the same comparison of men.
  const repeats = step.split.refersBack && held.length > 1 && !step.split.rivals && !docked.length;
  if (compares && named.length === 1 && !narrows && !repeats) return [...held, ...named];
  const inHeld = (): string[][] => named.flatMap((parts) => narrowed(held, parts));
  if (narrows || (compares && repeats && named.length === 1)) return inHeld();
  if (!docked.length) return narrowed(named, named.flat().some((part) => / in /.test(part)) ? [] : homeOf(held));
  return docked.length === 1 ? inHeld() : compares ? [...held, ...named] : inHeld();
}

/** A lone "vs Sales" names another part where the audience was "people in Engineering", and else a second topic. */
export function withRival({ split, earlier }: Step): Split {
  if (!split.rivals || !split.topic || split.groups.length || !earlier.topic) return split;
  if (earlier.groups.at(-1)?.some((part) => DWELLERS.test(part)))
    return { ...split, topic: "", groups: [`people in ${split.topic}`] };
  const other = earlier.groups.length === 1 ? withAlternative(earlier.groups[0]![0]!, split.topic) : undefined;
  if (other) return { ...split, topic: "", groups: [other] };
  return { ...split, topic: `${earlier.topic} vs ${split.topic}`, need: earlier.need };
}
