import type { Entailer, Models } from "../../models.js";
import { isMeaningful } from "../grounding/align.js";
import { conditionOf } from "../grounding/condition.js";
import type { Context, Reading } from "../part.js";
import { wordingOf } from "../questionnaire/answer-wording.js";
import { isUnsure, type Option } from "../questionnaire/options.js";
import { pointsOf } from "../questionnaire/shape.js";
import type { Match } from "../scoring/match.js";
import { isNegation } from "../wording/terms.js";
import { statementIn } from "./guesses.js";
import { oddsOf } from "./hearing.js";
import { premiseOf } from "./sentences.js";

/** The log of the odds from which an answer is surely in, and to which it is surely out. */
const [IN, OUT] = [2.5, -1.5];
const MOST_ASKED = 4;

/** The answers of a scale that lie further out than those taken, where those stop short of its end. */
function beyond({ profile, choice }: Match): Option[] {
  const points = pointsOf(profile.options);
  const places = choice.options.map((option) => points.indexOf(option));
  const [first, last, middle] = [Math.min(...places), Math.max(...places), (points.length - 1) / 2];
  if (first < 0) return [];
  return last < middle ? points.slice(0, first) : first > middle ? points.slice(last + 1) : [];
}

/** The answers that have the claim's words, as those taken do. */
function namesakes({ profile, terms, choice }: Match): Option[] {
  const naming = terms.filter((aligned) => isMeaningful(aligned) && !aligned.inLabel && aligned.inOptions.size);
  const holders = profile.options.filter(
    (option) => naming.length && naming.every(({ inOptions }) => inOptions.has(option)),
  );
  // Of many, only those that also open as a taken one does.
  const openings = choice.options.map(({ tokens }) => tokens[0]!.word);
  return holders.length > MOST_ASKED ? holders.filter(({ tokens }) => openings.includes(tokens[0]!.word)) : holders;
}

/** "Has one, but not working" may be as good as "Has none". */
function denials({ claim, profile, choice }: Match): Option[] {
  const denies = ({ terms }: Option): boolean => terms.some(({ role }) => isNegation(role));
  return claim.negated && choice.options.every(denies) ? profile.options.filter(denies) : [];
}

/** The answers that share some other word with one that is taken. */
function lookAlikes({ profile, choice }: Match): Option[] {
  const asked = new Set(profile.label.map(({ term }) => term.keys[0]));
  const wordsOf = ({ terms }: Option): string[] =>
    terms.flatMap(({ role, negated, keys: [stem] }) =>
      role === "content" && !asked.has(stem) ? `${negated} ${stem}` : [],
    );
  const shared = new Set(choice.options.flatMap(wordsOf));
  return profile.options.filter((option) => wordsOf(option).some((word) => shared.has(word)));
}

/** The answers that are left, and may belong: `kin` for a plain reason, and those `alike` perhaps by chance. */
function leftIn(match: Match): { kin: Option[]; alike: Option[] } {
  const { profile, choice } = match;
  const mayBelong = (option: Option): boolean =>
    !(choice.options.includes(option) || isUnsure(option) || option.lean === 0 || option.unlabelled) &&
    (["past", "never"] as const).every((kind) => !option[kind] || choice.options.some((own) => own[kind]));
  const unordered = profile.shape === "list" || !pointsOf(profile.options).length;
  const kin = [...new Set([...beyond(match), ...(unordered ? [...namesakes(match), ...denials(match)] : [])])].filter(
    mayBelong,
  );
  const alike = unordered ? lookAlikes(match).filter((option) => mayBelong(option) && !kin.includes(option)) : [];
  return { kin, alike };
}

/** Of a list's answers that the words gathered, those that may have them by chance. The lexicon knows a group's members. */
function gatheredIn({ profile, choice, terms, named }: Match): Option[] {
  const isMember = (option: Option): boolean => terms.some(({ inOptions }) => inOptions.get(option)?.member);
  const own = choice.options.filter(
    (option) => !isMember(option) && !option.amount && !option.tokens.some(({ word }) => word === "both"),
  );
  return named && profile.shape === "list" && own.length > 1 ? own : [];
}

async function oddsFor(options: readonly Option[], { claim, profile }: Match, entailer: Entailer): Promise<number[]> {
  const statement = statementIn(claim.tokens);
  const bearings = options.map(({ answer }) =>
    entailer({ premise: premiseOf(profile.text, wordingOf(profile.question, answer)), statement }),
  );
  return (await Promise.all(bearings)).map(({ includes }) => oddsOf(includes));
}

/**
 * A reading may have the right question, and one answer too few or too many. The entailment model reads those that are
 * most in doubt. Where it is sure, the reading is mended; or withdrawn, if only the model speaks for the answer.
 */
export async function crossChecked(reading: Reading, context: Context, models: Models): Promise<Reading[]> {
  const { match } = reading;
  if (!match) return [reading];
  const { claim, choice, profile } = match;
  const graded = claim.amount ?? claim.rate ?? claim.strength ?? claim.habit;
  if (graded || claim.neutral || choice.not || choice.without || choice.timed) return [reading];
  const { kin, alike } = leftIn(match);
  const gathered = gatheredIn(match);
  const asked = [kin, alike, gathered].filter(({ length }) => length <= MOST_ASKED).flat();
  const entailer = asked.length ? await models.entailer() : undefined;
  if (!entailer) return [reading];

  const odds = await oddsFor(asked, match, entailer);
  const [sure, ruledOut] = [asked.filter((_, at) => odds[at]! >= IN), asked.filter((_, at) => odds[at]! <= OUT)];
  if (alike.some((option) => sure.includes(option))) return [];
  const dropped = gathered.some((option) => sure.includes(option)) ? ruledOut : [];
  const options = profile.options.filter(
    (option) => sure.includes(option) || (choice.options.includes(option) && !dropped.includes(option)),
  );
  if (options.length === choice.options.length && options.every((option) => choice.options.includes(option)))
    return [reading];
  const mended = { ...choice, options };
  const expression = conditionOf(context.dataset, profile.question, mended);
  return [{ ...reading, match: { ...match, choice: mended }, expression }];
}
