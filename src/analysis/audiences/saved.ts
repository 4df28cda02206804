import type { View } from "../../store/view.js";
import { UserError } from "../../survey/errors.js";
import type { Audience } from "../../survey/records.js";
import { audienceById } from "./find.js";

/** Whether its phrase is only its name, and so must change with it. */
function goesByName({ name, phrase }: Audience): boolean {
  return phrase.includes(name) || phrase.startsWith("those for whom");
}

/**
 * Keeps an audience for good, or renames one that is kept. A saved one gets an id of its own: the others' ids follow
 * from their content, so making the same one again would overwrite it.
 */
export async function saveAudience(view: View, audience: Audience, name = audience.name): Promise<Audience> {
  const saved = await view.audiences.list({ type: "saved", datasets: [audience.dataset] });
  const namesake = saved.find((other) => other.name === name && other.id !== audience.id);
  if (
    namesake &&
    audience.type !== "saved" &&
    JSON.stringify(namesake.expression) === JSON.stringify(audience.expression)
  ) {
    return namesake;
  }
  if (namesake)
    throw new UserError(
      `another saved audience is called “${name}”: choose a different name, or delete it first`,
      "conflict",
    );
  const id = audience.type === "saved" ? audience.id : crypto.randomUUID();
  const phrase = name !== audience.name && goesByName(audience) ? `“${name}” respondents` : audience.phrase;
  const kept: Audience = { ...audience, id, type: "saved", name, phrase };
  await view.audiences.put([kept]);
  return kept;
}

/** Insights that were made for it keep their own copy. */
export async function deleteAudience(view: View, id: string): Promise<Audience> {
  const audience = await audienceById(view, id);
  if (audience.type === "instant")
    throw new UserError(`“${audience.name}” comes with its dataset, and cannot be deleted`);
  await view.audiences.remove(id);
  return audience;
}
