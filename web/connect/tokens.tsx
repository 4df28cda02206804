import type { ReactNode } from "react";
import type { TokenSummary } from "../../src/store/tokens.js";
import { send } from "../api/http.js";
import { useOverview, useReading } from "../api/queries.js";
import { ConfirmButton } from "../ui/confirm-button.js";
import { DialogButton } from "../ui/dialog.js";
import { Loaded } from "../ui/states.js";
import { type Column, Table } from "../ui/table.js";
import { type NewToken, TokenForm } from "./token-form.js";

const day = (moment: string): string => new Date(moment).toLocaleDateString(undefined, { dateStyle: "medium" });

export function Tokens({ onMade }: { onMade(made: NewToken): void }): ReactNode {
  const tokens = useReading<TokenSummary[]>("tokens");
  const { datasets } = useOverview();
  const names = new Map(
    [...datasets, ...datasets.flatMap(({ locations }) => locations)].map(({ code, name }) => [code, name]),
  );
  const limit = (codes?: string[]): string => codes?.map((code) => names.get(code) ?? code).join(", ") ?? "All";
  const revoke = (id: string): Promise<unknown> =>
    send(`api/app/tokens/${id}`, { method: "DELETE" }).then(() => tokens.refetch());
  const columns: Column<TokenSummary>[] = [
    { heading: "Name", cell: ({ name }) => name },
    { heading: "Role", cell: ({ role }) => (role === "admin" ? "Administrator" : "Reader") },
    { heading: "Datasets", cell: (token) => limit(token.datasets) },
    { heading: "Places", cell: (token) => limit(token.locations) },
    { heading: "Made", cell: ({ createdAt }) => day(createdAt) },
    { heading: "Expires", cell: ({ expiresAt }) => (expiresAt ? day(expiresAt) : "Never") },
    {
      heading: "Access",
      cell: ({ id, name, status }) =>
        status === "active" ? (
          <ConfirmButton verb="Revoke" name={name} action={() => revoke(id)}>
            Whatever uses this token is refused from its next request on. That includes any browser that signed in with
            it, even this one.
          </ConfirmButton>
        ) : (
          <span className="tag">{status}</span>
        ),
    },
  ];
  return (
    <section className="card stack">
      <div className="row apart">
        <h2>Tokens</h2>
        <DialogButton className="primary" label="New token" title="New token">
          {(close) => (
            <TokenForm
              onMade={(made) => {
                close();
                onMade(made);
                void tokens.refetch();
                scrollTo(0, 0);
              }}
            />
          )}
        </DialogButton>
      </div>
      <Loaded query={tokens} doing="Loading tokens">
        {(all) =>
          all.length ? (
            <Table label="Tokens" rows={all.toReversed()} columns={columns} keyOf={({ id }) => id} />
          ) : (
            <p className="muted">None yet. Make one for each person or assistant, so that each can be revoked alone.</p>
          )
        }
      </Loaded>
    </section>
  );
}
