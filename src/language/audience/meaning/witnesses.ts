import { wordingOf } from "../questionnaire/answer-wording.js";
import { isUnsure, type Option } from "../questionnaire/options.js";
import type { Profile } from "../questionnaire/profile.js";
import { pointsOf } from "../questionnaire/shape.js";
import type { Match } from "../scoring/match.js";
import { highOf } from "../wording/amounts.js";
import { textOf, typedText } from "../wording/tokens.js";
import { AMOUNTS, barePoint } from "./sentences.js";
import type { Listed } from "./shortlist.js";

/** The model is too slow to read every answer, so it reads a few that a choice takes or leaves. */
export interface Witnesses {
  taken: string[];
  left: string[];
}

type Sides = [within: string[], beyond: string[]];

const MOST_UNORDERED = 3;

function spoken(options: readonly Option[], { question, options: all }: Profile): string[] {
  const points = pointsOf(all);
  return options.map((option) => {
    const label = wordingOf(question, option.answer);
    return option.unlabelled ? barePoint(label, points.indexOf(option) / points.length) : label;
  });
}

/** In a list, the likeliest faults: the named answers that are least like the claim, and the other that is most. */
function ofList({ claim, terms, profile, choice }: Match, others: readonly Option[], { meaningOf }: Listed): Sides {
  const likest = (options: readonly Option[]): Option[] => options.toSorted((a, b) => meaningOf(b) - meaningOf(a));
  // Not to tick one box says nothing of another.
  const unticked = profile.question.type === "multi" && choice.not;
  // The model hardly tells one brand from another, and the words have done so.
  const byName = terms.some(
    ({ term, inLabel, inOptions }) =>
      claim.tokens[term.at]!.capital &&
      !inLabel &&
      choice.options.every((option) => inOptions.get(option)?.sureness === 1),
  );
  const beyond = unticked || (byName && !choice.not) ? [] : likest(others).slice(0, 1);
  // The lexicon knows a group's members better than the model does.
  const isMember = (option: Option): boolean => terms.some(({ inOptions }) => inOptions.get(option)?.member);
  const doubtful = likest(choice.options).filter((option, at) => !at || !isMember(option));
  return [spoken(doubtful.slice(-MOST_UNORDERED), profile), spoken(beyond, profile)];
}

/** Named answers that lie beside their scale or their bands, as "No plans" does. */
function straysOf({ profile, choice }: Match): Option[] {
  const isPlaced = ({ answer, amount, rate, tokens }: Option): boolean =>
    (answer.score ?? amount ?? rate) !== undefined || /^(?:none|nothing|zero)$/.test(textOf(tokens));
  return profile.options.some(isPlaced) ? choice.options.filter((option) => !isPlaced(option)).slice(0, 1) : [];
}

/** On a scale, the weakest of the named answers that has words, and the far end. */
function ofScale(match: Match, others: readonly Option[]): Sides {
  const { profile, choice } = match;
  const { options, shape } = profile;
  const distance = (option: Option, from: readonly Option[]): number =>
    Math.min(options.length, ...from.map((other) => Math.abs(options.indexOf(option) - options.indexOf(other))));
  const inwards = choice.options.toSorted((a, b) => distance(b, others) - distance(a, others));
  const weakest = inwards.findLast(({ unlabelled }) => !unlabelled) ?? inwards[0]!;
  const opposes = ({ lean }: Option): number => Number(shape === "stance" && Boolean(lean));
  const outwards = others.toSorted(
    (a, b) => opposes(b) - opposes(a) || distance(b, choice.options) - distance(a, choice.options),
  );
  const ordered = shape !== "stance" || pointsOf(options).length > 0;
  const within = ordered ? [...new Set([weakest, ...straysOf(match)])] : inwards.slice(-MOST_UNORDERED);
  return [spoken(within, profile), spoken(outwards.slice(0, 1), profile)];
}

function sidesOf(match: Match, listed: Listed): Sides {
  const { claim, choice, profile } = match;
  if (choice.timed && choice.not)
    return [
      spoken(choice.options.slice(0, 1), profile),
      spoken(profile.options.filter(({ never }) => never).slice(0, 1), profile),
    ];
  // The rules have done the sums, which the model cannot, so the claim's own measure stands for the answers.
  const measure = claim.amount ?? claim.rate;
  if (measure && !match.named)
    return [[typedText(claim.tokens.slice(measure.start, measure.end)), ...spoken(straysOf(match), profile)], []];
  if (choice.range)
    return highOf(choice.range) <= 0 ? [[AMOUNTS.zero], [AMOUNTS.some]] : [[AMOUNTS.some], [AMOUNTS.zero]];
  const others = profile.options.filter((option) => !choice.options.includes(option) && !isUnsure(option));
  return profile.shape === "list" ? ofList(match, others, listed) : ofScale(match, others);
}

export function witnessesOf(match: Match, listed: Listed): Witnesses {
  const [within, beyond] = sidesOf(match, listed);
  return match.choice.not ? { taken: beyond, left: within } : { taken: within, left: beyond };
}
