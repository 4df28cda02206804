import { aligned, counted } from "../../survey/text.js";
import { reaches } from "../figures/minimum-base.js";
import type { Table, TableRow } from "../table.js";
import { LOW_BASE, namesOf } from "../wording/caveats.js";
import { whole } from "../wording/numbers.js";

const HEADINGS = ["", "%", "95% interval", "Index", "Sample", "Base", "Universe"];

function cellsOf(row: TableRow, prefix = ""): string[] {
  return [
    prefix + row.answer,
    row.percentage.toFixed(1),
    `${row.interval.low.toFixed(1)}–${row.interval.high.toFixed(1)}`,
    row.index === null ? "–" : whole(row.index),
    ...[row.sample, row.base_sample, row.universe_size].map(whole),
  ];
}

function sectionText(table: Table, { code, label, base }: Table["questions"][number]): string {
  const own = <Row extends { item: string }>(rows: readonly Row[]): Row[] => rows.filter((row) => row.item === code);
  const rows = own(table.rows);
  const effective = Math.min(...rows.map((row) => row.effective_base));
  const means = own(table.means).map(({ mean, baseline, sample }) => {
    const everyone = mean === baseline ? "" : `; everyone: ${baseline.toFixed(2)}`;
    return `Mean: ${mean.toFixed(2)} (${counted(sample, "respondent")}${everyone})`;
  });
  return [
    `${label} [${code}]`,
    ...aligned(
      [HEADINGS, ...rows.map((row) => cellsOf(row)), ...own(table.nets).map((row) => cellsOf(row, "Net: "))],
      1,
    ),
    ...means,
    `Base: ${base}. Effective base: ${whole(effective)}${reaches(effective, LOW_BASE) ? "" : " (low base)"}.`,
  ].join("\n");
}

/** A table for reading in a terminal. */
export function tableAsText(table: Table): string {
  const { datasets, locations, waves } = table.sources;
  const source = `Source: ${namesOf(datasets)}; ${namesOf(locations)}; ${namesOf(waves)}`;
  const footer = [`Audience: ${table.audience}`, source, ...table.notes].join("\n");
  return [...table.questions.map((question) => sectionText(table, question)), footer].join("\n\n");
}
