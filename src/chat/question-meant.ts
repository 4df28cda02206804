import { yesAndNo } from "../analysis/wording/labels.js";
import type { Survey } from "../engine/engine.js";
import type { Models } from "../language/models.js";
import { formOf, type Need } from "../language/question/form.js";
import { isPointed } from "../language/question/intents.js";
import { keyWordsOf, wordsLacking } from "../language/question/labels.js";
import { askedAlike, OVERALL, suitedTo } from "../language/question/suitability.js";
import { isList } from "../language/question/topic.js";
import type { TopicMatch } from "../language/readings.js";
import { rankQuestions } from "../language/topics/rank.js";
import { termsOf } from "../language/words/terms.js";
import type { Dataset } from "../survey/dataset.js";
import { isScale } from "../survey/question.js";
import { labelsOf } from "./answers/ranking.js";
import { matchOf } from "./answers/subject.js";
import type { Thread } from "./thread.js";

const FEWEST_LISTED = 3;
const FAINT = 0.2;
const SEQUEL = /^(?:if (?:yes|so)\W+(?:which|what)|which ones?)\b/i;

/** "Job satisfaction" is the item "Your job overall", of a grid on the parts of a job. */
function itemForAll(match: TopicMatch, topic: string): TopicMatch {
  const item = match.questions.find(({ grid }) => OVERALL.test(grid?.item ?? ""));
  return item && match.relevance < 1 && !wordsLacking(match.label, topic).length
    ? { ...match, questions: [item] }
    : match;
}

/** Of a grid, the items that have most of a topic's words. Unless just one is wanted, they must be named in full. */
function itemsNamed(match: TopicMatch, topic: string, isOfOne: boolean): TopicMatch {
  const terms = keyWordsOf(topic).flatMap(termsOf);
  const counts = match.questions.map(({ grid }) => {
    const own = [...new Set(termsOf(grid?.item ?? ""))];
    const shared = own.filter((term) => terms.includes(term)).length;
    return isOfOne && !isList(topic) ? shared : Number(shared === own.length);
  });
  const most = Math.max(...counts);
  const named = match.questions.filter((_, at) => counts[at] === most);
  if (isList(topic) && named.length < topic.split(/ (?:and|or|vs) |,/).length) return match;
  const questions = most > 1 ? named.slice(0, 1) : named;
  return { ...match, questions, label: questions.length > 1 ? match.label : questions[0]!.label };
}

/** "If yes, why?" and "Which one?" have no word of their subject, but come straight after it. */
function withSequel(matches: TopicMatch[], { form, answer }: Need, { questions }: Dataset): TopicMatch[] {
  const best = matches[0]!.questions[0]!;
  const next = questions[questions.indexOf(best) + 1];
  if (!next) return matches;
  const namesThem = answer === "choice" && yesAndNo(best) && !best.grid && SEQUEL.test(next.label);
  const answers = form === "reason" ? formOf(next.label) === form : namesThem;
  return answers ? [matchOf(next)] : matches;
}

/** Where a list was asked as separate questions, a ranking needs all of it, though "Rock" is only faintly "music". */
function restOfList(found: readonly TopicMatch[], ranked: readonly TopicMatch[]): TopicMatch[] {
  const isListed = ({ questions: [question] }: TopicMatch): boolean =>
    !question!.grid && isScale(question!) && labelsOf(question!) === labelsOf(found[0]!.questions[0]!);
  if (found.filter(isListed).length < FEWEST_LISTED) return [];
  return ranked.filter(
    (match) => isListed(match) && match.relevance >= FAINT && !found.some(({ code }) => code === match.code),
  );
}

/** The matches for a topic's `words`, the one that was meant first, each with only the items that were. */
export async function meantAmong(
  found: readonly TopicMatch[],
  words: string,
  { topic, need = {}, intent }: Thread,
  { dataset }: Survey,
  models: Models,
): Promise<TopicMatch[]> {
  // In lower case, its ranking is remembered from the search that found them.
  const ranks = need.answer === "choice";
  const ranked = need.form || ranks ? await rankQuestions(words.toLowerCase(), false, dataset, models) : [];
  const alike = need.form ? askedAlike(ranked, words, need.form) : [];
  const suited = alike.length ? suitedTo(alike, words, need) : withSequel(suitedTo(found, words, need), need, dataset);
  return [...suited, ...(ranks ? restOfList(suited, ranked) : [])].map((match) =>
    itemsNamed(ranks ? match : itemForAll(match, topic), topic, isPointed(intent) && !ranks),
  );
}
