import { chooseRange } from "../choosing/amount.js";
import type { Choice } from "../choosing/choice.js";
import { conditionOf } from "../grounding/condition.js";
import { preference } from "../grounding/ground.js";
import type { Context, Reading } from "../part.js";
import type { Profile } from "../questionnaire/profile.js";
import { questionnaireOf } from "../questionnaire/questionnaire.js";
import { type Amount, amountsIn, lowOf } from "../wording/amounts.js";
import { type Token, textOf, tokensOf } from "../wording/tokens.js";
import { essenceOf } from "./names.js";
import { STANDARD } from "./traits.js";

const ASKS_CHILDREN = /\b(?:kids|child|children)\b|\bare you (?:an?|the) parent/;
/** The words of a question that asks only whether they have children, or how many. */
const PLAIN =
  /^(?:kids|child|children|parent|guardian|legal|number|many|own|dependent|resident|dv|financially|biological|adopted|step|living|live|lives|household|home|presence|total|born|given|birth|fathered|not|ages?|aged|years?|old|under|younger|less|least|0|1[2-9]|2[01]|spouse|partner|any|have|has|currently|ever|anyone|respondent)$/;
const AT_HOME = /\b(?:liv\w+ (?:with|at|in)|household|(?:at|the|your) home)\b/;
const SAID =
  /^(?:parents|(?:with|have) (?:children|kids) at home|((?:non|not) parents|childless|(?:without|with no|have no) (?:children|kids)))$/;
const THEIR_OWN = /\b(?:parent|own|biological|fathered|you have|dependent on you)\b/;
/** The children in a household may be someone else's. */
const OF_HOUSEHOLD = 0.8;

function isPlain({ label, tokens }: Profile): boolean {
  const text = textOf(tokens);
  const ofPartner = /\byour (?:partner|spouse) (?:have|has)\b/.test(text);
  // What it goes on to include narrows nothing.
  const widens = tokens.findIndex(
    ({ word }, at) => /^(?:including|include|count)$/.test(word) && ASKS_CHILDREN.test(textOf(tokens.slice(0, at))),
  );
  return !ofPartner && label.every(({ term }) => PLAIN.test(term.word) || (widens > 0 && term.at >= widens));
}

/** Those who say yes or count at least one, or with `not` the others. */
export function chooseSome(profile: Profile, not: boolean, howMany?: Amount): Choice | undefined {
  const { question, shape, options, tokens } = profile;
  if (
    !howMany &&
    shape === "stance" &&
    (options.length === 2 || options.some((option) => option.tokens[0]?.word === "yes"))
  )
    return { options: options.filter(({ lean = 0 }) => (not ? lean < 0 : lean > 0)) };
  const fromZero =
    (options.some((option) => textOf(option.tokens) === "0") || question.answers.some(({ band }) => band?.max === 0)) &&
    !/\b(?:ages?|old)\b/.test(textOf(tokens));
  const counts = (shape === "number" || shape === "bands") && (fromZero || /\b(?:many|number)\b/.test(textOf(tokens)));
  const some = counts ? chooseRange(profile, { amount: howMany ?? amountsIn(tokensOf("1 or more"))[0] }) : undefined;
  return some && { ...some, not, lacking: not };
}

/** "Parents of three or more" have so many children. "Parents of under-fives" give an age. */
function countOf(tokens: readonly Token[]): Amount | undefined {
  const [amount] = amountsIn(tokens);
  if (!amount || amount.unit || lowOf(amount.range) < 1) return undefined;
  const [before, after] = [tokens.slice(0, amount.start), tokens.slice(amount.end)].map(textOf);
  const isAge = !after && tokens.some(({ word }) => /^(?:'s|over|older|-|to)$/.test(word));
  return before === "parents of" && /^(?:children|kids)?$/.test(after!) && !isAge ? amount : undefined;
}

/** "Parents", and so "mums", where a question asks whether they have children or how many. */
export function readParents(tokens: readonly Token[], context: Context): Reading[] {
  const howMany = countOf(tokens);
  const [said, not] = (howMany ? "parents" : textOf(essenceOf(tokens))).match(SAID) ?? [];
  if (!said) return [];
  const all = questionnaireOf(context.dataset)
    .asking(ASKS_CHILDREN)
    .filter((profile) => isPlain(profile) && (!said.endsWith("home") || AT_HOME.test(textOf(profile.tokens))));
  const asked = all.filter(({ question }) => context.reach(question));
  const plain = asked.length ? asked : all;
  const readings = plain.flatMap((profile): Reading[] => {
    const choice = chooseSome(profile, not !== undefined, howMany);
    if (!choice || choice.obstacle || !(choice.range ?? choice.options.length)) return [];
    const { question } = profile;
    const own = THEIR_OWN.test(textOf(profile.tokens));
    // Whether children ever lived there is asked of those who have none there now.
    if (!own && profile.tense === "ever" && /\bliv/.test(textOf(profile.tokens))) return [];
    const score = (own ? STANDARD : OF_HOUSEHOLD) * preference(question, context);
    return [{ expression: conditionOf(context.dataset, question, choice), score, question }];
  });
  return readings.sort((a, b) => b.score - a.score).slice(0, 1);
}
