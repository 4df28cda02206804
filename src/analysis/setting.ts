import type { Survey } from "../engine/engine.js";
import type { View } from "../store/view.js";
import type { Dataset, Location } from "../survey/dataset.js";
import { UserError } from "../survey/errors.js";
import { locationNamed } from "../survey/places.js";
import type { Audience } from "../survey/records.js";
import { checkExpression, questionsIn } from "../survey/resolve-expression.js";
import { findLocation, findWave, type Scope, scopeOf } from "../survey/scope.js";
import { listed } from "../survey/text.js";
import { audienceById, datasetsFor } from "./audiences/find.js";
import { scopeFor } from "./figures/periods.js";

/** A call's arguments, under the names that the tools give them. Locations and waves may be codes or names. */
export interface SettingRequest {
  dataset_codes?: readonly string[];
  enforced_audiences?: readonly string[];
  location_codes?: readonly string[];
  wave_codes?: readonly string[];
}

/** Which dataset, audiences and scope a call is about. */
export interface Setting {
  survey: Survey;
  audiences: Audience[];
  /** The part of the requested scope that the dataset has. It must not be used where `lacking` is set. */
  scope: Scope;
  /** Requested, but absent or forbidden: the caller is never told which. */
  inaccessibleLocations: Location[];
  missingWaves: string[];
  /** Where the dataset has none of the requested locations or none of the waves, a sentence that says so. */
  lacking?: string;
}

function lackOf(dataset: Dataset, what: "locations" | "waves", missing: readonly string[]): string {
  const held = listed(dataset[what].map(({ name }) => name));
  return `${dataset.name} has no data for ${listed(missing, "or")}. Its ${what} are: ${held}.`;
}

/** A parent may gain a question under a code that its child already uses for one of its own. */
function checkAudience(dataset: Dataset, { dataset: home, expression, name }: Audience): void {
  checkExpression(dataset, expression);
  if (dataset.parent === undefined || home === dataset.code) return;
  if (questionsIn(dataset, expression).every((question) => question.inherited)) return;
  throw new UserError(`"${name}" uses a question that ${home} gained after ${dataset.code} was imported`);
}

export function withAudiences(setting: Setting, audiences: Audience[]): Setting {
  const expressions = audiences.map(({ expression }) => expression);
  return { ...setting, audiences, scope: scopeFor(setting.survey.dataset, setting.scope, expressions) };
}

export function settingOn(survey: Survey, audiences: Audience[], request: SettingRequest): Setting {
  const { dataset } = survey;
  const { location_codes: locations = [], wave_codes: waves = [] } = request;
  for (const audience of audiences) checkAudience(dataset, audience);
  const scope = scopeOf(
    dataset,
    locations.filter((name) => findLocation(dataset, name)),
    waves.filter((name) => findWave(dataset, name)),
  );
  const inaccessibleLocations = locations.filter((name) => !findLocation(dataset, name)).map(locationNamed);
  const missingWaves = waves.filter((name) => !findWave(dataset, name));
  const setting = withAudiences({ survey, audiences, scope, inaccessibleLocations, missingWaves }, audiences);
  if (locations.length && !scope.locations.length) {
    const names = inaccessibleLocations.map(({ name }) => name);
    return { ...setting, lacking: lackOf(dataset, "locations", names) };
  }
  return waves.length && !scope.waves.length
    ? { ...setting, lacking: lackOf(dataset, "waves", missingWaves) }
    : setting;
}

/** The datasets named, else every one that the caller may see. */
export async function surveysNamed(view: View, codes: readonly string[] = []): Promise<Survey[]> {
  const chosen = codes.length ? [...new Set(codes)] : (await view.datasets()).map((dataset) => dataset.code);
  if (!chosen.length) throw new UserError("there is no dataset to ask: import one first", "not_found");
  return Promise.all(chosen.map((code) => view.open(code)));
}

async function surveysFor(view: View, audiences: readonly Audience[], codes: readonly string[]): Promise<Survey[]> {
  if (!audiences.length) return surveysNamed(view, codes);
  const datasets = await view.datasets();
  const fits = (code: string): boolean => audiences.every((audience) => datasetsFor(audience, datasets).includes(code));
  const homes = [...new Set(audiences.map((audience) => audience.dataset))];
  const home = homes.find(fits);
  if (!home) throw new UserError(`the audiences come from different datasets (${listed(homes)}): use one at a time`);
  const fitting = (await surveysNamed(view, codes.length ? codes : [home])).filter(({ dataset }) => fits(dataset.code));
  if (fitting.length) return fitting;
  throw new UserError(`the audiences were defined on ${home}, and do not work on ${listed(codes, "or")}`);
}

/** A setting for each dataset that a call may be about, less those that lack its scope, unless all do. Never empty. */
export async function candidateSettings(view: View, request: SettingRequest): Promise<Setting[]> {
  const ids = [...new Set(request.enforced_audiences)];
  const audiences = await Promise.all(ids.map((id) => audienceById(view, id)));
  const surveys = await surveysFor(view, audiences, request.dataset_codes ?? []);
  const settings = surveys.map((survey) => settingOn(survey, audiences, request));
  const possible = settings.filter((setting) => !setting.lacking);
  return possible.length ? possible : settings;
}

/** Reads a prompt in each setting, and keeps the reading that fits best; the first, in a tie. */
export async function bestSetting<Reading>(
  settings: readonly Setting[],
  read: (setting: Setting) => Promise<Reading>,
  fit: (reading: Reading) => number,
): Promise<{ setting: Setting; reading: Reading }> {
  const readings = await Promise.all(settings.map(async (setting) => ({ setting, reading: await read(setting) })));
  return readings.reduce((best, next) => (fit(next.reading) > fit(best.reading) ? next : best));
}
