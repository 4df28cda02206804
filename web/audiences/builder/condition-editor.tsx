import type { ReactNode } from "react";
import type { QuestionReply } from "../../../src/server/web/replies.js";
import {
  type Answered,
  type Condition,
  type Expression,
  type InRange,
  negated,
} from "../../../src/survey/expression.js";
import { Checklist } from "../../pickers/checklist.js";
import type { DatasetProps } from "../../shell/use-dataset.js";
import { Field, Segmented } from "../../ui/controls.js";

export interface Editing<Part> extends DatasetProps {
  questions: readonly QuestionReply[];
  part: Part;
  onChange(part: Expression): void;
  onRemove?(): void;
}

const ENDS = { gt: "More than", gte: "At least", lt: "Less than", lte: "At most" };

function RangeFields({ part, onChange }: Editing<InRange>): ReactNode {
  const ends = ["gt" in part.range ? "gt" : "gte", "lt" in part.range ? "lt" : "lte"] as const;
  const set = (end: keyof typeof ENDS, text: string): void =>
    onChange({ ...part, range: { ...part.range, [end]: text === "" ? undefined : Number(text) } });
  return (
    <div className="range">
      {ends.map((end) => (
        <Field key={end} label={ENDS[end]}>
          <input
            type="number"
            step="any"
            value={part.range[end] ?? ""}
            onChange={({ target }) => set(end, target.value)}
          />
        </Field>
      ))}
    </div>
  );
}

/** A question's answers; or, for "several of a grid's items", those items. */
function AnswerFields({ part, questions, onChange }: Editing<Answered>): ReactNode {
  const items = questions.filter(({ grid }) => grid === part.question);
  const choices: QuestionReply["answers"] = items.length
    ? items
    : (questions.find(({ code }) => code === part.question)?.answers ?? []);
  const options = choices.map(({ code, label, net }) => ({ code, name: net ? `Net: ${label}` : label }));
  const given = items[0]?.answers.filter(({ code }) => part.suffixes?.includes(code)).map(({ label }) => `“${label}”`);
  return (
    <>
      {part.min_count !== undefined && (
        <p className="note">
          At least {part.min_count} of these{given && `, answered ${given.join(" or ")}`}:
        </p>
      )}
      <Checklist
        label="Answers"
        options={options}
        chosen={part.datapoints}
        onChange={(datapoints) => onChange({ ...part, datapoints })}
      />
    </>
  );
}

function Fields({ part, ...editing }: Editing<Condition>): ReactNode {
  if ("range" in part) return <RangeFields part={part} {...editing} />;
  if ("datapoints" in part) return <AnswerFields part={part} {...editing} />;
  if ("segment" in part) return <p className="note">It was found by clustering, so it has no answers to choose.</p>;
  const [field, chosen] =
    "locations" in part ? (["locations", part.locations] as const) : (["waves", part.waves] as const);
  return (
    <Checklist
      label={field}
      options={editing.dataset[field]}
      chosen={chosen}
      onChange={(codes) => editing.onChange({ ...part, [field]: codes })}
    />
  );
}

function titleOf({ part, questions }: Editing<Condition>): string {
  if ("segment" in part) return "In a segment";
  if (!("question" in part)) return "locations" in part ? "Place" : "Wave";
  return questions.find(({ code }) => code === part.question)?.label ?? "Several of a grid’s items";
}

export function ConditionEditor(editing: Editing<Condition>): ReactNode {
  const { part, onChange, onRemove } = editing;
  const [title, sense] = [titleOf(editing), part.not ? "not" : "is"];
  return (
    <fieldset className="condition stack tight" aria-label={title}>
      <div className="row">
        <p className="grows title">{title}</p>
        <Segmented
          aria-label="Whether it must hold"
          options={{ is: "Is", not: "Is not" }}
          value={sense}
          onChange={(next) => next !== sense && onChange(negated(part))}
        />
        <button type="button" className="quiet" onClick={onRemove}>
          Remove
        </button>
      </div>
      <Fields {...editing} />
    </fieldset>
  );
}
