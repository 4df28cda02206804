import { amendSlices, sliceName } from "../../ingest/amend/amend.js";
import type { Build } from "../../ingest/build.js";
import { answerNamed } from "../../ingest/line-up/answer-named.js";
import { rakeSlice, type Target } from "../../ingest/weights/rake-slice.js";
import { sumOf } from "../../stats/weights.js";
import { UserError } from "../../survey/errors.js";
import { locationOf, waveOf } from "../../survey/scope.js";
import { listed } from "../../survey/text.js";
import type { At, Path } from "./locate.js";
import { questionNamed } from "./names.js";
import type { Study } from "./schema.js";

type Raking = NonNullable<Study["rake"]>;

/** One of the study's entries, with codes for its names. */
interface Entry extends Omit<Raking[number], "targets"> {
  path: Path;
  targets: Target[];
}

/** Targets that add up to less than this are shares or percentages, not counts of people. */
const LEAST_COUNTED = 200;
const ROUNDING = 0.02;

/** Rakes each slice by the first entry that fits it. A slice keeps its summed weight. Returns notes for the report. */
export async function applyRaking(build: Build, raking: Raking, at: At): Promise<string[]> {
  const { dataset } = build;
  const entries: Entry[] = [];
  for (const [position, { wave, location, targets, trim }] of raking.entries()) {
    const path = ["rake", position];
    const resolved: Target[] = [];
    for (const [name, shares] of Object.entries(targets)) {
      resolved.push(await at([...path, "targets", name], () => targetOf(build, name, shares)));
    }
    entries.push({
      path,
      trim,
      targets: resolved,
      wave: wave && (await at([...path, "wave"], () => waveOf(dataset, wave).code)),
      location: location && (await at([...path, "location"], () => locationOf(dataset, location).code)),
    });
  }
  const notes: string[] = [];

  await amendSlices(build, async (slice, data) => {
    const name = sliceName(build, slice);
    const entry = entries.find(
      ({ wave = slice.wave, location = slice.location }) => wave === slice.wave && location === slice.location,
    );
    notes.push(
      entry
        ? await at(entry.path, () => rakeSlice(data, name, entry.targets, entry.trim))
        : `No raking targets fit ${name}.`,
    );
  });
  const { kind, source } = dataset.weighting;
  const raked = `raked to ${listed([...new Set(entries.flatMap(({ targets }) => targets.map(({ question }) => question.label)))])}`;
  dataset.weighting = {
    ...dataset.weighting,
    kind: kind === "none" ? "relative" : kind,
    source: source ? `${source}, ${raked}` : raked,
  };
  return notes;
}

function targetOf({ dataset }: Build, name: string, given: Record<string, number>): Target {
  const question = questionNamed(dataset, name);
  const shares = new Map(Object.entries(given).map(([label, share]) => [answerNamed(question, label), share]));
  const sum = sumOf(shares.values());
  if (sum < LEAST_COUNTED && [1, 100].every((whole) => Math.abs(sum / whole - 1) > ROUNDING)) {
    throw new UserError(`the targets for "${name}" add up to ${Number(sum.toPrecision(4))}, not to 1 or 100`);
  }
  return { question, shares };
}
