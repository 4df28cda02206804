import type { Report, ReportTable } from "../../analysis/crosstab/report-schema.js";
import { LOW_BASE } from "../../analysis/wording/caveats.js";
import { counted, listed } from "../../survey/text.js";
import type { Cell, Row, Section, Sheet } from "./sheet.js";

const METHOD: [string, string][] = [
  ["Percentages", "Of each column's weighted base. Cells hold unrounded values. A dash means that there is no figure."],
  [
    "Bases",
    "The unweighted base counts respondents. The weighted base sums their weights, averaging each location over the waves used. The effective base is Kish's, (Σw)² ÷ Σw², and is what tests and intervals rest on.",
  ],
  [
    "Low bases",
    `Figures in grey italics have an effective base under ${LOW_BASE}. Those marked “very low” are under the dataset's minimum: they are not tested, and should not be reported.`,
  ],
  ["Nets and means", "A net counts those who gave any of its answers. A mean leaves out “don't know”."],
  ["Index", "100 × the column's percentage ÷ everyone's, in the same waves and locations."],
  [
    "Tests",
    "Two-sided, on effective bases: a two-proportion test for percentages and, for means, both Welch's and the pooled test, each allowing for people who are in both columns, under Benjamini–Hochberg at 5%. A difference must also hold within waves and locations, and every expected cell must be at least 5.",
  ],
  ["Intervals", "95%: Wilson's for a percentage, and Student's for a mean."],
  [
    "Limits",
    "The effective base allows for unequal weights, but not for clustering or stratification. In a clustered sample, treat borderline differences with care.",
  ],
];

function namesIn(named: readonly { name: string }[]): string {
  return listed(named.map(({ name }) => name));
}

export function surveyNameOf({ sources }: Report): string {
  return namesIn(sources.datasets);
}

function entryOf({ label, base, bases, coverage, question = "" }: ReportTable, number: number, link: string): Row {
  return [
    { numbers: [number], styles: ["text"], format: "general" },
    { text: label, style: "link", link },
    { text: base, style: "text" },
    { numbers: bases.unweighted.slice(0, 1), styles: ["figure"], format: "whole" },
    { text: coverage, style: "text" },
    { text: question, style: "text" },
  ];
}

export function contentsSheet(report: Report, links: readonly string[]): Sheet {
  const { tables } = report;
  const headings = ["Table", "Question", "Base", "Respondents", "Coverage", "Code"];
  const guide = `${counted(tables.length, "table")}. The source and the method are on the last sheet.`;
  const head: Row[] = [
    [{ text: surveyNameOf(report), style: "title", span: headings.length }],
    [{ text: guide, style: "aside", span: headings.length }],
    headings.map((text): Cell => ({ text, style: "banner" })),
  ];
  const entries = tables.map((table, at) => [entryOf(table, at + 1, links[at]!)]);
  return { name: "Contents", widths: [7, 70, 60, 14, 27, 20], head, sections: [entries] };
}

function section(title: string, entries: readonly [string, string][]): Section[] {
  const rows = entries.map(
    ([name, text]): Row => [
      { text: name, style: "strongText" },
      { text, style: "text" },
    ],
  );
  return rows.length ? [[[[], [{ text: title, style: "heading" }]], ...rows.map((row) => [row])]] : [];
}

export function methodSheet({ sources, notes }: Report): Sheet {
  const name = "Source and method";
  const sections = [
    ...section("Source", [
      ["Survey", listed(sources.datasets.map(({ name, code }) => `${name} (${code})`))],
      ["Waves", namesIn(sources.waves)],
      ["Locations", namesIn(sources.locations)],
    ]),
    ...section(
      "Audiences",
      sources.audiences.map(({ name, description }) => [name, description]),
    ),
    ...section(
      "Notes",
      notes.map((note) => ["", note]),
    ),
    ...section("Method", METHOD),
  ];
  return { name, widths: [24, 120], head: [[{ text: name, style: "title", span: 2 }]], sections };
}
