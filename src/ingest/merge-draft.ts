import type { Dataset } from "../survey/dataset.js";
import { inOrder } from "../survey/waves.js";
import { type Build, isFromFile } from "./build.js";
import type { Draft } from "./draft.js";
import { lineUp } from "./line-up/line-up.js";
import type { LinedUp } from "./line-up/merge-question.js";
import type { Decision, LineUpRules } from "./line-up/shape.js";
import type { SlicePlan } from "./slices/plan-slices.js";

/** Puts a file's questions and grids among the dataset's. No slice has asked the new ones yet. */
export function mergeDraft(
  { dataset, former = [] }: Build,
  draft: Draft,
  slices: readonly SlicePlan[],
  rules: LineUpRules,
  parent?: Dataset,
): { linedUp: LinedUp[]; matched: number; decisions: Decision[] } {
  const places = new Set(slices.map(({ location }) => location.code));
  const here = new Set(dataset.slices.filter(({ location }) => places.has(location)).map(({ id }) => id));
  const { grids, ...result } = lineUp(
    draft,
    {
      questions: dataset.questions.filter(isFromFile),
      grids: dataset.grids,
      former,
      takenCodes: [dataset, parent]
        .flatMap((owner) => (owner ? [...owner.questions, ...owner.grids] : []))
        .map(({ code }) => code),
      base: dataset.settings.base,
      isNewPlace: (question) => !question.askedIn.some((id) => here.has(id)),
    },
    rules,
  );
  const questions = [...dataset.questions, ...result.linedUp.map(({ question }) => question)];
  dataset.questions = [...new Map(questions.map((question) => [question.code, question])).values()];
  dataset.grids = grids;
  return result;
}

export function addSlices({ dataset }: Build, slices: readonly SlicePlan[]): void {
  const withNew = <Named extends { code: string }>(known: Named[], added: Named[]): Named[] => [
    ...new Map([...known, ...added, ...known].map((member) => [member.code, member])).values(),
  ];
  dataset.waves = inOrder(
    withNew(
      dataset.waves,
      slices.map(({ wave }) => wave),
    ),
  );
  dataset.locations = withNew(
    dataset.locations,
    slices.map(({ location }) => location),
  );
  const added = slices.map(({ id, wave, location, rows }) => ({
    id,
    wave: wave.code,
    location: location.code,
    respondents: rows.length,
  }));
  dataset.slices = [...dataset.slices, ...added].sort((a, b) => a.id - b.id);
}
