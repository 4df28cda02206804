import type { Question } from "../../../survey/question.js";
import { windowIn } from "../wording/rates.js";
import { isDegree } from "../wording/terms.js";
import { textOf, tokensOf } from "../wording/tokens.js";
import type { Option } from "./options.js";
import { inFull } from "./shorthand.js";

/** What a question's answers do, which decides how a description picks among them. */
export type Shape =
  /** Exact values. */
  | "number"
  /** Bands of numbers. */
  | "bands"
  | "frequency"
  /** Answers that affirm or deny, perhaps by degrees. */
  | "stance"
  /** A scale whose ends are two things: left and right. */
  | "spectrum"
  | "ranking"
  | "list";

const MOST_STANCES = 12;
const COUNTING =
  /\bhow (?:many|much time)\b|\bnumber\b|\bno\.? of\b|^no\. |\bcount\b|\bsize\b|\bcomposition\b|\b(?:children|adults|people|persons)\b.* in (?:\w+ )?household|\b(?:per|hours a) (?:day|week|month|year)\b|(?:^|: |^\w\/)(?:average |total |usual )?(?:hours|minutes|days|times|months|years|servings|portions)\b|\b(?:last|past) \w+ (?:days|weeks|months)\W+(?:days|times)\b|\bdays (?:of|in|out of) (?:the )?(?:last|past)\b|\((?:\w+ )?(?:hours|days|months|years)\)/i;
const RATING = /\bscale\b|\brat(?:e|ing)\b|\bagree|\bsatisf|\bimportan|\blikel|\bquality/i;
const share = (options: readonly Option[], test: (option: Option) => unknown): number =>
  options.filter(test).length / options.length;

export const pointsOf = (options: readonly Option[]): Option[] =>
  options.filter(({ answer }) => answer.score !== undefined);

/** Some of its points have only a number for a label. */
export const hasBarePoints = (options: readonly Option[]): boolean => options.some(({ unlabelled }) => unlabelled);

/** How many points make up an end of a scale: one of three, two of four to seven, 0-3 and 7-10. */
export function endSize(points: number): number {
  return points <= 3 ? 1 : points <= 7 ? 2 : points <= 10 ? 3 : Math.round(points * 0.36);
}

function isFrequency({ label }: Question, options: readonly Option[]): boolean {
  const timed = options.filter(({ rate, habit }) => rate ?? habit).length;
  // "Usually cannot" and "Almost always cannot" are degrees of no.
  const isDenied = ({ habit, terms }: Option): boolean =>
    habit !== undefined && terms.slice(1).some(({ role }) => role === "negator");
  if (options.filter(isDenied).length > 1) return false;
  if (options.length === 2 && options.every(({ tokens }) => /^(?:yes|no)$/.test(tokens[0]?.word ?? ""))) return false;
  return (
    (timed >= 2 || (timed > 0 && /\bhow often\b|\bfrequency\b/i.test(label))) &&
    share(options, ({ rate, habit, never, past, lean }) => rate ?? habit ?? (never || past || lean)) >= 0.5
  );
}

function isBanded(options: readonly Option[]): boolean {
  // "Increase by 0% or more" and "Decrease by 0% or more".
  if (new Set(options.map(({ amount }) => JSON.stringify(amount?.range))).size === 1) return false;
  // "Year 7", "Year 8".
  const names = new Set(
    options.map(({ tokens }) =>
      textOf(tokens)
        .replace(/\d+/, "")
        .replace(/\b(?:st|nd|rd)\b/, "th")
        .replace(/ or \w+$/, ""),
    ),
  );
  return (
    (names.size === 1 && options.length > 2 && options.every(({ amount }) => amount)) ||
    share(options, ({ answer, amount, tokens }) => answer.band ?? (amount && (!amount.bare || tokens.length === 1))) >=
      0.5
  );
}

/** "Does not" denies whatever its neighbour says, and "Never voted" denies "Voted"; "Never married" does not deny "Divorced". */
function deniesOthers(denial: Option, options: readonly Option[]): boolean {
  const stems = denial.terms.filter(({ role }) => role === "content" || role === "relation").map(({ keys }) => keys[0]);
  const others = options.filter(({ lean }) => lean === undefined);
  return stems.length
    ? others.every(({ terms }) => terms.some(({ keys }) => stems.includes(keys[0])))
    : others.length === 1;
}

/** Unordered answers that each name a thing of their own, though one of them says "not". */
function namesThings(options: readonly Option[]): boolean {
  const qualities = options.flatMap(({ terms }) => terms.find(({ pole }) => pole)?.pole?.quality ?? []);
  return (
    !pointsOf(options).length &&
    new Set(qualities).size === qualities.length &&
    !options.some(({ tokens }) => /^(?:yes|have)$/.test(tokens[0]?.word ?? "")) &&
    options.some(({ lean, terms }) => lean === undefined && terms.filter(({ role }) => role === "content").length > 1)
  );
}

function isStance(options: readonly Option[]): boolean {
  const leaning = share(options, ({ lean }) => lean !== undefined);
  const denial = options.find(({ lean = 0 }) => lean < 0);
  // "Mostly help" and "Mostly harm" are not degrees of one thing.
  const rivals = options.filter(
    ({ terms, lean = 0 }) => lean > 0 && terms.length === 2 && terms[1]!.role === "content",
  );
  const rivalled =
    rivals.length === 2 &&
    rivals[0]!.terms[0]!.word === rivals[1]!.terms[0]!.word &&
    isDegree(rivals[0]!.terms[0]!.role);
  if (options.length > MOST_STANCES || rivalled) return false;
  if (denial)
    return (leaning >= 0.5 && !namesThings(options)) || pointsOf(options).length > 2 || deniesOthers(denial, options);
  const things = new Set(options.flatMap(({ terms }) => terms.find(({ role }) => role === "content")?.keys[0] ?? []));
  return (
    leaning === 1 &&
    things.size < 2 &&
    options.some(({ lean }) => lean! < 1) &&
    (!things.size || options.every(({ tokens }) => tokens.length <= 3))
  );
}

/** "Very liberal" to "Very conservative": each end names its own thing, and neither denies the other. */
function hasTwoThings(points: readonly Option[]): boolean {
  const [first = [], last = []] = [points[0], points.at(-1)].map((end) =>
    end && (end.lean ?? 1) > 0 && !end.terms.some(({ pole }) => pole)
      ? end.terms.filter(({ role }) => role === "content").map(({ keys }) => keys[0])
      : [],
  );
  return points.length > 2 && first.some((stem) => !last.includes(stem)) && last.some((stem) => !first.includes(stem));
}

/** Small whole numbers are a scale's points, unless the question counts or measures. */
function counts({ label }: Question, points: readonly Option[]): boolean {
  // "Visits in the last year", from 0.
  const tallied =
    points[0]!.answer.label === "0" &&
    points.length !== 11 &&
    (windowIn(tokensOf(label)) !== undefined || /s in (?:your )?(?:career|life(?:time)?|total)\b/i.test(label));
  return (
    points.every(({ unlabelled }) => unlabelled) && (tallied || COUNTING.test(inFull(label))) && !RATING.test(label)
  );
}

export const isOfAwareness = ({ terms }: Option): boolean =>
  terms.some(({ pole, word }) => pole?.quality === "familiar" || word === "know");

/** From "Never heard of it" to "Use it now": the steps by which people come to a product. */
export function isFunnel(options: readonly Option[]): boolean {
  const uses = ({ terms, tokens }: Option): boolean =>
    terms.some(({ relation }) => relation && relation !== "want") || tokens.some(({ base }) => base === "try");
  return (
    options.some((option) => isOfAwareness(option) && option.lean! < 0) &&
    options.some((option) => uses(option) && !isOfAwareness(option))
  );
}

export function shapeOf(question: Question, options: readonly Option[]): Shape {
  if (question.type === "number") return "number";
  if (question.ranking) return "ranking";
  if (question.type === "multi") return "list";
  const points = pointsOf(options);
  if (points.length && counts(question, points)) return "bands";
  if (hasBarePoints(points) && !points.some(({ amount }) => amount && !amount.bare)) {
    const [first, last] = [points[0]!, points.at(-1)!];
    return first.unlabelled || last.unlabelled || (first.lean ?? 0) !== (last.lean ?? 0) ? "stance" : "spectrum";
  }
  // A verdict is neither a frequency nor a yes.
  if (options.some(({ answer }) => /\balways (?:wrong|(?:il)?legal)/i.test(answer.label))) return "list";
  if (isFunnel(options)) return "stance";
  if (isFrequency(question, options)) return "frequency";
  if (isBanded(options)) return "bands";
  if (
    /\bwhy\b|\breasons?\b/i.test(question.label) &&
    !points.length &&
    !options.some(({ tokens }) => /^(?:yes|selected)$/.test(tokens[0]?.word ?? "")) &&
    options.length > 2
  )
    return "list";
  if (hasTwoThings(points)) return "spectrum";
  if (isStance(options)) return "stance";
  return points.length > 2 ? "spectrum" : "list";
}
