import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import { useSavedAudiences } from "../api/queries.js";
import { callTool } from "../api/tools.js";
import type { DatasetProps } from "../shell/use-dataset.js";
import { ConfirmButton } from "../ui/confirm-button.js";
import { submitting } from "../ui/controls.js";
import { DialogButton } from "../ui/dialog.js";
import { Page } from "../ui/page.js";
import { Empty, Failure, Loaded } from "../ui/states.js";
import { audiencePath, definitionOf, type Stored } from "./audience.js";
import { DescribeForm } from "./describe-form.js";

function Rename({ audience, onDone }: { audience: Stored; onDone(): Promise<unknown> }): ReactNode {
  const [name, setName] = useState(audience.name);
  const renaming = useMutation({
    mutationFn: () => callTool("save_audience", { id: audience.id, name }),
    onSuccess: onDone,
  });
  return (
    <>
      <form className="inline-form" onSubmit={submitting(() => renaming.mutate())}>
        <input aria-label="Name" required value={name} onChange={({ target }) => setName(target.value)} />
        <button type="submit" className="primary" disabled={renaming.isPending}>
          Rename
        </button>
      </form>
      <Failure error={renaming.error} />
    </>
  );
}

interface SavedProps {
  dataset: string;
  audience: Stored;
  refresh(): Promise<unknown>;
}

function SavedAudience({ dataset, audience, refresh }: SavedProps): ReactNode {
  const { id, name, description } = audience;
  return (
    <li className="row apart">
      <div className="stack tight grows">
        <h3>
          <Link href={audiencePath("profile", dataset, definitionOf(audience))}>{name}</Link>
        </h3>
        <p className="note">{description}</p>
      </div>
      <div className="row">
        <Link
          className="button quiet"
          href={audiencePath("new", dataset, { ...definitionOf(audience), name: `${name} (copy)` })}
        >
          Edit a copy
        </Link>
        <DialogButton className="quiet" label="Rename" title={`Rename “${name}”`}>
          {(close) => <Rename audience={audience} onDone={() => refresh().then(close)} />}
        </DialogButton>
        <ConfirmButton verb="Delete" name={name} action={() => callTool("delete_audience", { id }).then(refresh)}>
          Insights and links that were made with it will still open.
        </ConfirmButton>
      </div>
    </li>
  );
}

export default function AudiencesPage({ dataset: { code } }: DatasetProps): ReactNode {
  const saved = useSavedAudiences(code);
  const [, navigate] = useLocation();
  const build = (
    <Link className="button primary" href={audiencePath("new", code)}>
      Build an audience
    </Link>
  );
  return (
    <Page title="Audiences" lead="Groups of respondents to ask about, profile and put in a crosstab." actions={build}>
      <section className="card stack">
        <h2>Profile any audience</h2>
        <DescribeForm
          dataset={code}
          verb="Profile"
          onRead={(read) => navigate(audiencePath("profile", code, definitionOf(read)))}
        />
      </section>
      <Loaded query={saved} doing="Loading saved audiences">
        {(audiences) =>
          audiences.length ? (
            <section className="card stack tight">
              <h2>Saved</h2>
              <ul className="divided">
                {audiences.map((audience) => (
                  <SavedAudience key={audience.id} dataset={code} audience={audience} refresh={() => saved.refetch()} />
                ))}
              </ul>
            </section>
          ) : (
            <Empty title="No saved audiences yet">
              <p>Build one from the survey’s answers and save it. Your assistant will find it by name too.</p>
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
