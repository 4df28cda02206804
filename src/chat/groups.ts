import { audienceById, datasetsFor } from "../analysis/audiences/find.js";
import { identified } from "../analysis/audiences/identify.js";
import type { Means } from "../analysis/insights/answer-prompt.js";
import type { Setting } from "../analysis/setting.js";
import { readAudience } from "../language/audience/read-audience.js";
import type { Candidate } from "../language/readings.js";
import type { View } from "../store/view.js";
import type { Dataset } from "../survey/dataset.js";
import { describeExpression } from "../survey/describe-expression.js";
import { allOf } from "../survey/expression.js";
import { type Audience, type AudienceDefinition, ID_PATTERN } from "../survey/records.js";
import { capitalised, slug } from "../survey/text.js";

/** A description that names nobody whom the survey can count. */
export interface Unread {
  text: string;
  refusal: string;
  nearest: Candidate[];
}

export type Group = { audience: Audience; confidence: number } | Unread;

export function ownAudience(view: View, dataset: Dataset, definition: AudienceDefinition): Audience {
  return identified(definition, dataset.code, "generated", view.caller.id ?? view.caller.name);
}

/** The "employees" of a staff survey. */
export function isEveryone(group: Group, { survey: { dataset } }: Setting): boolean {
  const expression = "audience" in group ? group.audience.expression : undefined;
  return (
    !!expression &&
    "locations" in expression &&
    !expression.not &&
    expression.locations.length === dataset.locations.length
  );
}

/** "Gen Z" and "people who smoke" make "Gen Z who smoke"; with "women", "Gen Z who are women". */
export function intersection(
  dataset: Dataset,
  whole: AudienceDefinition,
  part: AudienceDefinition,
): AudienceDefinition {
  const detail = part.phrase.match(/^people ((?:who|aged|in|with|born|over|under)\b.*)/)?.[1];
  const and = (detail ?? "who").startsWith("who") && /\bwho\b/.test(whole.phrase) ? "and " : "";
  const phrase = detail ? `${whole.phrase} ${and}${detail}` : `${whole.phrase} ${and}who are ${part.phrase}`;
  const expression = allOf(whole.expression, part.expression)!;
  return { name: capitalised(phrase), phrase, expression, description: describeExpression(dataset, expression) };
}

async function readPart(
  text: string,
  { survey, scope }: Setting,
  { view, models }: Means,
  known: readonly Audience[],
): Promise<Group> {
  const { dataset } = survey;
  const audience = ID_PATTERN.test(text)
    ? await audienceById(view, text)
    : known.find(({ name }) => slug(name) === slug(text));
  if (audience && datasetsFor(audience, await view.datasets()).includes(dataset.code))
    return { audience, confidence: 1 };
  if (audience?.id === text) {
    return {
      text: audience.name,
      refusal: `“${audience.name}” was defined on ${audience.dataset}, and does not work on ${dataset.name}.`,
      nearest: [],
    };
  }
  const reading = await readAudience(text, survey, models, scope);
  return "audience" in reading
    ? { ...reading, audience: ownAudience(view, dataset, reading.audience) }
    : { text, ...reading };
}

const definedAs = ({ expression }: Audience): string => JSON.stringify(expression);

function distinct<Member extends Group>(groups: readonly Member[]): Member[] {
  const keys = groups.map((group) => ("audience" in group ? definedAs(group.audience) : group.text));
  return groups.filter((_, position) => keys.indexOf(keys[position]!) === position);
}

async function readGroup(
  parts: readonly string[],
  setting: Setting,
  means: Means,
  known: readonly Audience[],
): Promise<Group> {
  const { dataset } = setting.survey;
  const read = distinct(await Promise.all(parts.map((part) => readPart(part, setting, means, known))));
  return read.reduce((whole, part) => {
    if (!("audience" in whole)) return whole;
    if (!("audience" in part)) {
      const within = (near: Candidate): Candidate => ({ ...near, ...intersection(dataset, whole.audience, near) });
      return { ...part, nearest: part.nearest.map(within) };
    }
    const audience = ownAudience(means.view, dataset, intersection(dataset, whole.audience, part.audience));
    return { audience, confidence: Math.min(whole.confidence, part.confidence) };
  });
}

/** Each group whole, or why it cannot be. A description that is the name of one of `known` means that audience. */
export async function readGroups(
  groups: readonly string[][],
  setting: Setting,
  means: Means,
  known: readonly Audience[],
): Promise<Group[]> {
  return distinct(await Promise.all(groups.map((parts) => readGroup(parts, setting, means, known))));
}
