import { namesPeople } from "../meaning/word-kin.js";
import { textOf } from "../wording/tokens.js";
import { STRENGTH } from "./lean.js";
import { isUnsure, type Option } from "./options.js";
import { endSize, hasBarePoints, isFunnel, isOfAwareness, pointsOf } from "./shape.js";

const SEVERITIES: Partial<Record<string, number>> = {
  mild: STRENGTH.slight,
  minor: STRENGTH.moderate,
  moderate: STRENGTH.moderate,
  major: STRENGTH.strong,
  severe: STRENGTH.strong,
};

const DOING = /^(?:i )?(?:am )?(?:(?:currently|already) (?!plan|consider)\w+|have done$)/;
const INTENDING = /^(?:i )?(?:am )?(?:plan(?:ning)?|intend(?:ing)?|hoping|would like|considering)\b/;

/** Leans by place: nothing in the middle, and most at the very ends. A label's own strength stands where it agrees. */
function leanByPlace(points: readonly Option[]): void {
  const [first, last] = [points[0]!, points.at(-1)!];
  const rising = (last.lean ?? 0) >= (first.lean ?? 0) ? 1 : -1;
  // A file shows only the points that somebody chose, but a scale of 2 to 5 started at 1.
  const unchosen = first.unlabelled && first.answer.score === 2 ? 1 : 0;
  const count = points.length + unchosen;
  const size = endSize(count);
  const worded = !hasBarePoints(points);
  for (const [place, point] of points.entries()) {
    const i = place + unchosen;
    const fromEnd = Math.min(i, count - 1 - i);
    const strength = fromEnd === 0 ? STRENGTH.utmost : fromEnd === 1 && size > 2 ? STRENGTH.strong : 1;
    const lean = fromEnd < size ? (i < count / 2 ? -rising : rising) * strength : 0;
    const own = point.lean ?? 0;
    const keeps = worded && Math.abs(own) !== 1 && (Math.sign(own) === Math.sign(lean) || own === STRENGTH.slight);
    point.lean = keeps && own ? Math.sign(lean) * Math.abs(own) : lean;
  }
}

/** Where "not at all" runs up to "a lot", "a little" is nearer to no. */
function leanByDegree(options: readonly Option[]): void {
  for (const option of options) {
    if (option.lean === STRENGTH.slight && options.length > 3) option.lean = -STRENGTH.slight;
    if (option.lean === undefined && !isUnsure(option)) option.lean = 1;
  }
}

/** To have heard of a thing, or to want it, is not yet to use it. */
function leanByStep(options: readonly Option[]): void {
  for (const option of options) {
    const never = isOfAwareness(option) || option.terms.some(({ relation }) => relation === "want");
    // Those who say "Used it, would not use again" have used it.
    const did = option.terms[0]?.relation !== undefined;
    option.lean = option.past ? -1 : never ? -STRENGTH.utmost : did ? 1 : (option.lean ?? 1);
  }
}

/** "No contact" beside a scale, "Borderline" beside yes and no, and "Never heard of him" beside degrees of liking. */
function onNeitherSide(options: readonly Option[]): Option[] {
  const points = pointsOf(options);
  const yesOrNo = ["yes", "no"].every((word) => options.some(({ tokens }) => textOf(tokens) === word));
  const qualities = options.flatMap(({ terms }) => terms.find(({ pole }) => pole)?.pole?.quality ?? []);
  const graded = qualities.find((quality) => qualities.filter((other) => other === quality).length > 3);
  return options.filter((option) => {
    const { tokens, terms, never, lean = 0 } = option;
    if (points.length > 3 && !points.includes(option) && !never) return true;
    // "No partner" is no "No".
    if (yesOrNo && tokens.length === 2 && tokens[0]!.word === "no" && namesPeople(tokens[1]!.word)) return true;
    if (yesOrNo) return !tokens.some(({ word }) => word === "yes") && lean > 0;
    return graded && lean < 0 && terms.length > 1 && !terms.some(({ pole }) => pole?.quality === graded);
  });
}

/** Under "Very rude", a bare "Not at all" is the polite end. "Cannot do at all" is still the hardest. */
function turnBareGrades(options: readonly Option[]): void {
  for (const option of options) {
    const bare = option.terms.every(
      ({ role, word }) => role !== "pole" && role !== "content" && !/^(?:cannot|unable)$/.test(word),
    );
    if (option.lean && bare) option.lean *= -1;
  }
}

/** Completes the leans that labels alone gave, from the answers around them. */
export function settleLeans(options: readonly Option[]): void {
  const starts = (word: string): boolean => options.some(({ tokens }) => tokens[0]?.word === word);
  if (isFunnel(options)) {
    leanByStep(options);
    return;
  }
  if (starts("severe") || (starts("major") && starts("minor") && starts("not"))) {
    for (const option of options) option.lean = SEVERITIES[option.tokens[0]!.word] ?? option.lean;
    return;
  }
  for (const option of onNeitherSide(options)) option.lean = undefined;
  // Beside "Currently using", those who are "Planning to" do not yet.
  if (options.some(({ tokens }) => DOING.test(textOf(tokens))))
    for (const option of options) if (INTENDING.test(textOf(option.tokens))) option.lean = -1;
  const signs = new Set(options.flatMap(({ terms }) => terms.flatMap(({ pole }) => pole?.sign ?? [])));
  if (signs.has(-1) && !signs.has(1) && !starts("yes")) turnBareGrades(options);

  const points = pointsOf(options);
  const ends = Math.sign(points[0]?.lean ?? 0) - Math.sign(points.at(-1)?.lean ?? 0);
  const negations = points.filter(({ lean = 0 }) => lean < 0).length;
  const oneSided = !signs.has(-1) && !starts("yes");
  // From "To a very small extent" up, no point says no.
  const fromSlight = [points.slice(0, 2), points.slice(-2)].some((end) =>
    end.every(({ lean }) => lean === STRENGTH.slight),
  );
  if (hasBarePoints(points) || (oneSided && (ends || fromSlight) && points.length > 3 && negations <= 2))
    leanByPlace(points);
  else if (oneSided) leanByDegree(options);
}
