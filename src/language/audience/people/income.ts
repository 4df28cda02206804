import { chooseEnd, chooseRange } from "../choosing/amount.js";
import { inRankOrder } from "../choosing/bands.js";
import type { Choice } from "../choosing/choice.js";
import { conditionOf } from "../grounding/condition.js";
import { preference } from "../grounding/ground.js";
import type { Context, Reading } from "../part.js";
import type { Profile } from "../questionnaire/profile.js";
import { type Amount, amountsIn, patternText } from "../wording/amounts.js";
import { type Token, textOf, tokensOf } from "../wording/tokens.js";
import { isMoney } from "../wording/units.js";
import { STANDARD } from "./traits.js";
import { factsAbout, statementOf } from "./whose.js";

const EARNING =
  /\b(?:incomes?|wealth|earn\w*|salar\w+|wages?|paid|mak(?:e|es|ing)|bring\w* (?:in|home)|tak\w+ home|liv\w+ on|^on$)\b/g;
const BESIDE =
  /\b(?:households?|family|families|homes?|with|whose|have|has|on|of|in|their|total|annual|yearly|combined|gross|personal|before|tax(?:es)?|get|brackets?|bands?|groups?|by)\b/g;
const HOUSEHOLD = /\b(?:households?|famil(?:y|ies))\b/;
const ASKS_INCOME = /\b(?:income|wealth|earn(?:s|ed|ings)?|salary|wages?|compensation)\b/i;
const OTHER_SUM =
  /\b(?:(?<!all )sources?|shares?|percent\w*|proportion|spen[dt]|sav\w+|lost|lose|feel\w*|satisf\w+|post|fair|minimum|(?<!not )needs?)\b/;
const LEVELS = {
  top: /^(?:high(?:er|est)?|top|upper|well) $|^(?:affluent|wealthy|rich) ?$/,
  middle: /^(?:middle|mid|medium|average) $/,
  bottom: /^(?:low(?:er|est)?|bottom) $/,
} as const;
const SMALLEST_INCOME = 200;
/** Someone's own income and the household's stand in for each other only where the survey has just the one. */
const OTHER_EARNER = 0.03;

const SHARES: Record<string, number> = {
  decile: 0.1,
  quintile: 0.2,
  fifth: 0.2,
  quartile: 0.25,
  quarter: 0.25,
  third: 1 / 3,
  half: 0.5,
  "%": 0.01,
};
const LOWEST = /\b(?:lowest|poorest|bottom|first|[qd]?1|less|under|below|up to)\b/;
const SHARE = new RegExp(
  `^(?:(?<top>top|highest|richest)|bottom|lowest|poorest) (?:(?<count>\\d+) )?(?<part>${Object.keys(SHARES).join("|")})s?$`,
);

/** "The top quintile", where the answers are equal parts of the population. */
function chooseShare(
  { options, tokens }: Profile,
  { top, count = "1", part }: Record<string, string>,
): Choice | undefined {
  const equal = /decile|quintile|quartile|ter[ct]ile|poorest/.test(textOf([...tokens, ...(options[0]?.tokens ?? [])]));
  const size = Number(count) * SHARES[part!]! * options.length;
  const whole = Math.round(size);
  // A file may list them in any order, so the first must show itself to be the lowest.
  const rising = inRankOrder(options) ?? (LOWEST.test(textOf(options[0]?.tokens ?? [])) ? options : undefined);
  if (!rising) return undefined;
  return equal && Math.abs(size - whole) < 0.01
    ? { options: top ? rising.slice(-whole) : rising.slice(0, whole) }
    : undefined;
}

function choiceOn(profile: Profile, amount: Amount | undefined, level: string): Choice | undefined {
  const share = level.match(SHARE)?.groups;
  if (share) return chooseShare(profile, share);
  // A count of incomes is no sum of money.
  const sums =
    profile.question.answers.some(({ band }) => (band?.min ?? 0) >= SMALLEST_INCOME) ||
    profile.options.some((option) => isMoney(option.amount?.unit));
  if (amount) return sums ? chooseRange(profile, { amount }) : undefined;
  const [end] = Object.entries(LEVELS).find(([, words]) => words.test(`${level} `)) ?? [];
  return end && profile.shape !== "number" ? chooseEnd(profile, end as keyof typeof LEVELS) : undefined;
}

/** "Earning over $50k", "households on under £20,000", "low-income". */
export function readIncome(tokens: readonly Token[], context: Context): Reading[] {
  const said = patternText(tokens)
    .trim()
    .replace(/\b6 figures?\b( households?)?/, "$1 income 100000 or more");
  const words = tokensOf(said);
  const ranked = /\b(?:top|highest|richest|bottom|lowest|poorest)\b/.test(said);
  const [amount, another] = ranked ? [] : amountsIn(words);
  const statement = statementOf(amount ? words.toSpliced(amount.start, amount.end - amount.start) : words);
  const rest = statement.text.replace(EARNING, "").replace(BESIDE, "").replace(/ +/g, " ").trim();
  const earns = statement.text.search(EARNING) >= 0;
  // Those "with over $50,000" may have saved it, or owe it.
  const held = !earns && /\b(?:with|have|has)\b/.test(statement.text);
  const sum =
    amount &&
    !rest &&
    !held &&
    (amount.unit
      ? isMoney(amount.unit)
      : earns && Object.values(amount.range).some((bound) => bound >= SMALLEST_INCOME));
  if (another || (amount ? !sum : !earns && !/^(?:affluent|wealthy|rich|poorest)/.test(rest))) return [];

  const readings = factsAbout(
    statement,
    ({ label, answers }) => ASKS_INCOME.test(label) || /^poorest$/i.test(answers[0]?.label ?? ""),
    context,
  ).flatMap((profile): Reading[] => {
    const label = textOf(profile.tokens);
    const choice = !OTHER_SUM.test(label) && profile.shape !== "stance" ? choiceOn(profile, amount, rest) : undefined;
    if (!choice || !(choice.range ?? choice.options.length)) return [];
    const { question } = profile;
    const same = HOUSEHOLD.test(label) === HOUSEHOLD.test(statement.text);
    const score = STANDARD * preference(question, context) - (same ? 0 : OTHER_EARNER);
    const { approximation, obstacle } = choice;
    return [{ expression: conditionOf(context.dataset, question, choice), score, question, approximation, obstacle }];
  });
  return readings.sort((a, b) => b.score - a.score).slice(0, 1);
}
