import "./connect.css";
import { type ReactNode, useState } from "react";
import { useOverview } from "../api/queries.js";
import { CopyButton, Segmented } from "../ui/controls.js";
import { Page } from "../ui/page.js";
import { Notes } from "../ui/states.js";
import { snippetsFor } from "./snippets.js";
import type { NewToken } from "./token-form.js";
import { Tokens } from "./tokens.js";

const PLACEHOLDER = "YOUR_TOKEN";

function Clients({ token }: { token: string }): ReactNode {
  const snippets = snippetsFor(useOverview().publicUrl, token);
  const clients = Object.keys(snippets);
  const [client, setClient] = useState(clients[0]!);
  const { place, text } = snippets[client]!;
  return (
    <section className="card stack">
      <h2>Set up your assistant</h2>
      <div>
        <Segmented
          aria-label="Client"
          options={Object.fromEntries(clients.map((name) => [name, name]))}
          value={client}
          onChange={setClient}
        />
      </div>
      <div className="row apart">
        <p className="grows">
          {place} {text.includes(PLACEHOLDER) && `Put a token in place of ${PLACEHOLDER}.`}
        </p>
        <CopyButton key={client} text={text} />
      </div>
      <pre className="snippet">{text}</pre>
    </section>
  );
}

export default function ConnectPage(): ReactNode {
  const { administers } = useOverview();
  const [made, setMade] = useState<NewToken>();
  return (
    <Page title="Connect" lead="Ask these surveys from any assistant that speaks MCP.">
      {made && (
        <section className="notice good stack tight" role="status">
          <h2>Copy the new token now. It is not shown again.</h2>
          <div className="row apart">
            <code className="secret">{made.token}</code>
            <CopyButton text={made.token} />
          </div>
          <Notes notes={["It is filled in below until you leave this page.", ...made.warnings]} />
        </section>
      )}
      <Clients token={made?.token ?? PLACEHOLDER} />
      {administers ? (
        <Tokens onMade={setMade} />
      ) : (
        <p className="muted">Use the token that you signed in with, or ask an administrator for another.</p>
      )}
    </Page>
  );
}
