import { type ReactNode, useMemo } from "react";
import { useInsight, useTrend } from "../api/queries.js";
import { Chart } from "../chart/chart.js";
import { barSpec, type ChartSpec, trendSpec } from "../chart/spec.js";
import { Failure, Loading } from "../ui/states.js";

const MOST_BARS = 4;

export default function SmallChart({ id }: { id: string }): ReactNode {
  const insight = useInsight(id);
  const isTrend = insight.data?.attributes.some(({ wave }) => wave) ?? false;
  const trend = useTrend(id, isTrend);
  const spec = useMemo((): ChartSpec | undefined => {
    if (isTrend) return trend.data && trendSpec(trend.data.lines);
    return insight.data && barSpec("share", insight.data, MOST_BARS);
  }, [isTrend, insight.data, trend.data]);
  const error = insight.error ?? trend.error;
  if (error) return <Failure error={error} />;
  if (!spec) return <Loading>Drawing</Loading>;
  return (
    <div className="stack tight">
      <p className="note">{insight.data?.question.label}</p>
      <Chart spec={spec} />
    </div>
  );
}
