import type { Row, Sheet } from "write-excel-file/node";
import type { Report } from "../../analysis/crosstab/report-schema.js";
import { LOW_BASE } from "../../analysis/wording/caveats.js";
import { counted, listed } from "../../survey/text.js";
import { type FileContent, STYLES } from "./styles.js";

/** The rows above the contents' first entry, and the column that holds its link. */
export const CONTENTS_LINK = { firstRow: 4, column: 1 };

const METHOD: [string, string][] = [
  [
    "Percentages",
    "Weighted, and of each column's base. Cells hold unrounded values. A dash means that there is no figure.",
  ],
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
    "Two-sided, on effective bases: a two-proportion test for percentages and Welch's for means, each allowing for people who are in both columns, under Benjamini–Hochberg at 5%. A difference must also hold within waves and locations, and every expected cell must be at least 5.",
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

export function contentsSheet({ tables, sources }: Report): Sheet<FileContent> {
  const data: Row[] = [
    [{ ...STYLES.title, value: namesIn(sources.datasets) }],
    [
      {
        ...STYLES.aside,
        value: `${counted(tables.length, "table")}. The source and the method are on the last sheet.`,
      },
    ],
    [],
    ["Table", "Question", "Base", "Respondents", "Coverage", "Code"].map((value) => ({ ...STYLES.banner, value })),
    ...tables.map(
      ({ label, base, bases, coverage, question }, position): Row => [
        { ...STYLES.text, value: position + 1, align: "left" },
        { ...STYLES.link, value: label },
        { ...STYLES.text, value: base },
        { ...STYLES.text, value: bases.unweighted[0] ?? undefined, format: "#,##0", align: "left" },
        { ...STYLES.text, value: coverage },
        { ...STYLES.text, ...STYLES.aside, value: question },
      ],
    ),
  ];
  const columns = [7, 70, 55, 13, 28, 16].map((width) => ({ width }));
  return { sheet: "Contents", data, columns, stickyRowsCount: CONTENTS_LINK.firstRow };
}

export function methodSheet({ sources, notes }: Report): Sheet<FileContent> {
  const section = (title: string, entries: readonly [string, string][]): Row[] => {
    const rows = entries.map(
      ([name, value]): Row => [
        { ...STYLES.text, value: name, fontWeight: "bold" },
        { ...STYLES.text, value },
      ],
    );
    return rows.length ? [[{ ...STYLES.heading, value: title }], ...rows, []] : [];
  };
  const data = [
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
  return { sheet: "Source and method", data, columns: [{ width: 24 }, { width: 120 }] };
}
