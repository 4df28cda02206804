import { lazy, type ReactNode, Suspense } from "react";
import { Link } from "wouter";
import type { ChatReply, Corrections } from "../../src/chat/contract.js";
import { insightPath } from "../api/paths.js";
import type { DatasetProps } from "../shell/use-dataset.js";
import { Failure, Loading } from "../ui/states.js";
import { ReadingChips } from "./reading-chips.js";
import type { Asking, Turn } from "./use-conversation.js";

const SmallChart = lazy(() => import("./small-chart.js"));

interface TurnProps extends DatasetProps {
  turn: Turn;
  last: boolean;
  pending: boolean;
  /** Of a correction to the last turn. */
  failure: Error | null;
  ask(asking: Asking): void;
}

/** A reading in full, so that correcting one part keeps the rest whatever has been asked since. */
function spelledOut({ reading, error }: ChatReply): Corrections {
  // A refusal may be over a place or wave that the data lacks, which only the prompt still holds.
  const codes = (named: { code: string }[]): string[] | undefined =>
    error && !named.length ? undefined : named.map(({ code }) => code);
  return {
    audiences: reading.audiences.map(({ id, name }) => id ?? name),
    topic: reading.topic,
    locations: codes(reading.locations),
    waves: codes(reading.waves),
    intent: reading.intent,
    breakdown: reading.breakdown?.code,
  };
}

/** Beside charts these are small print; without any, they are the answer or the refusal. */
function Remarks({ reply: { notes, insights } }: { reply: ChatReply }): ReactNode {
  if (insights.length) return notes.length > 0 && <p className="note">{notes.join(" ")}</p>;
  return (
    <div className="notice stack tight">
      {[...new Set(notes)].map((note) => (
        <p key={note}>{note}</p>
      ))}
    </div>
  );
}

export function TurnView({
  dataset,
  turn: { said, prompt, reply },
  last,
  pending,
  failure,
  ask,
}: TurnProps): ReactNode {
  const correct = (change: Corrections): void =>
    ask({ said, prompt, reading: { ...spelledOut(reply), ...change }, replaces: last });
  const more = last && reply.has_more ? [{ label: "Tell me more", prompt: "Tell me more" }] : [];
  const offers = [...reply.suggestions, ...more];
  return (
    <section className="turn stack" aria-busy={last && pending}>
      <h2>{said}</h2>
      <ReadingChips dataset={dataset} reply={reply} onCorrect={correct} />
      {last && <Failure error={failure} />}
      <Remarks reply={reply} />
      {reply.insights.length > 0 && (
        <ul className="insights">
          {reply.insights.map(({ id, text }) => (
            <li key={id} className="card stack">
              <h3>
                <Link href={insightPath(id)}>{text}</Link>
              </h3>
              <Suspense fallback={<Loading>Drawing</Loading>}>
                <SmallChart id={id} />
              </Suspense>
            </li>
          ))}
        </ul>
      )}
      {offers.length > 0 && (
        <div className="row">
          {offers.map(({ label, ...request }) => (
            <button
              key={label}
              type="button"
              className="offer"
              disabled={pending}
              onClick={() => ask({ ...request, said: label })}
            >
              {label}
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
