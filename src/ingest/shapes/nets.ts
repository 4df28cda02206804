import { type Answer, isNumbered, type Net, type Question } from "../../survey/question.js";
import { isMidpoint, pointKey } from "./strength.js";

type Point = Answer & { score: number };

/** "Step 4", "4 - Very". */
const NUMBER_WITH_WORDS = /^\p{L}+ \d\d?$|^\d\d? ?[-–=:] ?\p{L}/u;

/** How many points each end's net takes: a 0–10 scale gets 0–3 and 7–10. */
function pointsAtEachEnd(points: number): number {
  if (points < 4) return 0;
  return points <= 7 ? 2 : points <= 9 ? 3 : 4;
}

function lowerCased(label: string): string {
  if (/^(?:\p{Lu}\p{Ll}+(?: |$))+$/u.test(label)) return label.toLowerCase();
  return /^I\b|^.\p{Lu}/u.test(label) ? label : label.charAt(0).toLowerCase() + label.slice(1);
}

/** What a wording such as "where 1 is very poor and 5 is excellent" calls a point. */
function anchorIn(wording: string, point: string): string | undefined {
  const meanings = wording.matchAll(
    /\b(\d\d?) ?(?:=|being|means|is) ?["“']?(\p{L}[\p{L} ]{0,40}?)(?= and |["”',;.)?]| \d|$)/gu,
  );
  return [...meanings].find(([, number]) => number === point)?.[2];
}

/** `members` run from the middle of the scale to its end. */
function labelOf(members: readonly Point[], range: string, numbered: boolean, wording = ""): string {
  const end = members.at(-1)!;
  if (!numbered) {
    const labels = members.map(({ label }) => label.replace(/^\(?\d+[.)] /, ""));
    return labels
      .map((label, at) => (at ? lowerCased(label) : label.charAt(0) + lowerCased(label).slice(1)))
      .join(labels.some((label) => / or |,/.test(label)) ? ", or " : " or ");
  }
  const anchor = end.label.replace(/^(?:\p{L}+ (?=\d+ [-–]))?[-+]?\d+[ .:=)–-]*|[ (]+\d+\)?$/gu, "");
  const towards = anchor || anchorIn(wording, end.label);
  return towards ? `${range} (towards ${towards})` : range;
}

/** A net at each end of an ordered scale. It goes by the answers alone, so it also serves a merged list. */
export function netsOf({
  answers,
  ranking,
  wording,
}: Pick<Question, "answers" | "ranking"> & { wording?: string }): Net[] {
  const points = answers.filter((answer): answer is Point => answer.score !== undefined);
  if (!points.length) return [];
  const numbered = points.some((point) => isNumbered(point) || NUMBER_WITH_WORDS.test(point.label));
  const [first, last] = [points[0]!, points.at(-1)!];
  // Bare numbers show only the points that someone chose.
  const low = isNumbered(first) ? Math.min(first.score, 1) : first.score;
  const high = isNumbered(last) && !ranking && last.score >= 8 ? Math.max(last.score, 10) : last.score;
  const size = pointsAtEachEnd(high - low + 1);

  const net = (code: string, from: number, to: number): Net[] => {
    const inside = points.filter((point) => point.score >= from && point.score <= to);
    const members = numbered ? inside : inside.filter((point) => !isMidpoint(pointKey(point.label)));
    if (members.length < (numbered ? 1 : 2)) return [];
    const range = from < 0 ? `${from} to ${to}` : `${from}–${to}`;
    const label = labelOf(code === "net_low" ? members.toReversed() : members, range, numbered, wording);
    return [{ code, label: ranking ? `Ranked ${range}` : label, answers: members.map((point) => point.code) }];
  };
  return size ? [...net("net_low", low, low + size - 1), ...net("net_high", high - size + 1, high)] : [];
}
