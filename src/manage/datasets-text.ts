import type { Dataset } from "../survey/dataset.js";
import { isScale, type Question } from "../survey/question.js";
import { aligned, counted } from "../survey/text.js";
import { summaryOf } from "./datasets.js";
import { sizeOf, weightingText } from "./report-text.js";

/** The tree: each dataset under its folder, and each child under its parent. */
export function treeLines(datasets: readonly Dataset[]): string[] {
  const branch = (dataset: Dataset, indent: string): string[][] => [
    [`${indent}${dataset.code}`, dataset.name, sizeOf(summaryOf(dataset))],
    ...datasets.filter(({ parent }) => parent === dataset.code).flatMap((child) => branch(child, `${indent}  `)),
  ];
  const roots = datasets.filter(({ parent }) => !datasets.some(({ code }) => code === parent));
  const folderOf = ({ folder = [] }: Dataset): string => folder.map((name) => `${name}/`).join("");
  const rows = [...new Set(roots.map(folderOf))]
    .sort()
    .flatMap((folder) => [
      ...(folder ? [[folder, "", ""]] : []),
      ...roots.filter((root) => folderOf(root) === folder).flatMap((root) => branch(root, folder ? "  " : "")),
    ]);
  return aligned(rows);
}

export function descriptionLines(dataset: Dataset, withQuestions: boolean): string[] {
  const summary = summaryOf(dataset);
  const { base, dontKnow, minimumBase } = dataset.settings;
  const facts: [string, string | undefined][] = [
    ["Size", sizeOf(summary)],
    ["Version", dataset.version],
    ["Folder", dataset.folder?.join("/")],
    ["Parent", dataset.parent],
    ["Waves", summary.waves.join(", ")],
    ["Locations", summary.locations.join(", ")],
    ["Weight", weightingText(dataset.weighting)],
    ["Base", `${base === "everyone" ? "everyone" : "those who answered"}; no insight on fewer than ${minimumBase}`],
    ["Don't know", dontKnow ? `${dontKnow === "in" ? "in" : "out of"} the base` : "as the files declare"],
    ["Audiences", dataset.audiences.map(({ name }) => name).join(", ")],
  ];
  const questions = dataset.questions.map((question) => [question.code, kindOf(question, dataset), question.label]);
  return [
    `${dataset.code}: ${dataset.name}`,
    ...(dataset.description ? [dataset.description] : []),
    ...aligned(facts.flatMap(([name, value]) => (value ? [[`  ${name}`, value]] : []))),
    ...(withQuestions ? ["", ...aligned(questions)] : []),
  ];
}

function kindOf(question: Question, { slices }: Dataset): string {
  const type = question.type === "single" && isScale(question) ? "scale" : question.type;
  const reach =
    question.askedIn.length < slices.length && `${question.askedIn.length} of ${counted(slices.length, "slice")}`;
  return [type, question.inherited && "inherited", question.fieldwork && "fieldwork", reach].filter(Boolean).join(", ");
}
