import { v5 as namedUuid } from "uuid";
import type { Audience, AudienceDefinition } from "../../survey/records.js";

const NAMESPACE = "6f1d1c0e-5b7a-4f43-9a55-0c6f0e3b8d21";

/**
 * Gives a definition an id that follows from its content, so that asking twice makes one audience.
 * `owner` keeps different callers' audiences apart.
 */
export function identified(
  definition: AudienceDefinition,
  dataset: string,
  type: Audience["type"],
  owner = "",
): Audience {
  const { name, description, phrase, expression } = definition;
  const id = namedUuid(JSON.stringify([owner, type, dataset, name, expression]), NAMESPACE);
  return { id, type, dataset, name, description, phrase, expression };
}
