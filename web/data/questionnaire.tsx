import "./questionnaire.css";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { QuestionReply } from "../../src/server/web/replies.js";
import { pathWith } from "../api/paths.js";
import { questionTexts, useSearch } from "../pickers/use-search.js";
import type { DatasetProps } from "../shell/use-dataset.js";
import { counted } from "../ui/format.js";
import { TYPE_NAMES } from "./words.js";

function Entry({ dataset, question }: DatasetProps & { question: QuestionReply }): ReactNode {
  const { code, label, wording, type, answers, columns, waves, fieldwork } = question;
  return (
    <details className="entry">
      <summary>
        <span className="label">{label}</span>
        <span className="tag">{fieldwork ? "Fieldwork" : TYPE_NAMES[type]}</span>
      </summary>
      <dl className="facts">
        <dt>As it was asked</dt>
        <dd>{wording || label}</dd>
        <dt>Answers</dt>
        <dd>{answers.map((answer) => (answer.net ? `Net: ${answer.label}` : answer.label)).join(" · ")}</dd>
        <dt>Asked in</dt>
        <dd>{waves.join(", ")}</dd>
        <dt>Columns</dt>
        <dd>{[...new Set(columns)].join(", ") || "None: it is derived from other questions"}</dd>
      </dl>
      <Link className="button" href={pathWith("/crosstabs", { dataset: dataset.code, row: code })}>
        See its figures
      </Link>
    </details>
  );
}

export function Questionnaire({ dataset, questions }: DatasetProps & { questions: QuestionReply[] }): ReactNode {
  const { query, field, found, shown, ending } = useSearch(
    questions,
    questionTexts,
    "Search questions, answers and columns",
  );
  return (
    <>
      {field}
      {query && found.length > 0 && (
        <p className="note" role="status">
          {counted(found.length, "question")}
        </p>
      )}
      <div className="divided">
        {shown.map((question) => (
          <Entry key={question.code} dataset={dataset} question={question} />
        ))}
      </div>
      {ending}
    </>
  );
}
