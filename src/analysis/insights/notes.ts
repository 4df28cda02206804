import { slicesAsking } from "../../survey/coverage.js";
import { questionsIn } from "../../survey/resolve-expression.js";
import { slicesInScope } from "../../survey/scope.js";
import { listed } from "../../survey/text.js";
import type { Setting } from "../setting.js";
import { approximationNotes, notAsked, poolingNote } from "../wording/caveats.js";
import { quoted } from "../wording/labels.js";
import { type Finding, slicesOf } from "./finding.js";
import { definitionOf } from "./restatement.js";
import type { Topic } from "./subjects.js";

/** Where the best-fitting question was passed over, the others must not be taken for it. */
function passedOver({ survey: { dataset }, scope, audiences }: Setting, topic: Topic): string | undefined {
  const questions = topic.kind === "topic" ? (topic.matches[0]?.questions ?? []) : [];
  const [best] = questions;
  if (!best) return undefined;
  if (questions.every(definitionOf(dataset, audiences).restatesQuestion)) {
    return `${quoted(best.label)} is left out, since it would restate the audience's definition.`;
  }
  const asked = questions.some((q) => slicesInScope(dataset, scope, slicesAsking(q, dataset.slices)).length);
  return asked ? undefined : notAsked(dataset, best);
}

function leftOut({ audiences }: Setting, findings: readonly Finding[]): string | undefined {
  const small = audiences.filter((_, position) => findings.some(({ shown }) => !shown.includes(position)));
  const names = small.length > 1 ? "some groups" : listed(small.map(({ phrase }) => phrase));
  return names ? `Where ${names} are not mentioned, too few of them answered.` : undefined;
}

function nothingClear({ audiences }: Setting, findings: readonly Finding[]): string | undefined {
  const unclear =
    findings.length > 1 && findings.every(({ verdict, alikeWithin }) => verdict === "unclear" && !alikeWithin);
  const whom = audiences.length > 1 ? "the groups" : audiences[0]?.phrase;
  return unclear ? `None of these clearly sets ${whom} apart.` : undefined;
}

export function lackingNote({ inaccessibleLocations, missingWaves }: Setting): string | undefined {
  const lacking = [...inaccessibleLocations.map(({ name }) => name), ...missingWaves];
  return lacking.length ? `There is no data for ${listed(lacking, "or")}.` : undefined;
}

/** What a reader should know about some findings as a whole. */
export function notesOn(setting: Setting, topic: Topic, findings: readonly Finding[]): string[] {
  const { survey, audiences } = setting;
  const { dataset } = survey;
  const defining = audiences.flatMap(({ expression }) => questionsIn(dataset, expression));
  const slices = slicesOf(findings);
  return [
    lackingNote(setting),
    passedOver(setting, topic),
    leftOut(setting, findings),
    nothingClear(setting, findings),
    ...approximationNotes([...defining, ...findings.map(({ subject }) => subject.question)]),
    poolingNote(dataset, slices, audiences),
  ].filter((note) => note !== undefined);
}
