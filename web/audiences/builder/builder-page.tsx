import "./builder.css";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useLocation, useSearchParams } from "wouter";
import { objectFrom, pathWith } from "../../api/paths.js";
import { useQuestions } from "../../api/queries.js";
import { callTool, useTool } from "../../api/tools.js";
import type { DatasetProps } from "../../shell/use-dataset.js";
import { Field, submitting } from "../../ui/controls.js";
import { Page } from "../../ui/page.js";
import { Failure, Loaded } from "../../ui/states.js";
import { audiencePath, type Defined, definitionOf } from "../audience.js";
import { AudienceSize } from "../audience-size.js";
import { DescribeForm } from "../describe-form.js";
import { GroupEditor } from "./group-editor.js";
import { editable, isComplete, partsOf } from "./tree.js";

export default function BuilderPage({ dataset }: DatasetProps): ReactNode {
  const [parameters] = useSearchParams();
  const start = objectFrom<Defined>(parameters.get("audience"));
  const [tree, setTree] = useState(() => editable(start?.expression));
  const [name, setName] = useState(start?.name ?? "");
  const [, navigate] = useLocation();

  const request = { expression: tree, dataset_codes: [dataset.code] };
  const size = useTool("define_audience", isComplete(tree) ? { ...request, store: false } : undefined);
  const ready = size.isSuccess && !size.isPlaceholderData;
  const saving = useMutation({
    mutationFn: () => callTool("define_audience", { ...request, name, save: true }),
    onSuccess: () => navigate(pathWith("/audiences", { dataset: dataset.code })),
  });
  const openProfile = (): void => {
    const audience = { name: name.trim() || size.data!.name, expression: tree };
    // So that Back returns to the work in hand.
    navigate(audiencePath("new", dataset.code, { ...audience, name }), { replace: true });
    navigate(audiencePath("profile", dataset.code, audience));
  };
  const startFrom = (read: Defined): void => {
    setTree(editable(read.expression));
    setName(read.name);
  };

  return (
    <Page
      title="Build an audience"
      lead="Start from a description or from the questionnaire, and watch its size as you go."
    >
      <div className="builder">
        <section className="card stack" aria-label="Conditions">
          <DescribeForm
            dataset={dataset.code}
            verb="Start from this"
            onRead={(read) => startFrom(definitionOf(read))}
          />
          <Loaded query={useQuestions(dataset.code)} doing="Loading the questionnaire">
            {(questions) => (
              <GroupEditor {...{ dataset, questions }} part={tree} onChange={(next) => setTree(editable(next))} />
            )}
          </Loaded>
          <p className="note">
            “Not” takes those who answered otherwise. It leaves out “don’t know” and those never asked.
          </p>
        </section>
        <form className="card stack" aria-label="Size and name" onSubmit={submitting(() => saving.mutate())}>
          <div aria-live="polite" className={`stack ${size.isPlaceholderData ? "stale" : ""}`}>
            {isComplete(tree) ? (
              <Loaded query={size} doing="Counting">
                {(sized) => (
                  <>
                    <AudienceSize dataset={dataset} size={sized} />
                    <p>{sized.description}</p>
                    <p className="note">{sized.note}</p>
                  </>
                )}
              </Loaded>
            ) : (
              <p className="muted">
                {partsOf(tree).length ? "Choose something in every condition and group" : "Add a question"} to see the
                size.
              </p>
            )}
          </div>
          <Field label="Name">
            <input required value={name} onChange={({ target }) => setName(target.value)} />
          </Field>
          <Failure error={saving.error} />
          <div className="row">
            <button type="submit" className="primary" disabled={!ready || saving.isPending}>
              Save
            </button>
            <button type="button" disabled={!ready} onClick={openProfile}>
              Profile
            </button>
          </div>
        </form>
      </div>
    </Page>
  );
}
