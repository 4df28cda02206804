import type { View } from "../../store/view.js";
import type { Dataset } from "../../survey/dataset.js";
import { describeExpression } from "../../survey/describe-expression.js";
import { UserError } from "../../survey/errors.js";
import type { Expression } from "../../survey/expression.js";
import type { Audience, AudienceDefinition } from "../../survey/records.js";
import { locationOf, waveOf } from "../../survey/scope.js";
import { listed } from "../../survey/text.js";
import { candidateSettings, type Setting, type SettingRequest } from "../setting.js";
import { identified } from "./identify.js";

/** An audience as a caller names it: by exactly one of `id`, `expression`, `location` and `wave`. */
export interface GivenAudience {
  id?: string;
  expression?: Expression;
  location?: string;
  wave?: string;
  name?: string;
}

const LONGEST_DEFAULT_NAME = 120;

/** Throws, naming the nearest valid codes, where the dataset lacks a part. With no name, it goes by what it takes. */
function definitionFrom(dataset: Dataset, expression: Expression, name?: string): AudienceDefinition {
  const description = describeExpression(dataset, expression);
  if (name) return { name, description, phrase: `“${name}” respondents`, expression };
  const condition = description.replace(/^Respondents for whom |\.$/g, "");
  const cut = condition.length > LONGEST_DEFAULT_NAME ? `${condition.slice(0, LONGEST_DEFAULT_NAME)}…` : condition;
  return { name: cut, description, phrase: `those for whom ${cut}`, expression };
}

function definitionOf(dataset: Dataset, { expression, location, wave, name }: GivenAudience): AudienceDefinition {
  if (expression) return definitionFrom(dataset, expression, name);
  const part = location ? locationOf(dataset, location) : waveOf(dataset, wave!);
  const definition = definitionFrom(dataset, location ? { locations: [part.code] } : { waves: [part.code] });
  return { ...definition, name: name ?? part.name, phrase: `people in ${part.name}` };
}

function audienceIn({ survey: { dataset }, audiences }: Setting, given: GivenAudience): Audience {
  const known = audiences.find(({ id }) => id === given.id);
  if (known) return { ...known, name: given.name ?? known.name };
  return identified(definitionOf(dataset, given), dataset.code, "instant");
}

/**
 * A setting for each dataset that has all that a call names, with its audiences in the order given. Never empty.
 * `check` throws a `UserError` where a dataset lacks anything else that the call names.
 */
export async function settingsWith(
  view: View,
  request: Omit<SettingRequest, "enforced_audiences">,
  given: readonly GivenAudience[],
  check?: (setting: Setting) => unknown,
): Promise<Setting[]> {
  const candidates = await candidateSettings(view, {
    ...request,
    enforced_audiences: given.flatMap(({ id }) => id ?? []),
  });
  const failures: UserError[] = [];
  const fitting = candidates.flatMap((candidate) => {
    try {
      const setting = { ...candidate, audiences: given.map((audience) => audienceIn(candidate, audience)) };
      check?.(setting);
      return setting;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      failures.push(error);
      return [];
    }
  });
  if (fitting.length) return fitting;
  if (failures.length === 1) throw failures[0];
  const reasons = failures.slice(0, 5).map(({ message }, at) => `${candidates[at]!.survey.dataset.code}: ${message}`);
  throw new UserError(`no dataset has all that the request names. ${reasons.join(". ")}`, failures[0]!.failure);
}

/** For a call made of exact codes, which must not be answered from a dataset that the caller did not mean. */
export function soleSetting(settings: readonly Setting[]): Setting {
  const codes = settings.map(({ survey }) => survey.dataset.code);
  // A recontact study repeats its parent's questions, and the parent has more respondents.
  const roots = settings.filter(({ survey }) => !codes.includes(survey.dataset.parent ?? ""));
  if (roots.length > 1) throw new UserError(`the request fits several datasets: name one of ${listed(codes, "or")}`);
  const setting = roots[0]!;
  if (setting.lacking) throw new UserError(setting.lacking, "not_found");
  return setting;
}
