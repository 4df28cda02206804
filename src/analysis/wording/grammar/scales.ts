import type { Answer } from "../../../survey/question.js";
import { listed } from "../../../survey/text.js";
import { quoted } from "../labels.js";
import { dangles, fromSecondPerson } from "./person.js";
import { eitherOf, type Said, verbPhrase } from "./rule.js";
import { ADVERB, lowerFirst, PREPOSITION } from "./words.js";

const BEFORE_VERB =
  /^(?:(?:almost|very|quite|fairly) )?(never|rarely|seldom|occasionally|sometimes|often|frequently|usually|always)$/i;
const PERIOD = "(?:day|week|fortnight|month|quarter|year)";
const AFTER_VERB = new RegExp(
  `^(?:(?:about|almost|nearly|at least|less than|more than|less often than|only|just) )?(?:daily|weekly|monthly|yearly|most days|` +
    `every (?:\\w+ )?${PERIOD}s?|(?:once|twice|once or twice|(?:a few|several|many|[\\d–-]+) times)(?: (?:a|per) ${PERIOD})?)(?: or (?:more|less)(?: often)?)?$`,
  "i",
);
/** Files often drop the "do you", which is safe to supply before a word that can only be a verb. */
const HOW_OFTEN =
  /^how (?:often|frequently) (?:(do|have) you (?!or\b)|(?=(?:attend|discuss|eat|go|listen|meet|pray|read|use the)\b))(.+)$/i;
const LEADING_ADVERB = new RegExp(`^${ADVERB} `);

/** "How often do you use TikTok?" with "Daily" or "Never". */
export function frequency({ asked, answers }: Said): string | undefined {
  const [, helper = "do", rest] = asked.match(HOW_OFTEN) ?? [];
  const action = rest && verbPhrase("do", rest.replace(LEADING_ADVERB, ""));
  if (!action) return undefined;
  const have = helper.toLowerCase() === "have" ? "have " : "";
  const labels = answers.map(({ label }) => label);
  if (labels.every((label) => BEFORE_VERB.test(label))) return `${have}${eitherOf(answers)} ${action}`;
  if (!labels.every((label) => AFTER_VERB.test(label) || /^never$/i.test(label))) return undefined;
  // After a clause of its own, the frequency would be heard as part of that clause.
  if (/,|\b(that|who|which|when|because|if|apart|except|excluding)\b/.test(action)) return undefined;
  const neverLast = labels.toSorted((a, b) => Number(/^never$/i.test(a)) - Number(/^never$/i.test(b)));
  return `${have}${action} ${listed(neverLast.map(lowerFirst), "or")}`;
}

const AMOUNT =
  /^(a lot|a great deal|a fair amount|a little|just a little|somewhat|quite a (lot|bit)|very much|completely)$/i;
const NO_AMOUNT = /^not (at all|very much|much)$/i;

/** "How much do you trust the police?" with "A lot". */
export function amount({ asked, answers }: Said): string | undefined {
  const rest = asked.match(
    /^(?:how much|to what extent) do you ((?:trust|like|enjoy|value|support|(?:care|worry|know) about) .+)$/i,
  )?.[1];
  if (!rest || /\b(that|to|who|which|or)\b/.test(rest)) return undefined;
  const negative = answers.every(({ label }) => NO_AMOUNT.test(label));
  const action = verbPhrase("do", rest, negative);
  if (!action || !(negative || answers.every(({ label }) => AMOUNT.test(label)))) return undefined;
  const amounts = answers.map(({ label }) => lowerFirst(label).replace(/^not /, ""));
  return `${action} ${listed(
    amounts.toSorted((a, b) => Number(a === "at all") - Number(b === "at all")),
    "or",
  )}`;
}

const DEGREE =
  "(?:not at all|not (?:very|so|too)|not|very|quite|fairly|somewhat|rather|slightly|hardly|a little|moderately|extremely|completely)";
/** Said only of people, so "How interested in politics" needs no "are you". */
const FEELINGS = /^(interested|satisfied|worried|concerned|confident|familiar|attached)$/i;

function gradesOf(adjective: string, answers: readonly Answer[], all: readonly Answer[]): string | undefined {
  const graded = new RegExp(`^(?:${DEGREE} )?(?:un|dis|in)?${adjective}$`, "i");
  if (!answers.every(({ label }) => graded.test(label))) return undefined;
  // A lone "Satisfied" beside "Very satisfied" would be taken for both.
  const [only] = answers;
  const hidesOthers = all.some(
    (other) => other !== only && other.label.toLowerCase().endsWith(` ${only!.label.toLowerCase()}`),
  );
  return answers.length === 1 && hidesOthers ? undefined : eitherOf(answers);
}

/** "How satisfied are you with your job?" with "Very satisfied"; "How important is price?" with "Not important". */
export function quality({ question, asked, answers }: Said): string | undefined {
  const [, adjective, rest = ""] = asked.match(/^how ([a-z]+) (.+)$/i) ?? [];
  const grades = adjective && gradesOf(adjective, answers, question.answers);
  if (!grades || dangles(rest) || / or /.test(rest)) return undefined;
  const own = rest.match(/^(are|do) you(?: feel)?( .+)?$/i);
  if (own && (own[1]!.toLowerCase() === "are") !== /^\w+ you feel/i.test(rest)) {
    return fromSecondPerson(`${/^are/i.test(rest) ? "are" : "feel"} ${grades}${own[2] ?? ""}`);
  }
  if (FEELINGS.test(adjective) && new RegExp(`^${PREPOSITION} `).test(rest))
    return fromSecondPerson(`are ${grades} ${rest}`);
  const [, verb, thing, toYou = ""] =
    rest.match(/^(is|are) ((?:(?!\b(?:you|it|to|for|in|when|as)\b).)+?)( (?:to|for) you)?$/i) ?? [];
  return verb ? fromSecondPerson(`say that ${thing} ${verb} ${grades}${toYou}`) : undefined;
}

const MANNER = new RegExp(`^(?:${DEGREE} )?(?:un)?(?:favou?rably|positively|negatively|well|badly)$`, "i");

/** "How do you view each of these brands?" or "State whether you view these brands favourably or not", with "Very favourably". */
export function regard({ question, answers }: Said): string | undefined {
  const verb = question.label.match(
    /\b(?:how do|whether) you (view|regard) (?:each of )?(?:these|the following)\b/i,
  )?.[1];
  if (!verb || !question.grid || !answers.every(({ label }) => MANNER.test(label))) return undefined;
  return `${verb.toLowerCase()} ${question.grid.item} ${eitherOf(answers)}`;
}

/** "Rank these films in order of preference", with the first two places. */
export function placing({ question, answers }: Said): string | undefined {
  const order = question.label.match(
    /\brank\b.*? (in order of (?:preference|importance|priority))\b(?! (to|for|when|in)\b)/i,
  )?.[1];
  if (!order || !question.ranking || !question.grid || answers.some(({ score }) => score === undefined))
    return undefined;
  const places = listed(
    answers.map(({ score }) => `${score}`),
    "or",
  );
  return `put ${quoted(question.grid.item)} in place ${places} ${order.toLowerCase()}`;
}
