import type { Dataset, Weighting } from "../../survey/dataset.js";
import { counted, listed } from "../../survey/text.js";
import { namesOf, poolingNote } from "../wording/caveats.js";

const MOST_QUESTIONS_LISTED = 80;

const WEIGHTING: Record<Weighting["kind"], string> = {
  none: "It is unweighted.",
  relative: "It is weighted, but not projected to a population, so universes are weighted counts.",
  projected: "Its weights are projected to the population, so universes are numbers of people.",
};

/** A grid counts once, and fieldwork not at all. */
function questionLabels({ questions, grids }: Dataset): string[] {
  const stems = new Map(grids.map((grid) => [grid.code, grid.label]));
  const asked = questions.filter((question) => !question.fieldwork);
  return [...new Set(asked.map(({ grid, label }) => stems.get(grid?.code ?? "") ?? label))];
}

function coverage(dataset: Dataset): string {
  const { waves, locations, slices } = dataset;
  const respondents = slices.reduce((sum, slice) => sum + slice.respondents, 0);
  const when =
    waves.length > 2 ? `${waves.length} waves from ${waves[0]!.name} to ${waves.at(-1)!.name}` : namesOf(waves);
  const size = `${counted(respondents, "respondent")} and ${counted(questionLabels(dataset).length, "question")}`;
  return `${size}; ${namesOf(locations)}; ${when}.`;
}

/** The one that it was given, else what it covers. */
export function descriptionOf(dataset: Dataset): string {
  return dataset.description || coverage(dataset);
}

export function shortSummary(dataset: Dataset): string {
  return `${dataset.description} ${coverage(dataset)}`.trim();
}

/** Evenly spaced, so that a long questionnaire's outline reaches its end. */
export function outlineOf(dataset: Dataset, most: number): string[] {
  const labels = questionLabels(dataset);
  const count = Math.min(most, labels.length);
  return Array.from({ length: count }, (_, position) => labels[Math.floor((position * labels.length) / count)]!);
}

export function weightingOf(dataset: Dataset): string {
  return [WEIGHTING[dataset.weighting.kind], poolingNote(dataset, dataset.slices)].join(" ").trim();
}

export function verboseSummary(dataset: Dataset): string {
  const labels = questionLabels(dataset);
  const outline = outlineOf(dataset, MOST_QUESTIONS_LISTED);
  const heading =
    outline.length < labels.length
      ? `${outline.length} of its questions (explore_taxonomy searches all)`
      : "Its questions";
  return [
    shortSummary(dataset),
    `Locations: ${listed(dataset.locations.map(({ name }) => name))}.`,
    `Waves: ${listed(dataset.waves.map(({ name }) => name))}.`,
    weightingOf(dataset),
    `${heading}:`,
    ...outline.map((label) => `- ${label}`),
  ].join("\n");
}
