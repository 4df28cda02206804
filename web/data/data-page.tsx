import type { ReactNode } from "react";
import { Link } from "wouter";
import { useOverview, useQuestions } from "../api/queries.js";
import type { DatasetProps } from "../shell/use-dataset.js";
import { whole } from "../ui/format.js";
import { Page } from "../ui/page.js";
import { Loaded } from "../ui/states.js";
import { Questionnaire } from "./questionnaire.js";
import { weightWords } from "./words.js";

export default function DataPage({ dataset }: DatasetProps): ReactNode {
  const { name, description, code, respondents, questions, waves, locations, weighting, synthetic } = dataset;
  const importing = useOverview().administers && (
    <Link className="button primary" href="/data/import">
      Import a file
    </Link>
  );
  return (
    <Page title={name} lead={description} actions={importing}>
      <section className="card stack" aria-label="Summary">
        <div className="sizes">
          <p className="note">
            <span className="figure">{whole(respondents)}</span> respondents
          </p>
          <p className="note">
            <span className="figure">{whole(questions)}</span> questions
          </p>
        </div>
        <dl className="facts">
          <dt>Waves</dt>
          <dd>{waves.map((wave) => wave.name).join(", ")}</dd>
          <dt>Places</dt>
          <dd>{locations.map((location) => location.name).join(", ")}</dd>
          <dt>Weight</dt>
          <dd>{weightWords(weighting)}</dd>
          <dt>Code</dt>
          <dd>
            <code>{code}</code> {synthetic && <span className="tag">invented respondents</span>}
          </dd>
        </dl>
      </section>
      <section className="card stack">
        <h2>Questionnaire</h2>
        <Loaded query={useQuestions(code)} doing="Loading the questionnaire">
          {(all) => <Questionnaire dataset={dataset} questions={all} />}
        </Loaded>
      </section>
    </Page>
  );
}
