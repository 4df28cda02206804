import { checkDatasetCode } from "../store/catalogue.js";
import type { Store } from "../store/store.js";
import type { Grant } from "../store/tokens.js";
import type { Dataset } from "../survey/dataset.js";
import { UserError, unknownName } from "../survey/errors.js";
import { locationNamed } from "../survey/places.js";
import { findLocation } from "../survey/scope.js";

export interface GrantFlags {
  dataset?: string[];
  location?: string[];
  admin?: boolean;
  expires?: Date;
}

/** A token may be made before its data is imported, so an unknown name is only a warning: it opens nothing. */
export async function grantFrom(
  store: Store,
  name: string,
  flags: GrantFlags,
): Promise<{ grant: Grant; warnings: string[] }> {
  if (flags.expires && flags.expires.getTime() <= Date.now()) throw new UserError("--expires is in the past");
  flags.dataset?.forEach(checkDatasetCode);
  const all = await store.datasets.codes();
  const warnings: string[] = [];
  const warn = (what: string, given: string, valid: string[]): void => {
    warnings.push(`${unknownName(what, given, valid).message}. The token will see it once it is imported.`);
  };
  for (const code of flags.dataset ?? []) if (!all.includes(code)) warn("dataset", code, all);

  const searched = flags.location ? (flags.dataset ?? all) : [];
  const datasets = (await Promise.all(searched.map(store.current))).filter((dataset) => dataset !== undefined);
  const locations = flags.location?.flatMap((given) => {
    const found = datasets.flatMap((dataset) => findLocation(dataset, given)?.code ?? []);
    if (found.length) return found;
    warn("location", given, locationNames(datasets));
    return locationNamed(given).code;
  });
  const limits = {
    datasets: flags.dataset && [...new Set(flags.dataset)],
    locations: locations && [...new Set(locations)],
  };
  return { grant: { name, role: flags.admin ? "admin" : "reader", ...limits, expiresAt: flags.expires }, warnings };
}

function locationNames(datasets: readonly Dataset[]): string[] {
  return datasets.flatMap((dataset) => dataset.locations.map(({ name }) => name));
}
