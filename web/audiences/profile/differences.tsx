import type { ReactNode } from "react";
import { Link } from "wouter";
import { insightPath } from "../../api/paths.js";
import { useInsight } from "../../api/queries.js";
import { useTool } from "../../api/tools.js";
import { whole } from "../../ui/format.js";
import { Loaded } from "../../ui/states.js";
import type { Where } from "./make-up.js";
import { Pair } from "./pair.js";

const WHOLE_SURVEY = "what makes them different?";
/** As many as fit on a page when a survey's labels are long. */
const SHOWN = 7;

function Difference({ id, text }: { id: string; text: string }): ReactNode {
  const cell = useInsight(id).data?.attributes.find(({ headline }) => headline);
  return (
    <li className="stack tight">
      <Link href={insightPath(id)}>{text}</Link>
      {cell && (
        <div className="answer">
          <span className="note">n = {whole(cell.base_sample)}</span>
          <Pair own={cell.percentage} everyone={cell.baseline_percentage} />
        </div>
      )}
    </li>
  );
}

export function Differences({ id, where }: { id: string; where: Where }): ReactNode {
  const request = { ...where, prompts: [WHOLE_SURVEY], enforced_audiences: [id], limit: SHOWN };
  return (
    <section className="card stack tight">
      <h2>What sets them apart</h2>
      <Loaded query={useTool("generate_insights", request)} doing="Going through the whole survey">
        {({ results: [result] }) => (
          <>
            <ul className="divided">
              {result!.insights.map((insight) => (
                <Difference key={insight.id} {...insight} />
              ))}
            </ul>
            <p className="note">{result!.message}</p>
          </>
        )}
      </Loaded>
    </section>
  );
}
