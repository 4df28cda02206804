import type { Survey } from "../../engine/engine.js";
import { discoveryCutoff } from "../../stats/false-discovery.js";
import type { Slice } from "../../survey/dataset.js";
import type { Audience } from "../../survey/records.js";
import type { Figure } from "../figures/figure.js";
import { membershipRow } from "../figures/membership.js";
import type { Frame } from "../figures/query.js";
import { audiencesWithBase, comparisonsOf } from "../insights/claims.js";
import { findingOf } from "../insights/finding.js";
import { membershipSubject } from "../insights/subjects.js";
import { percent } from "../wording/numbers.js";
import { everyoneIn, sentenceOf } from "../wording/sentence.js";

/** A group that held up. Its figure is the share of it with the behaviour, in the half that was not searched. */
export interface Target {
  audience: Audience;
  figure: Figure;
  /** Its percentage of all who could have the behaviour. */
  size: number;
  text: string;
}

/** Tests each group once on respondents who had no part in choosing it, and keeps those that are clearly above the rest. */
export async function confirmed(
  unseen: Survey,
  behaviour: Audience,
  groups: readonly Audience[],
  { scope, within, signal }: Frame & { within: readonly Slice[] },
): Promise<Target[]> {
  const { dataset } = unseen;
  const subject = membershipSubject(dataset, behaviour);
  const { question } = subject;
  const examined = await Promise.all(
    groups.map(async ({ expression }) => {
      const row = await membershipRow(unseen, question, behaviour, { scope, within, signal, audience: expression });
      const shown = audiencesWithBase(row, dataset.settings.minimumBase);
      const table = { question, slices: row.slices, rows: [row] };
      return { subject, table, row, shown, comparisons: comparisonsOf(row, shown) };
    }),
  );
  const cutoff = discoveryCutoff(examined.map(({ comparisons }) => comparisons[0]?.p ?? 1));
  return groups.flatMap((audience, at) => {
    const tested = examined[at]!;
    if (!tested.shown.length || tested.comparisons[0]!.statistic <= 0) return [];
    const finding = findingOf(tested, cutoff, [audience]);
    if (finding.verdict !== "clear") return [];
    const figure = tested.row.figures[0]!;
    const size = (100 * figure.baseUniverse) / figure.baseline.baseUniverse;
    const reach = `They are ${percent(size)} of the ${everyoneIn(dataset)} who answered, and ${percent(figure.datapointPercentage!)} of ${behaviour.phrase}.`;
    // After a name of three clauses, the behaviour would read as a fourth.
    const rate = sentenceOf(dataset, finding, [{ ...audience, phrase: "them" }], within);
    return { audience, figure, size, text: `${audience.name}: ${rate} ${reach}` };
  });
}
