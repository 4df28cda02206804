import "./ask.css";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { json } from "../api/http.js";
import { pathWith } from "../api/paths.js";
import type { DatasetProps } from "../shell/use-dataset.js";
import { submitting } from "../ui/controls.js";
import { counted, fewNames } from "../ui/format.js";
import { Page } from "../ui/page.js";
import { Failure, Loaded, Loading } from "../ui/states.js";
import { TurnView } from "./turn-view.js";
import { useConversation } from "./use-conversation.js";

const LONGEST_PROMPT = 2000;

interface Asker {
  onAsk(prompt: string): void;
}

function Starters({ dataset, onAsk }: DatasetProps & Asker): ReactNode {
  const path = pathWith("api/starter-questions", { dataset: dataset.code });
  const starters = useQuery({ queryKey: [path], queryFn: () => json<{ questions: string[] }>(path) });
  return (
    <Loaded query={starters} doing="Finding questions to start with">
      {({ questions }) => (
        <ul className="starters" aria-label="Questions to start with">
          {questions.map((question) => (
            <li key={question}>
              <button type="button" onClick={() => onAsk(question)}>
                {question}
              </button>
            </li>
          ))}
        </ul>
      )}
    </Loaded>
  );
}

function Composer({ following, pending, onAsk }: Asker & { following: boolean; pending: boolean }): ReactNode {
  const [text, setText] = useState("");
  const send = (): void => {
    if (!text.trim()) return;
    onAsk(text.trim());
    setText("");
  };
  return (
    <form className="composer inline-form" onSubmit={submitting(send)}>
      <input
        aria-label="Your question"
        placeholder={following ? "Follow up, or ask something new" : "Ask about a topic, an audience or both"}
        maxLength={LONGEST_PROMPT}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <button type="submit" className="primary" disabled={pending}>
        Ask
      </button>
    </form>
  );
}

function coverageOf({ name, respondents, locations, waves, synthetic }: DatasetProps["dataset"]): string {
  const who = counted(respondents, synthetic ? "invented respondent" : "respondent");
  return [name, who, fewNames(locations, "places"), fewNames(waves, "waves")].join(" · ");
}

export default function AskPage({ dataset }: DatasetProps): ReactNode {
  const { turns, asking, pending, error, ask, restart } = useConversation(dataset.code);
  const started = turns.length > 0 || asking !== undefined;
  const log = useRef<HTMLDivElement>(null);
  const latest = asking && !asking.replaces ? asking : turns.at(-1)?.key;
  useEffect(() => {
    if (latest) log.current?.querySelector(".turn + .turn:last-child")?.scrollIntoView();
  }, [latest]);
  const onAsk = (prompt: string): void => ask({ prompt });
  const actions = started && (
    <button type="button" onClick={restart}>
      New conversation
    </button>
  );

  return (
    <Page
      className={started ? "ask" : "ask fresh"}
      title="What would you like to know?"
      lead={coverageOf(dataset)}
      actions={actions}
    >
      <div ref={log} className="turns" role="log" aria-label="Conversation">
        {turns.map((turn, position) => (
          <TurnView
            key={turn.key}
            {...{ dataset, turn, ask, pending }}
            last={position === turns.length - 1}
            failure={asking?.replaces ? error : null}
          />
        ))}
        {asking && !asking.replaces && (
          <section className="turn stack">
            <h2>{asking.said ?? asking.prompt}</h2>
            {pending ? <Loading>Counting</Loading> : <Failure error={error} retry={() => ask(asking)} />}
          </section>
        )}
      </div>
      <Composer following={started} pending={pending} onAsk={onAsk} />
      {!started && <Starters dataset={dataset} onAsk={onAsk} />}
    </Page>
  );
}
