import type { ReactNode } from "react";
import type { QuestionReply } from "../../src/server/web/replies.js";
import { useQuestions } from "../api/queries.js";
import { Loaded } from "../ui/states.js";
import { hasWords } from "./search.js";
import { questionTexts, useSearch } from "./use-search.js";

const ANSWERS_SHOWN = 12;

interface Picking {
  /** `answers` are those that the search found, where it found the question by them. */
  onPick(question: QuestionReply, answers: string[]): void;
  /** Codes, where the list stays open for more. */
  picked?: readonly string[];
}

function QuestionList({ questions, onPick, picked }: Picking & { questions: QuestionReply[] }): ReactNode {
  const { query, field, shown, ending } = useSearch(questions, questionTexts, "Search questions and answers");
  return (
    <>
      {field}
      <ul className="options">
        {shown.map((question) => {
          const { code, label, answers } = question;
          const hits = hasWords(label, query) ? [] : answers.filter((one) => !one.net && hasWords(one.label, query));
          const listed = [...new Set([...hits, ...answers])].slice(0, ANSWERS_SHOWN);
          return (
            <li key={code}>
              <button
                type="button"
                className="option"
                aria-pressed={picked?.includes(code)}
                onClick={() =>
                  onPick(
                    question,
                    hits.map((hit) => hit.code),
                  )
                }
              >
                {label}
                <span className="note">{listed.map((answer) => answer.label).join(" · ")}</span>
              </button>
            </li>
          );
        })}
        {ending && <li>{ending}</li>}
      </ul>
    </>
  );
}

export function QuestionPicker({ dataset, ...picking }: Picking & { dataset: string }): ReactNode {
  return (
    <Loaded query={useQuestions(dataset)} doing="Loading the questionnaire">
      {(questions) => <QuestionList questions={questions} {...picking} />}
    </Loaded>
  );
}
