import { isStopWord, stemOf, wordsOf } from "../../language/words/terms.js";
import type { View } from "../../store/view.js";
import { remembering } from "../../survey/once-per.js";
import type { Audience } from "../../survey/records.js";
import { surveysNamed } from "../setting.js";
import { datasetsFor } from "./find.js";
import { readyMadeAudiences } from "./ready-made.js";

const TYPE_ORDER: Audience["type"][] = ["saved", "instant", "generated"];
const FILLER = new Set(["peopl", "audienc", "respond", "group", "year", "old"]);

/** Every search reads the same stored audiences, and stemming them is most of its work. */
const stemsOf = remembering(5000, (text): ReadonlySet<string> => {
  const words = wordsOf(text).filter((word) => !isStopWord(word) || /^(?:not?|over|under)$/.test(word));
  return new Set(words.map(stemOf).filter((stem) => !FILLER.has(stem)));
});

/** Above zero only if the audience has every word of the query, as "Gen X" must not answer "Gen Z". Fewer other words is better. */
function fitOf(wanted: ReadonlySet<string>, { name, phrase, description }: Audience): number {
  const holdsAll = (stems: ReadonlySet<string>): boolean => [...wanted].every((stem) => stems.has(stem));
  const naming = [stemsOf(name), stemsOf(phrase)].filter(holdsAll);
  if (naming.length) return 1 + Math.max(...naming.map((stems) => wanted.size / (stems.size || 1)));
  return Number(holdsAll(stemsOf(`${name} ${description}`)));
}

/** The caller's saved and generated audiences, and the ready-made ones, best first. */
export async function searchAudiences(
  view: View,
  query: string,
  datasetCodes?: readonly string[],
): Promise<Audience[]> {
  const datasets = await view.datasets();
  const searched = (await surveysNamed(view, datasetCodes)).map(({ dataset }) => dataset);
  const stored = (await view.audiences.list()).filter((audience) =>
    datasetsFor(audience, datasets).some((code) => searched.some((dataset) => dataset.code === code)),
  );
  const wanted = stemsOf(query);
  return [...stored, ...searched.flatMap(readyMadeAudiences)]
    .map((audience) => ({ audience, fit: fitOf(wanted, audience) }))
    .filter(({ fit }) => fit > 0)
    .sort((a, b) => b.fit - a.fit || TYPE_ORDER.indexOf(a.audience.type) - TYPE_ORDER.indexOf(b.audience.type))
    .map(({ audience }) => audience);
}
