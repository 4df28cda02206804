import type { ReactNode } from "react";
import { LOW_BASE, reaches } from "../../src/analysis/figures/minimum-base.js";
import type { InsightReply, TrendReply } from "../../src/server/web/replies.js";
import type { Attribute } from "../../src/tools/explore-insight.js";
import { EVERYONE, seriesOf } from "../chart/spec.js";
import { listed, range, share, whole } from "../ui/format.js";
import { type Column, Table } from "../ui/table.js";

type Point = TrendReply["lines"][number]["points"][number] & { audience?: string };

const GAPS = { not_asked: "Not asked", base_too_small: "Base too small" };
const VERDICTS = { up: "Up", down: "Down", not_clear: "Not clear", mix_of_locations: "From the mix of locations" };

const SHARE_COLUMNS: Column<Pick<Point, "percentage" | "interval" | "gap">>[] = [
  { heading: "Share", number: true, cell: ({ percentage, gap }) => (gap ? GAPS[gap] : share(percentage!)) },
  { heading: "95% interval", number: true, cell: ({ interval }) => interval && range(interval) },
];

const BASE_COLUMNS: Column<Pick<Point, "base_sample" | "effective_base">>[] = [
  { heading: "Base", number: true, cell: ({ base_sample: base }) => base && whole(base) },
  {
    heading: "Effective base",
    number: true,
    cell: ({ effective_base: base }) => base && `${whole(base)}${reaches(base, LOW_BASE) ? "" : " (low)"}`,
  },
];

function verdictOf({ significant, differs_from: others, wave }: Attribute): string {
  if (!significant) return "–";
  return others ? `From ${listed(others)}` : wave ? "From the first wave" : "Yes";
}

export function AnswerTable({
  insight: { attributes, audiences, universeNote },
}: {
  insight: InsightReply;
}): ReactNode {
  const byWave = attributes.some(({ wave }) => wave);
  const compared = audiences.length > 0 && !byWave;
  const columns: (Column<Attribute> | false)[] = [
    { heading: "Answer", cell: ({ answer, net }) => (net ? `Net: ${answer}` : answer) },
    (byWave || audiences.length > 1) && { heading: byWave ? "Wave" : "Audience", cell: seriesOf },
    ...SHARE_COLUMNS,
    compared && { heading: EVERYONE, number: true, cell: (cell) => share(cell.baseline_percentage) },
    compared && { heading: "Index", number: true, cell: ({ index }) => (index === undefined ? "–" : whole(index)) },
    (compared || byWave) && { heading: "Clearly different", number: true, cell: verdictOf },
    { heading: "Responses", number: true, cell: ({ sample }) => whole(sample) },
    { heading: "Universe", number: true, cell: (cell) => whole(cell.universe_size) },
    ...BASE_COLUMNS,
  ];
  const classOf = ({ headline }: Attribute): string | undefined => headline && "headline";
  return (
    <>
      <Table label="Figures for each answer" rows={attributes} columns={columns} classOf={classOf} />
      {universeNote && <p className="note">{universeNote}</p>}
    </>
  );
}

export function TrendTable({ lines }: Pick<TrendReply, "lines">): ReactNode {
  const rows = lines.flatMap(({ audience, points }) => points.map((point) => ({ ...point, audience })));
  const columns: (Column<Point> | false)[] = [
    { heading: "Wave", cell: ({ wave }) => wave },
    lines.length > 1 && { heading: "Audience", cell: ({ audience }) => audience },
    ...SHARE_COLUMNS,
    {
      heading: "Change in points",
      number: true,
      cell: ({ change }) => change && `${change.points > 0 ? "+" : ""}${change.points.toFixed(1)}`,
    },
    { heading: "Tested", cell: ({ change }) => change && VERDICTS[change.verdict] },
    ...BASE_COLUMNS,
  ];
  return <Table label="Figures for each wave" rows={rows} columns={columns} />;
}
