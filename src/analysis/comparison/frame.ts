import { slicesHolding, slicesReached } from "../../survey/coverage.js";
import type { Slice } from "../../survey/dataset.js";
import { UserError } from "../../survey/errors.js";
import { conditionsOf } from "../../survey/expression.js";
import { coverageOf, type Scope, slicesInScope } from "../../survey/scope.js";
import { listed } from "../../survey/text.js";
import type { Setting } from "../setting.js";
import { namesOf } from "../wording/caveats.js";

export interface ComparisonFrame {
  scope: Scope;
  within: Slice[];
  note?: string;
}

/** Where to count audiences that may lie in different places: in the waves that they all have, if there are any. */
export function comparisonFrame({ survey: { dataset }, audiences, scope }: Setting): ComparisonFrame {
  const period = audiences.find(({ expression }) => conditionsOf(expression).some((part) => "waves" in part));
  if (period) {
    throw new UserError(
      `“${period.name}” names a wave: use trend to compare periods, as it keeps the locations the same`,
    );
  }
  const waves = scope.waves.length ? scope.waves : dataset.waves.map(({ code }) => code);
  const inScope = slicesInScope(dataset, { ...scope, waves });
  const own = audiences.map(({ expression }) =>
    slicesReached(dataset, expression, slicesHolding(dataset, expression, inScope)),
  );
  const reached = inScope.filter((slice) => own.some((slices) => slices.includes(slice)));
  const present = own.filter(({ length }) => length);
  const shared = reached.filter(({ wave }) => present.every((slices) => slices.some((slice) => slice.wave === wave)));
  if (shared.length || !reached.length) return { scope, within: shared };

  const recent = own.map((slices) => slicesInScope(dataset, scope, slices));
  const when = audiences.flatMap(({ name }, at) =>
    recent[at]!.length ? `${name} in ${namesOf(coverageOf(dataset, recent[at]!).waves)}` : [],
  );
  const note = `They share no wave (${listed(when)}), so a difference may come from when they were surveyed.`;
  return { scope: { ...scope, waves }, within: reached.filter((slice) => recent.flat().includes(slice)), note };
}
