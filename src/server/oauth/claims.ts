import type { JWTPayload } from "jose";
import type { Caller } from "../../store/view.js";
import { UserError } from "../../survey/errors.js";
import { locationNamed } from "../../survey/places.js";

export interface ClaimRules {
  /** Goes before `datasets`, `locations` and `role`. */
  prefix: string;
  /** Stands in for the datasets claim where a token has none. */
  defaultDatasets?: string[];
}

const EVERY = "*";

/** The caller that a verified token stands for. A claim that cannot be read refuses the token, and never widens it. */
export function callerFromClaims(claims: JWTPayload, { prefix, defaultDatasets }: ClaimRules): Caller {
  const read = (name: string, separator = /[\s,;]/): string[] | undefined =>
    listIn(claims[prefix + name], prefix + name, separator);
  const datasets = read("datasets") ?? defaultDatasets;
  if (!datasets) throw notGranted(`it has no ${prefix}datasets claim`);
  // Split at its comma, "Atlanta, Georgia" would grant a country.
  const locations = limitOf(read("locations", /;/) ?? [EVERY]);
  const email = claims.email_verified === true && typeof claims.email === "string" ? claims.email : undefined;
  return {
    name: `oauth:${email ?? claims.sub}`,
    // An address can pass to someone else; a subject cannot.
    id: `oauth:${claims.iss} ${claims.sub}`,
    role: read("role")?.includes("admin") ? "admin" : "reader",
    datasets: limitOf(datasets),
    // Each is a code or a name.
    locations: locations && [...new Set(locations.flatMap((given) => [given, locationNamed(given).code]))],
  };
}

function limitOf(granted: string[]): string[] | undefined {
  return granted.includes(EVERY) ? undefined : granted;
}

/** Some providers can send only text, and no lists. */
function listIn(claim: unknown, name: string, separator: RegExp): string[] | undefined {
  if (claim === undefined) return undefined;
  const items: unknown = typeof claim === "string" ? claim.split(separator) : claim;
  if (!Array.isArray(items) || !items.every((item) => typeof item === "string")) {
    throw notGranted(`its ${name} claim is neither text nor a list of texts`);
  }
  const list = items.map((item) => item.trim()).filter(Boolean);
  if (!list.length) throw notGranted(`its ${name} claim is empty`);
  return list;
}

function notGranted(cause: string): UserError {
  return new UserError(`this sign-in grants nothing here, since ${cause}; ask the server's administrator`, "forbidden");
}
