import { likeness } from "../models.js";
import type { Vocabulary } from "./vocabulary.js";

/** Unrelated subjects, which stand for any topic at all. */
export const ANY_TOPIC = `weather money family travel food health music sport politics religion work school shopping
  technology housing crime nature fashion transport media science art history banking sleep friendship energy law
  farming games medicine language`.split(/\s+/);

export type Vectors = readonly (Float32Array | undefined)[];

/**
 * For each text, how much likeness it has to a topic by chance, above the usual. A bare "History" is somewhat like
 * everything and a long sentence like nothing, and the more questions there are, the nearer the nearest will be.
 * The weights were fitted to labelled prompts (see docs/language.md).
 */
export function chanceLikeness(
  { texts, questions }: Vocabulary,
  vectors: Vectors,
  anyTopic: readonly Float32Array[],
): Float32Array {
  const centre = anyTopic[0]!.map((_, i) => anyTopic.reduce((sum, vector) => sum + vector[i]!, 0) / anyTopic.length);
  const crowding = 0.03 * Math.max(-2, Math.min(2, Math.log(questions.length / 100)));
  return Float32Array.from(texts, (text, i) => {
    const vector = vectors[i];
    if (!vector) return 0;
    const length = Math.log(Math.min(30, text.split(" ").length));
    return 0.55 * (likeness(vector, centre) - 0.2) - 0.03 * (length - 1.5) + crowding;
  });
}
